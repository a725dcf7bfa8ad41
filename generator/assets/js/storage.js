// Keeps one JSON text for this guide. The engine reads it and asks for changes: see app/saved.py.

import { apply, parse } from "./changes.js";
import { root } from "./page.js";
import { setUpProgressFile } from "./progress-file.js";

const KEY = `oxo:${root.pathname}`;
const FORMAT = 1;
/** Stands for the ID of a game that has just begun: see app/play/identity.py. */
export const NEW_ID = "id-to-be-drawn";

/** Changes not yet written. They stay here while storage is denied or full, as the page's memory. */
let pending = [];

export function load() {
  const data = stored();
  return withPending(isFromLaterRelease(data) ? parse(null) : data);
}

/** Keeps what each reply asks to be kept, even if the reader has moved on and never sees it. */
export function setUpSaving(livePage) {
  document.addEventListener("oxo:reply", ({ detail: reply }) => {
    if (new URLSearchParams(reply.query).get("id") === NEW_ID) nameGame(reply);
    if (reply.saved) save(reply.saved);
  });
  addEventListener("pagehide", write); // There is no time left to wait for the lock.
  if (livePage) setUpProgressFile(livePage, { load, save });
}

function nameGame(reply) {
  const id = `g${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
  Object.assign(reply, JSON.parse(JSON.stringify(reply).replaceAll(NEW_ID, id)));
}

function save(changes) {
  pending = pending.concat(changes);
  // There are no locks on insecure pages, and they are refused wherever storage is.
  if (navigator.locks) navigator.locks.request(KEY, write).catch(write);
  else write();
}

function write() {
  if (!pending.length) return;
  const data = stored();
  if (isFromLaterRelease(data)) return; // That release will want it back as it was.
  try {
    localStorage.setItem(KEY, withPending(data));
    pending = [];
  } catch {
    // The next write tries again.
  }
}

function stored() {
  try {
    return parse(localStorage.getItem(KEY));
  } catch {
    return parse(null);
  }
}

function isFromLaterRelease(data) {
  return Number.isInteger(data.format) && data.format > FORMAT;
}

function withPending(data) {
  for (const change of pending) apply(change, data);
  return JSON.stringify({ ...data, format: FORMAT });
}
