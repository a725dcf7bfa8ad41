// The keyboard: arrows and digits on a board, single keys for the buttons, and `?` for help.

import { element, on } from "./dom.js";

const CELL = ":is([data-cells], .oxo-editor) :is(a, button)";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUMBER_MS = 900;

const HELP = [
  ["Arrows", "Move about the board"],
  ["Enter", "Play the cell"],
  ["1 to 9", "Play that cell. On a larger board, type its number, then Enter"],
  ["u, r", "Undo, redo"],
  ["h", "Hint"],
  ["w", "Which rule applies?"],
  ["v", "Show or hide the values"],
  ["m", "Change the piece to place"],
  ["b", "Show the board behind the cards"],
  ["a", "Another game, puzzle or round"],
  ["n", "The next level, once you have passed one"],
  ["/", "Search"],
];

export function setUpKeys({ withHelp }) {
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input:not(.md-toggle), select, textarea, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && /^\d$/.test(event.key)) return; // A key held down makes one move.
    if (event.key === "?" && !withHelp) return;
    if (handle(event.key, event.target)) event.preventDefault();
  });
  // Material's menu and search icons are labels, which Tab would pass over.
  for (const [name, title] of Object.entries({ __drawer: "Menu", __search: "Search" })) {
    const icon = document.querySelector(`.md-header__button[for="${name}"]`);
    if (icon) Object.assign(icon, { tabIndex: 0, title });
  }
  // By then Material has wrapped each table in a box that scrolls.
  addEventListener("load", () => {
    for (const box of document.querySelectorAll(".md-typeset__scrollwrap")) box.tabIndex = 0;
  });
  on(document, "click", "[data-help]", showHelp);
  on(document, "focusin", "[data-cells] button", makeTabStop);
  document.addEventListener("oxo:view", () => {
    const focused = document.activeElement.closest("[data-cells] button");
    const stop = focused ?? document.querySelector("[data-cells] button");
    if (stop) makeTabStop(stop);
  });
}

function handle(key, target) {
  if (key === "?") return showHelp();
  if (key in ARROWS) return target.matches(CELL) && moveFocus(target, ...ARROWS[key]);
  if (/^\d$/.test(key)) return typeDigit(key);
  const button = /^[a-z]$/.test(key) && document.querySelector(`[data-key="${key}"]`);
  if (button) button.click();
  return Boolean(button);
}

/** Tab reaches a board once, rather than stopping at each of its cells. */
function makeTabStop(cell) {
  for (const other of cell.closest("[data-cells]").querySelectorAll("button")) {
    other.tabIndex = other === cell ? 0 : -1;
  }
}

/** Goes by where cells are on the screen, so it suits any board however it is laid out. */
function moveFocus(from, across, down) {
  const origin = centre(from);
  const distance = (cell) => {
    const [x, y] = centre(cell).map((at, axis) => at - origin[axis]);
    const ahead = x * across + y * down;
    return ahead > 1 ? ahead + 3 * Math.abs(x * down + y * across) : Infinity;
  };
  const cells = [...from.closest("[data-cells], .oxo-editor").querySelectorAll("a, button")];
  const ahead = cells.filter((cell) => distance(cell) < Infinity);
  ahead.sort((a, b) => distance(a) - distance(b))[0]?.focus();
  return true;
}

function centre(cell) {
  const { left, top, width, height } = cell.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

let number = { digits: "", at: 0 };

/** Plays a cell at once where one digit is enough to name any; otherwise only goes to it. */
function typeDigit(digit) {
  const board = document.querySelector("[data-board] [data-cells]");
  if (!board) return false;
  const keyOf = (cell) => cell.dataset.key ?? cell.dataset.cell;
  const cells = [...board.querySelectorAll("a, button")];
  const named = (digits) => cells.filter((cell) => keyOf(cell) === digits);
  const longer = Date.now() - number.at < NUMBER_MS ? number.digits + digit : digit;
  const isSmall = board.querySelectorAll("span").length < 10;
  const begins = cells.some((cell) => keyOf(cell).startsWith(longer));
  number = { digits: begins ? longer : digit, at: Date.now() };
  const [cell, ...others] = named(number.digits);
  cell?.focus();
  if (isSmall && !others.length) cell?.click();
  return true;
}

function showHelp() {
  const rows = HELP.map(([keys, action]) =>
    element("tr", {}, element("th", { scope: "row" }, keys), element("td", {}, action)),
  );
  const close = element("button", { className: "oxo-button main" }, "Close");
  const dialog = element(
    "dialog",
    { className: "oxo-help", ariaLabel: "Keys", onclose: () => dialog.remove() },
    element("h2", {}, "Keys"),
    element("table", { className: "oxo-keys" }, ...rows),
    element("form", { method: "dialog" }, close),
  );
  document.querySelector("article").append(dialog);
  dialog.showModal();
  return true;
}
