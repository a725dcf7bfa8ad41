// What the lookup form remembers: who started, for good, and unsent text, for each page of a tab.
// Each is kept as JSON with a `format`. Where storage is denied, nothing is remembered.

import { root } from "./page.js";

const FORMAT = 1;
const STARTER = `oxo-starter:${root.pathname}`;

export function rememberedStarter() {
  const starts = load("localStorage", STARTER)?.starts;
  return ["O", "X"].includes(starts) ? starts : "";
}

export function rememberStarter(starts) {
  keep("localStorage", STARTER, { starts });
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
