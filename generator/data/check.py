"""Compares someone's data file with the solver."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from browser_engine import BoardError, ImpossibleBoardError
from browser_engine.analysis import Reading, read_position
from browser_engine.english import quoted, sentence
from browser_engine.model import Mark, State, Value
from browser_engine.solving import CompleteSolution
from browser_engine.stats import walk
from browser_engine.text import names_of, split_flags
from generator.data.export import best_moves_field, plies_field
from generator.data.layouts.row import Column, Role, Row
from generator.data.results import Meaning, Truth, is_somebodys_view, plain_meaning, spelling_of
from generator.data.turns import starts_and_turn

COMPARED = (Role.RESULT, Role.PLIES, Role.BEST_MOVES)
_NO_PLIES = ("", "-", "na", "n/a", "nan", "none", "null")
_MOST_SLIPS = 2
"""A strange result that is given more often than this is a spelling, and not a slip."""


class FindingKind(StrEnum):
    WRONG = "wrong"
    DUPLICATE = "duplicate"
    IMPOSSIBLE = "impossible"
    UNREADABLE = "unreadable"
    MISSING = "missing"


class Finding(NamedTuple):
    kind: FindingKind
    row: Row | None
    detail: str

    def __str__(self) -> str:
        where = f"{sentence(self.row.place)}: {self.kind}" if self.row else "Missing"
        return f"{where}: {self.detail}"


class Checker:
    """Rows may come in any order and orientation. `starts` is for those that do not say."""

    def __init__(
        self,
        solution: CompleteSolution,
        starts: Mark,
        meanings: Mapping[str, Meaning] | None = None,
        partial: bool = False,
    ) -> None:
        self.solution, self.game, self.starts = solution, solution.game, starts
        self.meanings, self.partial = meanings or {}, partial
        self.rows = 0
        self.columns: dict[Column, None] = {}
        """Those that the rows had, in order."""
        self.results: defaultdict[str, Counter[Truth]] = defaultdict(Counter)
        """For each spelling of a result, how its rows really turn out."""
        self.unclear: dict[str, list[Finding]] = {}
        """The spellings that could not be checked, with what to say if they prove to be slips."""
        self._places: dict[State, str] = {}
        self._orientations: dict[tuple[State, Mark], str] = {}

    @property
    def positions(self) -> int:
        """How many the rows covered, up to symmetry."""
        return len(self._places)

    @property
    def compares_values(self) -> bool:
        """Whether the rows said anything about their positions that the solver could judge."""
        return any(column.role in COMPARED for column in self.columns)

    def findings(self, rows: Iterable[Row]) -> Iterator[Finding]:
        columns: tuple[Column, ...] = ()
        for row in rows:
            self.rows += 1
            if row.columns is not columns:
                self.columns |= dict.fromkeys(columns := row.columns)
            yield from self.check(row)
        yield from self._slips()
        if not self.partial:
            yield from self._missing()

    def check(self, row: Row) -> Iterator[Finding]:
        if row.fault:
            yield Finding(FindingKind.UNREADABLE, row, str(row.fault))
            return
        try:
            _, flags = split_flags(row.text)
            starts, turn = starts_and_turn(row, self.game, flags.get("starts", self.starts))
            reading = read_position(row.text, self.game, self.solution, starts, turn)
        except BoardError as error:
            is_impossible = isinstance(error, ImpossibleBoardError)
            kind = FindingKind.IMPOSSIBLE if is_impossible else FindingKind.UNREADABLE
            yield Finding(kind, row, f"{quoted(row.text)}. {error}")
            return
        if repeat := self._repeat(row, reading):
            yield Finding(FindingKind.DUPLICATE, row, repeat)
        value = self.solution.value(reading.position)
        errors = [*self._wrong_result(row, reading, value), *self._wrong_play(row, reading, value)]
        if errors:
            yield _wrong(row, reading, errors)

    def _repeat(self, row: Row, reading: Reading) -> str:
        """A partial file may have a position in several orientations, as most data sets do."""
        place = row.place
        first = self._places.setdefault(self.game.canonical(reading.position), place)
        if self.partial:
            first = self._orientations.setdefault((reading.position, reading.names.starts), place)
        if first == place:
            return ""
        how = "" if self.partial else ", up to symmetry"
        return f"{reading.board} is the position on {first}{how}."

    def _wrong_result(self, row: Row, reading: Reading, value: Value) -> Iterator[str]:
        if (stated := row.named.get(Role.RESULT)) is None:
            return
        truth = Truth(value.winner, reading.names.starts, reading.position.turn)
        spelling = spelling_of(stated)
        meaning = self.meanings.get(spelling) or plain_meaning(spelling)
        self.results[spelling][truth] += 1
        if meaning and meaning.holds(truth):
            return
        given = f"not {quoted(stated)}" if stated else "but none is given"
        error = f"the result {truth.mark or 'd'}, {given}"
        if meaning:
            yield error
        elif len(slips := self.unclear.setdefault(spelling, [])) <= _MOST_SLIPS:
            slips.append(_wrong(row, reading, [error]))

    def _wrong_play(self, row: Row, reading: Reading, value: Value) -> Iterator[str]:
        if (stated := row.named.get(Role.PLIES)) is not None:
            plies = plies_field(value)
            if ("" if stated.lower() in _NO_PLIES else stated.removesuffix(".0")) != plies:
                yield f"{plies or 'no'} plies to a win, not {quoted(stated)}"
        if (stated := row.named.get(Role.BEST_MOVES)) is not None:
            best = best_moves_field(self.solution, reading.position)
            if set(stated.split()) != set(best.split()):
                yield f"the best moves “{best}”, not {quoted(stated)}"

    def _slips(self) -> Iterator[Finding]:
        """Among results that are mostly clear, a rare spelling is a slip, and 0 may be an O."""
        counts = {spelling: truths.total() for spelling, truths in self.results.items()}
        unclear = sum(counts[spelling] for spelling in self.unclear)
        clear = sum(counts.values()) - unclear
        zeros = {truth.mark for truth in self.results.get("0", ())}
        if clear and zeros == {Mark.NOUGHT} and self.unclear.keys() == {"0"}:
            self.unclear.clear()
        for spelling, slips in list(self.unclear.items()):
            if clear > unclear and len(slips) <= _MOST_SLIPS and not is_somebodys_view(spelling):
                del self.unclear[spelling]
                yield from slips

    def _missing(self) -> Iterator[Finding]:
        game, names = self.game, names_of(self.game, self.starts)
        for position, *_ in walk(self.solution):
            if game.canonical(position) not in self._places:
                turn = "" if game.traits.turn_follows_from_board else f", {position.turn} to move"
                yield Finding(FindingKind.MISSING, None, names.marks(position.board) + turn)


def _wrong(row: Row, reading: Reading, errors: list[str]) -> Finding:
    return Finding(FindingKind.WRONG, row, f"{reading.board} has {'; and '.join(errors)}.")
