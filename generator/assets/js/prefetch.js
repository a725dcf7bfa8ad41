// Downloads what the play page will need, into the browser's cache.

import { BOOT_FILES } from "./boot.js";
import { assets } from "./page.js";
import site from "./site.js";

/** One file at a time, smallest first, since the one in hand is lost when the reader moves on. */
export async function prefetchEngine() {
  if (!site.firstAnswers) return; // A portable guide has nothing to download.
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  const names = [...BOOT_FILES].sort((a, b) => site.runtime[a] - site.runtime[b]);
  try {
    for (const path of [`answers/${site.firstAnswers}`, ...names.map((n) => `runtime/${n}`)]) {
      await (await fetch(new URL(path, assets), { priority: "low" })).arrayBuffer();
    }
  } catch {
    // The play page tries for itself, and says what is wrong.
  }
}
