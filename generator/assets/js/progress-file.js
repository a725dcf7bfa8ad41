// Saves the reader's progress to a file, and has the engine restore it: see app/restore.py.

import { download, element, on } from "./dom.js";
import { engine } from "./engine.js";

/** Twice what a browser will store. */
const MAX_BYTES = 10_000_000;

export function setUpProgressFile(livePage, { load, save }) {
  on(document, "click", "#save-progress", () =>
    download("oxo-progress.json", "application/json", load()),
  );
  on(document, "click", "#restore-progress", () => document.getElementById("restore-from").click());
  on(document, "change", "#restore-from", async (input) => {
    const [file] = input.files;
    if (!file) return;
    const { say, saved, then_query: lastGame } = await restore(file, load);
    input.value = "";
    if (!saved) return tell(say);
    save(saved);
    // A new view scrolls to its top once it is drawn, which would hide the note.
    document.addEventListener("oxo:view", () => queueMicrotask(() => tell(say)), { once: true });
    const opensGame = lastGame !== null && livePage.name === "play";
    livePage.show(opensGame ? lastGame : location.search.slice(1), { push: opensGame });
  });
}

async function restore(file, load) {
  if (file.size > MAX_BYTES) return { say: "That file is too large to be saved progress." };
  tell("Restoring…");
  try {
    const request = { page: "restore", query: "", file: await file.text(), saved: load() };
    return (await engine.ask(request)) ?? { say: "Cancelled. Nothing was changed." };
  } catch (error) {
    return { say: `That file could not be restored. ${error.message}` };
  }
}

function tell(text) {
  const note = document.getElementById("progress-note");
  note?.replaceChildren(element("p", { className: "oxo-note" }, text));
  note?.scrollIntoView({ block: "nearest" });
}
