// Swaps in the engine's HTML without losing the reader's place.

export function swapView(view, html) {
  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const opened = [...view.querySelectorAll("details[id][open]")].map((details) => details.id);
  view.innerHTML = html; // The engine's templates escape all text.
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) {
    const next = document.getElementById(focused.id) ?? view.querySelector("[autofocus], h1");
    next?.focus({ preventScroll: true });
  }
  view.dispatchEvent(new CustomEvent("oxo:view", { bubbles: true }));
}
