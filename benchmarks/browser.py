"""The engine in Chromium, over loopback."""

import random
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import Page, sync_playwright

from benchmarks.building import built_site
from benchmarks.measure import Row, folder_from_environment, spread
from browser_engine import load_game, solve
from tests.browser.reader import Host
from tests.large_games import LARGE_GAMES, query_for

_ENGINE_READY = """async () => {
  const folder = document.querySelector("meta[name=oxo]").dataset.assets;
  const { engine } = await import(new URL(`${folder}/js/engine.js`, location.href));
  await engine.ready;
}"""

_ASK = """async ([page, queries]) => {
  const folder = document.querySelector("meta[name=oxo]").dataset.assets;
  const { Engine } = await import(new URL(`${folder}/js/engine.js`, location.href));
  window.engine ??= new Engine();
  const times = [];
  for (const query of queries) {
    const started = performance.now();
    await engine.ask({ page, query });
    times.push((performance.now() - started) / 1000);
  }
  return times;
}"""

_PLAY = """async ([games, mostClicks]) => {
  const view = document.querySelector(".oxo-view");
  const click = async (control) => {
    // As a reader would, let the last position be painted first.
    await new Promise((resolve) => setTimeout(resolve, 600));
    const started = performance.now();
    control.click();
    await new Promise((resolve) => {
      new MutationObserver(() => view.ariaBusy || resolve()).observe(view, { attributes: true });
    });
    return (performance.now() - started) / 1000;
  };
  const times = [];
  for (let game = 0; game < games; game++) {
    for (let cells; (cells = view.querySelectorAll("[data-cell]")).length; ) {
      times.push(await click(cells[(7 * times.length + game) % cells.length]));
      if (times.length === mostClicks) return times;
    }
    await click(view.querySelector("#again"));
  }
  return times;
}"""


_GAMES_TO_PLAY = {"classic": 10, "corrupted": 10, "qubic": 4, "qubic&side=second": 8}
_WIDER_GAMES = "vanishing connect-three torus nine-holes picaria shisima notakto-2 tesseract"
_POPULAR_GAMES = "ultimate gobblers numerical order-and-chaos 5x5"
_CLICKS = 15
_VARIANTS = ("first=own", "full_board=draw", "clash=draw", "corrupted_line=mover+loses")


def site_to_measure(scratch: Path) -> Path:
    return folder_from_environment("OXO_BENCH_SITE") or built_site(scratch)


@contextmanager
def _open_guide(scratch: Path) -> Iterator[tuple[Page, str]]:
    """A page of Chromium, and the address of the guide."""
    with Host({"guide": site_to_measure(scratch)}) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(service_workers="block").new_page()
        yield page, f"{host.url}guide/"


def _cube_queries() -> list[str]:
    game, chance, queries = load_game("cube"), random.Random(0), []
    for _ in range(25):
        position = game.start
        while (
            safe := [] if solve(game).is_over(position) else solve(game).look_ahead(position).safe
        ):
            queries.append(urlencode({"game": game.id, "board": position.board}))
            position = game.play(position, chance.choice(safe))
    return list(dict.fromkeys(queries))


def in_the_browser(scratch: Path) -> Iterator[Row]:
    with _open_guide(scratch) as (page, guide):
        for game, games in _GAMES_TO_PLAY.items():
            page.goto(f"{guide}play/?game={game}")
            page.evaluate(_ENGINE_READY)  # Or it would be the stored answers that are timed.
            page.wait_for_selector(".oxo-view [data-cell]")
            times = page.evaluate(_PLAY, [games, None])
            yield Row(f"From a click to the reply, {game}", median(times), note=spread(times))

        page.goto(guide)
        page.evaluate(_ASK, ["lab", ["game=classic&rows=2"]])
        times = page.evaluate(_ASK, ["lookup", _cube_queries()])
        yield Row("Look up a position of the cube", median(times), note=spread(times))
        times = page.evaluate(_ASK, ["lab", [f"game=corrupted&{each}" for each in _VARIANTS]])
        yield Row("Solve a variant of Corrupted in the lab", median(times), note=spread(times))


def strategies_in_the_browser(scratch: Path) -> Iterator[Row]:
    with _open_guide(scratch) as (page, guide):
        for change in _VARIANTS:
            page.goto(guide)
            # The button is pressed once the game is solved. The time includes the download.
            queries = [f"game=corrupted&{change}&step={step}" for step in ("solve", "strategy")]
            _, seconds = page.evaluate(_ASK, ["lab", queries])
            yield Row(f"Find the strategy in the lab, Corrupted with {change}", seconds)
        for game in ("classic&side=second", "corrupted", "4x4&side=second"):
            page.goto(guide)
            page.evaluate(_ASK, ["play", [f"game={game}"]])
            first, *later = page.evaluate(_ASK, ["drill", [f"game={game}"] * 6])
            yield Row(f"Open the drill of a solved game, {game}", first)
            yield Row(f"Begin another round, {game}", median(later), note=spread(later))


def wider_games_in_the_browser(scratch: Path) -> Iterator[Row]:
    with _open_guide(scratch) as (page, guide):
        for game in _WIDER_GAMES.split():
            page.goto(guide)
            page.evaluate(_ASK, ["lookup", ["game=classic"]])
            [seconds] = page.evaluate(_ASK, ["lookup", [f"game={game}"]])
            yield Row(f"The first answer, {game}", seconds)

            page.goto(f"{guide}play/?game={game}")
            page.evaluate(_ENGINE_READY)
            page.evaluate(_PLAY, [1, 1])  # This page's engine has yet to solve the game.
            times = page.evaluate(_PLAY, [_CLICKS, _CLICKS])
            yield Row(f"From a click to the reply, {game}", median(times), note=spread(times))


def large_games_in_the_browser(scratch: Path) -> Iterator[Row]:
    yield from _replies(scratch, {name: query_for(toml) for name, toml in LARGE_GAMES.items()})


def popular_games_in_the_browser(scratch: Path) -> Iterator[Row]:
    """`perfect` moves first, as its stored strategies are for that side."""
    yield from _replies(scratch, {id: f"game={id}&side=second" for id in _POPULAR_GAMES.split()})


def _replies(scratch: Path, queries: dict[str, str]) -> Iterator[Row]:
    with _open_guide(scratch) as (page, guide):
        for name, query in queries.items():
            page.goto(f"{guide}play/?{query}")
            page.evaluate(_ENGINE_READY)
            page.wait_for_selector(".oxo-view:not([aria-busy]) [data-cell]")
            times = page.evaluate(_PLAY, [_CLICKS, _CLICKS])
            yield Row(f"From a click to the reply, {name}", median(times), note=spread(times))
