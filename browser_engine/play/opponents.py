"""Ways of playing any game.

An opponent lists the moves it would make in an unfinished position, and one is drawn at random.
So the same function plays a game and, in `odds`, gives exact chances.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..model import Move, State
from ..solving import Sight, Solution
from .checklist import checklist

Opponent = Callable[[Solution, State], list[Move]]


def random(solution: Solution, position: State) -> list[Move]:
    return solution.moves(position)


def careful(solution: Solution, position: State) -> list[Move]:
    """Win, else avoid losing next move, else anything."""
    wins, safe = solution.look_ahead(position)
    return wins or safe or solution.moves(position)


def perfect(solution: Solution, position: State) -> list[Move]:
    return solution.strongest_moves(position)


def trappy(solution: Solution, position: State) -> list[Move]:
    """Keep the result, by the move that `careful` most often answers with a mistake."""
    trap = best_trap(solution, position)
    return trap.moves if trap else perfect(solution, position)


@dataclass(frozen=True)
class Sees:
    """Knows the value of each move after which the game ends within so many plies."""

    plies: int

    def __call__(self, solution: Solution, position: State) -> list[Move]:
        return solution.moves_by_sight(position, Sight(self.plies, self.plies))


def sight_of(opponent: Opponent) -> Sight | None:
    """None unless it chooses by sight alone."""
    if isinstance(opponent, Sees):
        return Sight(opponent.plies, opponent.plies)
    return _SIGHTS.get(opponent)


_SIGHTS: dict[Opponent, Sight] = {random: Sight(0, 0), careful: Sight(wins=1, losses=2)}
_NAMED = {each.__name__: each for each in (random, checklist, careful, perfect, trappy)}


class _Opponents(Mapping[str, Opponent]):
    """It lists the five with names of their own, and also has `sees-N` for any N below 1,000."""

    def __getitem__(self, name: str) -> Opponent:
        if sees := re.fullmatch("sees-(0|[1-9][0-9]{0,2})", str(name)):
            return Sees(int(sees[1])) if int(sees[1]) else random
        return _NAMED[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMED)

    def __len__(self) -> int:
        return len(_NAMED)


OPPONENTS = _Opponents()


class Trap(NamedTuple):
    """Moves that are equally tempting, and how many of `careful`'s replies to each go wrong."""

    moves: list[Move]
    mistakes: int
    replies: int


def best_trap(solution: Solution, position: State) -> Trap | None:
    """None if no move that keeps the result tempts a mistake, as when the mover is winning.

    A search finds none, as it cannot afford the value of every reply.
    """
    now, turn = solution.value(position), position.turn
    if now.winner is turn or solution.is_searched:
        return None
    ranked: dict[tuple[float, int], Trap] = {}
    for move, value in solution.move_values(position):
        if value.result == now.result:
            mistakes, replies = _mistakes(solution, solution.game.play(position, move))
            if mistakes:
                rank = (mistakes / replies, value.merit(turn))
                ranked.setdefault(rank, Trap([], mistakes, replies)).moves.append(move)
    return ranked[max(ranked)] if ranked else None


@lru_cache(maxsize=1 << 16)
def _mistakes(solution: Solution, position: State) -> tuple[int, int]:
    """How many of `careful`'s moves change the result, and how many moves it has."""
    now = solution.value(position)
    if now.plies in (0, 1):
        return 0, 0
    replies, values = careful(solution, position), dict(solution.move_values(position))
    return sum(values[reply].result != now.result for reply in replies), len(replies)
