"""Files as people save them give the answers that clean ones do."""

import io
import itertools

import pytest

from browser_engine import BoardError, analyse, load_game
from generator.data.rows import read_rows
from generator.errors import FileError
from generator.text_files import open_text

BOARDS = ["OO...X...", "O...X....", "OXOOXXXOO", "....O...."]
DATA = [
    [str(n), board, result] for n, (board, result) in enumerate(zip(BOARDS, "Xddd", strict=True))
]
CELLS = [[*board.lower().replace(".", "b"), "true"] for board in BOARDS]
NAMES = "TL TM TR ML MM MR BL BM BR class".split()  # noqa: SIM905


def joined(rows, delimiter=",", quote=""):
    return "".join(delimiter.join(f"{quote}{f}{quote}" for f in row) + "\n" for row in rows)


def read(text, game="classic"):
    """Each row's board, or its line number if it is refused; and what was said."""
    said, boards = [], []
    file = io.StringIO(text) if isinstance(text, str) else text
    for row in read_rows(file, load_game(game), said.append):
        try:
            boards.append(
                row.number if row.fault else analyse(row.text, load_game(game)).board
            )
        except BoardError:
            boards.append(row.number)
    return boards, said


LAYOUTS = {
    "one board a line": [[board] for board in BOARDS],
    "with a header": [["Board"], *([board] for board in BOARDS)],
    "data file": DATA,
    "titled data file": [["My OXO results, 2024"], [], ["number", "board", "result"], *DATA],
    "blank rows": [DATA[0], [], ["", "", ""], *DATA[1:], []],
    "cells": CELLS,
    "named cells": [["Endgames"], NAMES, *CELLS],
    "numbered rows of cells": [[str(n), *row] for n, row in enumerate(CELLS)],
    "cells alone": [row[:9] for row in CELLS],
    "cells, then O, X or d": [[*b, r] for _, b, r in DATA],
    "cells in another order": [row[::-1] for row in (NAMES, *CELLS)],
    "a trailing delimiter": [[*board, ""] for board in BOARDS],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", ", " "])
@pytest.mark.parametrize("quote", ["", '"'])
def test_layouts(layout, delimiter, quote):
    assert read(joined(LAYOUTS[layout], delimiter, quote))[0] == BOARDS


def test_empty_fields_are_empty_cells():
    rows = [[*(cell.strip("b") for cell in row[:9]), "yes"] for row in CELLS]
    assert read(joined([NAMES, *rows]))[0] == BOARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    text = "Café results\n" + joined(DATA).replace("OO...", "OO…")
    (tmp_path / "f").write_bytes(text.replace("\n", ending).encode(encoding))
    with open_text(tmp_path / "f") as file:
        assert read(file) == (BOARDS, ["Line 1 is taken as a title or header: “Café results”"])


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (BOARDS, "OO..Z...."),
        (BOARDS, "OO"),
        (BOARDS, "O" * 100_000),
        (joined(DATA).split(), '7,"OO..,X'),
        (joined(DATA).split(), "7,OOZ..X...,X"),
        (joined(CELLS).split(), "o,o,b,b,b,x,b,b,true"),
        (joined(CELLS).split(), "o,o,b,b,b,x,b,b,b,x,true"),
        (joined(CELLS).split(), "z,o,b,b,b,x,b,b,b,true"),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_bad_row_is_reported_wherever_it_is_and_loses_no_other(good, bad, place):
    boards, said = read("\n".join([*good[:place], bad, *good[place:]]))
    assert boards == [*BOARDS[:place], place + 1, *BOARDS[place:]]
    assert not said


@pytest.mark.parametrize(
    ("rows", "header", "cause"),
    [
        ([[*board, "O"] for board in BOARDS], [*"abcdefghi", "winner"], "columns 1 to 9 or"),
        ([[board, BOARDS[0]] for board in BOARDS], ["board", "next"], "column 1 or column 2"),
    ],
)
def test_an_ambiguous_file_is_refused_until_a_header_settles_it(rows, header, cause):
    with pytest.raises(FileError, match=cause):
        read(joined(rows))
    assert read(joined([header, *rows]))[0] == BOARDS


def test_a_row_that_could_be_blank_or_the_empty_board_is_not_guessed_at():
    assert read("O,O,,,,X,,,\n,,,,,,,,\n")[0] == [BOARDS[0], 2]


def test_labels():
    assert read('2,7/1\n/\n"5/"\n', "pick15")[0] == ["OO...X...", ".........", "....O...."]


def test_input_is_streamed():
    class Endless:
        def readline(self, limit):
            return "OO...X...\n"

    rows = read_rows(Endless(), load_game("classic"), print)
    assert [row.number for row in itertools.islice(rows, 500)] == list(range(1, 501))


def test_a_spreadsheet_is_named_as_one(tmp_path):
    (tmp_path / "f.xlsx").write_bytes(b"PK\x03\x04...")
    with pytest.raises(FileError, match="Save it as CSV"), open_text(tmp_path / "f.xlsx"):
        pass


def test_a_header_keeps_an_id_out_of_a_board_of_labels():
    boards, said = read('id,board\n1,"2,7/1"\n2,5/1\n3,5/1,3\n', "pick15")
    assert (boards, len(said)) == (["OO...X...", "....OX...", 4], 1)


def test_a_markdown_table():
    assert read("| board | result |\n|---|:-:|\n| OO...X... | X |\n")[0] == BOARDS[:1]
