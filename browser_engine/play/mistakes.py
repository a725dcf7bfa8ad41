"""Finds where a game was thrown away."""

from typing import NamedTuple

from ..model import Move, Position, Value
from ..solving import Solution
from .history import History


class Mistake(NamedTuple):
    """A move that made its player's result worse."""

    ply: int
    """How many moves came before it."""
    position: Position
    move: Move
    had: Value
    got: Value


def find_mistakes(history: History, solution: Solution) -> list[Mistake]:
    """Only what is proven counts: where a search knows too little, no move is blamed."""
    values = [solution.value(position) for position in history.positions]
    played = zip(history.positions, history.moves, values, values[1:], strict=False)
    return [
        Mistake(ply, position, move, had, got.earlier())
        for ply, (position, move, had, got) in enumerate(played)
        if got.payoff(position.turn).is_worse_than(had.payoff(position.turn))
    ]
