"""Drawn grids, one after another. A board is never made from pieces of two.

Blank lines, captions and dividers part a file into blocks. A block must divide wholly into grids
of one height, or whole blocks must add up to one, as the layers of a cube do. Lines that do neither
are refused together. Every height is tried on the sample, and the engine says what is a board.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice, pairwise, product
from typing import NamedTuple

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from browser_engine.text import is_in_full
from generator.data.layouts.boards import cells_of, lines_up, spells_board
from generator.data.layouts.lines import Line, Source
from generator.data.layouts.row import Row, Say, passed_over, refused
from generator.errors import FileError

MAX_RUN = 100_000
"""Lines that may be held back because nothing has yet shown where a grid ends."""
_WIDEST_ROW = 500
_MOST_LINES_A_ROW = 4
"""Three for a tall cell, and one for a rule."""
_DIVIDERS_TRIED = 3
_CAPTIONS_REPORTED = 3
_CAPTION = re.compile(r".*\b(?![oxbe_]+\b)[^\W\d]{2}.*|\W*\d+[.:)]?\s*", re.IGNORECASE)
_RULE = re.compile(r"\s*[-=+*~_\u2500-\u257f]{4,}\s*")
_DIVIDER = re.compile(r"([-=*#~_─═])\1{2,}")

_Lines = list[Line]


def read_grids(source: Source, game: Game, say: Say, lines_to_beat: int) -> Iterator[Row] | None:
    """Declines unless more lines than `lines_to_beat` make grids, and at least a third of all."""
    sample = list(_without_captions(source.sample, game, lambda _: None))
    ways = _ways(sample, game) if len(sample) > lines_to_beat else ()
    trials = (way.trial(sample, source.has_more) for way in ways)
    fitting = [each for each in trials if each.read > max(lines_to_beat, each.unread / 2)]
    if not fitting:
        return None
    best = min(fitting, key=lambda each: (each.unread, -each.read / each.way.height))
    for rival in (each for each in fitting if each.unread == best.unread):
        for (number, one), (_, other) in zip(best.boards, rival.boards, strict=False):
            if one != other:
                raise FileError(
                    f"The grid at line {number} could be “{one}” or “{other}”. Write a dot for "
                    "each empty cell, and leave a blank line between grids."
                )
    return map(best.way.row, best.way.grids(_without_captions(source, game, say)))


class _Trial(NamedTuple):
    """What one way makes of the sample: its boards by their first lines, and counts of lines."""

    way: "_Way"
    boards: list[tuple[int, str]]
    read: int
    unread: int


class _Way(NamedTuple):
    """One way in which a file's grids may be drawn."""

    game: Game
    height: int
    """Lines in a grid, not counting blank ones."""
    divider: str | None
    """A line that is drawn between grids."""
    blank_row: str | None
    """The spaces that make a row of empty cells, where nothing else is drawn."""

    def trial(self, sample: _Lines, is_cut_short: bool) -> _Trial:
        lines = list(filter(self._is_drawn, sample))
        lines = lines[: len(lines) - len(lines) % self.height] if is_cut_short else lines
        grids = list(self.grids(lines))
        whole = [g for g in grids if self._is_whole(g) and spells_board(_text(g), self.game)]
        boards = [(g[0].number, cells) for g in whole if (cells := cells_of(_text(g), self.game))]
        read = sum(len(grid) for grid in whole if len(grid) == self.height)
        return _Trial(self, boards, read, unread=sum(map(len, grids)) - sum(map(len, whole)))

    def row(self, grid: _Lines) -> Row:
        first, last = grid[0].number, grid[-1].number
        if self._is_whole(grid):
            return Row(first, _text(grid))
        these = f"Lines {first} to {last} do" if last > first else "This does"
        fault = f"{these} not make whole grids, which have {self.height} lines in this file."
        return refused(first, _text(grid), MalformedBoardError(fault))

    def grids(self, lines: Iterable[Line]) -> Iterator[_Lines]:
        """The lines of each grid, and together those that do not make whole ones."""
        for run in filter(None, self._runs(filter(self._is_drawn, lines))):
            grids = [run[start : start + self.height] for start in range(0, len(run), self.height)]
            parted = (b[0].number > a[-1].number + 1 for a, b in pairwise(grids))
            if len(run) % self.height == 0 and (all(parted) or not _has_gaps(run)):
                yield from grids
            elif self._is_whole(run) or not all(_RULE.fullmatch(line.text) for line in run):
                yield run

    def _runs(self, lines: Iterable[Line]) -> Iterator[_Lines]:
        """Blocks that stand by themselves, and the others joined as far as the next wider gap."""
        run: _Lines = []
        widest = 0
        for _, group in groupby(enumerate(lines), lambda each: each[1].number - each[0]):
            block = [line for _, line in islice(group, MAX_RUN + 1)]
            if len(run) + len(block) > MAX_RUN:
                raise FileError(
                    f"Nothing shows where a grid ends in the {MAX_RUN:,} lines from line "
                    f"{(run or block)[0].number}. Leave a wider gap between grids than within one."
                )
            gap = block[0].number - run[-1].number if run else 0
            if len(block) % self.height == 0 or self._is_whole(block):
                yield from (run, block)
                run, widest = [], 0
            elif len(run) % self.height == 0 and gap > widest:
                yield run
                run, widest = block, 0
            else:
                run += block
                widest = max(widest, gap)
        yield run

    def _is_drawn(self, line: Line) -> bool:
        return line.text == self.blank_row or line.text.strip() not in ("", self.divider)

    def _is_whole(self, lines: _Lines) -> bool:
        """A block that is a board by itself may be drawn in another way than the rest."""
        text, texts, game = _text(lines), [line.text for line in lines], self.game
        are_rows = (len(lines) == 1 or lines_up(each, texts, game) for each in texts)
        if _RULE.fullmatch(text) or (not is_in_full(text, game.topology) and all(are_rows)):
            return False  # A rule, or too few rows with their spaces, spell a board only by chance.
        return len(lines) == self.height or (not _has_gaps(lines) and spells_board(text, game))


