"""Fixtures for the runtime's tests. None needs a browser, so that any Python can run them."""

import json
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import jinja2
import pytest

from generator.runtime import PYODIDE, Runtime, download, fetch, prepare_runtime

SOURCES = {
    "toy/__init__.py": b'"""A toy."""\nANSWER = 42\n',
    "toy/games/classic.toml": b'name = "Classic"\n',
    "site.json": b"{}",
}

TEMPLATES = {
    "p": "<p>{{ text }}</p>",
    "filters": "{{ 'a b'|wordwrap(n + 1)|urlencode }}{{ [n]|pprint }}{{ [n]|tojson }}{{ 1 // n }}",
}

RUN_PYTHON = """
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

globalThis.require = createRequire(import.meta.url);
process.on("uncaughtException", (error) => { console.error(error.message); process.exit(1); });
const { loadPyodide } = await import("./pyodide.mjs");
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const pyodide = await loadPyodide({ indexURL: process.cwd(), lockFileContents });
for (const name of readdirSync(".").filter((name) => name.endsWith(".zip"))) {
  pyodide.FS.writeFile(`/${name}`, readFileSync(name));
}
pyodide.runPython("import json, sys; sys.path.insert(0, '/engine.zip')");
pyodide.runPython(readFileSync(0, "utf8"));
console.log(pyodide.runPython("json.dumps(result)"));
"""


@dataclass
class Server:
    """A loopback web server whose files and faults a test may change."""

    url: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    cut_short: set[str] = field(default_factory=set)
    requests: list[str] = field(default_factory=list)


def write_files(folder: Path, files: Mapping[str, bytes]) -> Path:
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def server() -> Iterator[Server]:
    state = Server()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path.removeprefix("/")
            state.requests.append(path)
            if path not in state.files:
                self.send_error(404)
                return
            body = state.files[path]
            self.send_response(200)
            self.send_header("Content-Type", state.types.get(path, "application/octet-stream"))
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if path in state.cut_short else body)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{httpd.server_port}"
        yield state
        httpd.shutdown()


@pytest.fixture(autouse=True)
def jsdelivr_is_local(server: Server, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(download, "JSDELIVR", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty cache folder."""
    monkeypatch.setenv("OXO_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def pyodide_dir(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The real Pyodide, from the user's cache or from npm."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(download, "_from_jsdelivr", lambda package: {})
        return write_files(tmp_path_factory.mktemp("pyodide"), fetch(PYODIDE))


@pytest.fixture(scope="session")
def sources() -> dict[str, bytes]:
    files = dict(SOURCES)
    for name, text in TEMPLATES.items():
        code = jinja2.Environment(autoescape=True).compile(text, name, raw=True, defer_init=True)
        files[f"compiled_templates/{jinja2.ModuleLoader.get_module_filename(name)}"] = code.encode()
    return files


@pytest.fixture(scope="session")
def runtime_cache(shared_folder: Path) -> Path:
    """The cache that building `runtime` fills, once between all of pytest's processes."""
    return shared_folder / "runtime-cache"


@pytest.fixture(scope="session")
def runtime(sources: dict[str, bytes], pyodide_dir: Path, runtime_cache: Path) -> Runtime:
    """A runtime compiled from nothing, by this host's best route."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OXO_CACHE_DIR", str(runtime_cache))
        return prepare_runtime({"engine.zip": sources}, pyodide_dir, report=pytest.fail)


@pytest.fixture
def run_in_pyodide(tmp_path: Path) -> Callable[[Runtime, str], Any]:
    """Boot a runtime under Node, run some Python, and return its variable `result`."""

    def run(runtime: Runtime, code: str) -> Any:
        write_files(tmp_path, {**runtime.files, "run.mjs": RUN_PYTHON.encode()})
        done = subprocess.run(
            ["node", "run.mjs"], cwd=tmp_path, input=code, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
