"""Chooses positions in which to practise a strategy."""

from collections.abc import Iterable
from itertools import islice

from .meeting import Meeting, meetings
from .scenes import Scene, choices_in
from .strategy import Source, Strategy

_MOST_MEETINGS, _MOST_EXERCISES = 200, 3


def exercises_for(strategy: Strategy, shown: Iterable[Scene]) -> list[Meeting]:
    """Early positions that are easy to get wrong, for different rules where it can.

    It leaves out those that a page has `shown` with their answers.
    """
    game = strategy.game
    known = {game.canonical(scene.position) for scene in shown}
    by_rule: dict[int, list[tuple[float, Meeting]]] = {}
    for meeting in islice(meetings(strategy), _MOST_MEETINGS if strategy.rules else 0):
        position, _, advice = meeting
        if advice.source is Source.RULE and game.canonical(position) not in known:
            choices = choices_in(game, position)
            if choices.wrong and set(advice.moves) <= set(choices.right):
                by_rule.setdefault(advice.number, []).append((choices.risk, meeting))
    ranked = [
        (place, number, meeting)
        for number, found in by_rule.items()
        for place, (_, meeting) in enumerate(sorted(found, key=lambda each: -each[0])[:2])
    ]
    return [meeting for _, _, meeting in sorted(ranked)[:_MOST_EXERCISES]]
