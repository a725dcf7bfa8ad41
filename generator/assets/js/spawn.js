// Starts the engine's worker. A portable guide replaces this module.

import { assets } from "./page.js";

export async function spawnWorker() {
  return new Worker(new URL("js/worker.js", assets), { type: "module" });
}
