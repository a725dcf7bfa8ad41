// Starts the site's modules in a page opened from file://. `site/portable.py` prepends them.

// The shim that lets Material's search run from a file is about to replace Worker.
globalThis.NativeWorker = Worker;

document.head.append(
  Object.assign(document.createElement("script"), {
    type: "importmap",
    textContent: JSON.stringify({ imports: globalThis.oxoImports }),
  }),
);
addEventListener("DOMContentLoaded", () => import("oxo/main.js"));
