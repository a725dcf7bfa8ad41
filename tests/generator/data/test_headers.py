"""A header says where the board is, and nothing else in it can move the board."""

import io
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from browser_engine import load_game
from generator.data.layouts.boards import cells_of
from generator.data.rows import read_rows
from generator.data.turns import starts_and_turn
from generator.errors import FileError
from tests.generator.data.reading import read

CLASSIC = load_game("classic")
BOARDS = ["....X..O.", "XO..X...O", "X.O.X.O.X"]
PLACES = [f"{r}-{c}" for r in ("top", "middle", "bottom") for c in ("left", "middle", "right")]
CELL_NAMES = [
    [f"c{n}" for n in range(9)],
    [f"V{n}" for n in range(1, 10)],
    [str(n) for n in range(9)],
    ["TL", "TM", "TR", "ML", "MM", "MR", "BL", "BM", "BR"],
    [f"{place}-square" for place in PLACES],
]
NOTATIONS = [
    {".": "b", "X": "x", "O": "o"},
    {".": 0, "X": 1, "O": -1},
    {".": "", "X": "X", "O": "O"},
]
TABLES = [
    *(
        (names, [[each[c] for c in b] for b in BOARDS])
        for names in CELL_NAMES
        for each in NOTATIONS
    ),
    *(([name], [[board] for board in BOARDS]) for name in ("board", "position", "grid")),
]
WORDS = ["best", "to", "move", "top", "mark", "left", "label", "board", "c", "v", "0", "1", "9"]
ANY_NAME = (
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map("_".join)
    | st.sampled_from(["", "Unnamed: 0", "state", "c9", "V0", "V10", "9", "tl", "c4", *PLACES])
    | st.text("bcmrtl019_ ", max_size=4)
)
ANY_VALUES = st.lists(
    st.sampled_from([0, 1, -1, 2, 7, "X", "o", "b", "", "draw"]), min_size=3, max_size=3
)


def as_csv(names, rows):
    return "\n".join(",".join(map(str, row)) for row in [names, *rows])


def as_json(names, rows):
    return json.dumps([dict(zip(names, row, strict=True)) for row in rows])


def as_arff(names, rows):
    attributes = (f"@attribute '{name}' string" for name in names)
    return "\n".join(["@relation r", *attributes, "@data", as_csv(rows[0], rows[1:])])


def could_name_a_cell(name, names):
    """Whether the name is another for one of the cells, or numbers one more at either end."""

    def key(text):
        return "".join(filter(str.isalnum, text.lower())).removesuffix("square")

    if names[0] in ("TL", "top-left-square"):
        rows, columns = (
            ["t", "top", "m", "middle", "b", "bottom"],
            ["l", "left", "m", "middle", "r", "right"],
        )
        return key(name) in {row + column for row in rows for column in columns}
    stem = key(names[0])[:-1]
    number = key(name).removeprefix(stem)
    return len(names) > 1 and key(name).startswith(stem) and number.isdigit() and int(number) < 10


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(TABLES),
    st.sampled_from([as_csv, as_json, as_arff]),
    ANY_NAME,
    ANY_VALUES,
    st.integers(0, 9),
)
@example(TABLES[1], as_csv, "best_move", [0, 0, 0], 9)
@example(TABLES[1], as_json, "to_move", [1, 1, -1], 9)
@example(TABLES[1], as_csv, "player1", [1, 1, -1], 9)
def test_no_added_column_changes_a_board(table, write, name, values, at):
    """One that takes the name of a cell may have the file or a row refused. No other may."""
    names, rows = table
    if write is as_json and name in names:
        return  # It would replace the key.
    added = [[*row[:at], value, *row[at:]] for row, value in zip(rows, values, strict=True)]
    text = write([*names[:at], name, *names[at:]], added)
    try:
        found = read_rows(io.StringIO(text), CLASSIC, len)
        boards = [None if row.fault else cells_of(row.text, CLASSIC) for row in found]
    except FileError:
        boards = [None] * len(BOARDS)
    if could_name_a_cell(name, names):
        boards = [found or board for found, board in zip(boards, BOARDS, strict=True)]
    assert boards == BOARDS, text


def test_best_move_is_not_the_bottom_middle():
    assert read("c0,c1,c2,c3,c4,c5,c6,c7,c8,best_move\n0,0,0,0,1,0,0,-1,0,0")[0] == ["....X..O."]


@pytest.mark.parametrize(
    "text",
    [
        "c0,c1,c2,c3,c4,c5,c6,c7,c8,c9\n0,0,0,0,1,0,0,-1,0,0",
        "c0,c1,c2,c3,c4,c5,c6,c7,c8,c4\nb,b,b,b,x,b,b,b,b,o",
        "c0,c1,c2,c3,c4,c5,c6,c7,c8,state\nb,b,b,b,x,b,b,b,b,O...X....",
        "board,board\n....X....,O...X....",
        ".,.,.,.,.,.,.,.,.,X",
    ],
)
def test_two_places_that_give_different_boards_are_refused(text):
    with pytest.raises(FileError, match="The board could be in column"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        ",0\n0,X...O....\n1,X........\n",
        ",a,b,c,d,e,f,g,h,i\n0,1,0,0,0,-1,0,0,0,0\n1,1,0,0,0,0,0,0,0,0\n",
        "Unnamed: 0,a,b,c,d,e,f,g,h,i\n0,1,0,0,0,2,0,0,0,0\n1,1,0,0,0,0,0,0,0,0\n",
        ",Unnamed: 0,0,1,2,3,4,5,6,7,8\n0,0,1,0,0,0,2,0,0,0,0\n1,1,1,0,0,0,0,0,0,0,0\n",
        ",0,1,2,3,4,5,6,7,8\n0,1.0,,,,-1.0,,,,\n1,1.0,,,,,,,,\n",
        ",0,1,2\n0,X,,\n1,,O,\n2,,,\n\n,0,1,2\n0,X,,\n1,,,\n2,,,\n",
    ],
)
def test_the_index_that_pandas_writes_is_no_cell(text):
    assert read(text)[0] == ["X...O....", "X........"]


@pytest.mark.parametrize("delimiter", [",", "  "])
def test_a_header_may_leave_out_the_name_of_the_index(delimiter):
    rows = [CELL_NAMES[0], *([str(n), *"100020000"] for n in range(4))]
    assert read("\n".join(map(delimiter.join, rows)))[0] == ["X...O...."] * 4


@pytest.mark.parametrize(
    ("name", "value", "cells", "expected"),
    [
        ("starter", "1", "1,2,0,0,0,0,0,0,0", ("X", None)),
        ("starter", "2", "1,2,0,0,0,0,0,0,0", ("O", None)),
        ("starts", "-1.0", "0,0,0,0,0,0,0,0,0", ("O", None)),
        ("to_move", "-1", "1,0,0,0,0,0,0,0,0", ("X", "second")),
        ("starter", "1", "x,o,b,b,b,b,b,b,b", ("1", None)),
    ],
)
def test_a_player_is_a_number_only_where_the_marks_are(name, value, cells, expected):
    text = f"{','.join(CELL_NAMES[0])},{name}\n{cells},{value}"
    [row] = read_rows(io.StringIO(text), CLASSIC, len)
    assert starts_and_turn(row, CLASSIC, None) == expected
