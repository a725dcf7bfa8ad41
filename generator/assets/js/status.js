// Tells the reader that the engine is working, or why it failed.

import { element } from "./dom.js";

// Most answers come sooner than this, and a bar that flashes is worse than none.
const QUIET_MS = 250;

export class Status {
  #box;
  #timer;
  #stage = element("span");
  #bar = element("progress");

  constructor(box) {
    this.#box = box;
  }

  /** Shows a bar if the work lasts, with a button to cancel it. */
  begin(onCancel) {
    this.clear();
    this.#stage.textContent = "Working";
    this.#bar.removeAttribute("value");
    this.#timer = setTimeout(() => {
      const label = element("label", {}, this.#stage, this.#bar);
      this.#box.replaceChildren(label, button("Cancel", onCancel));
    }, QUIET_MS);
  }

  progress(stage, done) {
    this.#stage.textContent = stage;
    this.#bar.value = done;
  }

  fail(message, onRetry) {
    this.clear();
    const text = element("p", {}, element("b", {}, "The engine could not run. "), message);
    const alert = element("div", { className: "oxo-refusal" }, text, button("Try again", onRetry));
    alert.setAttribute("role", "alert");
    this.#box.append(alert);
  }

  cancelled(onRetry) {
    this.clear();
    const note = element("p", { className: "oxo-note", role: "status" }, "Cancelled. ");
    note.append(button("Try again", onRetry));
    this.#box.append(note);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#box.replaceChildren();
  }
}

function button(text, onclick) {
  return element("button", { className: "oxo-button", type: "button", onclick }, text);
}
