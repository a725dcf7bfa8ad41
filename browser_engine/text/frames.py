"""What may be drawn round cells: code, quotes, rules and headings.

Each frame gives the text that is inside it, or nothing if the text has no such frame.
"""

import re
from collections.abc import Iterator
from itertools import cycle, groupby
from operator import ne
from string import ascii_lowercase

from ..model import EMPTY, Topology
from .characters import SEPARATORS

_CODE = re.compile(
    r"""\s* (?: [^=\n"]{1,60} = \s* )?                         # const board =
    (?: (?: np\. | numpy\. )? array | tensor | vec! )?
    (?P<list> \[ .*? \] ) (?: ,\s* dtype= [^\]]{1,20} \] )? ;? \s*""",
    re.VERBOSE | re.DOTALL,
)
_ENUM = re.compile(r"(?<=[\[,\s])(?![OXoxb]{2})[A-Za-z]{3,20}(?:\.|::)(?=[A-Za-z]+\s*[,\]])")
"""As in `Mark.X` and `Cell::Empty`."""
_LIKE_A_RULE = re.compile(r'"?(?=.*[-=_])[-=_+|: \t]+"?')
_LAYER_TITLE = re.compile(r"\W*(?:layer|level|board|z)\W*\d+\W*", re.IGNORECASE)
_ROW_LABELS = (r"^[\s|]*{}(?:[:\].](?=\s)|[,;]|(?=[\s|]))", r"(?<=[\s|]){}\s*$")
"""Before a row, and after it."""
_LONE_LABEL = re.compile(r"\s*(?:[aA][\s:|]+|1\s+(?=\w.*[OX])|[01]([\s:|]++)(?!.*\1))")
"""Of a board's only row. It cannot be a cell, or is set off as no cell is."""
_WRAPPED = re.compile(r'\s*(?:"(.*\n.*)"|\[([^\[].*\n.*)\])\s*', re.DOTALL)
"""Quotes or brackets round a whole drawing."""


def insides(text: str, topology: Topology) -> list[str]:
    """The text without any code round it, and then what is inside each frame that fits it."""
    if code := _CODE.fullmatch(text):
        text = _ENUM.sub("", code["list"])
    frames = [_quoted_rows, _lone_label]
    frames += [_rules, _tall_cells, _underlines, _headings] if "\n" in text else []
    wrapped = _WRAPPED.fullmatch(text)
    texts = [text, wrapped[1] or wrapped[2]] if wrapped else [text]
    found = (inside for each in texts for frame in frames for inside in frame(each, topology))
    return list(dict.fromkeys([text, *found]))


def is_rule(line: str, topology: Topology) -> bool:
    """Whether a line is drawn between rows: it has joints, or more dashes than a row has cells."""
    is_long = len(re.findall("[-_]", line)) > topology.row_length
    return bool(_LIKE_A_RULE.fullmatch(line) and (is_long or re.search(r"[+=:]|---\|-", line)))


def is_in_full(text: str, topology: Topology) -> bool:
    """Whether a board does without spaces for its cells. With them, one row may spell a board."""
    return len("".join(text.split())) >= len(topology.cells)


def _quoted_rows(text: str, topology: Topology) -> Iterator[str]:
    """Each row is in quotes, and so is each of its cells."""
    if text.count('"') >= 2 * (topology.size + topology.row_count):
        cell = '"[^"]*"'
        pieces = re.split(rf'"({cell}(?:[ \t,;|]*{cell}){{{topology.row_length - 1}}})"', text)
        if not "".join(pieces[::2]).strip(f'"{SEPARATORS}'):
            yield "\n".join(pieces[1::2])


def _lone_label(text: str, topology: Topology) -> Iterator[str]:
    if topology.row_count == 1 and (label := _LONE_LABEL.match(text)):
        yield text[label.end() :]


