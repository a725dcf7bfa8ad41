"""What every layout makes of a file: a row for each board."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, NamedTuple

from browser_engine import BoardError
from browser_engine.english import quoted
from generator.data.layouts.lines import Line

Say = Callable[[str], None]
"""Tells the reader of a line that is passed over."""
Unit = Literal["line", "item"]
"""What a file's rows are counted in."""
_LONGEST_ECHO = 200
"""How much of a refused row is kept, to show its writer."""


class Role(StrEnum):
    """What a column beside the board holds."""

    RESULT = "result"
    TURN = "turn"
    STARTS = "starts"
    PLIES = "plies"
    BEST_MOVES = "best_moves"


class Column(NamedTuple):
    title: str
    """What to call it in a message."""
    role: Role | None


class Row(NamedTuple):
    number: int
    text: str
    """The board, or the whole row if no board could be picked out."""
    columns: tuple[Column, ...] = ()
    """All that the row has besides its board, understood or not."""
    values: tuple[str, ...] = ()
    unit: Unit = "line"
    fault: BoardError | None = None

    @property
    def named(self) -> dict[Role, str]:
        return {c.role: value for c, value in zip(self.columns, self.values, strict=True) if c.role}

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"


def refused(number: int, text: str, fault: BoardError, unit: Unit = "line") -> Row:
    return Row(number, text[:_LONGEST_ECHO], unit=unit, fault=fault)


def passed_over(line: Line) -> str:
    return f"Line {line.number} is taken as a title or header: {quoted(line.text)}"
