"""Numbered cells, and numbers that stand for marks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from browser_engine.text import read_cells
from tests.browser_engine.text.boards import CLASSIC, GAMES, boards, refusal, rows_of, seeded


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ('[0,"X","O","O","X","X","X","O","O"]', ".XOOXXXOO"),
        ('["O", 1, 2, 3, "X", 5, 6, 7, "X"]', "O...X...X"),
        ("['X', '2', '3', '4', 'O', '6', '7', '8', '9']", "X...O...."),
        ("X23 4O6 78X", "X...O...X"),
        ("123456789", "........."),
        (" 1 | 2 | X\n---+---+---\n 4 | O | 6\n---+---+---\n X | 8 | 9", "..X.O.X.."),
        ("[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]", "X...O...."),
        ("[[ 1.  0. -0.]\n [ 0. -1.  0.]\n [ 0.  0.  0.]]", "X...O...."),
        ("[1.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 1.0]", "X...O...X"),
        ("100/020/001", "X...O...X"),
        ("000000000", "........."),
        # Here a zero is only a way to type O.
        ("00...X...", "OO...X..."),
        ("0........", "O........"),
        ("0,,,,,,,,", "O........"),
        ("0X00XXX00", "OXOOXXXOO"),
        ('["0", "X", "", "", "", "", "", "", ""]', "OX......."),
    ],
)
def test_readings(text, board):
    assert read_cells(text, CLASSIC) == board


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('["O", 7, 2, 3, "X", 5, 6, 7, "X"]', "Cell 2 holds the number 7"),
        ('["X", 0, 0, 0, "O", 0, 0, 0, 0]', "Cell 2 holds the number 0"),
        ("X 1 2 / 4 O 6 / 7 8 9", "Cell 2 holds the number 1"),
        ("7 8 9\n4 X 6\n1 2 3", "Cell 1 holds the number 7"),
        ("1,O,O,.,.,.,X,.,.", "other empty cells do not"),
        ("[1, 0, 0, 0, 2, 0, 0, 0, -1]", "both -1 and 2"),
        ("[1, 0, 0, 0, 3, 0, 0, 0, 1]", "holds the number"),
        ("[1, 0, 0, 0, 2, 0, 0, 0]", "this has 8"),
        ("[0, X, O, O, X, X, X, O, O]", "“.XOOXXXOO” or “OXOOXXXOO”"),
    ],
)
def test_refusals(text, reason):
    assert reason in refusal(text)


@seeded
@given(
    st.data(), st.sampled_from(GAMES), st.sampled_from([0, 1]), st.sampled_from([" ", " | ", ","])
)
def test_numbered_cells_in_any_game(data, game, first, between):
    board = "." * 2 + data.draw(boards(game))[2:]
    cells = [str(n) if piece == "." else piece for n, piece in enumerate(board, first)]
    assert read_cells("\n".join(map(between.join, rows_of(cells, game))), game) == board


@seeded
@given(st.data(), st.sampled_from(GAMES), st.sampled_from([-1, 2]), st.booleans())
def test_numbers_for_marks_in_any_game(data, game, nought, nested):
    board = data.draw(boards(game, ".XO"))
    numbers = [{".": 0, "X": 1, "O": nought}[piece] for piece in board]
    assert read_cells(str(rows_of(numbers, game) if nested else numbers), game) == board
