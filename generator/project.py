"""Finds the guide's own sources, in a checkout or inside an installed package."""

from collections.abc import Iterator
from pathlib import Path

import browser_engine

GENERATOR = Path(__file__).parent
ENGINE = Path(browser_engine.__file__).parent

_PACKAGED = GENERATOR / "guide"
ROOT = _PACKAGED if _PACKAGED.is_dir() else GENERATOR.parent
"""The folder that holds `mkdocs.yml` and `docs/`."""


def read_tree(folder: Path) -> dict[str, bytes]:
    """The source files under a folder, by relative path, in a fixed order."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in _walk(folder)}


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=lambda each: each.name):
        if not path.name.startswith((".", "__pycache__")):
            yield from _walk(path) if path.is_dir() else [path]
