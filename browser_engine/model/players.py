"""The two players, their marks, and the ways that a game can turn out."""

from enum import StrEnum
from functools import cached_property


class _Word(StrEnum):
    """Equals, and prints as, the plain string that JSON, addresses and the public API use."""

    __repr__ = str.__repr__


class Player(_Word):
    """The first player is whoever started."""

    FIRST = "first"
    SECOND = "second"

    @cached_property
    def other(self) -> "Player":
        return Player.SECOND if self is Player.FIRST else Player.FIRST

    @cached_property
    def mark(self) -> "Mark":
        """Inside the engine the first player is always O. `Names` swaps the marks if X started."""
        return Mark.NOUGHT if self is Player.FIRST else Mark.CROSS

    @cached_property
    def win(self) -> "Result":
        return Result(self)


class Mark(_Word):
    """What a line is made of."""

    NOUGHT = "O"
    CROSS = "X"

    @cached_property
    def other(self) -> "Mark":
        return self.player.other.mark

    @cached_property
    def player(self) -> Player:
        return Player.FIRST if self is Mark.NOUGHT else Player.SECOND


class Result(_Word):
    """Who wins. It is unknown where a search ran out."""

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    UNKNOWN = "unknown"

    @cached_property
    def winner(self) -> Player | None:
        return Player(self) if self in (Result.FIRST, Result.SECOND) else None

    def payoff(self, player: Player) -> "Payoff":
        if self.winner is None:
            return Payoff(self)
        return Payoff.WIN if self.winner is player else Payoff.LOSS


class Payoff(_Word):
    """A result as one player sees it."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNKNOWN = "unknown"

    def is_worse_than(self, other: "Payoff") -> bool:
        """Nothing is known to be worse, or better, than an unknown result."""
        order = [Payoff.LOSS, Payoff.DRAW, Payoff.WIN]
        return self in order and other in order and order.index(self) < order.index(other)


PLAYERS = tuple(Player)
MARKS = tuple(Mark)