def _rules(text: str, topology: Topology) -> Iterator[str]:
    """A line such as `---` may be a rule or a row. It is a rule if that leaves the right rows."""
    lines = [line for line in text.split("\n") if line]
    filled = [n for n, line in enumerate(lines) if line.strip()]
    possible = {n for n in filled if _LIKE_A_RULE.fullmatch(lines[n])}
    jointed = {n for n in possible if re.search("[+=:]", lines[n])}
    long = {n for n in possible if is_rule(lines[n], topology)}
    runs = {n for n in possible if re.search("--|__", lines[n])}
    # A line for each row, for each panel, or for each row of panels that stand side by side.
    heights = {topology.row_count, topology.panel_size // topology.row_length}
    heights |= set() if topology.is_flat else {len(topology.panels)}
    for choice in (jointed, long, runs, possible, set(filled[::2]), set(filled[1::2])):
        rules = choice | jointed
        fits = heights & {len(lines) - len(rules), len(filled) - len(rules)}
        inside = "\n".join(line for n, line in enumerate(lines) if n not in rules)
        are_plain = rules == jointed or (rules == long and "|" not in text)
        is_whole = fits or not rules or (are_plain and is_in_full(inside, topology))
        drops_a_row = any({n - 1, n + 1} & rules for n in rules - long)  # Rules are never doubled.
        if rules <= possible and is_whole and not drops_a_row:
            yield inside


def _tall_cells(text: str, topology: Topology) -> Iterator[str]:
    """Between two rules is one row, and lines that have nothing but bars."""
    lines = [line for line in text.split("\n") if line.strip()]
    bands = groupby(lines, lambda line: is_rule(line, topology))
    rows = [
        [line for line in band if line.strip("| \t")] or band[:1]
        for band in (list(band) for is_ruled, band in bands if not is_ruled)
    ]
    if "|" in text and list(map(len, rows)) == [1] * topology.row_count:
        yield "\n".join(line for [line] in rows)


def _underlines(text: str, topology: Topology) -> Iterator[str]:
    """In `_O_|___|___` there are too many underscores for them to be cells."""
    rows = [line.replace("_", " ") for line in text.split("\n") if line.strip("_ ")]
    has_too_many = len(re.findall(r"[^\s|]", text)) > topology.size
    if "|" in text and has_too_many and len(rows) == topology.row_count:
        yield "\n".join(rows)


def _headings(text: str, topology: Topology) -> Iterator[str]:
    """Letters or numbers that count off the columns or the rows, and the titles of layers."""
    lines = [line for line in text.split("\n") if line.strip() and not is_rule(line, topology)]
    rows, headers = [line for line in lines if not _LAYER_TITLE.fullmatch(line)], []
    if len(rows) > topology.row_count:  # Otherwise `1 2 3` is a row of numbered cells.
        counts = _counts(topology.row_length)
        headers = [row for row in rows if re.findall(r"\w+", row.lower()) in counts]
        rows = [row for row in rows if row not in headers]
    if len(rows) != topology.row_count or not re.search(r"[\daA]", text):
        return
    height = topology.panel_size // topology.row_length
    for pattern in _ROW_LABELS if height > 1 or headers else ():
        rows = _unlabelled(rows, pattern, height)
    if rows != lines and re.search("[|,;]", rows[0]):
        yield "\n".join(map(str.strip, rows))
    elif rows != lines:  # The spaces that are left are not cells.
        rows = _under_headings(rows, headers[0]) if headers else rows
        yield "\n".join(",".join(row.split()) for row in rows)


def _counts(length: int) -> list[list[str]]:
    """A, B, C, and 1, 2, 3, and 0, 1, 2, forwards and backwards."""
    runs = [ascii_lowercase[:length], range(length), range(1, length + 1)]
    return [list(map(str, each)) for run in runs for each in (run, run[::-1])]


def _unlabelled(rows: list[str], pattern: str, height: int) -> list[str]:
    """The rows with spaces in place of their labels, if those count off the rows of each panel."""
    for labels in _counts(height):
        blanked = [
            re.sub(pattern.format(label), _as_spaces, row, flags=re.IGNORECASE)
            for row, label in zip(rows, cycle(labels))
        ]
        if all(map(ne, rows, blanked)):
            return blanked
    return rows


def _as_spaces(found: re.Match[str]) -> str:
    return re.sub(r"\S", " ", found[0])


def _under_headings(rows: list[str], header: str) -> list[str]:
    """A space under a heading is an empty cell, provided that all the other cells line up."""
    if any(len(row) != len(header) for row in rows):  # They can only line up as tabs are shown.
        header, rows = header.expandtabs(), [row.expandtabs() for row in rows]
    columns = [heading.start() for heading in re.finditer(r"\w+", header)]
    picked = ["".join(row.ljust(len(header))[column] for column in columns) for row in rows]
    if "".join(picked).replace(" ", "") != "".join("".join(rows).split()):
        return rows
    return [row.replace(" ", EMPTY) for row in picked]
