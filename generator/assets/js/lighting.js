// Where lines wrap or cross layers, lights the lines through the cell that is hovered or focused.
// Where a move names the next board, lights that board.

import { on } from "./dom.js";

const CELL = "[data-lines] .cells > span";

export function setUpLighting() {
  for (const type of ["pointerover", "focusin"]) on(document, type, CELL, (cell) => light(cell));
  for (const type of ["pointerout", "focusout"]) on(document, type, CELL, unlight);
  for (const type of ["pointerover", "focusin", "pointerout", "focusout"]) {
    on(document, type, ".nested button", (cell) => lightBoard(cell, !type.endsWith("out")));
  }
}

function lightBoard(cell, isLit) {
  const number = cell.querySelector("[data-sends]")?.dataset.sends;
  const boards = cell.closest(".nested").querySelectorAll(".layer");
  if (number) boards[number].classList.toggle("sent-to", isLit);
}

function unlight(cell) {
  const board = cell.closest("[data-lines]");
  for (const lit of board.querySelectorAll(".in-line")) lit.classList.remove("in-line");
  board.querySelector(".beams")?.remove();
}

function light(cell) {
  unlight(cell);
  const board = cell.closest("[data-lines]");
  const cells = [...board.querySelectorAll(".cells > span")];
  const lines = board.dataset.lines
    .split(",")
    .map((line) => line.split(" ").map(Number))
    .filter((line) => line.includes(cells.indexOf(cell)));
  for (const each of lines.flat()) cells[each].classList.add("in-line");

  const solid = board.querySelector(".solid");
  if (!solid) return;
  const centres = board.dataset.centres.split(",");
  const stroke = (line) => `M${line.map((each) => centres[each]).join("L")}`;
  const beams = document.createElementNS(solid.namespaceURI, "path");
  beams.setAttribute("class", "beams");
  beams.setAttribute("d", lines.map(stroke).join(""));
  solid.append(beams);
}
