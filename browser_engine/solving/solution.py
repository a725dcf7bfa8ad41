"""What every way of solving a game can answer, and what more a full solution can."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..model import Move, Result, State, Value
from .budget import Effort
from .sight import Odds, Pairing, Sight

Progress = Callable[[str, float], None]
"""Told the name of the current stage, and roughly what fraction of all the work is done."""

LONGEST_DRAWN_PLAY = 30


class Method(StrEnum):
    """How a game is answered. The first two solve it in full."""

    SWEEP = "sweep"
    GRAPH = "graph"
    SEARCH = "search"

    __repr__ = str.__repr__


class Lookahead(NamedTuple):
    """What can be seen by looking one move ahead for each player."""

    wins: list[Move]
    """The moves that win at once."""
    safe: list[Move]
    """The moves that neither lose at once nor let the opponent win at once."""


class Solution(ABC):
    """What perfect play gives, for one position at a time.

    `method`, `positions`, `result` and `plies` are public API.
    """

    method = Method.SEARCH
    positions: int | None = None
    """How many positions can be reached. Only a `CompleteSolution` knows."""
    effort: Effort | None = None
    """How hard it searches, if it does."""
    proves_draws = True
    """False where, until play is near its end, a result is a win for somebody or else unknown."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.best_move = lru_cache(maxsize=1 << 16)(self._first_best_move)

    def __reduce__(self) -> tuple[object, ...]:
        """Only the rules are pickled, as the tables may run to many megabytes."""
        from .choose import solve_with  # It is built on this module.

        return solve_with, (self.game, self.effort)

    @property
    def result(self) -> Result:
        """The result from the start: "first", "second", "draw" or "unknown"."""
        return self.value(self.game.start).result

    @property
    def plies(self) -> int | None:
        """How many plies that result takes, or None if nobody wins."""
        return self.value(self.game.start).plies

    @property
    def is_searched(self) -> bool:
        """Whether each new position costs a search, so that few of them can be asked about."""
        return self.method is Method.SEARCH

    @abstractmethod
    def reaches(self, position: State) -> bool:
        """Whether legal play can lead to this position."""

    @abstractmethod
    def value(self, position: State) -> Value:
        """The value of a reachable position."""

    @abstractmethod
    def move_values(self, position: State) -> list[tuple[Move, Value]]:
        """Each legal move, with the value that the position has if that move is played."""

    @abstractmethod
    def look_ahead(self, position: State) -> Lookahead:
        """The moves that matter to a player who looks no further than the reply."""

    def moves_by_sight(self, position: State, sight: Sight) -> list[Move]:
        return sight.choose(dict(self.move_values(position)), position.turn)

    def with_effort(self, effort: Effort) -> "Solution":
        """The same solution, searching this hard. It makes no difference to a complete one."""
        return self

    def estimates(self, position: State) -> Mapping[Move, float]:
        """A guess at each move whose value is unknown, from -1 to 1 for its player."""
        return {}

    def quick_estimate(self, position: State, move: Move) -> float | None:
        """A rougher guess at one move, with no attempt at a proof. Only a search guesses."""
        return None

    def rests_on_proof(self, position: State) -> bool:
        """Whether a position is known to be won only because a stored strategy leads to it."""
        return False

    def is_listed(self, position: State) -> bool:
        """Whether a stored strategy has a move of its own for this position."""
        return False

    def play_after(self, position: State, move: Move) -> list[tuple[Move, State]]:
        """Best play after a move that wins or loses. A search uses only what it has proven."""
        return self.best_play(self.game.play(position, move))

    def refutations(self, position: State, move: Move) -> list[Move]:
        """The best replies to a losing move. A search gives at most the one that it proved."""
        return self.best_moves(self.game.play(position, move))

    def is_over(self, position: State) -> bool:
        return self.game.outcome(position) is not None

    def moves(self, position: State) -> list[Move]:
        return [] if self.is_over(position) else self.game.open_moves(position)

    def strongest_moves(self, position: State) -> list[Move]:
        """What to play. These are the best moves, wherever those are known."""
        return self.best_moves(position)

    def best_moves(self, position: State) -> list[Move]:
        """The moves that win fastest, or else draw, or else lose most slowly."""
        merits = [(move, value.merit(position.turn)) for move, value in self.move_values(position)]
        best = max((merit for _, merit in merits), default=0)
        return [move for move, merit in merits if merit == best]

    def _first_best_move(self, position: State) -> Move | None:
        return next(iter(self.best_moves(position)), None)

    def best_play(self, position: State) -> list[tuple[Move, State]]:
        """Best play to the end. A draw that could go on for ever stops when it repeats."""
        played: list[tuple[Move, State]] = []
        seen = set()
        while position not in seen and (move := self.best_move(position)):
            seen.add(position)
            position = self.game.play(position, move)
            played.append((move, position))
            if len(played) >= LONGEST_DRAWN_PLAY and self.value(position).winner is None:
                break
        return played


class CompleteSolution(Solution):
    """A solution that knows every position at once, and so can count and list them."""

    positions: int
    counts: dict[Value, int]
    """How many positions have each value, with finished draws apart as FINISHED_DRAW."""

    @abstractmethod
    def counts_up_to_symmetry(self) -> Mapping[Value, int]:
        """As `counts`, where positions that are one another turned or mirrored count once."""

    @abstractmethod
    def positions_of(self, value: Value) -> Iterator[State]:
        """Every position that `counts` has under this value."""

    def every_position(self) -> Iterator[State]:
        """In every orientation, finished ones included."""
        return (position for value in self.counts for position in self.positions_of(value))

    def quick_listing(self) -> Iterator[tuple[State, Value]] | None:
        """What `stats.listing` gives, if this solution has a quicker way to it than a walk."""
        return None

    def quick_odds(self, pairings: Sequence[Pairing]) -> list[Odds] | None:
        """Likewise `stats.exact_odds`, between players who choose by sight."""
        return None

    def look_ahead(self, position: State) -> Lookahead:
        wins, safe, win = [], [], position.turn.win
        for move, (result, plies) in self.move_values(position):
            if result is win and plies == 1:
                wins.append(move)
            if result is win or plies is None or plies > 2:
                safe.append(move)
        return Lookahead(wins, safe)
