// Installs the service worker, and says when the guide is ready for offline use.

import { element } from "./dom.js";
import { root } from "./page.js";
import site from "./site.js";

export async function setUpOffline(livePage) {
  const status = document.getElementById("oxo-offline");
  // Downloading everything must never slow the page that the reader came for.
  if (document.readyState !== "complete") await nextEvent(window, "load");
  if (livePage?.busy) await nextEvent(document, "oxo:view");
  try {
    if (!site.index) await install(navigator.serviceWorker, status);
  } catch {
    // The browser has no service workers here, or has refused this one. The guide works online.
  }
}

async function install(workers, status) {
  const script = new URL("service-worker.js", root);
  const registration = await workers.register(script);
  const wasReady = Boolean(registration.active);
  const report = () => {
    if (registration.active) status.textContent = "Ready for offline use.";
    else if (registration.installing || registration.waiting) {
      status.textContent = "Saving for offline use…";
    } else status.textContent = "Could not be saved for offline use.";
  };
  registration.installing?.addEventListener("statechange", () => setTimeout(report));
  workers.addEventListener("controllerchange", () => {
    report();
    if (wasReady) offerUpdate();
  });
  report();
}

function offerUpdate() {
  const onclick = () => location.reload();
  const button = element("button", { className: "oxo-button", onclick }, "Reload");
  const notice = element("p", { className: "oxo-note", role: "status" });
  document.querySelector("article").prepend(notice);
  notice.append("A new version of the guide is ready. ", button);
}

function nextEvent(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
