"""Steers a round towards the positions that are due."""

import random

from ...model import Move
from ...play import History, trappy
from ...solving import Solution
from .syllabus import Syllabus, Way

LONGEST_ROUND = 20
"""In plies. It ends a round of a drawn game that could go on for ever."""


def opening(syllabus: Syllabus, target: Way) -> History:
    """Where a round must begin to be sure of coming to `target`: after the reader's last choice."""
    game = syllabus.game
    way = History(game, game.start, target.moves)
    begins = [0, len(target.moves) - LONGEST_ROUND // 2 if syllabus.is_endless else 0]
    for ply, position in enumerate(way.positions[:-1]):
        if position.turn is syllabus.strategy.side and len(syllabus.answers(position)) > 1:
            begins.append(ply + 1)
    return way.up_to(max(begins))


def defence(
    syllabus: Syllabus, due: list[Way], history: History, given: int, solution: Solution
) -> Move | None:
    """The opponent's move, or None if the round has no more to teach and would never end.

    `given` is how many of the history's moves were made before the round began.
    """
    position, game = history.position, syllabus.game
    if syllabus.is_endless and len(history.moves) - given >= LONGEST_ROUND:
        return None
    seen = {syllabus.shape(each) for each in history.positions if each.turn is not position.turn}
    replies: dict[str, list[Move]] = {}
    for move in history.legal_moves:
        if (shape := syllabus.shape(game.play(position, move))) not in seen:
            replies.setdefault(shape, []).append(move)
    for way in due:
        for shape in reversed(way.shapes):
            if shape in replies and way.shape not in seen:
                return random.choice(replies[shape])
    return None if syllabus.is_endless else random.choice(trappy(solution, position))
