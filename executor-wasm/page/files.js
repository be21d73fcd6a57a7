// Saves, replays and packs, out of the browser and into it.

export function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // Safari reads the address only once the player has agreed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to `{name, bytes}` with at most that many bytes, or to null. */
export async function chooseFile(endings, mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: endings, hidden: true });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const [file] = input.files;
  const bytes = await file?.slice(0, mostBytes).arrayBuffer().catch(() => null);
  return bytes ? { name: file.name, bytes: new Uint8Array(bytes) } : null;
}
