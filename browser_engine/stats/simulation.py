"""Plays seeded games between opponents."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil
from random import Random
from typing import NamedTuple

from ..english import points
from ..model import Move, Player, Result, State
from ..play import History, Opponent
from ..solving import Solution

_Z = 1.959964
"""The standard deviations either side that hold 95% of a normal distribution."""


class Tally(NamedTuple):
    results: Counter[Result]

    @property
    def games(self) -> int:
        return self.results.total()

    def share(self, result: Result) -> float:
        return self.results[result] / self.games

    def interval(self, result: Result) -> tuple[float, float]:
        """Wilson's 95% interval for that share, which stays honest near 0 and 1."""
        share, games = self.share(result), self.games
        centre = share + _Z**2 / (2 * games)
        spread = _Z * (share * (1 - share) / games + (_Z / (2 * games)) ** 2) ** 0.5
        scale = 1 + _Z**2 / games
        low, high = (centre - spread) / scale, (centre + spread) / scale
        return 0 if share == 0 else low, 1 if share == 1 else high

    @property
    def edge(self) -> float:
        """The first player's advantage: the share won less the share lost."""
        return self.share(Result.FIRST) - self.share(Result.SECOND)

    @property
    def margin(self) -> float:
        """How far the true edge may be from that, with 95% confidence."""
        variance = self.share(Result.FIRST) + self.share(Result.SECOND) - self.edge**2
        return float(_Z * (max(variance, 1 / self.games) / self.games) ** 0.5)

    @property
    def edge_text(self) -> str:
        """In percentage points: "+14 ± 3"."""
        return f"{points(self.edge)} ± {ceil(100 * self.margin)}"


def play_games(
    solution: Solution,
    first: Opponent,
    second: Opponent,
    games: int,
    seed: int,
    remember: bool = True,
) -> Iterator[Result]:
    """The result of each game. Play that goes round for ever is a draw.

    `remember` saves asking about a position again, and suits opponents that never change.
    """
    chance, game = Random(seed), solution.game
    choices = {
        player: lru_cache(maxsize=1 << 16 if remember else 0)(partial(_choices, solution, opponent))
        for player, opponent in ((Player.FIRST, first), (Player.SECOND, second))
    }
    for _ in range(games):
        history = History(game, game.start)
        position = game.start
        while not history.repeats and (moves := choices[position.turn](position)):
            history.add(chance.choice(moves))
            position = history.position
        yield Result.DRAW if history.endless else solution.value(position).result


def _choices(solution: Solution, opponent: Opponent, position: State) -> list[Move]:
    return [] if solution.is_over(position) else opponent(solution, position)
