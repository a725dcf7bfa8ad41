"""Positions and their values. The code uses each of these words for one thing only:

board      The cells in reading order, as a string with a symbol for each: `OO...X...`.
position   A board and the player to move. The engine holds one as a `State`.
piece      What stands on a cell.
mark       What a piece counts as: O or X.
line       A set of cells that ends the game when one mark fills it.
ply        One move by one player.
outcome    How a finished game ended.
result     Who wins, with perfect play if the game is not over.
value      A result and the plies it takes, the winner hurrying and the loser delaying.
match      A series of games between two opponents.
"""

from typing import NamedTuple

from .players import Payoff, Player, Result

_LONGER_THAN_ANY_GAME = 100_000


class State(NamedTuple):
    """A bare position, in which O started. The public `Position` adds the game and who started."""

    board: str
    turn: Player

    @property
    def passed(self) -> "State":
        """The same board, with the other player to move."""
        return State(self.board, self.turn.other)


class Value(NamedTuple):
    result: Result
    plies: int | None = None

    @property
    def winner(self) -> Player | None:
        return self.result.winner

    @property
    def moves(self) -> int | None:
        """How many of the plies belong to whoever makes the last one. Prose counts in these."""
        return None if self.plies is None else (self.plies + 1) // 2

    def last_mover(self, turn: Player) -> Player:
        """Who makes the last of the plies, when `turn` makes the first."""
        return turn if self.plies and self.plies % 2 else turn.other

    def earlier(self) -> "Value":
        """The value of the move that leads to a position of this value."""
        return self if self.plies is None else Value(self.result, self.plies + 1)

    @property
    def length_unproven(self) -> bool:
        """Whether a search has proven this win, though perhaps not by the shortest way."""
        return self.winner is not None and self.plies is None

    def payoff(self, player: Player) -> Payoff:
        return self.result.payoff(player)

    def merit(self, player: Player) -> int:
        """How much `player` likes this value: fast wins most, then slow wins, ... fast losses."""
        if (winner := self.result.winner) is None:
            return 0
        # A win of unproven length counts as the slowest win, and such a loss as the slowest loss.
        speed = 1 if self.plies is None else _LONGER_THAN_ANY_GAME - self.plies
        return speed if winner is player else -speed


DRAW = Value(Result.DRAW)
FINISHED_DRAW = Value(Result.DRAW, 0)
"""Only for counting: it sets finished draws apart. Their value is DRAW."""
UNKNOWN = Value(Result.UNKNOWN)
