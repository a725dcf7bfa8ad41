"""Endings as data: a condition on the board, and who wins by it."""

from enum import Enum, auto
from typing import NamedTuple

from .players import Mark, Player, Result
from .topology import Line


class Cause(Enum):
    LINE = auto()
    FULL_BOARD = auto()
    NO_MOVE = auto()


class Pattern(NamedTuple):
    """A way to fill a line."""

    marks: tuple[Mark, ...]
    """Any one of these may fill it."""
    allowed: str
    """Every cell must hold one of these symbols."""
    needed: str = ""
    """If there are any of these, some cell must hold one."""
    name: str = ""
    """What such a line is called if it is no plain one. `Names` fills in {mark}."""
    within: range | None = None
    """The cells among which the line must lie, if not all."""
    total: int | None = None
    """If set, the line is of numbers that add up to this, and of no mark."""

    def covers(self, line: Line) -> bool:
        return self.within is None or line[0] in self.within


class Ending(NamedTuple):
    """One way for a game to end."""

    cause: Cause
    if_first_is_next: Result
    if_second_is_next: Result
    patterns: tuple[Pattern, ...] = ()
    """The lines that must all be on the board, the deciding one first."""
    detail: str = ""
    """Words that tell this ending from others by a line, to follow "the top row is all O"."""
    refusal: str = ""
    """If the rules leave a result unknown, why the game is refused. {where} names the board."""

    def result(self, turn: Player) -> Result:
        return self.if_first_is_next if turn is Player.FIRST else self.if_second_is_next

    @property
    def is_of_both_marks(self) -> bool:
        return len({pattern.marks for pattern in self.patterns}) > 1

    def deciding_pattern(self, turn: Player) -> Pattern:
        """Where both marks have a line, it is the winner's."""
        winner = self.result(turn).winner
        own = (each for each in self.patterns if winner and each.marks == (winner.mark,))
        return next(own, self.patterns[0])

    @property
    def depends_on_mover(self) -> bool:
        return self.if_first_is_next is not self.if_second_is_next


class Outcome(NamedTuple):
    """How a game ended."""

    result: Result
    ending: Ending
    line: Line | None = None
    """The deciding line, where one line can decide. A line of boards is all of their cells."""

    @property
    def pattern(self) -> Pattern | None:
        return self.ending.patterns[0] if self.ending.patterns else None
