"""The guide served on loopback, and readers to visit it."""

import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from generator.site.server import SiteServer
from tests.browser.hosts import copy_of, seal
from tests.browser.reader import PATIENCE, Host, Reader
from tests.conftest import CHROMIUM

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def host(site):
    with Host({"guide": site}) as host:
        yield host


@pytest.fixture
def new_reader(browser, host):
    """Makes readers, each with a fresh profile. None may meet a script error or another host."""
    readers = []

    def make(url=f"{host.url}guide/", **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        readers.append(Reader(context, url))
        return readers[-1]

    yield make
    for reader in readers:
        reader.close()


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(scope="session")
def at_the_root(site):
    """The address of the guide as `oxo serve` serves it."""
    with SiteServer(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


@pytest.fixture
def visit(chromium, tmp_path):
    """Starts the browser on one profile, which keeps its service workers, as often as asked."""

    @contextmanager
    def start(url):
        context = chromium.launch_persistent_context(tmp_path / "profile", executable_path=CHROMIUM)
        reader = Reader(context, url)
        try:
            yield reader
        finally:
            reader.close()

    return start


@pytest.fixture
def next_version(site, tmp_path):
    """The site with a changed page, and an engine that cannot be paired with the old scripts."""
    new = copy_of(site, tmp_path / "new")
    [assets] = (new / "assets/oxo").iterdir()
    data = assets / "js/site.js"
    data.write_text(data.read_text().replace("Noughts and crosses", "New name"))
    assets.rename(assets.with_name("next"))
    for page in new.rglob("*.html"):
        text = page.read_text("utf-8").replace(assets.name, "next")
        page.write_text(text.replace("Every verdict here", "New footer"), "utf-8")
    return seal(new)
