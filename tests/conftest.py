"""Fixtures for running the real command, and the one site that all the tests share."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from tests.host_project import build_host

OXO = [sys.executable, "-m", "generator"]
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
"""The full browser spends over a second on each new profile. None means Playwright's own."""
SLOW_FIXTURES = {"browser", "build_once", "chromium", "hosts", "pyodide_dir", "runtime", "site"}


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    """A test is slow if it needs a site, the runtime or a browser, even through another fixture."""
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def hear_signals():
    """A shell's background job ignores these, as does `nohup`, and so would what they start."""
    for each in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        signal.signal(each, signal.SIG_DFL)


@contextmanager
def running_oxo(*arguments, cwd):
    """Starts `oxo` in a process group of its own, which hears Ctrl-C and never outlives a test."""
    with subprocess.Popen(
        [*OXO, *map(str, arguments)],
        cwd=cwd,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=hear_signals,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture(scope="session")
def oxo(tmp_path_factory):
    """Runs `oxo`, by default in an empty folder, and checks its exit status."""
    empty = tmp_path_factory.mktemp("cwd")

    def run(*arguments, status=0, cwd=empty, **options):
        done = subprocess.run(
            [*OXO, *map(str, arguments)], cwd=cwd, capture_output=True, encoding="utf-8", **options
        )
        assert "Traceback" not in done.stderr
        assert "This is a bug" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A temporary folder that is the same in all of pytest's processes."""
    folder = tmp_path_factory.getbasetemp()
    return folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder


@pytest.fixture(scope="session")
def build_once(shared_folder, oxo):
    """Builds a site by name, once between all of pytest's processes. No test may change it."""

    def build(name, *arguments, **options):
        with FileLock(shared_folder / f"{name}.lock"):
            if not (shared_folder / name).exists():
                oxo("build", "--out", shared_folder / name, *arguments, **options)
        return shared_folder / name

    return build


@pytest.fixture(scope="session")
def site(build_once):
    """The default site. Set OXO_TEST_SITE to test one that is already built."""
    return Path(os.environ.get("OXO_TEST_SITE") or build_once("guide"))


@pytest.fixture(scope="session")
def small_site(build_once):
    """A site of one solved game and one searched game, built with a known hash seed."""
    games = ("--game", "notakto", "--game", "qubic")
    return build_once("small", *games, env=os.environ | {"PYTHONHASHSEED": "1"})


@pytest.fixture(scope="session")
def hosts(shared_folder):
    """Builds `tests/host_project.py` in one of its forms, once between pytest's processes."""

    def build(form):
        folder = shared_folder / f"host-{form}"
        with FileLock(shared_folder / f"host-{form}.lock"):
            if not (folder / "site").exists():
                build_host(folder, form)
        return folder / "site"

    return build


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright  # Not installed for the Python 3.14 run.

    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    """A missing browser is a failure, never a skip."""
    browser = chromium.launch(executable_path=CHROMIUM)
    yield browser
    browser.close()
