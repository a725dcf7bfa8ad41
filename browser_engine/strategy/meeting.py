"""Lists the positions that a strategy can meet, for tables, chapters and drills."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model import Move, State, breadth_first
from .strategy import Advice, Strategy


class Meeting(NamedTuple):
    """A position in which the strategy has to move."""

    position: State
    route: tuple[Move, ...]
    """A shortest way there from the start."""
    advice: Advice


def meetings(strategy: Strategy) -> Iterator[Meeting]:
    """One for each position up to symmetry, the earliest first. A large game has very many."""
    game = strategy.game
    advised: dict[State, Advice] = {}

    def following(stop: _Stop) -> Iterator[_Stop]:
        position, route = stop
        moves = advised.pop(position).moves if position in advised else game.moves(position)
        return (_Stop(game.play(position, move), (*route, move)) for move in moves)

    start = _Stop(game.start, ())
    for position, route in breadth_first(start, following, lambda at: game.canonical(at.position)):
        if position.turn is strategy.side and not game.outcome(position):
            advised[position] = strategy.advice(position)
            yield Meeting(position, route, advised[position])


class _Stop(NamedTuple):
    position: State
    route: tuple[Move, ...]
