// What the lookup form remembers: the reader's choice of who started, for good, and unsent text,
// for each page of a tab. Each is kept as JSON with a `format`.

import { on } from "./dom.js";
import { root } from "./page.js";

const FORMAT = 1;
const STARTER = `oxo-starter:${root.pathname}`;

/** Stands in for storage that is denied, until the page is closed. */
let chosenOnThisPage = "";

/**
 * Only these two acts are a choice. The `starts` of an address never is: the engine may have
 * worked it out, or someone else may have sent it.
 */
export function setUpStarterChoice() {
  on(document, "change", 'select[name="starts"]', (menu) => choose(menu.value));
  on(document, "click", "a[data-starts]", (link) => choose(link.dataset.starts));
}

export function rememberedStarter() {
  const starts = load("localStorage", STARTER)?.starts ?? chosenOnThisPage;
  return ["O", "X"].includes(starts) ? starts : "";
}

function choose(starts) {
  chosenOnThisPage = starts;
  keep("localStorage", STARTER, { starts });
  document.dispatchEvent(new CustomEvent("oxo:starter"));
}

export function loadDraft() {
  return load("sessionStorage", draftKey());
}

/** Keeps the form's state for this address, or forgets it if there is none. */
export function keepDraft(draft) {
  keep("sessionStorage", draftKey(), draft);
}

function draftKey() {
  return `oxo-draft:${location.pathname}${location.search}`;
}

function load(storage, key) {
  try {
    const value = JSON.parse(window[storage].getItem(key));
    return value.format === FORMAT ? value : null;
  } catch {
    return null;
  }
}

function keep(storage, key, value) {
  try {
    if (value) window[storage].setItem(key, JSON.stringify({ format: FORMAT, ...value }));
    else window[storage].removeItem(key);
  } catch {
    // Storage is denied or full. The form itself still holds everything.
  }
}
