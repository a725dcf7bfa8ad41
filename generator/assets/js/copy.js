// Buttons that copy a board or a link.

import { element, on } from "./dom.js";

export function setUpCopying() {
  on(document, "click", "[data-copy], [data-copy-link]", async (button) => {
    const { copy, copyLink } = button.dataset;
    const text = copy ?? new URL(copyLink, location.href).href;
    try {
      await navigator.clipboard.writeText(text);
      confirm(button);
    } catch {
      offerByHand(button, text); // Browsers allow copying only on secure pages.
    }
  });
}

function confirm(button) {
  button.dataset.label ??= button.textContent;
  button.setAttribute("aria-live", "polite");
  button.textContent = "Copied";
  setTimeout(() => {
    button.textContent = button.dataset.label;
  }, 1500);
}

function offerByHand(button, text) {
  const field = element("input", { value: text, readOnly: true });
  field.setAttribute("aria-label", "Text to copy");
  button.replaceWith(field);
  field.focus();
  field.select();
}
