"""Gives each fully solved game of a build its strategies."""

from collections.abc import Sequence
from typing import Any

from browser_engine import OxoError
from browser_engine.model import PLAYERS, Player
from browser_engine.solving import Progress
from browser_engine.strategy import Strategy
from generator.errors import ChapterError
from generator.runtime import CacheError
from generator.site.guide import Section
from generator.site.workers import run_in_workers
from generator.strategies import strategy_for

_STAGE = "Finding the strategies"


def add_strategies(sections: Sequence[Section], progress: Progress) -> None:
    """A searched game has none, and any that is stated for it is refused."""
    tasks = [
        (number, side)
        for number, section in enumerate(sections)
        for side in PLAYERS
        if not section.solution.is_searched or side in section.stated
    ]
    progress(_STAGE, 0)
    records = run_in_workers(_record, sections, tasks)
    for done, ((number, side), record) in enumerate(zip(tasks, records, strict=True), 1):
        section = sections[number]
        section.strategies[side] = Strategy.from_json(section.game, side, record)
        progress(_STAGE, done / len(tasks))


def _record(sections: Sequence[Section], task: tuple[int, Player]) -> dict[str, Any]:
    number, side = task
    section = sections[number]
    stated = section.stated.get(side)
    if stated and section.solution.is_searched:
        raise ChapterError(
            f"{stated.path}: {section.game.name} is too large to solve in full, so no rules can "
            "be proven for it."
        )
    try:
        return strategy_for(section.game, side, stated=stated).as_json()
    except OxoError as error:
        if stated and not isinstance(error, CacheError):
            raise ChapterError(f"{stated.path}: {error}") from None
        raise
