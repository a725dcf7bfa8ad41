"""Runs first in the browser's Python, and never on the host, to make it start sooner.

Some of the names here are private to CPython or Pyodide, which is safe because Pyodide is pinned.
"""

import functools
import gc
import sys
import zipimport
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn


def _stand_in(name: str, **contents: object) -> None:
    """Spare the import of a module. Any name in it but those given fails when it is called."""

    def left_out(*_arguments: object, **_options: object) -> NoReturn:
        raise RuntimeError(f"{name} is left out so that Python starts sooner.")

    def any_name(attribute: str) -> Callable[..., NoReturn]:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return left_out

    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents, __getattr__=any_name)


def _do_nothing() -> None:
    pass


@functools.cache
def _whole(archive: str) -> bytes:
    with open(archive, "rb") as file:  # noqa: PTH123
        return file.read()


def _read_entry(archive: str, entry: tuple[Any, ...]) -> bytes:
    """Read a file from one of the build's archives, in which nothing is compressed."""
    data, size, header = _whole(archive), entry[2], entry[4]
    name_size = int.from_bytes(data[header + 26 : header + 28], "little")
    start = header + 30 + name_size
    return data[start : start + size]


# zipimport opens the archive for each module, and every system call goes through JavaScript.
vars(zipimport)["_get_data"] = _read_entry

# zipimport reads and unmarshals each module twice running: to learn its file name, then to run it.
vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])

# Imports make many objects and little garbage, so collecting at the usual rate only delays them.
gc.set_threshold(100_000)

# The engine never awaits, and asyncio is Pyodide's dearest import.
_stand_in("asyncio", InvalidStateError=RuntimeError)
_stand_in("pyodide.webloop", _initialize_event_loop=_do_nothing)

# No package is ever installed, and the installer would bring zipfile, shutil and pathlib.
_stand_in("pyodide._package_loader", init_loaded_packages=_do_nothing)

# Pyodide works out a signature for the help text of each of its methods.
_stand_in("_pyodide.docstring", get_cmeth_docstring=lambda function: "")

# The build compiles the templates.
for _name in ("bccache", "compiler", "lexer", "parser"):
    _stand_in(f"jinja2.{_name}")

# Pyodide's hook imports traceback at once. Python's own does so when there is an error to show.
vars(__import__("_pyodide"))["set_excepthook"] = _do_nothing
