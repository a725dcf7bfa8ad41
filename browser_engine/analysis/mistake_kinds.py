"""Sorts the moves that give up a result into the kinds that a learner can work on."""

from enum import StrEnum

from ..game import Game
from ..model import Move, Payoff, State
from ..solving import Solution
from .tactics import is_double, threats_against, wins_at_once


class MistakeKind(StrEnum):
    """A mistake is of the first kind that fits it."""

    MISSED_WIN = "missed win"
    MISSED_BLOCK = "missed block"
    LOSS_AT_ONCE = "loss at once allowed"
    DOUBLE_THREAT = "double threat allowed"
    SLOWER_LOSS = "slower loss allowed"
    SLOWER_WIN = "slower win missed"


def kind_of_mistake(solution: Solution, position: State, move: Move) -> MistakeKind:
    game, after = solution.game, Game.play(position, move)
    value = solution.value(after)
    if wins_at_once(game, position):
        return MistakeKind.MISSED_WIN
    if value.payoff(position.turn) is not Payoff.LOSS:
        return MistakeKind.SLOWER_WIN
    if value.plies in (0, 1):
        was_threatened = value.plies == 1 and threats_against(game, position)
        return MistakeKind.MISSED_BLOCK if was_threatened else MistakeKind.LOSS_AT_ONCE
    replies = (Game.play(after, reply) for reply in solution.best_moves(after))
    if any(is_double(threats_against(game, each)) for each in replies):
        return MistakeKind.DOUBLE_THREAT
    return MistakeKind.SLOWER_LOSS
