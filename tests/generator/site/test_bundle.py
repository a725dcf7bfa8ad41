"""The engine as the browser gets it, compiled by this host's route and run under Node."""

import json
import subprocess

import pytest

from generator.runtime import prepare_runtime
from generator.site.bundle import engine_sources
from tests.generator.runtime.conftest import RUN_PYTHON, write_files
from tests.visitor import BRIDGE, SITE

IMPORT_AND_ANSWER = """
import importlib
for path in {paths!r}:
    if path.startswith("browser_engine/") and path.endswith(".py"):
        importlib.import_module(path[:-3].removesuffix("/__init__").replace("/", "."))
from browser_engine.app.bridge import Bridge
result = [Bridge({site!r}).answer(message) for message in {messages!r}]
sys.path.insert(0, "/lab.zip")
result.append(Bridge({site!r}).answer({lab!r}))
"""


@pytest.mark.slow
def test_the_whole_engine_runs_on_the_trimmed_library(tmp_path):
    queries = ["board=00%E2%80%A6X%E2%80%A6", "game=corrupted&board=Oo..O..oO", "board=%3Cb%3E"]
    messages = [json.dumps({"page": "lookup", "query": query}) for query in queries]
    lab = json.dumps({"page": "lab", "query": "game=classic&rows=2"})
    sources = engine_sources()
    runtime = prepare_runtime(sources)
    assert runtime.compiled_by
    write_files(tmp_path, {**runtime.files, "run.mjs": RUN_PYTHON.encode()})
    code = IMPORT_AND_ANSWER.format(paths=list(sources), site=SITE, messages=messages, lab=lab)
    done = subprocess.run(
        ["node", "run.mjs"], cwd=tmp_path, input=code, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [BRIDGE.answer(message) for message in [*messages, lab]]
