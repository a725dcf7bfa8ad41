"""Takes the letters and numbers from the edges of a drawn grid. The text has plain characters."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from ..model import EMPTY, Topology
from .layouts import is_rule

_LAYER_TITLE = re.compile(r"\W*(?:layer|level|z)\W*\d+\W*", re.IGNORECASE)
_BEFORE_ROW = re.compile(r"[\s|]*(\w{1,2})(?:[:\].](?=\s)|(?=[\s|]))")
_AFTER_ROW = re.compile(r"(?<=[\s|])(\w{1,2})\s*$")


def without_headings(text: str, topology: Topology) -> str | None:
    """The grid alone, or None if the text has no headings. It must have every row of the board."""
    lines = [line for line in text.split("\n") if not _LAYER_TITLE.fullmatch(line)]
    headers = [line for line in lines if _counts_off(re.findall(r"\w+", line), topology.row_length)]
    if headers and len([line for line in lines if _is_row(line)]) == _row_count(topology):
        headers = []  # It is a row of numbered cells.
    rows = [line for line in lines if _is_row(line) and line not in headers]
    if len(rows) != _row_count(topology):
        return None
    for label in (_BEFORE_ROW.match, _AFTER_ROW.search):
        rows = _unlabelled(rows, [label(row) for row in rows], topology)
    if headers and not any("|" in row for row in rows):
        rows = _under_headings(rows, headers[0])
    if "".join(rows).split() == text.replace("\n", "").split():
        return None
    # The blanks that are left are not cells, unless they stand between bars.
    return "\n".join(row.strip() if "|" in row else ",".join(row.split()) for row in rows)


def _row_count(topology: Topology) -> int:
    return topology.size // topology.row_length


def _is_row(line: str) -> bool:
    return bool(line.strip()) and not is_rule(line)


def _counts_off(words: Sequence[str], length: int) -> bool:
    """Whether the words are A, B, C or 1, 2, 3 or 0, 1, 2, forwards or backwards."""
    runs = [ascii_lowercase[:length], range(length), range(1, length + 1)]
    lowered = [word.lower() for word in words]
    return any(list(map(str, run)) in (lowered, lowered[::-1]) for run in runs)


def _unlabelled(
    rows: list[str], labels: list[re.Match[str] | None], topology: Topology
) -> list[str]:
    """The rows with blanks in place of their labels, if those count off the rows of each panel."""
    found = [label for label in labels if label]
    height = topology.panel_size // topology.row_length
    panels = [found[start : start + height] for start in range(0, len(rows), height)]
    if not all(_counts_off([label[1] for label in panel], height) for panel in panels):
        return rows
    return [
        row[: label.start()] + " " * len(label[0]) + row[label.end() :]
        for row, label in zip(rows, found, strict=True)
    ]


def _under_headings(rows: list[str], header: str) -> list[str]:
    """With no bars, a blank under a heading is an empty cell, provided that the rest line up."""
    columns = [heading.start() for heading in re.finditer(r"\w+", header)]
    picked = ["".join(row.ljust(len(header))[column] for column in columns) for row in rows]
    if "".join(picked).replace(" ", "") != "".join("".join(rows).split()):
        return rows
    return [row.replace(" ", EMPTY) for row in picked]
