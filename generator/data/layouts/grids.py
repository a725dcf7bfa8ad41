"""Drawn grids, one after another. A board is never made from pieces of two.

Blank lines, captions and dividers part a file into blocks. The grids all have one height, which
the sample shows. A block must divide wholly into grids, or whole blocks must add up to one, as the
layers of a cube do. Lines that do neither are refused together.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice, pairwise, product
from typing import NamedTuple

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.boards import cells_of, is_written_in_full, spells_board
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


class Grids(NamedTuple):
    """One way in which a file's grids may be drawn."""

    game: Game
    height: int
    """Lines in a grid, not counting blank ones."""
    divider: str | None
    """A line that is drawn between grids."""
    blank_row: str | None
    """The spaces that make a row of empty cells, where nothing else is drawn."""

    def rows(self, lines: Iterable[Line], say: Say) -> Iterator[Row]:
        for grid, is_whole in self.grids(self.drawn(lines, say)):
            first, last = grid[0].number, grid[-1].number
            if is_whole:
                yield Row(first, _text(grid))
                continue
            these = f"Lines {first} to {last} do" if last > first else "This does"
            fault = f"{these} not make whole grids, which have {self.height} lines in this file."
            yield refused(first, _text(grid), MalformedBoardError(fault))

    def drawn(self, lines: Iterable[Line], say: Say) -> Iterator[Line]:
        """Without the blank lines, captions and dividers."""
        captions = 0
        for line in lines:
            if _is_caption(line.text, self.game):
                if (captions := captions + 1) <= _CAPTIONS_REPORTED:
                    say(passed_over(line))
            elif line.text == self.blank_row or line.text.strip() not in ("", self.divider):
                yield line
        if captions > _CAPTIONS_REPORTED:
            say(f"In all, {counted(captions, 'line')} were taken as titles.")

    def grids(self, lines: Iterable[Line]) -> Iterator[tuple[_Lines, bool]]:
        """The lines of each grid, and whether they are a whole one."""
        for run in filter(None, self._runs(lines)):
            grids = [run[start : start + self.height] for start in range(0, len(run), self.height)]
            parted = [b[0].number > a[-1].number + 1 for a, b in pairwise(grids)]
            divides = len(run) % self.height == 0 and (all(parted) or not _has_gaps(run))
            if divides and (len(grids) == 1 or self.cells(grids[0]) or not self._is_one_board(run)):
                yield from ((grid, True) for grid in grids)
            elif self._is_one_board(run):
                yield run, True
            elif not all(_RULE.fullmatch(line.text) for line in run):
                yield run, False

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
            if len(block) % self.height == 0 or self._is_one_board(block):
                yield from (run, block)
                run, widest = [], 0
            elif len(run) % self.height == 0 and gap > widest:
                yield run
                run, widest = block, 0
            else:
                run += block
                widest = max(widest, gap)
        yield run

    def _is_one_board(self, lines: _Lines) -> bool:
        """It may be drawn in another way than the rest."""
        return not _has_gaps(lines) and self.cells(lines) is not None

    def cells(self, grid: _Lines) -> str | None:
        """As `cells_of`, but rules and spaces may not stand in for rows that are not there."""
        topology, lines = self.game.topology, (line.text.strip() for line in grid)
        widths = {topology.row_length, 0 if topology.is_flat else topology.panel_size}
        rows = [line for line in lines if len(line) in widths or not _RULE.fullmatch(line)]
        if len(rows) < topology.row_count and not is_written_in_full("".join(rows), self.game):
            return None
        return cells_of(_text(grid), self.game)


def find_grids(source: Source, game: Game, lines_to_beat: int) -> Grids | None:
    """How the sample's grids are drawn, if more of it than `lines_to_beat` is grids."""
    drawn = [line for line in source.filled if not _is_caption(line, game)]
    faults, boards = {}, {}
    for way in _ways(drawn, game) if len(drawn) > max(lines_to_beat, 1) else ():
        lines = list(way.drawn(source.sample, lambda _: None))
        if source.has_more:  # The sample may stop in the middle of a grid.
            lines = lines[: len(lines) - len(lines) % way.height]
        grids = [
            (grid, way.cells(grid) if is_whole else None) for grid, is_whole in way.grids(lines)
        ]
        read = [grid for grid, cells in grids if cells is not None]
        unread = sum(len(grid) for grid, cells in grids if cells is None)
        if sum(len(grid) for grid in read if len(grid) > 1) > max(lines_to_beat, unread / 2):
            has_other_heights = any(len(grid) != way.height for grid in read)
            faults[way] = (unread, has_other_heights, any(map(_has_gaps, read)))
            boards[way] = [(grid[0].number, cells) for grid, cells in grids if cells]
    if not faults:
        return None
    best = min(faults, key=faults.__getitem__)
    for rival in (way for way, (unread, *_) in faults.items() if not unread):
        for (number, one), (_, other) in zip(boards[best], boards[rival], strict=False):
            if one != other:
                raise FileError(
                    f"The grid at line {number} could be “{one}” or “{other}”. Write a dot for "
                    "each empty cell, and leave a blank line between grids."
                )
    return best


def _ways(drawn: list[str], game: Game) -> Iterator[Grids]:
    topology = game.topology
    rows = topology.row_count
    tallest = min(len(drawn) + rows, _MOST_LINES_A_ROW * rows + 2 * len(topology.panels))
    dividers = [line.strip() for line in drawn if _DIVIDER.fullmatch(line.strip())]
    widths = {len(line) for line in drawn if line.strip() not in dividers}
    is_bare = widths == {topology.row_length} and " " in "".join(drawn)
    tried = [None, *list(dict.fromkeys(dividers))[:_DIVIDERS_TRIED]]
    for height, divider in product(range(2, tallest + 1), tried):
        yield Grids(game, height, divider, " " * topology.row_length if is_bare else None)


def _is_caption(text: str, game: Game) -> bool:
    """Whether a line has words, or is a lone number, and the engine has no use for it."""
    return len(text) > _WIDEST_ROW or bool(_CAPTION.fullmatch(text) and not is_a_row(text, game))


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
