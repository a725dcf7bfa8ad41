// Starts the engine's worker. A portable guide replaces this module.

import { assets } from "./page.js";

export async function spawnWorker() {
  const early = globalThis.oxoWorker; // The page's head may have started one.
  delete globalThis.oxoWorker;
  return early ?? new Worker(new URL("js/worker.js", assets), { type: "module" });
}
