"""Games and strategies that the tests of the board reader share."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from browser_engine import BoardError, load_game
from browser_engine.text import read_cells

CLASSIC = load_game("classic")
GAMES = [load_game(id) for id in ("classic", "corrupted", "block", "4x3", "4x4", "cube", "qubic")]

seeded = settings(max_examples=120, derandomize=True, database=None, deadline=None)


def boards(game, symbols=None):
    size = game.topology.size
    return st.text(symbols or game.pieces.symbols, min_size=size, max_size=size)


def rows_of(cells, game):
    width = game.topology.row_length
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def refusal(text, game=CLASSIC):
    with pytest.raises(BoardError) as refused:
        read_cells(text, game)
    return str(refused.value)
