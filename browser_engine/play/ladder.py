"""Opponents of rising skill, and what it takes to pass each."""

from functools import lru_cache
from random import Random

from ..model import Payoff, Player
from ..solving import Solution
from .opponents import OPPONENTS

_WHEN_SOLVED = ("random", "sees-1", "sees-2", "sees-4", "perfect", "trappy")
_WHEN_SEARCHED = ("random", "sees-1", "sees-2", "sees-4", "sees-6", "perfect")
"""A search sets no traps."""
LEVELS = range(1, len(_WHEN_SOLVED) + 1)

_TRIAL_GAMES, _TRIAL_PLIES = 60, 20


def ladder(solution: Solution) -> dict[int, str]:
    """The opponent at each level."""
    return dict(zip(LEVELS, _WHEN_SEARCHED if solution.is_searched else _WHEN_SOLVED, strict=True))


def passes(solution: Solution, level: int, side: Player, payoff: Payoff) -> bool:
    """A win passes a level, and so does a draw where no win is to be had."""
    if payoff is not Payoff.DRAW:
        return payoff is Payoff.WIN
    if solution.value(solution.game.start).winner is side:
        return False
    is_strong = level in LEVELS[-2:]
    return is_strong or not (solution.is_searched or _gives_a_win_away(solution, level, side))


@lru_cache(maxsize=64)
def _gives_a_win_away(solution: Solution, level: int, side: Player) -> bool:
    """Whether it does in any of some seeded games. So no reader is asked for the impossible."""
    game, chance = solution.game, Random(0)
    players = {side: OPPONENTS["perfect"], side.other: OPPONENTS[ladder(solution)[level]]}
    for _ in range(_TRIAL_GAMES):
        position = game.start
        for _ in range(_TRIAL_PLIES):
            if solution.value(position).winner is side:
                return True
            if solution.is_over(position):
                break
            moves = players[position.turn](solution, position)
            position = game.play(position, chance.choice(moves))
    return False
