// A static host on localhost that serves the site under a sub-path, gzipped, and can be made to fail.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/games/성 defense/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const gzipped = new Map();

/** What a newcomer's first battle does not wait for. */
export const comesAfterFirstBattle = (path) =>
  /\/audio\/|\.whole$|atlases\/(arms|combat|gear|goods|grove|heroes|hunt|landmarks|monsters|upgrades)\.png/.test(path);

export async function startHost(context, folder = process.env.SITE) {
  const host = {
    folder,
    /** `{path, bytes}` for each answer, as sent. */
    served: [],
    /** May answer a request itself, and then returns true. */
    interfere: () => false,
  };
  const server = createServer(async (request, response) => {
    const whole = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const path = whole.slice(SUB_PATH.length) || "index.html";
    if (await host.interfere(path, response)) return;
    const file = join(host.folder, path);
    const bytes = whole.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    if (!gzipped.has(file)) gzipped.set(file, gzipSync(bytes));
    host.served.push({ path, bytes: gzipped.get(file).length });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(gzipped.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = encodeURI(`http://127.0.0.1:${server.address().port}${SUB_PATH}`);
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  context.after(host.stop);
  return host;
}
