"""A first visit to the play page, in Chromium with an empty cache."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import site_to_measure
from benchmarks.measure import Row
from benchmarks.slow_link import BITS_A_SECOND, ROUND_TRIP, SlowHost
from generator.runtime import PYODIDE, fetch
from tests.browser.reader import Host

_SLOW_ROUNDS = 5
_LOOPBACK_ROUNDS = 15
_PLAY = "play/?game=classic"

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


def _on_the_slow_link(browser: Browser, site: Path) -> Iterator[Row]:
    visits = [_slow_visit(browser, site) for _ in range(_SLOW_ROUNDS)]
    usual = _SlowVisit(*map(median, zip(*visits, strict=True)))
    link = f"at {BITS_A_SECOND / 1e6:g} Mbit/s and {ROUND_TRIP * 1000:g} ms"
    yield Row(f"First reply {link}", usual.first_reply)
    yield Row(f"Engine ready {link}", usual.engine_ready)
    yield Row(
        "Transferred before the engine's first answer", None, note=f"{usual.megabytes:.2f} MB"
    )


def _on_loopback(browser: Browser, site: Path, stock: Path) -> Iterator[Row]:
    with Host({"ours": site, "stock": stock}) as host:
        urls = f"{host.url}ours/{_PLAY}", f"{host.url}stock/"
        rounds = [
            [_visit(browser, url).engine_ready for url in urls] for _ in range(_LOOPBACK_ROUNDS)
        ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    yield Row("Engine ready on loopback", ours, "stock Pyodide", theirs)


def first_visit(scratch: Path) -> Iterator[Row]:
    site = site_to_measure(scratch)
    (stock := scratch / "stock").mkdir()
    for name, data in (fetch(PYODIDE) | {"index.html": _STOCK.encode()}).items():
        (stock / name).write_bytes(data)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from _on_the_slow_link(browser, site)
        yield from _on_loopback(browser, site, stock)
