"""The engine in Chromium, over loopback."""

import gzip
import random
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright

from benchmarks.building import built_site
from benchmarks.measure import Row
from browser_engine import load_game, solve
from generator.runtime import PYODIDE, fetch
from tests.browser.reader import Host

_STOCK = """<!doctype html><script>
const code = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  await loadPyodide({ lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
  postMessage("ready");`;
const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
const worker = new Worker(address, { type: "module" });
worker.onmessage = () => { document.body.innerHTML = "<p data-board>Ready"; };
</script><body>"""

# The page reports for itself, as polling it would take processor time from what is being timed.
_WATCH = """new MutationObserver(() => {
  if (document.querySelector("[data-board]")) console.info(performance.now());
}).observe(document, { childList: true, subtree: true });"""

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

_PLAY = """async (games) => {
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
    }
    await click(view.querySelector("#again"));
  }
  return times;
}"""


def _ready(browser: Browser, url: str) -> float:
    """From the start of navigation to the first board, with an empty cache."""
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(_WATCH)
        page = context.new_page()
        with page.expect_console_message(lambda message: message.type == "info") as report:
            page.goto(url)
        return float(report.value.text) / 1000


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


def _spread(times: list[float]) -> str:
    return f"the median of {len(times)}; the slowest took {max(times) * 1000:,.0f} ms"


def in_the_browser(scratch: Path) -> Iterator[Row]:
    site = built_site(scratch)
    sizes = {
        f.name: len(gzip.compress(f.read_bytes())) for f in site.glob("assets/oxo/*/runtime/*")
    }
    lab = sizes.pop("lab.zip")
    note = f"{sum(sizes.values()) / 1e6:.2f} MB gzipped; the lab fetches {lab / 1e6:.2f} MB more"
    yield Row("The runtime and engine", None, note=note)
    (stock := scratch / "stock").mkdir()
    for name, data in (fetch(PYODIDE) | {"index.html": _STOCK.encode()}).items():
        (stock / name).write_bytes(data)

    with Host({"guide": site, "stock": stock}) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        addresses = (f"{host.url}guide/play/?game=classic", f"{host.url}stock/")
        rounds = [[_ready(browser, address) for address in addresses] for _ in range(15)]
        ours, theirs = map(median, zip(*rounds, strict=True))
        yield Row("Engine ready", ours, "stock Pyodide", theirs)

        page = browser.new_context(service_workers="block").new_page()
        for game, games in (("classic", 10), ("corrupted", 10), ("qubic", 4)):
            page.goto(f"{host.url}guide/play/?game={game}")
            page.wait_for_selector("[data-cell]")
            times = page.evaluate(_PLAY, games)
            yield Row(f"From a click to the reply, {game}", median(times), note=_spread(times))

        page.goto(f"{host.url}guide/")
        page.evaluate(_ASK, ["lab", ["game=classic"]])
        times = page.evaluate(_ASK, ["lookup", _cube_queries()])
        yield Row("Look up a position of the cube", median(times), note=_spread(times))
        changes = ("first=own", "full_board=draw", "clash=draw", "corrupted_line=mover+loses")
        times = page.evaluate(_ASK, ["lab", [f"game=corrupted&{each}" for each in changes]])
        yield Row("Solve a variant of Corrupted in the lab", median(times), note=_spread(times))
