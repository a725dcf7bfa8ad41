"""Supplies the browser's Python: Pyodide, a trimmed standard library and the engine."""

from generator.runtime.archive import wrap
from generator.runtime.cache import cached
from generator.runtime.download import fetch
from generator.runtime.errors import CacheError, CompileError, FetchError
from generator.runtime.licences import notices
from generator.runtime.packages import IFRAME_WORKER, PYODIDE, Package
from generator.runtime.prepare import Runtime, prepare_runtime

__all__ = [
    "IFRAME_WORKER",
    "PYODIDE",
    "CacheError",
    "CompileError",
    "FetchError",
    "Package",
    "Runtime",
    "cached",
    "fetch",
    "notices",
    "prepare_runtime",
    "wrap",
]
