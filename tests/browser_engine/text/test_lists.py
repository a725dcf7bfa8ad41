"""Boards as programs write and print them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from browser_engine.text import read_cells
from tests.browser_engine.text.boards import CLASSIC, GAMES, boards, refusal, rows_of, seeded


@pytest.mark.parametrize(
    "text",
    [
        "[['X', None, None], [None, 'O', None], [None, None, 'X']]",
        '["X", null, null, null, "O", null, null, null, "X"]',
        "[[X, EMPTY, EMPTY], [EMPTY, O, EMPTY], [EMPTY, EMPTY, X]]",
        "{ 'X', nil, nil, nil, 'O', nil, nil, nil, 'X' }",
        "[\n  'X', undefined, null,\n  null, 'O', null,\n  null, undefined, 'X',\n]",
        "const board = ['X', '', '', '', 'O', '', '', '', 'X'];",
        "char board[3][3] = {{'X',' ',' '},{' ','O',' '},{' ',' ','X'}};",
        "[' X ', '   ', '   ', '   ', ' O ', '   ', '   ', '   ', ' X ']",
        '["x", "empty", "empty", "empty", "o", "empty", "empty", "empty", "x"]',
        "[Mark.X, Mark.EMPTY, Mark.EMPTY, None, Mark.O, None, None, None, Cell::X]",
        "array([[ 1,  0,  0],\n       [ 0, -1,  0],\n       [ 0,  0,  1]], dtype=int8)",
        "np.array([[1, 0, 0], [0, 2, 0], [0, 0, 1]])",
        "[['X' '' '']\n ['' 'O' '']\n ['' '' 'X']]",
        "Board: ['X', None, None, None, 'O', None, None, None, 'X']",
        "[1, None, None, None, -1, None, None, None, 1]",
        "[[1.0, nan, nan], [nan, 2.0, nan], [nan, nan, 1.0]]",
        '["100", "020", "001"]',
        "X,null,null,null,O,null,null,null,X",
        '"X"" "" "\n" ""O"" "\n" "" ""X"',
        "\"'X','.','.','.','0','.','.','.','X'\"",
        "\"'X' | ' ' | ' '\" \"' ' | 'O' | ' '\" \"' ' | ' ' | 'X'\"",
        '""1""0""0"" ""0""2""0"" ""0""0""1""',
        "x..\\n.o.\\n..x",
        "'X  \\r\\n O \\r\\n  X\\r\\n'",
        '"X  "\n" O "\n"  X"\n',
    ],
)
def test_ways_to_print_one_board(text):
    assert read_cells(text, CLASSIC) == "X...O...X"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[None, 'X', None]", "this has 3"),
        ("[None, 0, None, None, None, None, None, None, None]", "holds the number 0"),
        ("[1, 0, None, None, None, None, None, None, None]", "holds the number 0"),
        ("[true, null, null, null, false, null, null, null, null]", "“t” is not a piece"),
        ("[['X', None], [None, 'O', None, None], [None, None, 'X']]", "cut row 1"),
        ("[X, O, OOZ.X, ., ., ., ., ., .]", "“Z” is not a piece"),
    ],
)
def test_refusals(text, reason):
    assert reason in refusal(text)


@seeded
@given(
    st.data(),
    st.sampled_from(GAMES),
    st.sampled_from([None, "", " "]),
    st.booleans(),
    st.sampled_from([str, json.dumps, lambda cells: json.dumps(cells, indent=2)]),
)
def test_lists_in_any_game(data, game, nothing, nested, write):
    board = data.draw(boards(game))
    cells = [nothing if piece == "." else piece for piece in board]
    assert read_cells(write(rows_of(cells, game) if nested else cells), game) == board
