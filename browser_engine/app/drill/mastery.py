"""What the reader has mastered and missed, as the browser keeps it.

Each position has its latest first try: "right STAMP" or "wrong MOVES". The stamp is of the moves
that were right, so a new strategy undoes only what it changes. The moves are the way there, by
which a mistake comes back even if it was made outside the syllabus.
"""

import random
from collections import Counter
from typing import NamedTuple

from ...errors import AddressError
from ...model import State
from ...play import History
from ...strategy import Source
from ..request import Request
from .syllabus import Syllabus, Way

_RIGHT, _WRONG = "right ", "wrong "
_MOST_MISSED = 50
"""Only so many of the latest mistakes come back ahead of the rest, as each must be replayed."""


class Tally(NamedTuple):
    mastered: int
    total: int


class Mastery:
    def __init__(self, request: Request, syllabus: Syllabus) -> None:
        self._saved, self._game, self.syllabus = request.saved, request.saved_name, syllabus
        self._prefix = f"{syllabus.strategy.side} "

    def note_right(self, position: State) -> None:
        shape = self.syllabus.shape(position)
        entry = _RIGHT + self.syllabus.stamp(position) if shape in self.syllabus.ways else None
        if entry != self._entries().get(shape):
            self._saved.set_drilled(self._game, self._prefix + shape, entry)

    def note_wrong(self, history: History) -> None:
        key = self._prefix + self.syllabus.shape(history.position)
        self._saved.set_drilled(self._game, key, f"{_WRONG}{history}")

    def mastered(self) -> set[str]:
        """The shapes."""
        ways, stamp = self.syllabus.ways, self.syllabus.stamp
        return {
            shape
            for shape, entry in self._entries().items()
            if shape in ways and entry == _RIGHT + stamp(ways[shape].position)
        }

    def missed(self) -> list[Way]:
        """The oldest first."""
        wrong = [item for item in self._entries().items() if item[1].startswith(_WRONG)]
        ways = (self._way_to(shape, entry) for shape, entry in wrong[-_MOST_MISSED:])
        return [way for way in ways if way]

    def due(self) -> list[Way]:
        """What to practise, in order: mistakes, then what is new. Failing those, all of it."""
        ways, mastered = self.syllabus.ways, self.mastered()
        due = self.missed() + [way for shape, way in ways.items() if shape not in mastered]
        return due or random.sample(list(ways.values()), len(ways))

    def tallies(self) -> dict[tuple[Source, int], Tally]:
        """By the source and number of the rule that decides. All the diagrams count as one."""
        advice, mastered = self.syllabus.advice, self.mastered()
        rules = {}
        for shape, way in self.syllabus.ways.items():
            _, source, number = advice(way.position)
            rules[shape] = (source, number if source is Source.RULE else 0)
        done = Counter(rules[shape] for shape in mastered)
        return {rule: Tally(done[rule], total) for rule, total in Counter(rules.values()).items()}

    def _way_to(self, shape: str, entry: str) -> Way | None:
        """None if the entry is damaged, or the strategy no longer goes there."""
        if shape in self.syllabus.ways:
            return self.syllabus.ways[shape]
        game = self.syllabus.game
        try:
            history = History.read(game, game.start, entry.removeprefix(_WRONG))
        except AddressError:
            return None
        way = self.syllabus.way_of(history.moves)
        return way if way and way.shape == shape else None

    def _entries(self) -> dict[str, str]:
        """By shape, the newest last."""
        return {
            key.removeprefix(self._prefix): entry
            for key, entry in self._saved.drilled(self._game).items()
            if key.startswith(self._prefix)
        }
