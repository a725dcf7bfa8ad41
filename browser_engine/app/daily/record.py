"""How each day's puzzle has gone for the reader, and their streak."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from ...english import counted, listed
from ..saved import Saved

DAY = timedelta(days=1)
_ENTRY = re.compile(r"(open|solved) ([0-9]{1,6}) ([01])")


class Record(NamedTuple):
    is_solved: bool = False
    wrong_moves: int = 0
    had_hint: bool = False

    def __str__(self) -> str:
        return f"{'solved' if self.is_solved else 'open'} {self.wrong_moves} {int(self.had_hint)}"

    @property
    def words(self) -> str:
        costs = [counted(self.wrong_moves, "wrong move")] if self.wrong_moves else []
        costs += ["a hint"] if self.had_hint else []
        return f"Solved with {listed(costs)}" if costs else "Solved at the first try"


def records(saved: Saved) -> dict[date, Record]:
    return dict(_sound_records(saved))


def _sound_records(saved: Saved) -> Iterator[tuple[date, Record]]:
    for day, entry in saved.daily().items():
        if parts := _ENTRY.fullmatch(entry):
            with suppress(ValueError):
                record = Record(parts[1] == "solved", int(parts[2]), parts[3] == "1")
                yield date.fromisoformat(day), record


def streak(saved: Saved, today: date) -> int:
    """How many days running have been solved. It lasts until today's puzzle has been missed."""
    solved = {day for day, record in records(saved).items() if record.is_solved}
    last = today if today in solved else today - DAY
    return sum(1 for _ in takewhile(lambda back: last - back * DAY in solved, count()))
