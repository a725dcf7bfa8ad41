"""Finds where a game was thrown away."""

from typing import NamedTuple

from ..model import Move, Payoff, Result, State, Value
from ..solving import Solution
from .history import History


class Mistake(NamedTuple):
    """A move that made its player's result worse, or may have, if what they `had` is unknown."""

    ply: int
    """How many moves came before it."""
    position: State
    move: Move
    had: Value
    got: Value


def find_mistakes(history: History, solution: Solution) -> list[Mistake]:
    """The moves that are proven to give up a result, and so can be set as puzzles."""
    values = [solution.value(position) for position in history.positions]
    return _mistakes(history, values, blame_unproven=False)


def mistakes_in_hindsight(
    history: History, values: list[Value], solution: Solution
) -> list[Mistake]:
    """As `find_mistakes`, and each move that allowed a proven win where there had been none.

    `values` are those of the history's positions.
    """
    return _mistakes(history, _values_in_hindsight(history, values, solution), blame_unproven=True)


def holding_moves(solution: Solution, position: State) -> list[Move]:
    """The moves that are not proven to lose."""
    values = solution.move_values(position)
    return [move for move, value in values if value.winner is not position.turn.other]


def _mistakes(history: History, values: list[Value], *, blame_unproven: bool) -> list[Mistake]:
    mistakes = []
    for ply, move in enumerate(history.moves):
        position, had, got = history.positions[ply], values[ply], values[ply + 1]
        before, after = had.payoff(position.turn), got.payoff(position.turn)
        allows_a_win = before is Payoff.UNKNOWN and after is Payoff.LOSS
        if after.is_worse_than(before) or (blame_unproven and allows_a_win):
            mistakes.append(Mistake(ply, position, move, had, got.earlier()))
    return mistakes


def _values_in_hindsight(history: History, values: list[Value], solution: Solution) -> list[Value]:
    """A win that a search sees late was there already, if the loser had no way to avoid it."""
    values = list(values)
    for ply, move in reversed(list(enumerate(history.moves))):
        position, winner = history.positions[ply], values[ply + 1].winner
        if values[ply].result is not Result.UNKNOWN or winner is None:
            continue
        if winner is position.turn or set(holding_moves(solution, position)) <= {move}:
            values[ply] = Value(winner.win)
    return values
