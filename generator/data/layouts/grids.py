"""Drawn grids, one after another. A board is never made from pieces of two.

Blank lines, captions and dividers part a file into blocks. The grids all have one height, which
the sample shows. A block must divide wholly into grids, or whole blocks must add up to one, as the
layers of a cube do. Lines that do neither are refused together.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.boards import cells_of, is_written_in_full, spells_board
from generator.data.layouts.lines import Line, Source
from generator.data.layouts.row import Row, Say, refused
from generator.data.layouts.titles import passed_over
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

_Block = list[Line]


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
        for grid, is_whole in self.grids(self.blocks(lines, say)):
            first, last = grid[0].number, grid[-1].number
            if is_whole:
                yield Row(first, _text(grid))
            else:
                these = f"Lines {first} to {last} do" if last > first else "This does"
                fault = (
                    f"{these} not make whole grids, which have {self.height} lines in this file."
                )
                yield refused(first, _text(grid), MalformedBoardError(fault))

    def blocks(self, lines: Iterable[Line], say: Say) -> Iterator[_Block]:
        block: _Block = []
        captions = 0
        for line in lines:
            text = line.text.strip()
            if text == self.divider or (not text and line.text != self.blank_row):
                continue
            if _is_caption(line.text, self.game):
                if (captions := captions + 1) <= _CAPTIONS_REPORTED:
                    say(passed_over(line))
            elif block and line.number > block[-1].number + 1:
                yield block
                block = [line]
            else:
                _extend(block, [line])
        if block:
            yield block
        if captions > _CAPTIONS_REPORTED:
            say(f"In all, {counted(captions, 'line')} were taken as titles.")

    def grids(self, blocks: Iterable[_Block]) -> Iterator[tuple[_Block, bool]]:
        """The lines of each grid, and whether they are a whole one."""
        held: _Block = []
        widest_gap = 0
        for block in blocks:
            gap = block[0].number - held[-1].number if held else 0
            grids = self._divided(block)
            if held and (grids or (len(held) % self.height == 0 and gap > widest_gap)):
                yield from self._joined(held)
                held, widest_gap, gap = [], 0, 0
            yield from ((grid, True) for grid in grids)
            if not grids:
                _extend(held, block)
                widest_gap = max(widest_gap, gap)
        yield from self._joined(held)

    def cells(self, grid: _Block) -> str | None:
        """As `cells_of`, but spaces may not stand in for rows that are not there."""
        topology, lines = self.game.topology, (line.text.strip() for line in grid)
        widths = {topology.row_length, topology.panel_size if len(topology.panels) > 1 else 0}
        rows = [line for line in lines if len(line) in widths or not _RULE.fullmatch(line)]
        if len(rows) < topology.row_count and not is_written_in_full("".join(rows), self.game):
            return None
        return cells_of(_text(grid), self.game)

    def _cut(self, lines: _Block) -> list[_Block]:
        """Grids of this height, or none if any line would be left over."""
        starts = range(0, 0 if len(lines) % self.height else len(lines), self.height)
        return [lines[start : start + self.height] for start in starts]

    def _divided(self, block: _Block) -> list[_Block]:
        """The grids in a block, if it stands by itself. It may be one board in some other style."""
        grids = self._cut(block)
        if len(grids) == 1 or (grids and self.cells(grids[0]) is not None):
            return grids
        return grids if self.cells(block) is None else [block]

    def _joined(self, held: _Block) -> list[tuple[_Block, bool]]:
        """The grids that whole blocks add up to. If any is left over, no join can be trusted."""
        grids = self._cut(held)
        if grids and all(b[0].number > a[-1].number + 1 for a, b in pairwise(grids)):
            return [(grid, True) for grid in grids]
        return [] if all(_RULE.fullmatch(line.text) for line in held) else [(held, False)]


class _Trial(NamedTuple):
    """How the sample reads in one way."""

    lines_refused: int
    has_other_heights: bool
    has_gaps_in_grids: bool
    lines_read: int
    boards: list[tuple[int, str]]
    way: Grids


def find_grids(source: Source, game: Game, lines_to_beat: int) -> Grids | None:
    """How the sample's grids are drawn, if more of it than `lines_to_beat` is grids."""
    drawn = [line for line in source.filled if not _is_caption(line, game)]
    if len(drawn) <= max(lines_to_beat, 1):
        return None
    trials = (_trial(way, source) for way in _ways(drawn, game))
    good = [each for each in trials if each.lines_read > max(lines_to_beat, each.lines_refused / 2)]
    if not good:
        return None
    best = min(good, key=lambda each: each[:3])
    for rival in (each for each in good if not each.lines_refused):
        for (number, one), (_, other) in zip(best.boards, rival.boards, strict=False):
            if one != other:
                raise FileError(
                    f"The grid at line {number} could be “{one}” or “{other}”. Write a dot for "
                    "each empty cell, and leave a blank line between grids."
                )
    return best.way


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


def _trial(way: Grids, source: Source) -> _Trial:
    blocks = list(way.blocks(source.sample, lambda _: None))
    if source.has_more:
        blocks = _without_last_grid(blocks, way.height)
    grids = [(grid, way.cells(grid) if is_whole else None) for grid, is_whole in way.grids(blocks)]
    read = [grid for grid, cells in grids if cells is not None]
    return _Trial(
        sum(len(grid) for grid, cells in grids if cells is None),
        any(len(grid) != way.height for grid in read),
        any(grid[-1].number - grid[0].number >= len(grid) for grid in read),
        sum(len(grid) for grid in read if len(grid) > 1),
        [(grid[0].number, cells) for grid, cells in grids if cells],
        way,
    )


def _without_last_grid(blocks: list[_Block], height: int) -> list[_Block]:
    """Leaves out the grid in which the sample happens to stop."""
    whole = [n for n, block in enumerate(blocks[:-1]) if len(block) % height == 0]
    kept = blocks[: whole[-1] + 1] if whole else []
    rest = blocks[len(kept) :]
    room = sum(map(len, rest)) // height * height
    for block in rest:
        kept += [block[:room]] if room > 0 else []
        room -= len(block)
    return kept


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


def _text(lines: _Block) -> str:
    return "\n".join(line.text for line in lines)


def _extend(run: _Block, lines: _Block) -> None:
    run += lines
    if len(run) > MAX_RUN:
        raise FileError(
            f"Nothing shows where a grid ends in the {MAX_RUN:,} lines from line {run[0].number}. "
            "Leave a wider gap between grids than within one."
        )
