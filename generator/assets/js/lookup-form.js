// The form for typing or setting up a board. Without scripts it still submits to `lookup/`.

import { element, on } from "./dom.js";
import { Editor } from "./editor.js";
import { keepDraft, loadDraft, rememberedStarter } from "./form-memory.js";
import { currentGame, gameById, openBoard } from "./page.js";
import site from "./site.js";

export function setUpLookupForm(form, livePage) {
  const { game: menu, board: field, starts } = form.elements;
  const details = form.querySelector("details");
  const editor = new Editor(details, field, starts);
  const address = () => new URLSearchParams(livePage ? location.search : "");
  /** Whether the reader has changed the form since last asking for something. */
  let isEdited = false;

  function showGame() {
    const game = gameById(menu.value);
    field.placeholder = game?.example ?? "";
    starts.disabled = game?.hasStarter === false;
    editor.show(game);
  }

  function showStarter() {
    starts.value = rememberedStarter();
    showGame();
  }

  function restore() {
    const options = site.groups.flatMap(([label, ids]) => {
      const games = ids.map((id) => new Option(gameById(id).name, id));
      return label ? element("optgroup", { label }, ...games) : games;
    });
    // A game from the rule lab is not on the menu: its rules are in the address.
    if (address().has("rules")) options.push(new Option("From the rule lab", ""));
    menu.replaceChildren(...options);
    const draft = loadDraft();
    menu.value = draft?.game ?? (address().has("rules") ? "" : currentGame().id);
    field.value = draft?.board ?? oneLine(address().get("board") ?? field.defaultValue);
    if (draft?.isEditorOpen) details.open = true;
    showStarter();
  }

  function keep() {
    isEdited = true;
    keepDraft({ game: menu.value, board: field.value, isEditorOpen: details.open });
  }

  function submit(event) {
    event.preventDefault();
    isEdited = false;
    // Where a page shows a position, Back should find the form agreeing with it.
    if (livePage || field.defaultValue) keepDraft(null);
    const game = gameById(menu.value);
    const starter = starts.disabled ? "" : starts.value;
    if (!livePage) return openBoard(game, field.value, starter);
    const which = game ? { game: game.id } : { rules: address().get("rules") };
    const query = new URLSearchParams({ ...which, board: field.value });
    if (starter) query.set("starts", starter);
    livePage.show(`${query}`, { push: true });
  }

  form.addEventListener("input", keep);
  form.addEventListener("submit", submit);
  menu.addEventListener("change", showGame);
  document.addEventListener("oxo:starter", showStarter);
  addEventListener("storage", () => {
    if (starts.value !== rememberedStarter()) showStarter(); // It was chosen in another tab.
  });
  field.addEventListener("paste", (event) => keepRows(field, event));
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  if (livePage) {
    const moveOn = () => {
      isEdited = false;
    };
    addEventListener("popstate", moveOn);
    on(document, "click", ".oxo-view a", moveOn);
    // An answer never replaces what was typed while it was awaited.
    document.addEventListener("oxo:view", () => (isEdited ? keep() : restore()));
  }
  restore();
}

function oneLine(text) {
  return text.replace(/\r\n?|\n/g, "\u2028");
}

/** A one-line field would run the rows of a pasted grid together, so they become U+2028. */
export function keepRows(field, event) {
  const text = event.clipboardData.getData("text");
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  const rows = oneLine(text.replace(/^[\r\n]+|[\r\n]+$/g, ""));
  field.setRangeText(rows, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
