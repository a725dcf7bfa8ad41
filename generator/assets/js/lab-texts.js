// Remembers the lab's text for each entry in the tab's history, and the last that was typed.
// An address holds only a text that the engine has seen, and browsers limit how often it may change.

const PREFIX = `oxo-lab:1:${location.pathname}:`;
const TYPED = "typed";

export class LabTexts {
  #entry = history.state?.labEntry ?? newName();
  /** Also serves while storage is denied or full. */
  #known = new Map();

  /** The text of the present entry, or null if it has none yet. */
  get current() {
    return this.#read(this.#entry);
  }

  set current(text) {
    this.#write(this.#entry, text);
    this.claimEntry();
  }

  get lastTyped() {
    return this.#read(TYPED);
  }

  set lastTyped(text) {
    this.#write(TYPED, text);
  }

  /** Starts an entry with the same text, so that Back returns to the text as it is now. */
  push() {
    const text = this.current;
    history.pushState(null, "");
    this.#entry = newName();
    if (text !== null) this.current = text;
  }

  /** Names the present entry. Each new view rewrites the entry, and so needs this again. */
  claimEntry() {
    if (history.state?.labEntry === this.#entry) return;
    history.replaceState({ ...history.state, labEntry: this.#entry }, "");
  }

  /** Catches up after Back or Forward. */
  followHistory() {
    this.#entry = history.state?.labEntry ?? newName();
  }

  #read(name) {
    try {
      return this.#known.get(name) ?? sessionStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  #write(name, text) {
    this.#known.set(name, text);
    try {
      sessionStorage.setItem(PREFIX + name, text);
    } catch {
      // It is still known until the page is left.
    }
  }
}

function newName() {
  return Math.random().toString(36).slice(2);
}
