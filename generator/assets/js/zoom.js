// Zooms into a picture of boards within boards, by showing an inner <svg> in place of the outer.

import { element } from "./dom.js";

export function setUpZoom(figure) {
  const picture = figure.querySelector(".picture");
  const link = figure.querySelector("figcaption a");
  const about = element("span", { role: "status" });
  const out = element("button", { className: "oxo-button", onclick: zoomOut }, "Zoom out");
  const trail = [picture.firstElementChild];
  link.before(out, " ", about, " ");

  function zoomOut() {
    if (trail.length > 1) trail.pop();
    draw();
  }

  function zoomButton(inner) {
    const onclick = () => {
      trail.push(inner);
      draw();
      (picture.querySelector("button") ?? out).focus({ preventScroll: true });
    };
    const button = element("button", { onclick });
    button.setAttribute("aria-label", `Zoom in on a reply in cell ${inner.dataset.reply}`);
    const whole = inner.viewBox.baseVal.width;
    const sides = { left: "x", top: "y", width: "width", height: "height" };
    for (const [side, name] of Object.entries(sides)) {
      button.style[side] = `${(100 * inner.getAttribute(name)) / whole}%`;
    }
    return button;
  }

  function draw() {
    const board = trail.at(-1);
    const copy = board.cloneNode(true);
    for (const name of ["x", "y", "width", "height"]) copy.removeAttribute(name);
    picture.replaceChildren(copy, ...[...board.querySelectorAll(":scope > svg")].map(zoomButton));
    link.href = board.dataset.href;
    about.textContent = `${board.dataset.about}.`;
    out.setAttribute("aria-disabled", trail.length === 1);
  }

  draw();
}
