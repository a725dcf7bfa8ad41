// Where this page is, and the addresses that can be made from it.

import site from "./site.js";

const meta = document.querySelector('meta[name="oxo"]');

/** The top of the site. */
export const root = new URL(meta.dataset.root.replace(/\/?$/, "/"), location.href);

/** The folder of this build's scripts and runtime. */
export const assets = new URL(`${meta.dataset.assets}/`, location.href);

export function gameById(id) {
  return site.games.find((game) => game.id === id);
}

/** The game that the reader is looking at, or else the first. */
export function currentGame() {
  const shown = document.querySelector("[data-game]")?.dataset.game;
  const asked = new URLSearchParams(location.search).get("game");
  return gameById(shown) ?? gameById(meta.content) ?? gameById(asked) ?? site.games[0];
}

export function lookupAddress(game, board) {
  return new URL(`lookup/${site.index}?${new URLSearchParams({ game: game.id, board })}`, root);
}

export function emptyBoard(game) {
  return ".".repeat(game.cells.length);
}

/** Whether the text is one piece for each cell. Anything else is for the engine to read. */
export function isPlainBoard(game, text) {
  return text.length === game.cells.length && [...text].every((each) => each in game.pieces);
}

/** The address of the file that was built for exactly this board, or null if there is none. */
export async function fileAddress(game, board) {
  if (!isPlainBoard(game, board)) return null;
  const name = [...board].map((piece) => game.pieces[piece].letter).join("");
  try {
    const { default: names } = await import(`./files/${game.folder}.js`);
    if (!` ${names} `.includes(` ${name} `)) return null;
    return new URL(`positions/${game.folder}/${name}.html`, root);
  } catch {
    return null; // The engine can answer instead.
  }
}

/** Opens a board: at its own file if it has one, which spares the reader the engine's start. */
export async function openBoard(game, board) {
  location.href = (await fileAddress(game, board)) ?? lookupAddress(game, board);
}
