"""The value of a game after each move, as the points of a graph."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model import UNKNOWN, Player, Value
from ..play import History
from ..text import Names, signed_estimate, verdict

WIDTH, HEIGHT = 300, 72
_LOWEST_WIN = 0.4
"""Estimates keep within this share of the height, so that none is as far out as a proven win."""


class Point(NamedTuple):
    ply: int
    x: float
    y: float
    known: bool
    estimated: bool
    current: bool
    verdict: str


def graph_points(
    history: History,
    values: Sequence[Value | None],
    estimates: Sequence[float | None],
    names: Names,
    at: int,
) -> list[Point]:
    """The first player's wins are above the middle, and the nearer a win, the further out.

    Estimates are for the first player. A position that has no value yet has no point.
    """
    step = WIDTH / max(len(history.moves), names.game.topology.size)
    points = []
    for ply, (value, estimate) in enumerate(zip(values, estimates, strict=True)):
        if value is None:
            continue
        height, words = _height(value), verdict(names, history.positions[ply], value)
        if estimate is not None:
            height = _LOWEST_WIN * estimate
            words += f", estimated at {signed_estimate(estimate)} for {names.players[Player.FIRST]}"
        x, y = round(ply * step, 1), round(HEIGHT / 2 * (1 - height), 1)
        points.append(Point(ply, x, y, value != UNKNOWN, estimate is not None, ply == at, words))
    return points


def graph_lines(points: Sequence[Point]) -> dict[str, str]:
    """The path of each style of line. Only neighbours that are both proven get a solid one."""
    lines: dict[str, str] = {}
    for one, other in pairwise(point for point in points if point.known or point.estimated):
        if other.ply == one.ply + 1:
            style = "proven" if one.known and other.known else "estimated"
            lines[style] = f"{lines.get(style, '')}M{one.x} {one.y}L{other.x} {other.y}"
    return lines


def _height(value: Value) -> float:
    if value.winner is None:
        return 0
    nearness = 0 if value.plies is None else 1 / (1 + value.plies / 4)
    height = _LOWEST_WIN + (1 - _LOWEST_WIN) * nearness
    return height if value.winner is Player.FIRST else -height
