"""The ways that cells may be set out. Each layout gives all of a board's cells, or nothing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..english import counted
from ..model import EMPTY, Topology
from .cells import Cells, Cut, cuts, is_one_cell, without_outer_quotes
from .characters import SEPARATORS
from .drawing import as_drawn

_BETWEEN_ROWS = "\n/|,;"
_BETWEEN_FIELDS = "|,;\t"
_DOUBLED = re.compile(r"([,;|])[ \t]*\1")
_BOX = re.compile(r"(?!\s.*\s$)\s*\|(\s*+)[^|]+?(\s*+)\|\s*")
_ROW_END = re.compile(r"\][ \n]*,?[ \n]*\[|(?<=\|),\n(?=\|)")
_SPACED_OUT = re.compile(r" *\S( \S){2,} *")
_NOT_AS_PRINTED = re.compile(r"\S(| {2,3}| {5,})\S")
"""The guide's own drawing has one space between cells and four between panels."""


def in_order(text: str, topology: Topology) -> Iterator[Cells]:
    """`OO./..X/...`: every cell is written, with separators only between whole cells or rows."""
    if _NOT_AS_PRINTED.search(text) or not any(as_drawn(text, topology)):
        yield from (cut.cells for cut in cuts(text) if not fault_in(cut, topology))


def in_fields(text: str, topology: Topology) -> Iterator[Cells]:
    """`O,O,,,,X,,,`: nothing between two separators is an empty cell."""
    separators = [each for each in _BETWEEN_FIELDS if each in text]
    for rows, width in _rows(without_outer_quotes(text), topology) if separators else ():
        for separator in separators:
            if separator == "|" and any(map(_is_only_boxed, rows)):
                continue
            fields = [fields_of(row, separator, width) for row in rows]
            cells = tuple(cell for row in fields for cell in row)
            if {len(row) for row in fields} == {width} and all(map(is_one_cell, cells)):
                yield cells


def in_columns(text: str, topology: Topology) -> Iterator[Cells]:
    """`OO /  X/   `: a space is an empty cell. More may stand between each two cells."""
    if " " not in text or _could_be_indented_rows(text.strip("\n"), topology):
        return
    pieces = text.split('"')
    if len(pieces) > 1 and not "".join(pieces[::2]).strip(SEPARATORS):
        text = "\n".join(pieces[1::2])
    for rows, width in _rows(text, topology):
        cells = "".join(_columns(row, width) for row in rows).replace(" ", EMPTY)
        if len(cells) == topology.size and set(cells).isdisjoint(SEPARATORS):
            yield tuple(cells)


LAYOUTS = (in_order, in_fields, in_columns, as_drawn)


def fault_in(cut: Cut, topology: Topology) -> str:
    """Why these are not a board's cells in order, or "" if they are."""
    count, size = len(cut.cells), topology.size
    if count == size:
        return _misplaced_separator(
            cut.gaps, topology.name, topology.row_length, topology.panel_size
        )
    fault = f"A {topology.name} board has {counted(size, 'cell')}, but this has {count}"
    if 0 < count < size and re.search("[ \t]", "".join(cut.gaps)):
        fault += ", not counting spaces. Write . for an empty cell"
    return f"{fault}."


@lru_cache(maxsize=256)  # The boards of one file have much the same gaps.
def _misplaced_separator(gaps: Cells, name: str, width: int, panel_size: int) -> str:
    size = len(gaps) - 1
    for cell, gap in enumerate(gaps):
        # Boxed rows that are run together meet at `||`.
        if _DOUBLED.search(gap if cell % width else re.sub(r"\|+", "|", gap)):
            return "Two separators have no cell between them. Write . for an empty cell."
    for separator in sorted(set("".join(gaps))):
        before = {cell for cell, gap in enumerate(gaps) if separator in gap}
        may_part_cells = separator not in "\n/" or len(before) >= size - 1
        for row, start in enumerate(range(0, size, width), 1):
            inside = before.intersection(range(start + 1, start + width))
            if inside and not (may_part_cells and len(inside) == width - 1):
                return (
                    f"The separators cut row {row} in the wrong place: "
                    f"a {name} board has {counted(width, 'cell')} in each row."
                )
    slashes = (cell for cell in range(0, size, panel_size) if "/" in gaps[cell])
    ends = sorted({0, size, *slashes, *(cell for cell, gap in enumerate(gaps) if "\n" in gap)})
    has_long_line = any(end - start > width for start, end in pairwise(ends))
    if size > panel_size and has_long_line and any(end % panel_size for end in ends):
        return "Each line must hold one row, or else whole layers or boards."
    return ""


def _rows(text: str, topology: Topology) -> Iterator[tuple[list[str], int]]:
    """Each way to cut the text into whole rows or panels, with the number of cells in each."""
    text = _ROW_END.sub("\n", text).replace("[", "").replace("]", "").strip("\n")
    choices = [[text], *(text.split(each) for each in _BETWEEN_ROWS if each in text)]
    if "\n" in text:  # Between bars, a line of spaces is never a row.
        choices[1] = [line for line in choices[1] if (line.strip() if "|" in text else line)]
    for rows in choices:
        for width in {topology.row_length, topology.panel_size, topology.size}:
            if len(rows) * width == topology.size:
                yield rows, width


def fields_of(row: str, separator: str, width: int) -> list[str]:
    fields = [field.strip(" \t") for field in row.split(separator)]
    is_boxed = separator == "|" and len(fields) == width + 2 and not fields[0] + fields[-1]
    return fields[1:-1] if is_boxed else fields


def _is_only_boxed(row: str) -> bool:
    """The bars of `| X   |` do not part three cells, or the X would be midway between them."""
    box = _BOX.fullmatch(row)
    return bool(box and abs(len(box[1]) - len(box[2])) > 1)


def _could_be_indented_rows(line: str, topology: Topology) -> bool:
    """Run together on one line, they are as long as cells that each have a space after them."""
    row = " " * topology.row_length + "." * topology.row_length
    return bool(re.fullmatch(row * topology.row_count, line)) and not line.isspace()


def _columns(row: str, width: int) -> str:
    """The cells of one row, or "" if it has the wrong width."""
    row = row[1:-1] if row.startswith("|") and row.endswith("|") else row
    if len(row) == width and not (EMPTY in row and _SPACED_OUT.fullmatch(row)):
        return row
    if "\n" in row and " " in row[1::2]:  # New lines part all of the cells, or none.
        return ""
    step = 3 if len(row) == 3 * width - 2 else 2
    cells = row[::step]
    has_every_mark = "".join(cells.split()) == "".join(row.split())
    return cells if len(cells) == width and has_every_mark else ""
