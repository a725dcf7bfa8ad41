"""All that the site's scripts know of the games. They work none of it out for themselves."""

from collections.abc import Sequence
from typing import Any

from browser_engine import Game
from browser_engine.analysis import Reading, flags_of
from browser_engine.catalogue import grouped
from browser_engine.model import PLAYERS, Look, State, Topology
from browser_engine.text import (
    Names,
    board_pattern,
    labels_pattern,
    names_of,
    plain_board_pattern,
    plain_symbols_pattern,
)
from browser_engine.view import page_name, piece_icon
from generator.runtime import Runtime
from generator.site.guide import Section
from generator.site.settings import Settings


def site_data(sections: Sequence[Section], runtime: Runtime, settings: Settings) -> dict[str, Any]:
    return {
        "games": [_game_data(section) for section in sections],
        "groups": list(grouped([section.game.id for section in sections]).items()),
        "index": settings.index_file,
        "taught": sections[0].taught,
        "offline": settings.offline,
        "boardSearch": settings.board_search,
        "runtime": {name: len(data) for name, data in sorted(runtime.files.items())},
        "plainSymbols": plain_symbols_pattern(section.game for section in sections),
        "boardPattern": board_pattern(section.game for section in sections),
    }


def file_names(section: Section) -> dict[str, str]:
    """The name of each board's file, for the boards that need no flag to be read as it."""
    names, solution = names_of(section.game), section.solution
    return {
        text: page_name(position, solution)
        for position in sorted(section.files)
        if not flags_of(Reading(position, names), solution)
        for text in (position.board, names.written(position.board))
    }


def _game_data(section: Section) -> dict[str, Any]:
    game, names = section.game, names_of(section.game)
    return {
        "id": game.id,
        "name": game.name,
        "toml": game.toml,
        "home": section.home,
        "folder": section.folder,
        "start": game.start.board,
        "example": names.written(_after_a_move_each(game).board),
        "hasStarter": game.owns_marks and not names.by_label,
        "cells": names.cells,
        "labels": _editor_labels(names),
        "panels": [list(panel.cells) for panel in game.topology.panels],
        "columns": _editor_columns(game.topology),
        "panelsAcross": game.topology.row_length if game.nesting else None,
        "missing": sorted(game.topology.missing),
        "pieces": {
            piece.symbol: {"icon": piece_icon(piece), "name": piece.name}
            for piece in game.pieces.writable
        },
        "plainBoard": plain_board_pattern(game),
        "labelsPattern": labels_pattern(game),
    }


def _editor_columns(topology: Topology) -> int:
    """Points are set up in rows, by their numbers."""
    return 3 if topology.panels[0].look is Look.POINTS else topology.row_length


def _editor_labels(names: Names) -> Sequence[object] | None:
    topology = names.game.topology
    if names.by_label:
        return names.game.labels
    return list(range(1, topology.size + 1)) if topology.is_numbered else None


def _after_a_move_each(game: Game) -> State:
    position = game.start
    for _ in PLAYERS:
        if moves := game.moves(position):
            position = game.play(position, moves[len(moves) // 2])
    return position
