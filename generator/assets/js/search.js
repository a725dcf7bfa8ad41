// Lets Material's search box take a board.

import { element, isModified } from "./dom.js";
import { keepRows } from "./lookup-form.js";
import { currentGame, lookupAddress, openBoard } from "./page.js";
import site from "./site.js";

export function setUpSearch() {
  const field = document.querySelector('[data-md-component="search-query"]');
  const results = document.querySelector('[data-md-component="search-result"]');
  if (!field || !results) return;
  const box = element("div", { className: "oxo-search", hidden: true });
  results.before(box);

  field.addEventListener("paste", (event) => keepRows(field, event));
  field.form.addEventListener("reset", () => {
    box.hidden = true;
  });
  field.addEventListener("input", () => {
    const [first, ...others] = gamesFor(field.value);
    box.hidden = !first;
    if (!first) return;
    const main = offer(first, field.value, "Look up ", element("code", {}, field.value), " in ");
    const rest = others.map((game) => offer(game, field.value));
    box.replaceChildren(main, element("p", {}, ...(rest.length ? ["Or in ", ...rest] : [])));
  });
  // Captured, so as to come before Material, which would open the first page that matches.
  addEventListener(
    "keydown",
    (event) => {
      const isOurs = event.target === field || box.contains(event.target);
      if (box.hidden || !isOurs || !["Enter", "Tab"].includes(event.key)) return;
      event.stopImmediatePropagation();
      if (event.key === "Enter" && event.target === field) {
        event.preventDefault();
        box.firstChild.click();
      }
    },
    { capture: true },
  );
}

function offer(game, board, ...lead) {
  const onclick = (event) => {
    if (isModified(event)) return;
    event.preventDefault();
    openBoard(game, board);
  };
  return element("a", { href: lookupAddress(game, board), onclick }, ...lead, game.name);
}

/** The games to offer for this text: none if it reads as words. Only the engine reads the board. */
function gamesFor(text) {
  const current = currentGame();
  const games = [current, ...site.games.filter((game) => game !== current)];
  const matches = (pattern) =>
    pattern && new RegExp(pattern, "iu").test(text.normalize("NFKC").trim());
  const byLabel = games.filter((game) => matches(game.labelsPattern));
  if (byLabel.length) return byLabel;
  return matches(site.boardPattern) ? games : [];
}
