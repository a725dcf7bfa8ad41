"""Makes what it can of text that spells no board, so that the mistake can be shown on one."""

import re

from ..game import Game
from ..model import EMPTY
from .cells import cuts, value_of
from .characters import spellings
from .excerpts import excerpts
from .frames import insides, is_rule
from .layouts import fields_of
from .notations import symbols_of


def readable_cells(text: str, game: Game) -> str:
    """One character a cell. What is no piece stays as written, and missing cells are empty."""
    topology = game.topology
    text = insides(spellings(excerpts(text, game)[0], game)[0], topology)[-1]
    lines = re.split(r"[\n/]|\]\s*,?\s*\[", text)
    rows = [_row(line, game) for line in lines if line.strip() and not is_rule(line, topology)]
    if len(rows) == topology.row_count:
        return "".join(_fitted(row, topology.row_length) for row in rows)
    return _fitted("".join(rows), topology.size)


def _row(line: str, game: Game) -> str:
    fields = fields_of(line.strip(), "|", game.topology.row_length)
    values = (value_of(cell) for field in fields for cell in next(cuts(field or EMPTY)).cells)
    return "".join(symbols_of(game).get(value, value[-1:]) for value in values)


def _fitted(cells: str, length: int) -> str:
    return cells[:length].ljust(length, EMPTY)
