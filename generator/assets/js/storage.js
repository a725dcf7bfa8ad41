// Keeps one text for this guide. The engine writes it, reads it and checks it: see app/saved.py.

import { root } from "./page.js";

const KEY = `oxo:${root.pathname}`;

/** Holds the text while storage is denied or full, so that the page at least has a memory. */
let unsaved = null;

export function load() {
  try {
    return unsaved ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Keeps what each reply asks to be kept, even if the reader has moved on and never sees it. */
export function setUpSaving() {
  document.addEventListener("oxo:reply", ({ detail: reply }) => reply.saved && save(reply.saved));
}

function save(text) {
  try {
    localStorage.setItem(KEY, text);
    unsaved = null;
  } catch {
    unsaved = text;
  }
}
