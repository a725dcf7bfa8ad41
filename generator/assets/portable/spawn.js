// Takes the place of js/spawn.js in a portable guide, where the worker must be handed its files.

import { element } from "./dom.js";
import { assets } from "./page.js";

export async function spawnWorker() {
  if (!globalThis.oxoRuntime) await loadScript(new URL("runtime.js", assets));
  const { worker: address, files } = globalThis.oxoRuntime;
  const worker = new globalThis.NativeWorker(address, { type: "module" });
  worker.postMessage({ files });
  return worker;
}

function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("runtime.js is missing. Unpack the whole zip."));
    document.head.append(element("script", { src, onload, onerror }));
  });
}
