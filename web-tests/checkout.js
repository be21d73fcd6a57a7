// What the tests take from the rest of the project.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("..", import.meta.url));

export const fixture = (name) => join(checkout, "game/rules/tests/fixtures", name);

export const xtask = (...words) => JSON.parse(execFileSync("cargo", ["xtask", "--json", ...words], { cwd: checkout }));
