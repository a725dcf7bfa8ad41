"""The guide served on loopback, and readers to visit it."""

import threading

import pytest
from playwright.sync_api import expect

from generator.site.server import SiteServer
from tests.browser.reader import PATIENCE, Host, Reader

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
