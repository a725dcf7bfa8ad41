// A board whose cells step through the game's pieces when clicked, kept in step with a text field.

import { element } from "./dom.js";
import { emptyBoard, isPlainBoard } from "./page.js";
import site from "./site.js";

export function drawEditor(box, game, field) {
  const { rows, columns, layers } = game.grid;
  const board = () => (isPlainBoard(game, field.value) ? field.value : emptyBoard(game));

  const cells = game.cells.map((_, cell) =>
    element("button", { type: "button", onclick: () => advance(cell) }),
  );

  function advance(cell) {
    const pieces = [...board()];
    pieces[cell] = game.pieces[(game.pieces.indexOf(pieces[cell]) + 1) % game.pieces.length];
    field.value = pieces.join("");
    paint();
  }

  function paint() {
    for (const [cell, piece] of [...board()].entries()) {
      const { icon, name } = site.pieces[piece];
      cells[cell].innerHTML = icon;
      if (game.labels) cells[cell].append(element("small", {}, game.labels[cell]));
      cells[cell].setAttribute("aria-label", `${game.cells[cell]}: ${name}`);
    }
  }

  const size = rows * columns;
  const grids = Array.from({ length: layers }, (_, layer) =>
    element("div", {}, ...cells.slice(layer * size, (layer + 1) * size)),
  );
  const editor = element("div", { className: "oxo-editor" }, ...grids);
  editor.style.setProperty("--columns", columns);
  const onclick = () => {
    field.value = emptyBoard(game);
    paint();
  };
  box.replaceChildren(
    element("p", {}, "Choose a cell to change what is in it."),
    editor,
    element("button", { type: "button", className: "oxo-button", onclick }, "Clear"),
  );
  field.oninput = paint;
  paint();
}
