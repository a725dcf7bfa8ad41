"""Tells what kind of table some rows make: each reader accepts them all, or declines."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from browser_engine import Game
from browser_engine.api import actions_of
from browser_engine.english import listed, quoted
from generator.bots.table_rows import MOVE_NAMES, UNNAMED, TableRow, words_in
from generator.data.layouts.headers import SCORE_OF_A_MOVE, key_of
from generator.data.results import is_somebodys_view, plain_meaning
from generator.errors import FileError

_SCORE_NAMES = (
    *("q", "qvalue", "qval", "qvalues", "value", "actionvalue", "score", "scores", "values"),
    *("prob", "probability", "policy", "weight", "beads"),
)
_BARE_MOVE = re.compile(r"a?[ _]?([0-9][-0-9a-z]*|swap|[(\[]?[0-9]+, ?[0-9]+[)\]]?)", re.IGNORECASE)
_NO_SCORE = ("", "null", "none", "nan", "na")
_A_LABEL = re.compile(r"|.*id|n|no|number|index|row|game|notes?|comments?|(column|unnamed)[01]")
"""The heading of a column that tells rows apart, and says nothing of their moves."""

Scored = list[tuple[str, float | None]]
"""Moves as the table writes them, each with its score if it is a table of scores."""


class Kind(NamedTuple):
    description: str
    read: Callable[[TableRow], Scored]
    used: set[str]
    """The headings that it reads."""
    has_scores: bool = True
    has_own_numbers: bool = True
    """False if the moves are known by their places in a list, and so are written as we do."""


def kind_of(rows: Sequence[TableRow], game: Game) -> Kind:
    """A column that is headed as the move is believed before any others."""
    readers = _a_row_for_each_move, _a_column_for_each_move, _lists_of_scores, _plain_moves
    return next(kind for read in readers if (kind := read(rows, game)))


def _move_headings(row: TableRow) -> list[str]:
    """One column, or a row's and a column's."""
    if move := row.heading(MOVE_NAMES):
        return [move]
    pair = [row.heading(("row",)), row.heading(("col", "column"))]
    return [heading for heading in pair if heading] if all(pair) else []


def _named_moves(row: TableRow) -> list[str]:
    words = [word for heading in _move_headings(row) for word in words_in(row.fields[heading])]
    return _as_a_pair(words) if len(_move_headings(row)) == len(words) == 2 else words


def _as_a_pair(words: list[str]) -> list[str]:
    return [f"({', '.join(words)})"] if words else []


def _are_pairs(lists: Sequence[list[str]], game: Game) -> bool:
    """`[1, 2]` is two moves, unless every list has two numbers, and none reaches a later cell."""
    most = max(game.topology.row_count, game.topology.row_length)
    filled = [words for words in lists if words]
    are_small = all(len(w) < 4 and w.isdecimal() and int(w) <= most for ws in filled for w in ws)
    return len(filled) > 1 and are_small and all(len(words) == 2 for words in filled)


def _a_row_for_each_move(rows: Sequence[TableRow], game: Game) -> Kind | None:
    scores = [h for h in rows[0].fields if key_of(h) in _SCORE_NAMES and _is_numeric(rows, h)]
    # With one row for each position, its move is the move, whatever its score.
    has_rivals = len({row.position for row in rows}) < len(rows)
    if not (moves := _move_headings(rows[0])) or not scores or not has_rivals:
        return None
    if len(scores) > 1:
        raise FileError(
            f"A move's score could be {listed(map(quoted, scores), 'or')}. Rename the others."
        )
    group = _as_a_pair if _are_pairs(list(map(_named_moves, rows)), game) else list

    def read(row: TableRow) -> Scored:
        score = _score(row.fields.get(scores[0], ""))
        return [(move, score) for move in group(_named_moves(row))]

    where = f"under {quoted(scores[0])}"
    return Kind(f"a score for one move on each row, {where}", read, {*moves, *scores})


def _a_column_for_each_move(rows: Sequence[TableRow], game: Game) -> Kind | None:
    headings = dict.fromkeys(heading for row in rows for heading in row.fields)
    moves = _moves_named(headings, SCORE_OF_A_MOVE) or _moves_named(headings, _BARE_MOVE)
    if not moves or _move_headings(rows[0]):
        return None

    def read(row: TableRow) -> Scored:
        return [(moves[h], _score(value)) for h, value in row.fields.items() if h in moves]

    return Kind("a score under the name of each move", read, set(moves))


def _moves_named(headings: dict[str, None], pattern: re.Pattern[str]) -> dict[str, str]:
    return {h: found[1].lower() for h in headings if (found := pattern.fullmatch(h.strip()))}


def _lists_of_scores(rows: Sequence[TableRow], game: Game) -> Kind | None:
    actions = actions_of(game)
    heading = rows[0].heading((*_SCORE_NAMES, "entry"))
    is_headless = all(UNNAMED.fullmatch(key_of(each)) for each in rows[0].fields)

    def numbers(row: TableRow) -> list[str]:
        if is_headless and len(row.fields) >= len(actions):  # Some may be blank.
            return list(row.fields.values())[-len(actions) :]
        return words_in(row.fields.get(heading, "")) if heading else row.unexplained

    lengths = [len(numbers(row)) for row in rows]
    if _move_headings(rows[0]) or lengths.count(len(actions)) * 2 <= len(rows):
        return None

    def read(row: TableRow) -> Scored:
        if len(scores := numbers(row)) not in (0, len(actions)):
            raise FileError(f"It has {len(scores)} scores, and other rows have {len(actions)}.")
        return list(zip(actions, map(_score, scores), strict=False))

    used = {heading} if heading else set(rows[0].fields)
    description = f"a list of {len(actions)} scores for each board, in order of cell"
    return Kind(description, read, used, has_own_numbers=False)


def _plain_moves(rows: Sequence[TableRow], game: Game) -> Kind:
    def words(row: TableRow) -> list[str]:
        return _named_moves(row) if _move_headings(row) else row.unexplained

    def is_one_field(row: TableRow) -> bool:
        return bool(_move_headings(row)) or "entry" in row.fields

    are_pairs = is_one_field(rows[0]) and _are_pairs(list(map(words, rows)), game)

    def read(row: TableRow) -> Scored:
        moves = _as_a_pair(words(row)) if are_pairs else words(row)
        if len(moves) > 1 and not is_one_field(row):
            raise FileError(
                f"The move could be {listed(map(quoted, moves[:3]), 'or')}. Give it in a column "
                "headed `move`, and any score in one headed `score`."
            )
        return [(move, None) for move in moves]

    if any(re.fullmatch(r"-?[0-9]*\.[0-9]+", word) for row in rows for word in words(row)[:1]):
        raise FileError(
            "This table has one value for each board, and no moves. Only your program knows whose "
            "value that is, so grade the function that uses it, with --function."
        )
    used = set(_move_headings(rows[0]))
    _refuse_a_ranking(rows, used, words)
    return Kind("a row and a column for each board" if are_pairs else "", read, used, False)


def _refuse_a_ranking(
    rows: Sequence[TableRow], used: set[str], moves_of: Callable[[TableRow], list[str]]
) -> None:
    """Where a board has several rows, a column that tells them apart may say which is played."""
    alike: defaultdict[tuple[str, ...], list[TableRow]] = defaultdict(list)
    for row in rows if used else ():
        alike[row.position].append(row)
    for group in alike.values():
        if len({tuple(moves_of(row)) for row in group}) == 1:
            continue
        for heading in (h for h in group[0].fields if h not in used):
            values = {row.fields.get(heading, "").strip().lower() for row in group}
            is_label = _A_LABEL.fullmatch(key_of(heading))
            if len(values) > 1 and not is_label and any(map(_is_a_rating, values)):
                raise FileError(
                    f"{group[0].place.capitalize()} and others give different moves for one board, "
                    f"and {quoted(heading)} may say which is played. Head that column `score` if "
                    "it is a number and the highest is best, or `note` if every move counts."
                )


def _is_a_rating(value: str) -> bool:
    return _is_a_number(value) or is_somebodys_view(value) or plain_meaning(value) is not None


def _is_numeric(rows: Sequence[TableRow], heading: str) -> bool:
    return any(_is_a_number(row.fields.get(heading, "")) for row in rows)


def _is_a_number(text: str) -> bool:
    try:
        return not math.isnan(_score(text))
    except FileError:
        return False


def _score(text: str) -> float:
    """NaN if there is none. A spreadsheet may write a comma for the point."""
    text = re.sub(r"np\.\w+\((.*)\)", r"\1", text.strip().lower())
    try:
        return math.nan if text in _NO_SCORE else float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        raise FileError(f"{quoted(text)} is not a score.") from None
