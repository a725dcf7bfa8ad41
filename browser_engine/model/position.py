"""The words that every other module uses.

board      The cells in reading order, as a string: `OO...X...`.
position   A board and the player to move.
player     0 for the first player and 1 for the second. Inside the engine the first player is O.
piece      What stands on a cell. A corrupted piece is the lower case of the mark it now shows.
ply        One move by one player.
result     Who wins with perfect play, or "draw", or "unknown" where a search ran out.
value      A result and the plies it takes, the winner hurrying and the loser delaying.
"""

from typing import Literal, NamedTuple

EMPTY = "."
BLOCK = "#"
MARKS = "OX"
CORRUPTED = {"O": "x", "X": "o"}
"""What corrupting each mark turns it into."""

Result = Literal["first", "second", "draw", "unknown"]
PLAYERS: tuple[Result, Result] = ("first", "second")


class Position(NamedTuple):
    board: str
    turn: int


class Value(NamedTuple):
    result: Result
    plies: int | None = None

    @property
    def winner(self) -> int | None:
        return PLAYERS.index(self.result) if self.result in PLAYERS else None

    def earlier(self) -> "Value":
        """The value of the move that leads to a position of this value."""
        return self if self.plies is None else Value(self.result, self.plies + 1)

    @property
    def length_unproven(self) -> bool:
        """Whether a search has proven this win, though perhaps not by the shortest way."""
        return self.winner is not None and self.plies is None

    def score(self, player: int) -> int:
        """1 for a win for `player`, -1 for a loss, and otherwise 0."""
        return (self.result == PLAYERS[player]) - (self.result == PLAYERS[1 - player])

    def merit(self, player: int) -> int:
        """How much `player` likes this value: fast wins most, then slow wins, ... fast losses."""
        # A win of unproven length counts as the slowest win, and such a loss as the slowest loss.
        return self.score(player) * (1 if self.plies is None else 100_000 - self.plies)


DRAW = Value("draw")
DRAWN = Value("draw", 0)
"""Only for counting: it sets finished draws apart. Their value is DRAW."""
UNKNOWN = Value("unknown")
