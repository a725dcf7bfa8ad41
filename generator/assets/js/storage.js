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

export function save(text) {
  try {
    localStorage.setItem(KEY, text);
    unsaved = null;
  } catch {
    unsaved = text;
  }
}
