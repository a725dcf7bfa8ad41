"""The value of a game after each move, as the points of a graph."""

from typing import NamedTuple

from ..model import Player, Result, Value
from ..play import History
from ..solving import Solution
from ..text import Names, verdict

WIDTH, HEIGHT = 300, 72


class Point(NamedTuple):
    x: float
    y: float
    known: bool
    current: bool
    verdict: str


def graph_points(history: History, solution: Solution, names: Names, at: int) -> list[Point]:
    """The first player's wins are above the middle, and the nearer a win, the further out."""
    step = WIDTH / max(len(history.moves), names.game.topology.size)
    values = [solution.value(position) for position in history.positions]
    return [
        Point(
            round(ply * step, 1),
            round(HEIGHT / 2 * (1 - _height(value)), 1),
            value.result is not Result.UNKNOWN,
            ply == at,
            verdict(names, position, value),
        )
        for ply, (position, value) in enumerate(zip(history.positions, values, strict=True))
    ]


def _height(value: Value) -> float:
    if value.winner is None:
        return 0
    height = 0.4 if value.plies is None else 0.4 + 0.6 / (1 + value.plies / 4)
    return height if value.winner is Player.FIRST else -height
