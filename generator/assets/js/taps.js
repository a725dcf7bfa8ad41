// One gesture does one thing. The first half of a double tap redraws the page, so the second would
// land on something else: the piece just placed, the next line's Remove, or the next puzzle's Skip.

import { on } from "./dom.js";

const REDRAWS = "button:is([data-cell], [data-go], [data-press]), .oxo-view a[href]";
/** These are meant to be pressed several times in quick succession. */
const STEPS = "#undo, #redo, #lab-drawing [data-cells] button";
const DOUBLE_TAP_MS = 400;

export function setUpTaps() {
  let isTouch = false;
  /** The control that was last pressed, where it was on the screen, and when. */
  let first = null;
  document.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
  });

  function isSecondTap(event) {
    if (!first) return false;
    const control = event.target.closest(REDRAWS);
    const isSameControl = Boolean(first.id) && control?.id === first.id;
    if (isSameControl ? control.matches(STEPS) : !isWithin(first.box, event)) return false;
    // A mouse counts its clicks, by the reader's own settings. Not every touch screen does.
    return isTouch ? event.timeStamp - first.at < DOUBLE_TAP_MS : event.detail > 1;
  }

  function ignoreSecondTap(event) {
    if (!event.detail) return; // A key or a script made this click.
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
      first.at = event.timeStamp;
      return;
    }
    const control = event.target.closest(REDRAWS);
    first = control && {
      id: control.id,
      box: control.getBoundingClientRect(),
      at: event.timeStamp,
    };
  }

  document.addEventListener("click", ignoreSecondTap, { capture: true });
  on(document, "keydown", REDRAWS, (control, event) => {
    if (event.repeat && event.key === "Enter" && !control.matches(STEPS)) event.preventDefault();
  });
}

function isWithin({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return left <= x && x < right && top <= y && y < bottom;
}
