// Answers a lookup from the position's own file, so that the engine need not start.

import { fileAddress, gameById } from "./page.js";
import site from "./site.js";

/** A reply like the engine's, or null if the query is anything but a board that has a file. */
export async function builtView(query) {
  const parameters = new URLSearchParams(query);
  const isSettled = parameters.get("starts") === "O";
  if (isSettled) parameters.delete("starts"); // As in every file.
  const plain = [...parameters.keys()].join();
  const game = gameById(parameters.get("game") ?? site.games[0].id);
  if (!game || !["", "game", "board", "game,board", "board,game"].includes(plain)) return null;
  const address = await fileAddress(game, parameters.get("board") ?? game.start);
  const file = address && (await fetchPage(address));
  const view = file?.querySelector(".oxo-position");
  if (!view || (isSettled && view.querySelector(".oxo-both"))) return null;
  view.querySelector("form").remove(); // This page has its own.
  for (const name of ["href", "data-copy-link"]) {
    for (const link of view.querySelectorAll(`[${name}]`)) {
      link.setAttribute(name, new URL(link.getAttribute(name), address));
    }
  }
  return {
    html: view.outerHTML,
    title: file.title,
    query,
    say: view.querySelector("h1").textContent,
  };
}

async function fetchPage(address) {
  if (address.protocol === "file:") return null;
  try {
    return new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  } catch {
    return null;
  }
}
