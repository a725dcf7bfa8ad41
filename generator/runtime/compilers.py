"""The two ways to make bytecode that Pyodide can load."""

import importlib.util
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from zipfile import BadZipFile

from generator.runtime.archive import pack, unpack
from generator.runtime.packages import PYODIDE_MAGIC
from generator.runtime.tools import ToolError, run_tool


@dataclass(frozen=True)
class Compiler:
    """A program that compiles for Pyodide."""

    name: str
    rewrite: Callable[[Path, int, Mapping[str, bytes]], None]
    """Replaces each .py in a zip with a .pyc, given the optimisation level and Pyodide's files."""

    def compile(
        self, sources: Mapping[str, bytes], optimise: int, pyodide: Mapping[str, bytes]
    ) -> dict[str, bytes]:
        """Return the .pyc file of each source, all of which must be .py files."""
        try:
            with tempfile.TemporaryDirectory() as scratch:
                archive = Path(scratch, "modules.zip")
                archive.write_bytes(pack(sources))
                self.rewrite(archive, optimise, pyodide)
                compiled = unpack(archive.read_bytes())
        except (OSError, BadZipFile) as error:
            raise ToolError(f"its working files could not be used ({error})") from error
        for path in sources:
            if not compiled.get(f"{path}c", b"").startswith(PYODIDE_MAGIC):
                raise ToolError(f"it made no bytecode that Pyodide can load for {path}")
        return compiled


def available_compilers() -> list[Compiler]:
    """Return the compilers on this host, best first, without running any."""
    compilers = []
    if importlib.util.MAGIC_NUMBER == PYODIDE_MAGIC and importlib.util.find_spec("pyodide_build"):
        compilers.append(Compiler("pyodide-build", _with_pyodide_build))
    if shutil.which("node"):
        compilers.append(Compiler("Node", _with_node))
    return compilers


def _with_pyodide_build(archive: Path, optimise: int, _pyodide: Mapping[str, bytes]) -> None:
    # Through this interpreter, because a `pyodide` on the PATH may belong to another Python.
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", archive.name]
    # SOURCE_DATE_EPOCH puts a hash in each header in place of the time. Zip dates start in 1980.
    env = {"PYTHONOPTIMIZE": str(optimise), "SOURCE_DATE_EPOCH": "315532800"}
    run_tool(command, archive.parent, env)


def _with_node(archive: Path, optimise: int, pyodide: Mapping[str, bytes]) -> None:
    script = resources.files("generator.runtime").joinpath("compile.mjs").read_bytes()
    for name, data in {**pyodide, "compile.mjs": script}.items():
        archive.with_name(name).write_bytes(data)
    # Unpacked here, since the trimmed library that Node may start from has no zipfile.
    shutil.unpack_archive(archive, folder := archive.with_suffix(""))
    node = shutil.which("node") or "node"
    run_tool([node, "compile.mjs", folder.name, str(optimise)], archive.parent)
    compiled = {
        pyc.relative_to(folder).as_posix(): pyc.read_bytes() for pyc in folder.rglob("*.pyc")
    }
    archive.write_bytes(pack(compiled))
