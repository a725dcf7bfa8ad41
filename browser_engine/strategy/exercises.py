"""Chooses positions in which to practise a strategy."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ..game import Game
from ..model import State, breadth_first
from .meeting import meetings
from .scenes import Scene, choices_in
from .strategy import Source, Strategy

_MOST_TRIED, _MOST_EXERCISES = 200, 3


def exercises_for(strategy: Strategy, shown: Iterable[Scene]) -> list[State]:
    """Early positions that are easy to get wrong, for different rules where it can.

    It leaves out those that a page has `shown` with their answers. If too few of the strategy's own
    are left, it adds some from other games, in which its rules happen to be right too.
    """
    game = strategy.game
    known = {game.canonical(scene.position) for scene in shown}
    own = (meeting.position for meeting in meetings(strategy))
    others = (each for each in _unfinished(game) if each.turn is strategy.side)
    chosen: list[State] = []
    for positions in (own, others):
        if strategy.rules and len(chosen) < _MOST_EXERCISES:
            new = (at for at in islice(positions, _MOST_TRIED) if game.canonical(at) not in known)
            chosen += _hardest(strategy, new)
            known.update(map(game.canonical, chosen))
    return chosen[:_MOST_EXERCISES]


def _unfinished(game: Game) -> Iterator[State]:
    """Every such position up to symmetry, the earliest first."""

    def following(position: State) -> Iterator[State]:
        return (game.play(position, move) for move in game.moves(position))

    positions = breadth_first(game.start, following, game.canonical)
    return (position for position in positions if not game.outcome(position))


def _hardest(strategy: Strategy, positions: Iterable[State]) -> list[State]:
    """The hardest that each rule gets right, and then the next hardest."""
    by_rule: dict[int, list[tuple[float, State]]] = {}
    for position in positions:
        advice = strategy.advice(position)
        if advice.source is Source.RULE:
            choices = choices_in(strategy.game, position)
            if choices.wrong and set(advice.moves) <= set(choices.right):
                by_rule.setdefault(advice.number, []).append((choices.risk, position))
    ranked = [
        (place, number, position)
        for number, found in by_rule.items()
        for place, (_, position) in enumerate(sorted(found, key=lambda each: -each[0])[:2])
    ]
    return [position for _, _, position in sorted(ranked)]
