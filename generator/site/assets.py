"""The site's scripts, styles and runtime, in one folder named after its contents.

A page names that folder, so it can never be paired with another build's engine.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from browser_engine.text import names_of, takes_labels
from browser_engine.view import page_name, piece_icon
from generator.project import GENERATOR, read_tree
from generator.runtime import Runtime
from generator.site.guide import Section
from generator.site.portable import portable_assets


class Assets(NamedTuple):
    folder: str
    files: dict[str, bytes]
    """By path within the folder."""


def gather_assets(sections: Sequence[Section], runtime: Runtime, portable: bool) -> Assets:
    sources = read_tree(GENERATOR / "assets")
    files = {path: data for path, data in sources.items() if path.startswith("js/")}
    files["site.css"] = b"\n".join(data for path, data in sources.items() if path.endswith(".css"))
    files["js/site.js"] = _module(_site_data(sections, runtime))
    for section in sections:
        names = sorted(page_name(position, section.solution) for position in section.files)
        files[f"js/files/{section.folder}.js"] = _module(" ".join(names))
    files |= {f"runtime/{name}": data for name, data in runtime.files.items()}
    if portable:
        files = portable_assets(files, sources)
    return Assets(f"assets/oxo/{fingerprint(digests_of(files))}", files)


def digests_of(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: hashlib.sha256(files[path]).hexdigest() for path in sorted(files)}


def fingerprint(digests: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps(list(digests.items())).encode()).hexdigest()[:12]


def _module(value: object) -> bytes:
    return f"export default {json.dumps(value, separators=(',', ':'))};\n".encode()


def _site_data(sections: Sequence[Section], runtime: Runtime) -> dict[str, Any]:
    """What the scripts know of the games: enough to draw an editor and to find a file."""
    return {
        "games": [_game_data(section) for section in sections],
        "index": sections[0].index_file,
        "runtime": {name: len(data) for name, data in sorted(runtime.files.items())},
    }


def _game_data(section: Section) -> dict[str, Any]:
    game = section.game
    return {
        "id": game.id,
        "name": game.name,
        "toml": game.toml,
        "folder": section.folder,
        "panels": [
            {"cells": list(panel.cells), "width": panel.width} for panel in game.topology.panels
        ],
        "pieces": {
            piece.symbol: {"icon": piece_icon(piece), "name": piece.name, "letter": piece.letter}
            for piece in game.pieces.in_play
        },
        "cells": names_of(game).cells,
        "labels": game.labels if takes_labels(game) else None,
    }
