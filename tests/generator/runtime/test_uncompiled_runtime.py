"""What happens when there is no compiler, or when something will not compile."""

import sys

import pytest

from generator.runtime import CompileError, compilers, prepare, prepare_runtime
from generator.runtime.compilers import Compiler
from generator.runtime.tools import run_tool

pytestmark = pytest.mark.usefixtures("cache")


def test_without_a_compiler_sources_are_shipped(sources, pyodide_dir, run_in_pyodide):
    messages = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")
        patch.setattr(compilers, "PYODIDE_MAGIC", b"none")
        runtime = prepare_runtime({"engine.zip": sources}, pyodide_dir, messages.append)
    assert runtime.compiled_by is None
    (message,) = messages
    assert "as long to start" in message
    code = "sys.path.insert(0, '/lab.zip'); import jinja2, tomlkit, toy; result = toy.__file__"
    assert run_in_pyodide(runtime, code) == "/engine.zip/toy/__init__.py"


def crash(archive, optimise, pyodide):
    run_tool([sys.executable, "-c", "raise SystemExit('too old')"], archive.parent)


def do_nothing(archive, optimise, pyodide):
    pass


def test_failed_compilers_are_reported_and_not_cached(sources, pyodide_dir, cache, monkeypatch):
    broken = [Compiler("First", crash), Compiler("Second", do_nothing)]
    monkeypatch.setattr(prepare, "available_compilers", lambda: broken)
    messages = []
    assert (
        prepare_runtime({"engine.zip": sources}, pyodide_dir, messages.append).compiled_by is None
    )
    first, second, _cost = messages
    assert "too old" in first
    assert "no bytecode" in second
    assert not list(cache.rglob("*.entry"))


def test_a_syntax_error_is_refused_by_name(pyodide_dir):
    with pytest.raises(CompileError, match=r"toy/bad\.py is not valid Python"):
        prepare_runtime({"engine.zip": {"toy/bad.py": b"def"}}, pyodide_dir)
