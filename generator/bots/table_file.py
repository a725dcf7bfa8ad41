"""Reads a bot's table from a file, and says once how it was read."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from browser_engine import BoardError, Game, Position
from browser_engine.api import actions_of, code_of
from browser_engine.english import counted, listed, quoted
from generator.bots.table_kinds import Kind, Scored, kind_of
from generator.bots.table_rows import TableRow, table_row
from generator.data.layouts.boards import spells_board
from generator.data.rows import no_boards, read_rows
from generator.errors import FileError
from generator.text_files import open_text

_CELL_ZERO = re.compile(r"(?<![0-9])0(?![0-9])")


class Entry(NamedTuple):
    place: str
    moves: tuple[str, ...]
    """As the table writes them, unless they have scores."""
    scores: dict[str, float]
    mover: str
    starts: str
    """These two are in lower case, or "" if the row does not say."""

    def applies_to(self, position: Position) -> bool:
        movers = ("", position.turn, position.mark.lower())
        return self.mover in movers and self.starts in ("", position.starts.lower())


class TableFile(NamedTuple):
    entries: dict[str, list[Entry]]
    """By board."""
    is_in_numbers: bool
    how_read: str
    """Nothing, for a plain table of moves."""


def read_table(path: Path, game: Game, say: Callable[[str], None], from_zero: bool) -> TableFile:
    rows = []
    with open_text(path) as file:
        for row in read_rows(file, game, say):
            if not row.text.startswith("# ") or spells_board(row.text, game):  # Not a comment.
                with _blaming(path, row.place):
                    rows.append(table_row(row, game))
    if not rows:
        raise no_boards(path)
    with _blaming(path):
        kind = kind_of(rows, game)
    scored = []
    for each in rows:
        with _blaming(path, each.place):
            scored.append(kind.read(each))
    is_in_numbers = any(each.is_in_numbers for each in rows)
    entries: defaultdict[str, list[Entry]] = defaultdict(list)
    if not kind.has_scores:
        for each, moves in zip(rows, scored, strict=True):
            written = tuple(move for move, _ in moves)
            entries[each.board].append(Entry(each.place, written, {}, each.mover, each.starts))
        how_read = kind.description and f"The table was read as {kind.description}."
        return TableFile(dict(entries), is_in_numbers, how_read)
    # Illegal moves are passed over in a table of scores, so a shift by one would go unnoticed.
    has_zero = any(_CELL_ZERO.search(move) for moves in scored for move, _ in moves)
    from_zero = kind.has_own_numbers and (from_zero or has_zero)
    for (board, _, _), entry in _merged(path, rows, scored, game, from_zero).items():
        entries[board].append(entry)
    return TableFile(dict(entries), is_in_numbers, _how_read(kind, rows, len(entries), from_zero))


def _merged(
    path: Path, rows: Sequence[TableRow], scored: Sequence[Scored], game: Game, from_zero: bool
) -> dict[tuple[str, str, str], Entry]:
    """One entry for each position, with all of its scores."""
    entries: dict[tuple[str, str, str], Entry] = {}
    actions = set(actions_of(game))
    for row, moves in zip(rows, scored, strict=True):
        entry = entries.setdefault(row.position, Entry(row.place, (), {}, row.mover, row.starts))
        with _blaming(path, row.place):
            for move, score in moves:
                if score is None or math.isnan(score):
                    continue
                if (code := code_of(move, game, from_zero)) not in actions:
                    first = 0 if from_zero else 1
                    raise FileError(f"{quoted(move)} is no move, with cells numbered from {first}.")
                if entry.scores.setdefault(code, score) != score:
                    raise FileError(
                        f"The move {quoted(move)} already has another score for this board. Keep "
                        "one table, or say whose each row is in a column headed `mark`."
                    )
    return entries


def _how_read(kind: Kind, rows: Sequence[TableRow], boards: int, from_zero: bool) -> str:
    numbering = (
        f", with cells numbered from {0 if from_zero else 1}" if kind.has_own_numbers else ""
    )
    unused = [quoted(heading) for heading in rows[0].fields if heading not in kind.used]
    return (
        f"The table was read as {kind.description}{numbering}. It has {counted(boards, 'board')}. "
        "The bot plays a legal move with the highest score, and every tie is tried."
        + (f" Not used: {listed(unused[:5])}." if unused else "")
    )


@contextmanager
def _blaming(path: Path, place: str = "") -> Iterator[None]:
    try:
        yield
    except (BoardError, FileError) as error:
        raise FileError(f"{path}{place and ', '}{place}: {error}") from None
