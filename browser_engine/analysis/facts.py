"""What can be true of a move, as data. Nothing here finds a fact, or puts one into words.

A `Reason` has the `Effect`s that its move has on the board, and an `Outlook` on what follows.
As in `tactics.py`, a threat is a `Finish` that a player would have if the other passed.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..game import Game
from ..model import Line, Mark, Move, Payoff, State
from .tactics import Finish

# What a move does on the board


class Blocks(NamedTuple):
    """It fills the gap in each line that the opponent threatened to complete."""

    lines: list[Line]


class Stops(NamedTuple):
    """It meets the opponent's threats in any other way."""

    threats: list[Finish]


class Threatens(NamedTuple):
    """It makes threats that the player did not have before."""

    threats: list[Finish]


class Decides(NamedTuple):
    """It leaves the opponent no safe reply. With no threats, that is a squeeze."""

    threats: list[Finish]
    all_new: bool


class LeadsTo(NamedTuple):
    """In one line of best play, the player decides the game so many of their own moves later."""

    moves: int
    deciding_move: Move
    threats: list[Finish]


class Turncoat(NamedTuple):
    line: Line


class LockedPair(NamedTuple):
    lines: list[Line]


class Mirrors(NamedTuple):
    cell: int


class Covers(NamedTuple):
    piece: str


class Uncovers(NamedTuple):
    piece: str


class Swaps(NamedTuple):
    """It makes the opening piece, in this cell, the mover's own."""

    cell: int


class TakesBoard(NamedTuple):
    """It makes a line on a nested board, and so wins that board for the line's mark."""

    board: int
    mark: Mark


class Sends(NamedTuple):
    board: int | None
    """None if the board that it names is closed, so that the opponent may play in any."""


class Sums(NamedTuple):
    """In a game of numbers, the lines through its cell that it leaves nearest to being full."""

    lines: list[Line]
    gaps: int = 1
    """How many cells of each are empty. It is 0 only if every line through the cell is full."""


class Touch(Enum):
    STARTS = auto()
    """The lines held nothing."""
    ADDS_TO = auto()
    """They held only the same mark."""
    HINDERS = auto()
    """They held only the mark of a player who wants them."""
    SPOILS = auto()
    """They can never be completed now."""
    OBSTRUCTS = auto()
    """They hold both marks now, but the rules may let that change."""
    ONLY_SPOILT = auto()
    """Every line through the cell was obstructed already, and none can ever be completed."""
    ONLY_OBSTRUCTED = auto()
    """Every line through the cell was obstructed already, but perhaps not for good."""
    MOVES_ALONG = auto()
    """The piece slid from another cell of these lines, so they hold what they did."""
    NO_LINE = auto()


class Touches(NamedTuple):
    """What a quiet move does to the fullest lines through its cell."""

    how: Touch
    lines: list[Line]
    held: Mark | None = None
    """The one mark in the rest of each line, if there is one."""


Effect = (
    Finish
    | Blocks
    | Stops
    | Threatens
    | Decides
    | LeadsTo
    | Turncoat
    | LockedPair
    | Mirrors
    | Touches
    | Covers
    | Uncovers
    | TakesBoard
    | Sends
    | Sums
    | Swaps
)


class Ply(NamedTuple):
    """A move in its position, with those of its effects that are worth telling."""

    position: State
    move: Move
    effects: Sequence[Effect] = ()

    @property
    def after(self) -> State:
        return Game.play(self.position, self.move)


# What follows a losing move


class Allows(NamedTuple):
    reply: Ply | None
    """How the opponent wins. None if a search has not kept it."""


# What follows a winning move


class BestDefence(NamedTuple):
    defence: Move
    answer: Ply
    is_longest: bool
    """False where a search has not proven how long the win takes."""


class NoSafeMove(NamedTuple):
    """After a squeeze, how one of the opponent's moves fails."""

    reply: Move
    is_only_move: bool
    end: Finish | Ply
    """How the reply itself loses, or else the answer that wins at once."""


class FutileStop(NamedTuple):
    """A reply stops the threat, but allows another win at once."""

    threat: Finish
    reply: Move
    answer: Ply


class Unstoppable(NamedTuple):
    """Any reply that stops the threat loses at once."""

    threat: Finish


# What follows a drawing move


class GivesUpWin(NamedTuple):
    winning_move: Move
    escapes: list[Move]
    """Every reply that draws, or none in a searched game."""
    others_lose: bool
    """Whether there are any other replies."""


class OnlyDraw(NamedTuple):
    """All the other moves lose, and one reply is the quickest way to punish so many of them."""

    others: int
    reply: Move
    punished: int


class OnlySafeMove(NamedTuple):
    """All the other moves lose at once, as this one does."""

    other: Finish


class LimitsChoice(NamedTuple):
    """Some replies lose, but only at once, as this one does."""

    reply: Finish


class Trap(NamedTuple):
    """Only some replies draw. The mistake is one of those that lose most slowly."""

    escapes: list[Move]
    mistake: Move
    answer: Move


class NoTrap(NamedTuple):
    """Every reply draws. After this one, the player has most ways to go wrong."""

    reply: Move
    escapes: list[Move]
    mistake: Move


class BeyondSearch(NamedTuple):
    """A search has kept nothing of the play that follows."""

    is_won: bool


Outlook = (
    Finish
    | Allows
    | BestDefence
    | NoSafeMove
    | FutileStop
    | Unstoppable
    | GivesUpWin
    | OnlyDraw
    | OnlySafeMove
    | LimitsChoice
    | Trap
    | NoTrap
    | BeyondSearch
)


class Reason(NamedTuple):
    """Why a move has its value."""

    ply: Ply
    payoff: Payoff
    outlook: Outlook | None
    """A `Finish` if the move ends the game, and None if its effects say enough."""
    missed: Sequence[Finish] = ()
    """The wins at once that the move passes over."""
