"""Chooses the part of the standard library that the browser gets.

A name stands for a module, or a package with all that is in it. Modules written in C are inside
the WebAssembly file whether or not they are named. A module left out fails only when imported,
so the tests import and use these under Pyodide.
"""

from collections.abc import Mapping
from importlib import resources

ENGINE_MODULES = """
    abc array base64 bisect collections contextlib copy dataclasses datetime difflib enum
    fractions functools graphlib heapq importlib.__init__ itertools json math operator pkgutil
    random re string textwrap time tomllib traceback typing unicodedata urllib.parse zlib
""".split()  # noqa: SIM905
"""What the engine may import. To allow another module, add it here."""

SUPPORT_MODULES = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _weakrefset
    annotationlib ast codeop copyreg decimal dis encodings.aliases encodings.utf_8
    hashlib importlib._abc importlib.abc inspect keyword linecache numbers opcode pprint
    pyodide.__init__ pyodide._state pyodide.code pyodide.ffi reprlib struct threading token
    tokenize types warnings weakref
""".split()  # noqa: SIM905
"""What is imported on loading Pyodide, Jinja2, TOML Kit and the modules above."""

LAZY_MODULES = """
    _ast_unparse _pylong html.entities ipaddress
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.raw_unicode_escape
    encodings.unicode_escape encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""".split()  # noqa: SIM905
"""What is imported only on first use: by huge integers, annotations, codecs and the like."""


def browser_stdlib(library: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the sources to ship, given the whole of Pyodide's standard library."""
    hook = "sitecustomize.py"
    return _trim(library) | {hook: resources.files("generator.runtime").joinpath(hook).read_bytes()}


def _trim(library: Mapping[str, bytes]) -> dict[str, bytes]:
    """Keep the files of the listed modules, and the `__init__` of each package above them."""
    stems = [name.replace(".", "/") for name in (*ENGINE_MODULES, *SUPPORT_MODULES, *LAZY_MODULES)]
    packages = tuple(f"{stem}/" for stem in stems)
    modules = {f"{stem}.py" for stem in stems}
    for stem in stems:
        while stem := stem.rpartition("/")[0]:
            modules.add(f"{stem}/__init__.py")
    return {
        path: source
        for path, source in library.items()
        if path.endswith(".py") and (path in modules or path.startswith(packages))
    }
