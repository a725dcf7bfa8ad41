"""Drawn grids, one after another. A board is never made from pieces of two.

Blank lines, captions and dividers part a file into blocks. The grids all have one height, which
the sample shows. A block must divide wholly into grids, or whole blocks must add up to one, as the
layers of a cube do. Lines that do neither are refused together.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.boards import cells_of, is_written_in_full, spells_board
from generator.data.layouts.lines import Line, Source
from generator.data.layouts.row import Row, refused
from generator.data.layouts.titles import passed_over
from generator.errors import FileError

MAX_RUN = 100_000
"""Lines that may be held back because nothing has yet shown where a grid ends."""
_WIDEST_ROW = 500
_MOST_LINES_A_ROW = 4
"""Three for a tall cell, and one for a rule."""
_DIVIDERS_TRIED = 3
_CAPTIONS_REPORTED = 3
_CAPTION = re.compile(r".*\b(?![oxb_]+\b)[^\W\d]{2}.*|\W*\d+[.:)]?\s*", re.IGNORECASE)
_RULE = re.compile(r"\s*[-=+*~_\u2500-\u257f]{4,}\s*")
_DIVIDER = re.compile(r"([-=*#~_─═])\1{2,}")

_Block = list[Line]


class Style(NamedTuple):
    height: int
    """Lines in a grid, not counting blank ones."""
    divider: str | None = None
    """A line that is drawn between grids."""
    blank_row: str | None = None
    """The spaces that make a row of empty cells, where nothing else is drawn."""


class _Grid(NamedTuple):
    lines: _Block
    is_whole: bool = True

    @property
    def text(self) -> str:
        return _text(self.lines)


def find_style(source: Source, game: Game, lines_to_beat: int) -> Style | None:
    """How the sample's grids are drawn, if more of it than `lines_to_beat` is grids."""
    drawn = [line for line in source.filled if not _is_caption(line, game)]
    if len(drawn) < 2:
        return None
    trials = [_Trial.of(style, source, game) for style in _styles(drawn, game)]
    trials = [
        each for each in trials if each.lines_read > max(lines_to_beat, each.lines_refused / 2)
    ]
    if not trials:
        return None
    best = min(trials, key=lambda each: each.awkwardness)
    for rival in (each for each in trials if not each.lines_refused):
        for (number, one), (_, other) in zip(best.boards, rival.boards, strict=False):
            if one != other:
                raise FileError(
                    f"The grid at line {number} could be “{one}” or “{other}”. Write a dot for "
                    "each empty cell, and leave a blank line between grids."
                )
    return best.style


