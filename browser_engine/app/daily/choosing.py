"""Chooses a date's puzzle from the site's games. Nothing else affects it."""

from datetime import date
from random import Random
from typing import NamedTuple

from ...game import Game
from ...model import State
from ...play import Level, PuzzleKind, graded_puzzles
from ...solving import REPEATABLE_EFFORT, Progress, is_searched, solution_for
from ..site import Site

_BY_WEEKDAY = 2 * [Level.EASY] + 3 * [Level.MEDIUM] + 2 * [Level.HARD]
"""From Monday."""


class Puzzle(NamedTuple):
    game: Game
    position: State
    level: Level


def puzzle_for(day: date, site: Site, progress: Progress | None) -> Puzzle | None:
    """A searched game is a last resort, as its puzzles take long to find."""
    # Unlike `choice` and `shuffle`, `random` is the same in every version of Python.
    chance, level = Random(day.toordinal()), _BY_WEEKDAY[day.weekday()]
    ids = sorted(sorted(site.games), key=lambda _: chance.random())
    for searched in (False, True):
        for game in (each for each in map(site.game, ids) if is_searched(each) is searched):
            solution = solution_for(game, progress).with_effort(REPEATABLE_EFFORT)
            if positions := graded_puzzles(solution, PuzzleKind.WIN, progress)[level]:
                return Puzzle(game, positions[int(chance.random() * len(positions))], level)
    return None
