// Small helpers for the DOM.

/** Makes an element. Strings among the children are text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Calls `handler(match, event)` for events within anything that matches `selector`. */
export function on(parent, type, selector, handler) {
  parent.addEventListener(type, (event) => {
    const match = event.target.closest?.(selector);
    if (match) handler(match, event);
  });
}

/** Whether a click asks for something other than following a link here, such as a new tab. */
export function isModified(event) {
  return event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button > 0;
}
