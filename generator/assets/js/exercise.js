// A chapter's exercises. The build has judged every move, and drawn every board that may follow.

import { element, on } from "./dom.js";

export function setUpExercise(exercise) {
  const stage = exercise.querySelector(".stage");
  const status = exercise.querySelector("[role=status]");
  const restart = exercise.querySelector("[data-restart]");
  const start = [...stage.cloneNode(true).children];
  const prompt = status.textContent;

  function say(tone, judgement, ...words) {
    status.className = tone;
    status.replaceChildren(element("b", {}, judgement), " ", ...words);
  }

  /** Focus stays on the same cell if it can, and never falls out of the exercise. */
  function show(boards, cell) {
    stage.replaceChildren(...[...boards].map((each) => each.cloneNode(true)));
    const open = [...stage.querySelectorAll("button:not([hidden])")];
    const focus = open.find((button) => button.dataset.cell === cell) ?? open[0] ?? restart;
    focus.focus({ preventScroll: true });
    return open.length > 0;
  }

  on(stage, "click", "[data-judgement]", (button) => {
    const { judgement, tone, explanation, next, cell } = button.dataset;
    restart.hidden = false;
    if (next) {
      const goesOn = show(exercise.querySelector(`[data-stage="${next}"]`).content.children, cell);
      say(tone, judgement, explanation, " ", element("b", {}, goesOn ? "Your move." : "Solved."));
    } else {
      button.classList.add("tried", tone);
      say(tone, judgement, explanation);
    }
    status.scrollIntoView({ block: "nearest" });
  });
  on(stage, "click", "[data-source]", (piece) => pickUp(stage, piece));
  restart.addEventListener("click", () => {
    show(start);
    status.textContent = prompt;
    restart.hidden = true;
  });
  // On paper an exercise is its question, however far the reader had got.
  addEventListener("beforeprint", () => restart.hidden || restart.click());
}

/** Shows where a piece can go, or puts it down if it was in hand. */
function pickUp(stage, piece) {
  const inHand = piece.classList.contains("picked") ? null : piece;
  for (const each of stage.querySelectorAll("[data-source]")) {
    each.classList.toggle("picked", each === inHand);
    each.setAttribute("aria-pressed", each === inHand);
  }
  for (const move of stage.querySelectorAll("[data-from]")) {
    move.hidden = move.dataset.from !== inHand?.dataset.source;
  }
}
