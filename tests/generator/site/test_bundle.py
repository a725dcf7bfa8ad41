"""The engine as the browser gets it, compiled by this host's route and run under Node."""

import json
import subprocess
import sys

import pytest

from browser_engine.archives import MODULES
from generator.runtime import prepare_runtime
from generator.site.bundle import built_strategies, engine_archives
from tests.generator.runtime.conftest import RUN_PYTHON, write_files
from tests.visitor import BRIDGE, SITE

ANSWER_AND_IMPORT = """
import importlib
from browser_engine.app.bridge import Bridge
bridge, result = Bridge({site!r}), []
for message in {messages!r}:
    needed = []
    while archive := json.loads(reply := bridge.answer(message)).get("needs"):
        needed.append(archive)
        sys.path.insert(0, "/" + archive)
    result.append([needed, reply])
for path in {paths!r}:
    if path.startswith("browser_engine/") and path.endswith(".py"):
        importlib.import_module(path[:-3].removesuffix("/__init__").replace("/", "."))
"""

NEEDS = [
    ("lookup", "board=00%E2%80%A6X%E2%80%A6", []),
    ("lookup", "game=corrupted&board=Oo..O..oO", []),
    ("lookup", "board=%3Cb%3E", []),
    ("play", "game=classic&hint=1", []),
    ("lab", "game=classic&rows=2", ["lab.zip"]),
    ("drill", "game=notakto&side=second", ["strategy.zip"]),
    ("drill", "game=notakto&hint=1", []),
    ("lab", "game=notakto&step=strategy", []),
    ("lookup", "game=tesseract&board=%3Cb%3E", ["search.zip"]),
    ("worksheets", "game=classic", ["worksheets.zip"]),
    ("progress", "", ["progress.zip"]),
    ("daily", "date=2026-01-05", []),
]


@pytest.mark.slow
def test_the_whole_engine_runs_on_the_trimmed_library_and_asks_for_what_it_lacks(tmp_path):
    messages = [json.dumps({"page": page, "query": query}) for page, query, _ in NEEDS]
    archives = engine_archives()
    runtime = prepare_runtime(archives).adding("strategy.zip", built_strategies([]))
    assert runtime.compiled_by
    write_files(tmp_path, {**runtime.files, "run.mjs": RUN_PYTHON.encode()})
    paths = [path for files in archives.values() for path in files]
    code = ANSWER_AND_IMPORT.format(paths=paths, site=SITE, messages=messages)
    done = subprocess.run(
        ["node", "run.mjs"], cwd=tmp_path, input=code, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    needed, replies = zip(*json.loads(done.stdout), strict=True)
    assert list(needed) == [archives for *_, archives in NEEDS]
    assert list(replies) == list(map(BRIDGE.answer, messages))


def test_an_ordinary_game_imports_nothing_that_is_fetched_on_demand():
    code = f"""
import json, sys
from browser_engine.app import Bridge
for page in ("play", "lookup", "puzzles", "why", "embed", "restore"):
    Bridge({SITE!r}).answer(json.dumps({{"page": page, "query": "moves=5.2&hint=1"}}))
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not MODULES.keys() & done.stdout.split()


def test_the_first_download_has_nothing_of_the_strategies_or_the_lab():
    archives = engine_archives()
    assert "browser_engine/strategy/search.py" in archives["strategy.zip"]
    assert "browser_engine/app/lab/page.py" in archives["lab.zip"]
    assert "browser_engine/app/lab_rules.py" in archives["engine.zip"]
    folders = tuple(f"{name.replace('.', '/')}/" for name in MODULES)
    assert not [path for path in archives["engine.zip"] if path.startswith(folders)]
    assert list(archives["qubic.proof.zip"]) == ["qubic.proof"]
