"""Runs first in the browser's Python, and never on the host, to make it start sooner.

Some of the names here are private to CPython or Pyodide, which is safe because Pyodide is pinned.
"""

import functools
import gc
import sys
import zipimport
from types import ModuleType
from typing import NoReturn


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _no_event_loop() -> NoReturn:
    raise RuntimeError("There is no event loop: asyncio is left out so that Python starts sooner.")


# zipimport reads and unmarshals each module twice running: to learn its file name, then to run it.
vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])

# Imports make many objects and little garbage, so collecting at the usual rate only delays them.
gc.set_threshold(100_000)

# The engine never awaits, and asyncio is Pyodide's dearest import. These are all that it looks up.
_stand_in("asyncio", get_event_loop=_no_event_loop, InvalidStateError=RuntimeError)
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