def _styles(drawn: list[str], game: Game) -> Iterator[Style]:
    topology = game.topology
    rows = _row_count(game)
    tallest = min(len(drawn) + rows, _MOST_LINES_A_ROW * rows + 2 * len(topology.panels))
    dividers = [line.strip() for line in drawn if _DIVIDER.fullmatch(line.strip())]
    widths = {len(line) for line in drawn if line.strip() not in dividers}
    is_bare = widths == {topology.row_length} and " " in "".join(drawn)
    blank_row = " " * topology.row_length if is_bare else None
    for divider in [None, *list(dict.fromkeys(dividers))[:_DIVIDERS_TRIED]]:
        for height in range(max(2, topology.panel_size // topology.row_length), tallest + 1):
            yield Style(height, divider, blank_row)


class _Trial(NamedTuple):
    """How well the sample reads in one style."""

    style: Style
    boards: list[tuple[int, str]]
    lines_read: int
    lines_refused: int
    has_gaps_in_grids: bool
    has_other_heights: bool

    @property
    def awkwardness(self) -> tuple[int, ...]:
        return self.lines_refused, self.has_other_heights, self.has_gaps_in_grids, self.style.height

    @classmethod
    def of(cls, style: Style, source: Source, game: Game) -> "_Trial":
        blocks = list(_blocks(source.sample, style, game, lambda _: None))
        if source.has_more:
            blocks = _without_last_grid(blocks, style.height)
        grids = [
            (grid.lines, _cells(grid.text, game) if grid.is_whole else None)
            for grid in _grids(blocks, style.height, game)
        ]
        read = [lines for lines, cells in grids if cells is not None]
        return cls(
            style,
            [(lines[0].number, cells) for lines, cells in grids if cells],
            sum(len(lines) for lines in read if len(lines) > 1),
            sum(len(lines) for lines, cells in grids if cells is None),
            any(lines[-1].number - lines[0].number >= len(lines) for lines in read),
            any(len(lines) != style.height for lines in read),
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


def read_grids(
    lines: Iterable[Line], style: Style, game: Game, say: Callable[[str], None]
) -> Iterator[Row]:
    captions = 0

    def note(caption: Line) -> None:
        nonlocal captions
        captions += 1
        if captions <= _CAPTIONS_REPORTED:
            say(passed_over(caption))

    for grid in _grids(_blocks(lines, style, game, note), style.height, game):
        first, last = grid.lines[0].number, grid.lines[-1].number
        if grid.is_whole:
            yield Row(first, grid.text)
        else:
            these = f"Lines {first} to {last} do" if last > first else "This does"
            message = f"{these} not make whole grids, which have {style.height} lines in this file."
            yield refused(first, grid.text, MalformedBoardError(message))
    if captions > _CAPTIONS_REPORTED:
        say(f"In all, {counted(captions, 'line')} were taken as titles.")


def _blocks(
    lines: Iterable[Line], style: Style, game: Game, note: Callable[[Line], None]
) -> Iterator[_Block]:
    block: _Block = []
    for line in lines:
        text = line.text.strip()
        if text == style.divider or (not text and line.text != style.blank_row):
            continue
        if _is_caption(line.text, game):
            note(line)
            continue
        if block and line.number > block[-1].number + 1:
            yield block
            block = []
        block.append(line)
        if len(block) > MAX_RUN:
            raise _too_long(block[0])
    if block:
        yield block


def _is_caption(text: str, game: Game) -> bool:
    """Whether a line has words, or is a lone number, and the engine has no use for it."""
    if len(text) > _WIDEST_ROW:
        return True
    return bool(_CAPTION.fullmatch(text)) and not could_be_a_row(text, game)


@lru_cache(maxsize=1024)
def could_be_a_row(text: str, game: Game) -> bool:
    """Rows such as `X, None, None` have words too. Enough copies of a row make a board."""
    if len(text.strip()) == game.topology.row_length and text.strip().isdigit():
        return True
    # Without its heading, and any code or brackets round it.
    row = re.sub(r"^\s*\d+[:\]]?\s|^[^\[]*(?=\[)|[\[\](),]+\s*$|[\[\]]", " ", text)
    return spells_board(text, game) or spells_board("\n".join([row] * _row_count(game)), game)


def _grids(blocks: Iterable[_Block], height: int, game: Game) -> Iterator[_Grid]:
    held: list[_Block] = []
    held_lines = widest_gap = 0
    for block in blocks:
        gap = block[0].number - held[-1][-1].number if held else 0
        grids = _divided(block, height, game)
        if held and (grids or (held_lines % height == 0 and gap > widest_gap)):
            yield from _joined(held, height)
            held, held_lines, widest_gap, gap = [], 0, 0, 0
        if grids:
            yield from grids
            continue
        held.append(block)
        held_lines, widest_gap = held_lines + len(block), max(widest_gap, gap)
        if held_lines > MAX_RUN:
            raise _too_long(held[0][0])
    yield from _joined(held, height)


def _divided(block: _Block, height: int, game: Game) -> list[_Grid]:
    """The grids in a block, if it stands by itself. It may be one board in some other style."""
    if len(block) == height:
        return [_Grid(block)]
    pieces = [_Grid(block[n : n + height]) for n in range(0, len(block), height)]
    divides = len(block) % height == 0
    if divides and _cells(pieces[0].text, game) is not None:
        return pieces
    if _cells(_text(block), game) is not None:
        return [_Grid(block)]
    return pieces if divides else []


def _joined(blocks: Sequence[_Block], height: int) -> list[_Grid]:
    """The grids that whole blocks add up to. If any block is left over, no join can be trusted."""
    grids: list[_Grid] = []
    lines: _Block = []
    for block in blocks:
        lines += block
        if len(lines) == height:
            grids.append(_Grid(lines))
            lines = []
    if not lines or (not grids and all(_RULE.fullmatch(line.text) for line in lines)):
        return grids
    return [_Grid(list(chain(*blocks)), is_whole=False)]


def _text(lines: _Block) -> str:
    return "\n".join(line.text for line in lines)


@lru_cache(maxsize=1024)  # The trials of different styles ask about many of the same grids.
def _cells(text: str, game: Game) -> str | None:
    """As `cells_of`, but rules and padding may not stand in for rows that are not there."""
    topology = game.topology
    has_layers_on_lines = not topology.is_flat and "|" not in text
    widths = (topology.row_length, topology.panel_size if has_layers_on_lines else 0)
    lines = (line.strip() for line in text.split("\n"))
    rows = [line for line in lines if len(line) in widths or not _RULE.fullmatch(line)]
    if len(rows) < _row_count(game) and not is_written_in_full("".join(rows), game):
        return None
    return cells_of(text, game)


def _row_count(game: Game) -> int:
    return game.topology.size // game.topology.row_length


def _too_long(first: Line) -> FileError:
    return FileError(
        f"Nothing shows where a grid ends in the {MAX_RUN:,} lines from line {first.number}. "
        "Leave a wider gap between grids than within one."
    )
