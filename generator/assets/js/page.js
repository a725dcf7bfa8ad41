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

export function lookupAddress(game, board, starts) {
  const query = new URLSearchParams({ game: game.id, board });
  if (starts && game.hasStarter) query.set("starts", starts);
  return new URL(`lookup/${site.index}?${query}`, root);
}

/** The address of the file that was built for exactly this text, or null if there is none. */
export async function fileAddress(game, board) {
  try {
    const { default: files } = await import(`./files/${game.folder}.js`);
    if (!Object.hasOwn(files, board)) return null;
    return new URL(`positions/${game.folder}/${files[board]}.html`, root);
  } catch {
    return null; // The engine can answer instead.
  }
}

/** Opens a board: at its own file if it has one, which spares the reader the engine's start. */
export async function openBoard(game, board, starts) {
  const address = lookupAddress(game, board, starts);
  location.href =
    (!address.searchParams.has("starts") && (await fileAddress(game, board))) || address;
}
