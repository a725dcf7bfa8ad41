"""The npm packages that the site bundles, pinned file by file."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Package:
    """One release of an npm package."""

    name: str
    version: str
    hashes: Mapping[str, str]
    """The SHA-256 of each wanted file, by its path inside the package."""

    @property
    def spec(self) -> str:
        """The release as npm spells it."""
        return f"{self.name}@{self.version}"

    def fault(self, files: Mapping[str, bytes]) -> str | None:
        """Say how `files` differ from the pinned ones, if they do."""
        for name, expected in self.hashes.items():
            if name not in files:
                return f"{name} is missing"
            actual = hashlib.sha256(files[name]).hexdigest()
            if actual != expected:
                return (
                    f"{name} is damaged, incomplete or from another version "
                    f"(its SHA-256 is {actual}, not {expected})"
                )
        return None


STDLIB_ZIP = "python_stdlib.zip"

PYODIDE = Package(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        STDLIB_ZIP: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
)

PYODIDE_MAGIC = b"+\x0e\r\n"
"""The magic number of the only bytecode that this Pyodide loads: CPython 3.14's."""

IFRAME_WORKER = Package(
    "iframe-worker",
    "1.0.4",
    {
        "shim/index.js": "e8e412dbcfea9b7e31b5ffa288d7b6035915e714c542f4176a0cdbe262fc9609",
        "LICENSE": "dd69737a4768aab9f934a5aed9efab9561ac4062d4fdbe490d44369a2cf48b6b",
    },
)
