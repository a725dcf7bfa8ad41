"""Reads as much of a rule file as can be drawn, whether or not its rules are sound."""

import re
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import TypeGuard

from ..errors import RulesError
from ..model import EMPTY, MARKS, NO_PIECE, SENT_HERE, Piece, Topology
from .compile_moves import pieces_in_play
from .pieces import BLOCK, CORRUPTED, MOST_KEPT, PLAIN, ageing
from .read import read_rules
from .read_board import read_board_rules
from .schema import GRID_KEYS, Rules
from .tables import Table, parse_toml
from .write import KeyPath, values_by_path

_SHAPE_KEYS = (*GRID_KEYS, "points", "boards", "nested")
_EVERY_PIECE = (
    *(piece for mark in MARKS for piece in ageing(mark, MOST_KEPT)),
    *(*PLAIN.values(), *CORRUPTED.values(), BLOCK),
)


class Tool(StrEnum):
    """A way of drawing on the board, named after the one key that it edits."""

    MISSING = "missing"
    START = "start"
    EXTRA_LINES = "extra_lines"
    LINKS = "links"
    NOT_ON = "not_on"
    NOT_FIRST = "not_first"

    @property
    def is_about_moves(self) -> bool:
        return self in (Tool.NOT_ON, Tool.NOT_FIRST)

    @property
    def groups_cells(self) -> bool:
        return self in (Tool.EXTRA_LINES, Tool.LINKS)

    @property
    def path(self) -> KeyPath:
        return ("moves", self.value) if self.is_about_moves else (self.value,)


class Sketch:
    """A text is refused only if it gives no shape. Cells are numbered from 1, as in the file."""

    def __init__(self, toml: str) -> None:
        top = parse_toml(toml)
        shape = {key: top[key] for key in _SHAPE_KEYS if key in top}
        self.toml, self.values = toml, values_by_path(top)
        self._board = read_board_rules(Table(shape | {"in_a_row": 1}, ""))
        self.cells = range(1, self._board.size + 1)

    @cached_property
    def topology(self) -> Topology:
        """The board with its holes. Its lines are not the game's."""
        missing = (cell - 1 for cell in self.marked(Tool.MISSING) if cell in self.cells)
        one = self._board.shape.topology(2).without(frozenset(missing))
        if self._board.nested:
            return self._board.shape.topology(2).nested()
        return one.copies(self._board.copies) if self._board.copies > 1 else one

    def as_written(self, cell: int, tool: Tool) -> int:
        """A cell's number in a tool's key. Some keys describe one board, which all others copy."""
        if tool is Tool.START or tool.is_about_moves:
            return cell
        return (cell - 1) % self._board.shape.size + 1

    def marked(self, tool: Tool) -> list[int]:
        cells = self.values.get(tool.path)
        return cells if is_cells(cells) else []

    def groups(self, tool: Tool) -> list[list[int]]:
        """The lines or the links, even those that are off the board."""
        groups = self.values.get(tool.path)
        return list(filter(is_cells, groups)) if isinstance(groups, list) else []

    @cached_property
    def start(self) -> str | None:
        """A symbol for each cell, or None if the file's `start` does not fit the board."""
        written = self.values.get(Tool.START.path, EMPTY * len(self.cells))
        symbols = start_symbols(written)
        return symbols if len(symbols) == len(self.cells) else None

    @cached_property
    def rules(self) -> Rules | None:
        """None if they cannot be read."""
        with suppress(RulesError):
            return read_rules(self.toml)
        return None

    @cached_property
    def pieces(self) -> Sequence[Piece]:
        """What a cell may start with. Rules that cannot be read are taken to have plain marks."""
        if not self.rules:
            return (NO_PIECE, *PLAIN.values())
        return [piece for piece in pieces_in_play(self.rules) if piece != SENT_HERE]

    @cached_property
    def starting_pieces(self) -> list[Piece]:
        known = {piece.symbol: piece for piece in (*_EVERY_PIECE, *self.pieces)}
        return [known.get(symbol, NO_PIECE) for symbol in self.start or EMPTY * len(self.cells)]


def start_symbols(written: object) -> str:
    return re.sub(r"[\s/]", "", written) if isinstance(written, str) else ""


def start_text(symbols: Sequence[str], columns: int) -> str | None:
    """The value of `start` for a board, or None for an empty one, which needs no such key."""
    rows = ("".join(symbols[at : at + columns]) for at in range(0, len(symbols), columns))
    return None if set(symbols) == {EMPTY} else "/".join(rows)


def is_cells(value: object) -> TypeGuard[list[int]]:
    return isinstance(value, list) and all(type(n) is int and abs(n) < 10**9 for n in value)
