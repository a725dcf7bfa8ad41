// Answers for the play page while the engine starts, from replies that the build has stored.
// `site/stored_answers.py` describes the files.

import { unwrap } from "./boot.js";
import { assets } from "./page.js";
import site from "./site.js";

export class StoredAnswers {
  /** Lists of equally good replies, by the key of their query. */
  #replies = new Map();
  #downloads = new Map();

  constructor() {
    if (site.firstAnswers) this.#download(site.firstAnswers);
  }

  /** A reply like the engine's, or null if only the engine can answer. */
  async answer(query) {
    const key = keyOf(query);
    if (!this.#replies.has(key)) await Promise.all(this.#downloads.values());
    const replies = this.#replies.get(key);
    if (!replies) return null;
    const reply = replies[Math.floor(Math.random() * replies.length)];
    if (reply.next_file) this.#download(reply.next_file);
    return copyForGame(reply, idIn(query));
  }

  #download(name) {
    if (!this.#downloads.has(name)) this.#downloads.set(name, this.#read(name));
  }

  async #read(name) {
    try {
      const zip = await (await fetch(new URL(`answers/${name}`, assets))).arrayBuffer();
      const answers = JSON.parse(new TextDecoder().decode(await unwrap(new Uint8Array(zip))));
      for (const query of Object.keys(answers)) this.#replies.set(keyOf(query), answers[query]);
    } catch {
      // The engine can answer instead.
    }
  }
}

/** The same for queries that differ only in order, in escapes or in the ID drawn for a game. */
function keyOf(query) {
  const parameters = new URLSearchParams(query);
  if (parameters.has("id")) parameters.set("id", "");
  parameters.sort();
  return `${parameters}`;
}

function idIn(query) {
  return new URLSearchParams(query).get("id");
}

/** A reply is stored with a stand-in for the ID of its game, which `storage.js` draws. */
function copyForGame(reply, id) {
  const text = JSON.stringify(reply);
  return JSON.parse(id ? text.replaceAll(idIn(reply.query), id) : text);
}
