"""The real thing, compiled by this host's route. Run under Python 3.14 and under an older one."""

import gzip
import shutil
import socket
import subprocess
import sys

import pytest

from generator.runtime import PYODIDE, prepare_runtime
from generator.runtime.archive import unpack
from generator.runtime.stdlib import ENGINE_MODULES, LAZY_MODULES, SUPPORT_MODULES

ARCHIVES = ("python_stdlib.zip", "engine.zip", "lab.zip")

USE_THE_ENGINE = """
import jinja2, pkgutil, tomllib, toy
loader = jinja2.ModuleLoader("/engine.zip/compiled_templates")
page = jinja2.Environment(loader=loader, autoescape=True).get_template("p").render(text="<")
rules = tomllib.loads(pkgutil.get_data("toy", "games/classic.toml").decode())
result = [toy.ANSWER, toy.__doc__, rules, page, toy.__file__]
"""

# Each line reaches an import that happens only on first use.
USE_THE_LIBRARY = r"""
import dataclasses, difflib, fractions, inspect, jinja2, markupsafe, pkgutil, random, re, time
import annotationlib, tomllib, traceback, typing, urllib.parse, warnings

for codec in "ascii latin-1 utf-8-sig utf-16 utf-16-le utf-32-le unicode-escape".split():
    assert "OX".encode(codec).decode(codec) == "OX"
assert divmod(3**200_000, 3**90_000)[1] == 0
assert fractions.Fraction("1.5") * 2 == 3
assert tomllib.loads("day = 2000-01-02")["day"].day == 2
assert re.match(r"\N{DIGIT ONE}", "1")
assert urllib.parse.urlsplit("//[::1]/").hostname == "::1"
assert difflib.get_close_matches("clasic", ["classic"])
assert markupsafe.Markup("&lt;").unescape() == "<"
assert "toy" in [module.name for module in pkgutil.iter_modules(["/engine.zip"])]
random.Random("seed").random()

@dataclasses.dataclass(frozen=True, slots=True)
class Node:
    children: list[Node | Unknown]

assert "Unknown" in typing.get_type_hints(Node, format=annotationlib.Format.STRING)["children"]
with warnings.catch_warnings(record=True):
    warnings.warn("careful")
loader = jinja2.ModuleLoader("/engine.zip/compiled_templates")
template = jinja2.Environment(loader=loader).get_template("filters")
assert template.render(n=1) == "a%0Ab[1][1]1"
mistakes = {
    "ZeroDivisionError": lambda: template.render(n=0),
    "AttributeError": lambda: time.slep,
    "NameError": lambda: maths,
}
for name, mistake in mistakes.items():
    try:
        mistake()
    except Exception:
        assert traceback.format_exc().splitlines()[-1].startswith(name)
"""

EDIT_TOML = r"""
import tomlkit

document = tomlkit.parse(
    '# Mine.\nrows = 3  # Tall.\nday = 2000-01-02T03:04:05+01:00\nodds = 0.5\n[moves]\npieces = 3\n'
)
document["rows"] = 4
document["name"] = 'Misère "2"\n'
document["lines"] = tomlkit.item([[1, 2], [3, 4]]).multiline(True)
document["ending"] = {"wins": True}
del document["moves"]["pieces"]
try:
    tomlkit.parse("rows = ")
except tomlkit.exceptions.ParseError as error:
    result = [tomlkit.dumps(document), repr(document.unwrap()), str(error)]
"""


@pytest.fixture
def warm_cache(runtime, runtime_cache, cache):
    return shutil.copytree(runtime_cache, cache, ignore=shutil.ignore_patterns("lock"))


def test_the_route_suits_the_host(runtime):
    assert runtime.compiled_by == ("pyodide-build" if sys.version_info[:2] == (3, 14) else "Node")


def test_it_ships_six_files_within_six_megabytes(runtime):
    assert set(runtime.files) == {*PYODIDE.hashes, "engine.zip", "lab.zip"}
    assert sum(len(gzip.compress(data, 6)) for data in runtime.files.values()) <= 6_000_000


