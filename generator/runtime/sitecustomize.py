"""Runs first in the browser's Python, and never on the host.

zipimport reads and unmarshals each module twice running: to learn its file name, then to run it.
Remembering the last one saves the second time. The name is private, but Pyodide is pinned.
"""

import functools
import zipimport

vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])
