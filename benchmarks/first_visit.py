"""A first visit to the play page, in Chromium with an empty cache."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import site_to_measure
from benchmarks.measure import Row, folder_from_environment
from benchmarks.slow_link import BITS_A_SECOND, ROUND_TRIP, SlowHost
from generator.runtime import PYODIDE, fetch
from tests.browser.reader import Host

_SLOW_ROUNDS = 5
_LOOPBACK_ROUNDS = 15
_PLAY = "play/?game=classic"
_EARLIER = "the earlier release"

_STOCK = """<!doctype html><script>
const code = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  await loadPyodide({ lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
  postMessage({ type: "reply" });`;
const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
const worker = new Worker(address, { type: "module" });
</script><body>"""

# The page reports for itself, as polling it would take processor time from what is being timed.
_WATCH_ENGINE = """window.engineAnswers = new Promise((resolve) => {
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "reply") resolve(performance.now());
      });
    }
  };
});"""

_TAP_AT_ONCE = """{
  const appears = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(document.querySelector(selector))));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  window.replyIsPainted = appears('[data-cell="1"]').then(async (cell) => {
    const reply = appears('[data-board="O...X...."]');
    cell.click();
    await reply;
    return performance.now();
  });
}"""

_REPORT = """Promise.all([performance.timeOrigin, engineAnswers, window.replyIsPainted ?? 0])
  .then((times) => console.info(JSON.stringify(times)));"""


class _Times(NamedTuple):
    """In seconds. The first is as from `time.time`, and the others count from it."""

    navigation: float
    engine_ready: float
    first_reply: float


class _SlowVisit(NamedTuple):
    first_reply: float
    engine_ready: float
    megabytes: float


def _visit(browser: Browser, url: str, script: str = "", service_workers: str = "block") -> _Times:
    with browser.new_context(service_workers=service_workers) as context:
        context.add_init_script(_WATCH_ENGINE + script + _REPORT)
        page = context.new_page()
        page.set_default_timeout(120_000)
        with page.expect_console_message(lambda message: message.type == "info") as report:
            page.goto(url)
        return _Times(*(milliseconds / 1000 for milliseconds in json.loads(report.value.text)))


def _slow_visit(browser: Browser, site: Path) -> _SlowVisit:
    with SlowHost(site) as host:
        times = _visit(browser, host.url + _PLAY, _TAP_AT_ONCE, service_workers="allow")
        sent = host.bytes_sent_by(times.navigation + times.engine_ready)
    return _SlowVisit(times.first_reply, times.engine_ready, sent / 1e6)


def _on_the_slow_link(browser: Browser, sites: dict[str, Path]) -> Iterator[Row]:
    rounds = [[_slow_visit(browser, site) for site in sites.values()] for _ in range(_SLOW_ROUNDS)]
    ours, *others = (
        _SlowVisit(*map(median, zip(*visits, strict=True))) for visits in zip(*rounds, strict=True)
    )
    earlier = others[0] if others else None
    link = f"at {BITS_A_SECOND / 1e6:g} Mbit/s and {ROUND_TRIP * 1000:g} ms"
    yield Row(f"First reply {link}", ours.first_reply, _EARLIER, earlier and earlier.first_reply)
    yield Row(f"Engine ready {link}", ours.engine_ready, _EARLIER, earlier and earlier.engine_ready)
    against = f"; {_EARLIER} {earlier.megabytes:.2f} MB" if earlier else ""
    note = f"{ours.megabytes:.2f} MB{against}"
    yield Row("Transferred before the engine's first answer", None, note=note)


def _on_loopback(browser: Browser, sites: dict[str, Path], stock: Path) -> Iterator[Row]:
    with Host(sites | {"stock": stock}) as host:
        urls = {name: f"{host.url}{name}/{_PLAY}" for name in sites} | {
            "stock": f"{host.url}stock/"
        }
        rounds = [
            {name: _visit(browser, url).engine_ready for name, url in urls.items()}
            for _ in range(_LOOPBACK_ROUNDS)
        ]
    times = {name: median(each[name] for each in rounds) for name in urls}
    yield Row("Engine ready on loopback", times["ours"], "stock Pyodide", times["stock"])
    yield Row("Engine ready on loopback", times["ours"], _EARLIER, times.get("earlier"))


def first_visit(scratch: Path) -> Iterator[Row]:
    sites = {"ours": site_to_measure(scratch)}
    if earlier := folder_from_environment("OXO_BENCH_BASELINE"):
        sites["earlier"] = earlier
    (stock := scratch / "stock").mkdir()
    for name, data in (fetch(PYODIDE) | {"index.html": _STOCK.encode()}).items():
        (stock / name).write_bytes(data)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from _on_the_slow_link(browser, sites)
        yield from _on_loopback(browser, sites, stock)