def test_the_archives_are_downloaded_compressed(runtime):
    served = runtime.for_download().files
    for name in ARCHIVES:
        assert unpack(served[name]) == {name: runtime.files[name]}
        assert len(served[name]) < len(runtime.files[name]) / 2


def test_it_ships_bytecode_and_data_only(runtime):
    paths = [path for name in ARCHIVES for path in unpack(runtime.files[name])]
    assert {path for path in paths if not path.endswith(".pyc")} == {
        "site.json",
        "toy/games/classic.toml",
    }


def test_it_boots_and_runs_an_engine(runtime, run_in_pyodide):
    assert run_in_pyodide(runtime, USE_THE_ENGINE) == [
        42,
        "A toy.",
        {"name": "Classic"},
        "<p>&lt;</p>",
        "/engine.zip/toy/__init__.pyc",
    ]


def test_tomlkit_is_in_the_labs_archive_alone(runtime):
    assert all(path.startswith("tomlkit/") for path in unpack(runtime.files["lab.zip"]))
    assert not [path for path in unpack(runtime.files["engine.zip"]) if "tomlkit" in path]


def test_tomlkit_parses_edits_and_dumps_as_on_the_host(runtime, run_in_pyodide):
    on_the_host = {}
    exec(EDIT_TOML, on_the_host)
    result = run_in_pyodide(runtime, f"sys.path.insert(0, '/lab.zip')\n{EDIT_TOML}")
    assert result == on_the_host["result"]
    assert result[0].startswith("# Mine.\nrows = 4  # Tall.\n")


def test_every_listed_module_imports_and_works(runtime, run_in_pyodide):
    listed = (*ENGINE_MODULES, *SUPPORT_MODULES, *LAZY_MODULES)
    imports = "\n".join(f"import {name.removesuffix('.__init__')}" for name in listed)
    assert run_in_pyodide(runtime, f"{USE_THE_LIBRARY}\n{imports}\nresult = 'done'") == "done"


def test_using_what_is_left_out_says_why_it_is_not_there(runtime, run_in_pyodide):
    code = """
import asyncio, jinja2
result = []
for use in (asyncio.get_event_loop, lambda: jinja2.Template("")):
    try:
        use()
    except RuntimeError as error:
        result.append(str(error))
"""
    assert run_in_pyodide(runtime, code) == [
        f"{name} is left out so that Python starts sooner." for name in ("asyncio", "jinja2.parser")
    ]


@pytest.mark.usefixtures("warm_cache")
def test_a_warm_cache_gives_the_same_bytes_unaided(runtime, sources, pyodide_dir, monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.delattr(socket, "create_connection")
    assert prepare_runtime({"engine.zip": dict(reversed(sources.items()))}, pyodide_dir) == runtime
    edited = prepare_runtime({"engine.zip": {**sources, "site.json": b"[]"}}, pyodide_dir)
    assert unpack(edited.files["engine.zip"])["site.json"] == b"[]"


def test_damaged_bytecode_is_compiled_again(runtime, sources, pyodide_dir, warm_cache):
    (entry,) = warm_cache.glob("compiled-engine/*.entry")
    entry.write_bytes(entry.read_bytes().replace(b"A toy.", b"A boy."))
    engine = unpack(prepare_runtime({"engine.zip": sources}, pyodide_dir).files["engine.zip"])
    assert b"A toy." in engine["toy/__init__.pyc"]
    assert b"A toy." in entry.read_bytes()


@pytest.mark.usefixtures("warm_cache")
def test_an_edited_module_is_compiled_again(sources, pyodide_dir):
    edited = prepare_runtime(
        {"engine.zip": {**sources, "toy/__init__.py": b"'Edited.'"}}, pyodide_dir
    )
    assert b"Edited." in unpack(edited.files["engine.zip"])["toy/__init__.pyc"]
