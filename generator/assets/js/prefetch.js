// Downloads what the play page will need, into the browser's cache.

import { BOOT_FILES } from "./boot.js";
import { element } from "./dom.js";
import { assets } from "./page.js";
import site from "./site.js";

// A browser that has been told not to prefetch never says so.
const PATIENCE_MS = 20_000;

/**
 * Files come one at a time, so that the next page is not crowded out. Unlike a `fetch`, a prefetch
 * carries on when the reader goes there.
 */
export async function prefetchEngine() {
  if (site.index || !element("link").relList.supports("prefetch")) return;
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  const runtime = BOOT_FILES.map((name) => `runtime/${name}`);
  for (const path of [`answers/${site.firstAnswers}`, ...runtime]) {
    if (!(await prefetch(new URL(path, assets)))) return;
  }
}

/** Resolves to whether the file came. */
function prefetch(href) {
  return new Promise((resolve) => {
    const link = element("link", { rel: "prefetch", href });
    link.onload = () => resolve(true);
    link.onerror = () => resolve(false);
    setTimeout(link.onerror, PATIENCE_MS);
    document.head.append(link);
  });
}
