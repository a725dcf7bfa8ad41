// Buttons that copy a board, a link, or the code that embeds a board in another site.

import { element, on } from "./dom.js";
import { currentGame, root } from "./page.js";
import site from "./site.js";

export function setUpCopying() {
  on(document, "click", "[data-copy], [data-copy-link], [data-embed]", async (button) => {
    const text = "embed" in button.dataset ? frameFor(button) : wordsAndLink(button);
    try {
      await navigator.clipboard.writeText(text);
      confirm(button);
    } catch {
      offerByHand(button, text); // Browsers allow copying only on secure pages.
    }
  });
}

function wordsAndLink(button) {
  const { copy, copyLink } = button.dataset;
  return [copy, copyLink && linkOf(button)].filter(Boolean).join(" ");
}

function linkOf(button) {
  return new URL(button.dataset.copyLink, location.href).href;
}

/** The position is that of the link beside the button, so thousands of pages need not repeat it. */
function frameFor(button) {
  const { search } = new URL(linkOf(button.parentElement.querySelector("[data-copy-link]")));
  const isFromLab = new URLSearchParams(search).has("rules");
  const [width, height] = button.dataset.embed.split(" ");
  return element("iframe", {
    src: new URL(`embed/${site.index}${search}`, root),
    title: `Play ${isFromLab ? "this position" : currentGame().name}`,
    width,
    height,
    loading: "lazy",
    style: "max-width: 100%; border: 0",
  }).outerHTML;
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
