// A board whose cells step through the game's pieces when clicked, kept in step with a text field.

import { element } from "./dom.js";
import { engine } from "./engine.js";

/** With more kinds of piece than this, the reader picks one from a menu and does not step to it. */
const MOST_STEPS = 8;
const EMPTY = ".";

export class Editor {
  #details;
  #field;
  #starts;
  #game = null;
  #panels = element("div", { className: "oxo-editor" });
  #message = element("p", { role: "status" });
  #menu = element("select");
  #choice = element("label", { className: "oxo-editor-choice" }, "Put in ", this.#menu);
  #buttons = [];
  /** A character for each cell, or null while the engine has yet to say what the text spells. */
  #cells = null;
  /** What must follow the cells when they replace the text, for it to keep its meaning. */
  #flags = "";
  #isAsking = false;

  constructor(details, field, starts) {
    [this.#details, this.#field, this.#starts] = [details, field, starts];
    const onclick = () => this.#write(this.#game.start);
    const clear = element("button", { type: "button", className: "oxo-button", onclick }, "Clear");
    details.append(this.#message, this.#choice, this.#panels, clear);
    details.addEventListener("toggle", () => this.#read());
    field.addEventListener("input", () => this.#read());
  }

  /** Shows the field's text on this game's board. With no game, there is no editor. */
  show(game) {
    this.#details.hidden = !game;
    if (game && game !== this.#game) this.#layOut(game);
    this.#game = game;
    this.#read();
  }

  #layOut(game) {
    this.#buttons = game.cells.map((_, cell) =>
      element("button", { type: "button", onclick: () => this.#advance(cell) }),
    );
    for (const cell of game.missing) this.#buttons[cell].style.visibility = "hidden";
    const panel = (cells) => element("div", {}, ...cells.map((cell) => this.#buttons[cell]));
    this.#panels.replaceChildren(...game.panels.map(panel));
    this.#panels.style.setProperty("--columns", game.columns);
    this.#panels.style.setProperty("--across", game.panelsAcross ?? "");
    this.#panels.classList.toggle("in-a-grid", Boolean(game.panelsAcross));
    const options = Object.entries(game.pieces).map(([key, { name }]) => new Option(name, key));
    this.#menu.replaceChildren(...options);
    this.#menu.value = options.find((option) => option.value !== EMPTY).value;
    this.#choice.hidden = options.length <= MOST_STEPS;
  }

  /** A plain board needs no reading. For any other text, one question is asked at a time. */
  async #read() {
    if (!this.#details.open || !this.#game) return;
    const text = this.#field.value || this.#game.start;
    if (new RegExp(this.#game.plainBoard).test(text)) return this.#paint(text, "", "");
    this.#paint(null, "", "Reading the board…");
    if (this.#isAsking) return;
    const asked = this.#query();
    this.#isAsking = true;
    const reply = await engine
      .ask({ page: "read", query: asked })
      .catch((error) => ({ say: `The engine could not run. ${error.message}` }));
    this.#isAsking = false;
    if (asked !== this.#query()) return this.#read();
    const answer = new URLSearchParams(reply?.query);
    this.#paint(answer.get("cells"), answer.get("flags") ?? "", reply?.say ?? "Cancelled.");
  }

  #query() {
    const starts = this.#starts.disabled ? "" : this.#starts.value;
    return `${new URLSearchParams({ game: this.#game?.id, board: this.#field.value, starts })}`;
  }

  #paint(cells, flags, message) {
    [this.#cells, this.#flags] = [cells && [...cells], flags];
    this.#message.textContent = message || "Choose a cell to change what is in it.";
    for (const [cell, button] of this.#buttons.entries()) {
      button.setAttribute("aria-disabled", !cells);
      const symbol = (this.#cells ?? this.#game.start)[cell];
      const piece = Object.hasOwn(this.#game.pieces, symbol) && this.#game.pieces[symbol];
      if (piece) button.innerHTML = piece.icon;
      else button.textContent = symbol;
      button.className = piece ? "" : "unreadable";
      if (this.#game.labels) button.append(element("small", {}, this.#game.labels[cell]));
      const contents = piece ? piece.name : `${symbol}, which is not a piece`;
      button.setAttribute("aria-label", `${this.#game.cells[cell]}: ${contents}`);
    }
  }

  #advance(cell) {
    if (!this.#cells) return;
    const symbols = this.#choice.hidden
      ? Object.keys(this.#game.pieces)
      : [this.#menu.value, EMPTY];
    const next = symbols[(symbols.indexOf(this.#cells[cell]) + 1) % symbols.length];
    this.#write(this.#cells.with(cell, next).join("") + this.#flags);
  }

  #write(text) {
    this.#field.value = text;
    this.#field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
