"""Finds the cells in text that has one character for each, among separators and drawn rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product

from ..english import counted, quoted
from ..errors import MalformedBoardError
from ..model import EMPTY, Topology
from .characters import LONG_DASHES, SEPARATORS

_RULE = re.compile(r"[-=+|: \t]*[-=][-=+|: \t]*")
_SPACED_OUT = re.compile(r" *\S( \S){2,} *")


def cells_in(texts: Sequence[str], topology: Topology) -> set[str]:
    """Every board that some of these spellings of one text fit. Refuses them if there is none."""
    spellings = [spelling for text in texts for spelling in _spellings(text)]
    plain = [spelling.replace("_", EMPTY) for spelling in spellings]
    if boards := {board for each in plain for board in _readings(each, topology)}:
        return boards
    for drawn in (each for each in spellings if "|" in each and "\n" in each.strip()):
        for simpler in (_without_underlines(drawn), _one_line_a_row(drawn)):
            if boards := _readings(simpler, topology):
                return boards
    # The reading that came nearest is tried again for the sake of its error.
    drawings = (drawing for each in plain for drawing in _drawings(each))
    nearest = min(drawings, key=lambda drawing: abs(_cell_count(drawing) - topology.size))
    return {_separated(nearest, topology)}


def is_rule(line: str) -> bool:
    """Whether a line can only be drawn between rows, and not be one."""
    return bool(_RULE.fullmatch(line) and re.search(r"[+=:]|-{4}|--\s*\|", line))


def _spellings(text: str) -> list[str]:
    """The text with each kind of long dash as one hyphen, and as two."""
    dashes = [dash for dash in LONG_DASHES if dash in text]
    return [
        text.translate({ord(dash): "-" * n for dash, n in zip(dashes, widths, strict=True)})
        for widths in product((1, 2), repeat=len(dashes))
    ]


def _without_underlines(text: str) -> str:
    """A grid whose rules are underscores, on lines of their own or beside the marks: `_O_|___`."""
    return "\n".join(line.replace("_", " ") for line in text.splitlines() if line.strip("_ "))


def _one_line_a_row(text: str) -> str:
    """A grid whose cells are several lines tall, without its rules and the lines that pad them."""
    lines = [line for line in re.sub("_{2,}", "----", text).split("\n") if line.strip()]
    rows = []
    for between_rules in (list(run) for ruled, run in groupby(lines, is_rule) if not ruled):
        rows += [line for line in between_rules if line.strip("| \t")] or between_rules[:1]
    return "\n".join(rows)


def _cell_count(text: str) -> int:
    return sum(character not in SEPARATORS for character in text)


def _readings(text: str, topology: Topology) -> set[str]:
    """Every board that the text fits. Dashes are rules, and blanks cells, only as a last resort."""
    as_written, *without_rules = _drawings(text)
    for drawings in ([as_written], without_rules):
        boards = set()
        for drawing in drawings:
            with suppress(MalformedBoardError):
                boards.add(_separated(drawing, topology))
        boards = boards or {board for each in drawings for board in _with_blanks(each, topology)}
        if boards:
            return boards
    return set()


def _drawings(text: str) -> list[str]:
    """The text as written, then without each choice of lines that could be a drawn grid's rules."""
    lines = text.strip("\n").split("\n")
    rules = {n for n, line in enumerate(lines) if _RULE.fullmatch(line)}
    certain = {n for n in rules if re.search("[+=:]", lines[n]) or _outruns(lines[n], lines)}
    filled = [n for n, line in enumerate(lines) if line.strip()]
    runs = {n for n in rules if "--" in lines[n]}
    choices = [certain]
    if len(filled) > 1:
        alternate = [set(filled[0::2]), set(filled[1::2])]
        choices += [dropped | certain for dropped in (*alternate, runs, rules) if dropped <= rules]
    return ["\n".join(line for n, line in enumerate(lines) if n not in drop) for drop in choices]


def _outruns(dashes: str, lines: list[str]) -> bool:
    """Whether these dashes are among barred rows, and too many to be a row themselves."""
    widths = [max(_cell_count(line), line.count("|") + 1) for line in lines if "|" in line]
    return bool(widths) and _cell_count(dashes) > max(widths)


def _separated(text: str, topology: Topology) -> str:
    """Read the text with every space a separator."""
    cells = ""
    cuts: dict[str, set[int]] = {separator: set() for separator in SEPARATORS}
    for character in text:
        if character in cuts:
            cuts[character].add(len(cells))
        elif character in "+=:":
            raise MalformedBoardError(f"{quoted(character)} is not a piece or a separator.")
        else:
            cells += character
    if len(cells) != topology.size:
        needed = counted(topology.size, "cell")
        message = f"A {topology.name} board has {needed}, but this has {len(cells)}"
        if len(cells) < topology.size and cells and " " in text:
            message += ", not counting spaces. Write . for an empty cell"
        raise MalformedBoardError(f"{message}.")
    for doubled in re.finditer(r"([,;|])[ \t]*(?=\1)", text):
        # Boxed rows that are run together meet at `||`.
        if doubled[0] != "|" or _cell_count(text[: doubled.start()]) % topology.row_length:
            raise MalformedBoardError(
                "Two separators have no cell between them. Write . for an empty cell."
            )
    width = topology.row_length
    for separator, offsets in cuts.items():
        for row, start in enumerate(range(0, topology.size, width), 1):
            inside = offsets & set(range(start + 1, start + width))
            wraps = separator in "\n/" and inside and len(offsets) < topology.size - 1
            if wraps or 0 < len(inside) < width - 1:
                raise MalformedBoardError(
                    f"The separators cut row {row} in the wrong place: "
                    f"a {topology.name} board has {counted(width, 'cell')} in each row."
                )
    return cells.replace("-", EMPTY)


def _with_blanks(text: str, topology: Topology) -> Iterator[str]:
    """The readings in which a space, or nothing between two separators, is an empty cell."""
    text = re.sub(r"\][ \n]*,?[ \n]*\[", "\n", text).replace("[", "").replace("]", "")
    for cutter in ("", "\n", "/", "|", ",", ";"):
        for rows in _row_choices(text, cutter):
            width, odd = divmod(topology.size, len(rows))
            if odd or width not in (topology.row_length, topology.panel_size, topology.size):
                continue
            for divider in ("", "|", ",", ";", "\t", " "):
                cells = [_row_cells(row, divider, width) for row in rows]
                if all(cells):
                    yield "".join(cells)


def _row_choices(text: str, cutter: str) -> Iterator[list[str]]:
    rows = text.split(cutter) if cutter else [text]
    yield rows
    if cutter == "\n" and "|" in text:
        yield [row for row in rows if row.strip()]  # Between bars, a blank line is never a row.
    if cutter == "\n" and (drawn := [row for row in rows if row]):
        yield drawn  # Empty lines may part the layers.


def _row_cells(row: str, divider: str, width: int) -> str:
    """The `width` cells of one row, or "" if it cannot be read with this divider."""
    if divider == " ":
        fields = list(row[::2]) if not row[1::2].strip() else []
    elif not divider and EMPTY in row and _SPACED_OUT.fullmatch(row):
        return ""  # Its dots are the empty cells, so its spaces only part them.
    else:
        fields = row.split(divider) if divider else list(row)
    if divider == "|" and len(fields) == width + 2 and not (fields[0] + fields[-1]).strip():
        fields = fields[1:-1]
    cells = "".join(field.strip(" \t") or EMPTY for field in fields).replace("-", EMPTY)
    fits = len(fields) == len(cells) == width and set(cells).isdisjoint(SEPARATORS + "+=:")
    return cells if fits else ""
