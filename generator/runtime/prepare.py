"""Assembles the five files that the browser boots from, and those that it adds when it must."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from pathlib import Path

from browser_engine.archives import ENGINE_ZIP, LAB_ZIP
from generator.runtime.archive import pack, unpack, wrap
from generator.runtime.cache import cached
from generator.runtime.compilers import Compiler, available_compilers
from generator.runtime.download import fetch
from generator.runtime.errors import CompileError
from generator.runtime.libraries import LAB_LIBRARIES, LIBRARIES, library_sources
from generator.runtime.packages import PYODIDE, STDLIB_ZIP
from generator.runtime.stdlib import browser_stdlib
from generator.runtime.tools import ToolError

Files = Mapping[str, bytes]
"""By path within an archive."""

_wrapped = lru_cache(maxsize=8)(wrap)
"""`mkdocs serve` builds again and again with the same archives."""

_UNCOMPILED = (
    "The browser gets Python sources instead of bytecode, so the site works but its engine takes "
    "about twice as long to start on every page. To precompile it, build with Python 3.14 "
    "or install Node."
)


@dataclass(frozen=True)
class Runtime:
    """What the site serves so that the engine can run in a browser."""

    files: dict[str, bytes]
    """Pyodide's four files, engine.zip and the archives that are added to it, by name."""
    compiled_by: str | None
    """Either "pyodide-build" or "Node"; None when sources are shipped."""

    def adding(self, archive: str, files: Files) -> "Runtime":
        """The same, with more files in one archive."""
        fuller = pack({**unpack(self.files[archive]), **files})
        return Runtime(self.files | {archive: fuller}, self.compiled_by)

    def for_download(self) -> "Runtime":
        """The same, with each archive compressed whole."""
        names = (name for name in self.files if name.endswith(".zip"))
        zips = {name: _wrapped(name, self.files[name]) for name in names}
        return Runtime(self.files | zips, self.compiled_by)


@dataclass(frozen=True)
class _Part:
    """Files that are compiled and cached together, because they change together."""

    name: str
    archives: Mapping[str, Files]
    optimise: int
    keep: int


def prepare_runtime(
    archives: Mapping[str, Files],
    pyodide_dir: Path | None = None,
    report: Callable[[str], None] = lambda message: None,
) -> Runtime:
    """Bundle the engine's `archives` with all that they need to run in a browser.

    `report` is given warnings only: a compiler that failed, or the cost of having none.
    """
    sources = {path: data for files in archives.values() for path, data in files.items()}
    _check_syntax(sources)
    pyodide = fetch(PYODIDE, pyodide_dir)
    stdlib = browser_stdlib(unpack(pyodide[STDLIB_ZIP]))
    libraries = {ENGINE_ZIP: library_sources(LIBRARIES), LAB_ZIP: library_sources(LAB_LIBRARIES)}
    for compiler in available_compilers():
        try:
            return _compiled_runtime(compiler, pyodide, stdlib, libraries, archives)
        except ToolError as error:
            report(f"{compiler.name} could not precompile the browser's Python: {error}.")
    report(_UNCOMPILED)
    return Runtime(pyodide | {STDLIB_ZIP: pack(stdlib)} | _packed(libraries, archives), None)


def _packed(libraries: Mapping[str, Files], archives: Mapping[str, Files]) -> dict[str, bytes]:
    return {
        name: pack({**libraries.get(name, {}), **archives.get(name, {})})
        for name in sorted({*libraries, *archives})
    }


def _check_syntax(sources: Files) -> None:
    """Tell a broken source from a broken compiler, which only costs speed."""
    for path, source in sources.items():
        if path.endswith(".py"):
            try:
                compile(source, path, "exec", dont_inherit=True)
            except (SyntaxError, ValueError) as error:
                raise CompileError(f"{path} is not valid Python: {error}.") from error


def _compiled_runtime(
    compiler: Compiler,
    pyodide: dict[str, bytes],
    stdlib: Files,
    libraries: Mapping[str, Files],
    archives: Mapping[str, Files],
) -> Runtime:
    # Level 2 drops docstrings and assertions. The engine keeps its own, to behave as on the host.
    stdlib_part = _Part("stdlib", {STDLIB_ZIP: stdlib}, optimise=2, keep=4)
    # From here on, Node too starts from the compiled library.
    pyodide = pyodide | {STDLIB_ZIP: pack(_compile(compiler, stdlib_part, pyodide)[STDLIB_ZIP])}
    libraries = _compile(compiler, _Part("libraries", libraries, optimise=2, keep=4), pyodide)
    archives = _compile(compiler, _Part("engine", archives, optimise=0, keep=16), pyodide)
    return Runtime(pyodide | _packed(libraries, archives), compiler.name)


def _compile(compiler: Compiler, part: _Part, pyodide: Files) -> dict[str, Files]:
    """Swap each .py file for its .pyc. Data bypasses the cache, so editing it is free."""
    everything = (entry for files in part.archives.values() for entry in files.items())
    modules = {path: data for path, data in everything if path.endswith(".py")}
    compiled = cached(
        f"compiled-{part.name}",
        f"{PYODIDE.spec} {compiler.name} {part.optimise} ".encode() + pack(modules),
        lambda: compiler.compile(modules, part.optimise, pyodide),
        keep=part.keep,
    )

    def swapped(path: str, data: bytes) -> tuple[str, bytes]:
        return (f"{path}c", compiled[f"{path}c"]) if path in modules else (path, data)

    return {name: dict(starmap(swapped, files.items())) for name, files in part.archives.items()}
