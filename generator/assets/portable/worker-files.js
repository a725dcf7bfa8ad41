// Runs first in a portable guide's worker, and answers `fetch` from the files that it is sent.

const nativeFetch = fetch;

addEventListener("message", (event) => {
  const { files } = event.data;
  if (!files) return;
  event.stopImmediatePropagation();
  globalThis.fetch = async (resource, options) => {
    const name = String(resource).split("/").at(-1);
    if (!Object.hasOwn(files, name)) return nativeFetch(resource, options);
    const packed = await nativeFetch(`data:;base64,${files[name]}`);
    const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
});
