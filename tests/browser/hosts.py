"""Loopback servers with the habits of real static hosts, and ways to save and update a guide."""

import re
import shutil
import threading
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from playwright.sync_api import expect

from browser_engine import game_ids, load_game
from generator.site.offline import offline_files
from tests.browser.reader import PATIENCE, Host

_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
}"""


class PublicHost(Host):
    """Has a name, so the guide does not take it for a server on the reader's own computer."""

    def __init__(self, sites):
        super().__init__(sites)
        self.url = self.url.replace("127.0.0.1", "guide.localhost")
        self._before_answering = lambda path: None

    def answer(self, request, as_usual):
        self._before_answering(request.path)
        return as_usual()

    @contextmanager
    def delaying(self, suffix):
        """Holds back such files, and gives a function that waits until one is asked for."""
        asked, released = threading.Event(), threading.Event()

        def hold(path):
            if path.endswith(suffix):
                asked.set()
                released.wait()

        def wait_until_asked():
            assert asked.wait(PATIENCE / 1000)

        self._before_answering = hold
        try:
            yield wait_until_asked
        finally:
            released.set()


class RewritingHost(PublicHost):
    """Rewrites pages and keeps its settings back, as Netlify does, and gives 404.html status 404.

    It serves its one site at the top. `damage` holds, by path, functions that spoil a body.
    """

    def __init__(self, site):
        super().__init__({})
        self.site, self.damage = site, {}

    def answer(self, request, as_usual):
        path = urlsplit(request.requestline.split()[1]).path
        file = self._file(path)
        body = file.read_bytes()
        if file.suffix == ".html":
            body = _rewritten(body.decode(), path).encode()
        if path in self.damage:
            body = self.damage[path](body)
        request.send_response(404 if file.name == "404.html" else 200)
        request.send_header("Content-Type", request.guess_type(file))
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        return BytesIO(body)

    def _file(self, path):
        names = (path, f"{path}index.html", f"{path}.html")
        files = (Path(f"{self.site}{unquote(name)}") for name in names)
        served = (f for f in files if f.is_file() and not f.name.startswith(("_", ".", "CNAME")))
        return next(served, self.site / "404.html")


def _rewritten(html, path):
    """Links become absolute and lose `.html`, quotes change, and a script is added."""

    def pretty(link):
        return f"{link[1]}href='{urljoin(path, link[2]).removesuffix('.html')}'"

    html = re.sub(r'(<a [^>]*?)href="([^"#:]+)"', pretty, html)
    html = re.sub(r'<template (.*?)="(\w+)">', r"<template \1=\2>", html)
    return html.replace("</body>", "<script>/* The host's own. */</script></body>")


def copy_of(site, folder):
    """A copy to change, without the bulk that is never saved."""
    return shutil.copytree(site, folder, ignore=shutil.ignore_patterns("downloads", "positions"))


def seal(site):
    """Brings the service worker of a changed copy up to date, as a build would."""
    for path, data in offline_files(site, map(load_game, game_ids())).items():
        (site / path).write_bytes(data)
    return site


def save(reader, address="licences/"):
    expect(reader.open(address).page.get_by_text("Ready for offline use")).to_be_visible()


def update(reader):
    """Looks for a new build, and waits until it has been taken or refused."""
    reader.page.evaluate(_UPDATE)


def has_worker(reader):
    return reader.page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)")


def has_new_footer(reader):
    return "New footer" in reader.open("licences/").page.locator(".md-copyright").inner_text()


def versions(reader):
    """Whether the page, and the engine that draws in it, are the new ones."""
    text = reader.open("play/?game=classic").page.locator("body").inner_text()
    return "New footer" in text, "New name" in text
