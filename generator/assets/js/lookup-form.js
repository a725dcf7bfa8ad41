// The form for typing or setting up a board. Without scripts it still submits to `lookup/`.

import { drawEditor } from "./editor.js";
import { currentGame, gameById, openBoard } from "./page.js";

export function setUpLookupForm(form, livePage) {
  const { game: menu, board: field } = form.elements;
  const fromTheLab = new Option("From the rule lab", "");
  const labRules = () => livePage && new URLSearchParams(location.search).get("rules");
  const redraw = () => {
    const game = gameById(menu.value);
    form.querySelector("details").hidden = !game;
    field.placeholder = game?.example ?? "";
    if (game) drawEditor(form.querySelector("[data-editor]"), game, field);
  };

  /** On `lookup/`, the form follows the address, unless the reader is in the middle of using it. */
  const follow = () => {
    const board = new URLSearchParams(location.search).get("board") ?? "";
    if (form.dataset.edited) return;
    // A game from the rule lab is not on the menu: its rules are in the address.
    if (labRules()) menu.append(fromTheLab);
    else fromTheLab.remove();
    menu.value = labRules() ? fromTheLab.value : currentGame().id;
    field.value = board.replace(/\r?\n/g, "\u2028");
    redraw();
  };

  menu.addEventListener("change", redraw);
  for (const type of ["input", "click"]) {
    form.addEventListener(type, () => {
      form.dataset.edited = "yes";
    });
  }
  field.addEventListener("paste", (event) => keepRows(field, event));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    delete form.dataset.edited;
    const game = gameById(menu.value);
    const which = game ? { game: game.id } : { rules: labRules() };
    const query = new URLSearchParams({ ...which, board: field.value });
    if (livePage) livePage.show(`${query}`, { push: true });
    else openBoard(game, field.value);
  });
  if (livePage) {
    document.addEventListener("oxo:view", (event) => {
      if (event.target.dataset.drawn) delete form.dataset.edited;
      event.target.dataset.drawn = "yes";
      follow();
    });
  }
  follow();
}

/** A one-line field would run the rows of a pasted grid together, so they become U+2028. */
export function keepRows(field, event) {
  const text = event.clipboardData.getData("text");
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  const rows = text.replace(/^[\r\n]+|[\r\n]+$/g, "").replace(/\r\n?|\n/g, "\u2028");
  field.setRangeText(rows, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
