"""What every layout makes of a file: a row for each board."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from browser_engine import BoardError

Say = Callable[[str], None]
"""Tells the reader of a line that is passed over."""

LONGEST_ECHO = 200
"""How much of a refused row is kept, to show its writer."""


class Role(StrEnum):
    """What a column beside the board holds."""

    RESULT = "result"
    TURN = "turn"
    STARTS = "starts"
    PLIES = "plies"
    BEST_MOVES = "best_moves"


class Unit(StrEnum):
    """What a file's rows are counted in."""

    LINE = "line"
    ITEM = "item"


class Column(NamedTuple):
    title: str
    """What to call it in a message."""
    role: Role | None


class Row(NamedTuple):
    number: int
    text: str
    """The board, or the whole row if no board could be picked out."""
    named: Mapping[Role, str] = MappingProxyType({})
    columns: tuple[Column, ...] = ()
    """All that the row has besides its board, understood or not."""
    fault: BoardError | None = None
    unit: Unit = Unit.LINE
    values: tuple[str, ...] = ()
    """What stands in each of `columns`."""

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"


def refused(number: int, text: str, fault: BoardError, unit: Unit = Unit.LINE) -> Row:
    return Row(number, text[:LONGEST_ECHO], fault=fault, unit=unit)
