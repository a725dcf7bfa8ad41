"""Streams the boards in a file. Each line is a row, a refused row, blank or a reported heading."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple, TextIO

from browser_engine import AmbiguousBoardError, BoardError, Game, MalformedBoardError
from browser_engine.english import quoted
from browser_engine.model import PLAYERS
from generator.data.layout import Layout, find_layout, roles, spells_board
from generator.errors import FileError

MAX_LINE = 4_000
SAMPLE_LINES = 100


class Row(NamedTuple):
    line_number: int
    text: str
    """The board, or the whole line if no board could be picked out."""
    named: dict[str, str]
    """The row's `result`, `turn`, `starts`, `plies` and `best_moves`, where it has them."""
    fault: BoardError | None = None


def read_rows(file: TextIO, game: Game, say: Callable[[str], None]) -> Iterator[Row]:
    """`say` is told of each line that is passed over as a title or header."""
    lines = _lines(file)
    sample = list(islice(lines, SAMPLE_LINES))
    filled = [line for _, line in sample if not _only_delimiters(line) and len(line) <= MAX_LINE]
    layout = find_layout(filled, game)
    blank_cells = any(
        re.search(r"(^|[,;\t])([,;\t])", line) for line in filled if layout.fits(line, game)
    )
    columns: dict[int, str] = {}
    headings: set[str] = set()
    above = any(layout.fits(line, game) for line in filled)
    for number, line in chain(sample, lines):
        try:
            if len(line) > MAX_LINE:
                raise MalformedBoardError(f"A line may be at most {MAX_LINE:,} characters long.")
            if _only_delimiters(line):
                if blank_cells and spells_board(line, game):
                    raise AmbiguousBoardError(
                        "This could be the empty board or a blank row. Write . in a cell, "
                        "or delete the row."
                    )
                continue
            above = above and not layout.fits(line, game)
            if line in headings or (above and _reads_as_words(line, layout)):
                say(f"Line {number} is taken as a title or header: {quoted(line)}")
                headings.add(line)
                columns = roles(layout.split(line)) or columns if layout.delimiter else {}
                continue
            yield _row(number, line, layout, columns, game)
        except BoardError as error:
            yield Row(number, line[:200], {}, error)


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered. A line past the limit is cut just past it."""
    number = 0
    while line := file.readline(MAX_LINE + 2):
        number += 1
        if number == 1 and "\0" in line:
            raise FileError("This is not a text file.")
        rest = line
        while rest and not rest.endswith("\n"):
            rest = file.readline(1 << 16)
        # Joining files leaves their byte-order marks in the middle, and DOS ends one with Ctrl-Z.
        line = line.removesuffix("\n").removeprefix("\ufeff").removesuffix("\x1a")
        if line.strip() or len(line) > MAX_LINE:
            yield number, line


def _only_delimiters(line: str) -> bool:
    return not line.strip(',;\t "')


def _reads_as_words(line: str, layout: Layout) -> bool:
    """Whether a line above the first board is a heading, and not a board with a slip in it."""
    if re.search(r"[OXox0.#_-]{5}", line) and re.search(r"[OX.]{2}", line):
        return len(re.findall("[A-Za-z]{3,}", re.sub("[OXox]{2,}", "", line))) > 2
    if re.fullmatch(r"[-=:|+ ]*[|=][-=:|+ ]*", line):  # The rule under a table's header.
        return True
    words = re.findall(r"[^\W_]+", line)
    others = sum(bool(word.strip("OXoxb0")) for word in words)
    if not layout.delimiter and re.fullmatch(r"[\d,\s]*/[\d,\s]*", line):
        return False  # Labels, with a slip in them.
    return others * 2 > len(words) and (len(words) > 3 or any(map(str.isalpha, words)))


def _row(number: int, line: str, layout: Layout, columns: dict[int, str], game: Game) -> Row:
    if layout.delimiter and not (layout.width or layout.named) and spells_board(line, game):
        return Row(number, line, {})
    fields = layout.split(line)
    board = layout.board(fields)
    others = {n: field.strip() for n, field in enumerate(fields) if n not in layout.columns}
    if "result" in columns.values() or "turn" in columns.values():
        return Row(number, board, {columns[n]: others[n] for n in others if n in columns})
    # As in the data file: the result follows the board, and then the turn.
    after = [field for n, field in others.items() if n > layout.columns[-1]]
    named = {columns[n]: others[n] for n in others if n in columns}
    named |= {"result": after[0]} if after else {}
    named |= {"turn": after[1]} if after[1:] and after[1].lower() in PLAYERS else {}
    return Row(number, board, named)
