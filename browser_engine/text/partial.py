"""Makes what it can of text that spells no board, so that the mistake can be shown on one."""

import re

from ..game import Game
from ..model import EMPTY, Mark
from .board_strings import plain_text
from .characters import SEPARATORS
from .headings import without_headings
from .layouts import is_rule
from .lists import without_quotes
from .symbols import as_symbols


def readable_cells(text: str, game: Game) -> str:
    """One character a cell. What is no piece stays as written, and missing cells are empty."""
    topology = game.topology
    text = plain_text(text, game)
    text = without_headings(text, topology) or text
    if not re.search("[1-9]", text):
        text = text.replace("0", Mark.NOUGHT)
    lines = re.split(r"[\n/]|\]\s*,?\s*\[", without_quotes(as_symbols(text, game)))
    rows = [
        _cells_of(line, topology.row_length) for line in lines if line.strip() and not is_rule(line)
    ]
    if len(rows) * topology.row_length == topology.size:
        return "".join(_fitted(row, topology.row_length) for row in rows)
    return _fitted("".join(rows), topology.size)


def _cells_of(row: str, length: int) -> str:
    if "|" in row:
        fields = [field.strip() for field in row.split("|")]
        if len(fields) > length and not fields[0] and not fields[-1]:  # It has bars at its ends.
            fields = fields[1:-1]
        row = "".join(field or EMPTY for field in fields)
    return "".join(EMPTY if each in "-_" else each for each in row if each not in SEPARATORS)


def _fitted(cells: str, length: int) -> str:
    return cells[:length].ljust(length, EMPTY)
