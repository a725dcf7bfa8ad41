"""Compares someone's data file with the solver."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from browser_engine import BoardError, Game, ImpossibleBoardError
from browser_engine.analysis import Reading, read_position
from browser_engine.english import quoted
from browser_engine.model import Mark, Position
from browser_engine.solving import CompleteSolution
from browser_engine.stats import walk
from browser_engine.text import names_of
from generator.data.export import best_moves_field, plies_field
from generator.data.layouts.row import Row

_DRAW_WORDS = ("d", "draw", "drawn", "tie")


class FindingKind(StrEnum):
    WRONG = "wrong"
    DUPLICATE = "duplicate"
    IMPOSSIBLE = "impossible"
    UNREADABLE = "unreadable"
    MISSING = "missing"


class Finding(NamedTuple):
    kind: FindingKind
    line_number: int | None
    detail: str

    def __str__(self) -> str:
        where = f"Line {self.line_number}: {self.kind}" if self.line_number else "Missing"
        return f"{where}: {self.detail}"


def check_rows(
    rows: Iterable[Row], game: Game, solution: CompleteSolution, starts: Mark
) -> Iterator[Finding]:
    """Rows may come in any order and orientation, but one mark starts throughout."""
    lines: dict[Position, int] = {}
    for row in rows:
        if row.fault:
            yield Finding(FindingKind.UNREADABLE, row.number, str(row.fault))
            continue
        try:
            turn = row.named.get("turn") or None
            reading = read_position(
                row.text, game, solution, row.named.get("starts") or starts, turn
            )
        except BoardError as error:
            is_impossible = isinstance(error, ImpossibleBoardError)
            kind = FindingKind.IMPOSSIBLE if is_impossible else FindingKind.UNREADABLE
            yield Finding(kind, row.number, f"{quoted(row.text)}. {error}")
            continue
        first = lines.setdefault(game.canonical(reading.position), row.number)
        if first != row.number:
            detail = f"{reading.board} is the position on line {first}, up to symmetry."
            yield Finding(FindingKind.DUPLICATE, row.number, detail)
        if errors := list(_errors(row, reading, solution)):
            yield Finding(
                FindingKind.WRONG, row.number, f"{reading.board} has {'; and '.join(errors)}."
            )
    for position, *_ in walk(solution):
        if game.canonical(position) not in lines:
            turn_note = "" if game.traits.turn_follows_from_board else f", {position.turn} to move"
            yield Finding(
                FindingKind.MISSING, None, names_of(game, starts).marks(position.board) + turn_note
            )


def _errors(row: Row, reading: Reading, solution: CompleteSolution) -> Iterator[str]:
    position, names = reading
    value = solution.value(position)
    if value.winner is None:
        right: tuple[str, ...] = _DRAW_WORDS
    else:
        mark = names.marks(value.winner.mark)
        right = (mark, value.result, *(["0"] if mark == "O" else []))
    stated = row.named.get("result", "")
    if stated.lower() not in map(str.lower, right):
        yield f"the result {right[0]}, " + (
            f"not {quoted(stated)}" if stated else "but none is given"
        )
    plies = plies_field(value)
    if (stated := row.named.get("plies", plies)).removesuffix(".0") != plies:
        yield f"{plies or 'no'} plies to a win, not {quoted(stated)}"
    if "best_moves" in row.named:
        best = best_moves_field(solution, position)
        if set((stated := row.named["best_moves"]).split()) != set(best.split()):
            yield f"the best moves “{best}”, not {quoted(stated)}"
