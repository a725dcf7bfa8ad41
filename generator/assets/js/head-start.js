// The play page while its engine starts. `live.html` holds a first board and notes a tap on it,
// stored answers follow, and then the engine takes over.

import { engine } from "./engine.js";
import { load } from "./storage.js";
import { StoredAnswers } from "./stored-answers.js";
import { swapView } from "./view.js";

export class HeadStart {
  #container;
  #view;
  #stored = new StoredAnswers();
  #isReturning = hasSavedAnything();
  /** Stored replies show the score of a reader who has saved nothing. */
  #scoreHasChanged = this.#isReturning;
  /** The latest stored reply, until one from the engine is shown. */
  #reply = null;
  #hasShownReply = false;
  #isSettled = false;

  /** Starts the engine. `onSettled` is called once it has taken over, or has failed to. */
  constructor(container, query, onSettled) {
    this.#container = container;
    this.#view = container.querySelector(".oxo-view");
    this.#takeOver(query).then(onSettled);
  }

  /** Whether the view on screen is a stored one that the engine is about to correct. */
  get awaitsEngine() {
    return !this.#isSettled && this.#container.hasAttribute("data-unconfirmed");
  }

  /** A stored reply, or null if the engine should be asked. */
  async answer(query) {
    if (engine.hasAnswered) return null;
    const isPersonal = this.#isReturning && dependsOnProgress(query);
    const reply = isPersonal ? null : await unlessEngineIsReady(this.#stored.answer(query));
    if (reply) this.#reply = reply;
    else if (!this.#hasShownReply) await this.#showPlaceholder(query, isPersonal);
    return reply;
  }

  /** To be told of each reply once it is on screen. Returns the query of a tap that was kept. */
  shown(reply) {
    if (reply !== this.#reply) this.#reply = null;
    this.#hasShownReply = true;
    const isUnconfirmed = this.#reply !== null && this.#scoreHasChanged;
    this.#container.toggleAttribute("data-unconfirmed", isUnconfirmed);
    this.#container.removeAttribute("data-placeholder");
    this.#scoreHasChanged ||= !this.#view.querySelector("[data-cell]");
    return this.#takeEarlyTap();
  }

  /** To be told if no reply came. */
  failed() {
    this.#takeEarlyTap();
    if (this.#container.hasAttribute("data-placeholder")) this.#view.replaceChildren();
  }

  /** The tap stands only if the control that it was made on is still there, unchanged. */
  #takeEarlyTap() {
    const { earlyTap } = this.#container;
    Object.assign(this.#container, { earlyTap: null, onclick: null });
    const query = earlyTap?.dataset.go;
    const control = query && document.getElementById(earlyTap.id);
    if (!control || control.dataset.go !== query) return null;
    control.classList.add("oxo-kept");
    return query;
  }

  /** An empty grid, on which nothing can be played, holds the place of a board that is unknown. */
  async #showPlaceholder(query, isPersonal) {
    if (isPersonal) this.#container.toggleAttribute("data-placeholder", true);
    if (!this.#container.hasAttribute("data-placeholder")) return;
    const start = await unlessEngineIsReady(this.#stored.answer(startOfGame(query)));
    if (start) this.#view.innerHTML = start.html;
  }

  async #takeOver(query) {
    try {
      const hasStarted = await engine.ask({ page: "play", query: startOfGame(query) });
      if (hasStarted && this.#reply) await this.#confirm(this.#reply);
    } catch {
      // The reader is told when there is something that only the engine can answer.
    }
    this.#isSettled = true;
  }

  /** Redraws the stored view, but only if the engine sees it differently. */
  async #confirm(stored) {
    const reply = await engine.ask({ page: "play", query: stored.query, saved: load() });
    if (!reply || this.#reply !== stored) return;
    document.dispatchEvent(new CustomEvent("oxo:reply", { detail: reply }));
    if (reply.html !== stored.html) {
      if (this.#view.querySelector("input:focus")) return; // It would wipe what is being typed.
      swapView(this.#view, reply.html);
    }
    this.#container.removeAttribute("data-unconfirmed");
  }
}

function unlessEngineIsReady(promise) {
  return Promise.race([promise, engine.ready.then(() => null)]);
}

/** Whether the query may leave the game, or the opponent, to be chosen from what is saved. */
function dependsOnProgress(query) {
  const parameters = new URLSearchParams(query);
  return !query || parameters.get("opponent") === "ladder" || parameters.has("opener");
}

function startOfGame(query) {
  const game = new URLSearchParams(query).get("game");
  return game ? `${new URLSearchParams({ game })}` : "";
}

function hasSavedAnything() {
  try {
    return Object.keys(JSON.parse(load() ?? "{}")).some((key) => key !== "format");
  } catch {
    return true;
  }
}
