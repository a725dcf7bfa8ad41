// A board whose cells step through the game's pieces when clicked, kept in step with a text field.

import { element } from "./dom.js";

export function drawEditor(box, game, field) {
  const board = () => (new RegExp(game.plainBoard).test(field.value) ? field.value : game.start);

  const cells = game.cells.map((_, cell) =>
    element("button", { type: "button", onclick: () => advance(cell) }),
  );

  function advance(cell) {
    const pieces = [...board()];
    const symbols = Object.keys(game.pieces);
    pieces[cell] = symbols[(symbols.indexOf(pieces[cell]) + 1) % symbols.length];
    field.value = pieces.join("");
    paint();
  }

  function paint() {
    for (const [cell, piece] of [...board()].entries()) {
      const { icon, name } = game.pieces[piece];
      cells[cell].innerHTML = icon;
      if (game.labels) cells[cell].append(element("small", {}, game.labels[cell]));
      cells[cell].setAttribute("aria-label", `${game.cells[cell]}: ${name}`);
    }
  }

  const panels = game.panels.map((panel) =>
    element("div", {}, ...panel.cells.map((cell) => cells[cell])),
  );
  const editor = element("div", { className: "oxo-editor" }, ...panels);
  editor.style.setProperty("--columns", game.panels[0].width);
  const onclick = () => {
    field.value = game.start;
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