def _ways(sample: _Lines, game: Game) -> Iterator[_Way]:
    topology, drawn = game.topology, [line.text for line in sample if line.text.strip()]
    tallest = _MOST_LINES_A_ROW * topology.row_count + 2 * len(topology.panels)
    dividers = list(dict.fromkeys(filter(_DIVIDER.fullmatch, map(str.strip, drawn))))
    widths = {len(line) for line in drawn if line.strip() not in dividers}
    is_bare = widths == {topology.row_length} and " " in "".join(drawn)
    heights = range(2, min(len(sample), tallest) + 1)
    for height, divider in product(heights, [None, *dividers[:_DIVIDERS_TRIED]]):
        yield _Way(game, height, divider, " " * topology.row_length if is_bare else None)


def _without_captions(lines: Iterable[Line], game: Game, say: Say) -> Iterator[Line]:
    """A caption has words, or is a lone number, and the engine has no use for it."""
    captions = 0
    for line in lines:
        text = line.text
        if len(text) <= _WIDEST_ROW and (not _CAPTION.fullmatch(text) or is_a_row(text, game)):
            yield line
        elif (captions := captions + 1) <= _CAPTIONS_REPORTED:
            say(passed_over(line))
    if captions > _CAPTIONS_REPORTED:
        say(f"In all, {counted(captions, 'line')} were taken as titles.")


@lru_cache(maxsize=1024)
def is_a_row(text: str, game: Game) -> bool:
    """Rows such as `X, None, None` have words too. Enough copies of a row make a board."""
    if len(text.strip()) == game.topology.row_length and text.strip().isdigit():
        return True
    # Without its heading, and any code or brackets round it.
    row = re.sub(r"^\s*\d+[:\]]?\s|^[^\[]*(?=\[)|[\[\](),]+\s*$|[\[\]]", " ", text)
    return spells_board(text, game) or spells_board(f"{row}\n" * game.topology.row_count, game)


def _text(lines: _Lines) -> str:
    return "\n".join(line.text for line in lines)


def _has_gaps(lines: _Lines) -> bool:
    return lines[-1].number - lines[0].number >= len(lines)
