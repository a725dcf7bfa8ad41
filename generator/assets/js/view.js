// Swaps in the engine's HTML without losing the reader's place.

export function swapView(whole, html, part) {
  const view = (part && document.getElementById(part)) || whole;
  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const opened = [...view.querySelectorAll("details[id][open]")].map((details) => details.id);
  const next = document.createElement("template");
  next.innerHTML = html; // The engine's templates escape all text.
  view.replaceChildren(
    ...(view === whole ? next.content : next.content.getElementById(part)).childNodes,
  );
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) {
    const successor = document.getElementById(focused.id) ?? view.querySelector("h1");
    successor?.focus({ preventScroll: true });
  }
  whole.dispatchEvent(new CustomEvent("oxo:view", { bubbles: true }));
}

/** Replaces each element that has changed with the one of the same ID in this HTML. */
export function fillView(html) {
  const next = document.createElement("template");
  next.innerHTML = html;
  const focused = document.activeElement;
  for (const part of [...next.content.children]) {
    const old = document.getElementById(part.id);
    if (!old?.isEqualNode(part)) old?.replaceWith(part);
  }
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}
