// The rule lab. The text in its box is the single source: every request is made from that text,
// and a reply may replace it only if the reader asked for that and has not typed since.

import { on, setText } from "./dom.js";
import { engine } from "./engine.js";
import { LabTexts } from "./lab-texts.js";

// About what a new worker takes to start, so waiting any longer for the old one gains nothing.
const PATIENCE_MS = 4_000;

export function setUpLab(container, livePage) {
  const texts = new LabTexts();
  /**
   * The request whose text is awaited: the text that it was made from, and what it changes by
   * menus and by drawing. A fresh address counts as one.
   */
  let awaited = texts.current === null ? { from: null, changes: {} } : null;
  let shownSearch = location.search;

  on(container, "input", "#toml", (box) => {
    texts.current = texts.lastTyped = box.value;
    draw();
  });
  on(container, "change", "#lab-menus select", (menu) => {
    texts.push();
    askAboutText({ ...awaited?.changes, [menu.name]: menu.value });
  });
  on(container, "click", "[data-change]", (button) => {
    texts.push();
    if (livePage.busy && !awaited) abandonIfSlow();
    askAboutText({ ...awaited?.changes, ...JSON.parse(button.dataset.change) });
    byId("lab-results").scrollIntoView({ block: "start" });
  });
  on(container, "click", "[data-press]", (button) => {
    if (button.closest("#lab-tools")) byId("lab-easel").scrollIntoView({ block: "nearest" });
    else texts.push();
    // This button is about to go, so the focus moves to where a second Enter does no harm.
    if (button.closest("#lab-groups")) byId("lab-commands").focus({ preventScroll: true });
    // Presses made while a reply is awaited are all sent again, in order.
    const earlier = awaited?.changes.draw ?? drawingState();
    const isReported = !livePage.busy && !isStale();
    if (livePage.busy && !awaited) abandonIfSlow();
    askAboutText({ ...awaited?.changes, draw: `${earlier} ${button.dataset.press}` }, isReported);
  });
  on(container, "submit", "form", (_, event) => {
    event.preventDefault();
    if (isStale()) texts.push();
    askAboutText({ ...awaited?.changes });
  });
  on(container, "change", "#choose-game", startAfresh);
  on(container, "click", "#reset", startAfresh);
  on(container, "click", "#recover", () => {
    texts.push();
    texts.current = texts.lastTyped;
    draw();
    askAboutText({});
  });
  addEventListener("popstate", () => {
    const text = texts.current;
    texts.followHistory();
    // A link within the page makes an entry, and the engine is not asked about it.
    if (texts.current === null && location.search === shownSearch) texts.current = text;
    awaited = texts.current === null ? { from: null, changes: {} } : null;
    draw();
  });
  container.addEventListener("oxo:view", () => {
    shownSearch = location.search;
    if (!byId("toml")) return; // The address itself was refused.
    if (awaited) {
      receive(awaited, textOf("lab-origin"));
      byId("lab-resizing")?.scrollIntoView({ block: "nearest" });
    }
    texts.claimEntry();
    draw();
  });

  function startAfresh() {
    texts.push();
    awaited = { from: texts.current, changes: {}, isAfresh: true };
    livePage.show(`${new URLSearchParams({ game: byId("choose-game").value })}`);
  }

  function askAboutText(changes, isReported = false) {
    if (!byId("toml").reportValidity()) return;
    awaited = { from: texts.current, changes };
    const asked = { draw: drawingState(), ...changes, step: "edit", reported: Number(isReported) };
    livePage.show(`${queryFor(texts.current)}&${new URLSearchParams(asked)}`);
  }

  function receive({ from, changes, isAfresh }, text) {
    awaited = null;
    if (texts.current === from) {
      if (from !== null && from === texts.lastTyped && !isAfresh) texts.lastTyped = text;
      texts.current = text;
    } else if (Object.keys(changes).length) {
      // The reader has typed meanwhile, so the changes are made to the newer text.
      queueMicrotask(() => askAboutText(changes));
    }
  }

  function isStale() {
    return texts.current !== textOf("lab-outcome");
  }

  function draw() {
    const [text, box] = [texts.current, byId("toml")];
    if (text === null || !box) return;
    setText(box, text);
    const longest = Number(box.dataset.longest);
    const limit = `A rule file may hold at most ${longest.toLocaleString("en")} characters.`;
    box.setCustomValidity([...text].length > longest ? limit : "");
    byId("lab-stale").hidden = !isStale();
    byId("recover").hidden = [null, text].includes(texts.lastTyped);
    offer(text.toWellFormed());
  }
}

/** Keeps a tap from waiting long for the solving of a text that is being changed. */
function abandonIfSlow() {
  const timer = setTimeout(() => engine.cancel(), PATIENCE_MS);
  engine.idle.then(() => clearTimeout(timer));
}

/** Points Download and "Copy a link" at a text. */
function offer(text) {
  Object.assign(byId("download"), {
    href: `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`,
    download: byId("lab-origin").dataset.file,
  });
  const link = new URL(`?${queryFor(text)}`, location.href).href;
  // Where copying is not allowed, the button has become a field to copy from by hand.
  if (byId("share")) byId("share").dataset.copyLink = link;
  else byId("lab-file").querySelector("input").value = link;
}

function queryFor(text) {
  const { game, query } = byId("lab-origin").dataset;
  if (text === textOf("lab-origin")) return query;
  // A blank parameter counts as absent, which would mean the rules of the game started from.
  return `${new URLSearchParams({ game, rules: text || "\n" })}`;
}

/** The tool in hand and the cells picked, in the engine's own words. */
function drawingState() {
  return byId("lab-drawing").dataset.state;
}

/** The text that the engine drew an element for. */
function textOf(id) {
  return JSON.parse(byId(id).dataset.text);
}

function byId(id) {
  return document.getElementById(id);
}
