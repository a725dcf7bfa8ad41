"""Files as people save them give the answers that clean ones do."""

import io
import itertools
import json
import re

import pytest

from browser_engine import Game, analyse, load_game
from generator.data.layouts.headers import board_names, roles
from generator.data.layouts.row import Role
from generator.data.rows import read_rows
from generator.errors import FileError
from generator.text_files import open_text
from tests.generator.data.reading import MANUAL, read

BOARDS = ["OO...X...", "O...X....", "OXOOXXXOO", "....O...."]
DATA = [
    [str(n), board, result] for n, (board, result) in enumerate(zip(BOARDS, "Xddd", strict=True))
]
CELLS = [[*board.lower().replace(".", "b"), "true"] for board in BOARDS]
NAMES = "TL TM TR ML MM MR BL BM BR class".split()  # noqa: SIM905


def joined(rows, delimiter=",", quote=""):
    return "".join(delimiter.join(f"{quote}{f}{quote}" for f in row) + "\n" for row in rows)


LAYOUTS = {
    "one board a line": [[board] for board in BOARDS],
    "with a header": [["Board"], *([board] for board in BOARDS)],
    "data file": DATA,
    "titled data file": [["My OXO results, 2024"], [], ["number", "board", "result"], *DATA],
    "blank rows": [DATA[0], [], ["", "", ""], *DATA[1:], []],
    "cells": CELLS,
    "named cells": [["Endgames"], NAMES, *CELLS],
    "numbered rows of cells": [[str(n), *row] for n, row in enumerate(CELLS)],
    "cells with E for empty": [[cell.replace("b", "E") for cell in row] for row in CELLS],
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


@pytest.mark.parametrize(
    ("head", "repeated"),
    [
        ([], ["OO...X..."]),
        ([], ["OO.", "..X", "...", ""]),
        ([], ['{"board": "OO...X..."}']),
        (["@relation r", "@attribute board string", "@data"], ["OO...X..."]),
    ],
)
def test_input_is_streamed(head, repeated):
    lines = itertools.chain(head, itertools.cycle(repeated))

    class Endless:
        def readline(self, limit):
            return next(lines) + "\n"

    rows = read_rows(Endless(), load_game("classic"), print)
    numbers = itertools.count(len(head) + 1, len(repeated))
    assert [row.number for row in itertools.islice(rows, 500)] == [*itertools.islice(numbers, 500)]


def test_a_spreadsheet_is_named_as_one(tmp_path):
    (tmp_path / "f.xlsx").write_bytes(b"PK\x03\x04...")
    with pytest.raises(FileError, match="Save it as CSV"), open_text(tmp_path / "f.xlsx"):
        pass


def test_a_header_keeps_an_id_out_of_a_board_of_labels():
    boards, said = read('id,board\n1,"2,7/1"\n2,5/1\n3,5/1,3\n', "pick15")
    assert (boards, said) == (["OO...X...", "....OX...", 4], [])


def test_a_markdown_table():
    assert read("| board | result |\n|---|:-:|\n| OO...X... | X |\n")[0] == BOARDS[:1]


@pytest.mark.parametrize("slip", ["OXOXCXOXO", "oxoxcxoxo", "OXO/XCX/OXO", "1,0,0,0,1,1,0,1,7"])
def test_a_mistyped_first_board_is_no_title(slip):
    assert read(f"{slip}\nOO...X...\n") == ([1, "OO...X..."], [])


@pytest.mark.parametrize("delimiter", ",;\t| ")
@pytest.mark.parametrize("slip", ["OO...X", "........", "oo--cx---"])
def test_a_mistyped_first_board_among_words_is_no_title(slip, delimiter):
    rows = [["game1", slip, "draw"], ["game2", "OO...X...", "draw"]]
    assert read(joined(rows, delimiter)) == ([1, "OO...X..."], [])


@pytest.mark.parametrize(
    "line",
    [
        "XO....... --starts X X",
        "XO.......\t--starts X\tX",
        "XO....... --starts X,X",
        "XO.......,--starts X,X",
        "X O . . . . . . . --starts X d",
        "XO....... --starts X",
    ],
)
def test_a_row_keeps_its_flags(line):
    [row] = read_rows(io.StringIO(line), load_game("classic"), print)
    analysis = analyse(row.text, load_game("classic"))
    assert (analysis.board, analysis.starts) == ("XO.......", "X")


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("1,0,0,0,-1,0,0,0,1\n1,-1,0,0,1,0,0,0,-1", ["X...O...X", "XO..X...O"]),
        ("1,0,0,0,-1,0,0,0,1,Xwin", ["X...O...X"]),
        ("1,0,0,0,−1,0,0,0,1,Xwin", ["X...O...X"]),
        ("".join(f"{n},1,0,0,0,2,0,0,0,0\n" for n in range(5)), ["X...O...."] * 5),
        (",0,1,2,3,4,5,6,7,8\n0,1,0,0,0,-1,0,0,0,0", ["X...O...."]),
        ("0,x,o,b,b,b,b,b,b,b\n1,x,b,b,b,b,b,b,b,b", ["XO.......", "X........"]),
        ("x,o,b,b,b,b,b,b,b,0\nx,b,b,b,b,b,b,b,b,1", ["XO.......", "X........"]),
        ("0, ........., d, , 1 2 3 4 5 6 7 8 9\n1, O........, d, , 5", [".........", "O........"]),
        ("XO.......,0,0,1,0,0,0,0,0,0", ["XO......."]),
        ("position,0,1,2,3,4,5,6,7,8\nXO.......,0,0,1,0,0,0,0,0,0", ["XO......."]),
        ("100000001,XO.......", ["XO......."]),
        ("1,2,3,4,5,6,7,8,9\nX,2,3,4,O,6,7,8,9", [1, "X...O...."]),
        ("0,X,2,3,4,O,6,7,8,9,3\n1,X,2,3,4,5,6,7,8,9,1", ["X...O....", "X........"]),
        ("123456789\nX234O6789", [".........", "X...O...."]),
        ("c0,c1,c2,c3,c4,c5,c6,c7,c8\nx,o,b,b,b,b,b,b,b,X", ["XO......."]),
        ("O,X,O,O,X,X,X,O,O,,d\nO,O,.,.,.,X,.,.,.,,X", ["OXOOXXXOO", "OO...X..."]),
        ("a,b,c,d,e,f,g,h,i,note,result\nO,X,O,O,X,X,X,O,O,,d", ["OXOOXXXOO"]),
        ("x,o,b,,b,b,b,b,b,b,d", ["XO......."]),
        ("    X    \n    X   O\nX   O   X", ["....X....", "....X...O", "X...O...X"]),
        ("---------\nXO-------\n---------", [".........", "XO.......", "........."]),
    ],
)
def test_numbers_spaces_and_dashes_are_cells_only_where_they_must_be(text, boards):
    assert read(text)[0] == boards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,0,0,0,-1,0,0,0,1,1\n1,-1,0,0,1,0,0,0,-1,0", "columns 1 to 9 or columns 2 to 10"),
        ("c0,c1,c2,c3,c4,c5,c6,c7,c8\n0,1,0,0,0,2,0,0,0,0", "columns 1 to 9 or columns 2 to 10"),
        (joined([NAMES, *(["", *row[1:]] for row in CELLS)]), "Column 1 is one of the cells"),
        ("O,X,O,O,X,X,X,O,O,,d", "columns 1 to 9 or columns 2 to 10"),
        ("id,board\n1,\n2,\n", "`board` has no values"),
        ("OXOXCXOXO", "Line 1 is “OXOXCXOXO”. “C” is not a piece"),
        ("O...............\n" * 3, "try --game 4x4"),
        ("boards:\n    - - X\n      - O\n      - X\n", "no 3×3 boards"),
        ("   |   | O \n---+---+---\n" * 2, "no 3×3 boards"),
        ("X..\n.O.\n..X\nXO.\n", "do not make whole ones"),
        ("X--\n---\n-O-\n---\n--X\n---", "could be “X......O.” or “X...O...X”"),
        ('[\n\n"XO......."\n"X........"\n]', "not valid JSON at line 4, column 1"),
        ("[" * 100_000, "nests too deeply"),
        ('["' + "." * 20_000_000 + '"]', "at most 20,000,000 characters"),
        ('{"board": "Raspberry Pi"}', "Item 1 is “Raspberry Pi”. “R” is not a piece"),
        ('{"marks": ["X", "O", "", "", "", "", "", "", ""]}', "has no `board`"),
        ("@relation r\n@attribute board string\n", "has no @data"),
        ("@relation r\n@attribute a string\n@data\n{0 XO.......}", "sparse"),
        ("@relation iris\n@attribute petal real\n@data\n1.4\n", "no 3×3 boards.* Line 4 is “1.4”"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_not_understood_is_refused_with_the_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ('"X  "\n" O "\n"  X"\n', ["X...O...X"]),
        ("X  \n   \n  O\n\n   \n X \n   \n", ["X.......O", "....X...."]),
        ("X..\n.O.\n\nXO.\n...\n...\n\nX..\n...\n...", [1, "XO.......", "X........"]),
        ("X..\n.C.\n..X\n\nXO.\n...\n...\n\nX..\n...\n...", [1, "XO.......", "X........"]),
        ("X..\n\n.O.\n..X\n\nOO...X...\n\nX..\n...\n...", ["X...O...X", "OO...X...", "X........"]),
        ("X..\n.O.\n..X\n---\nXO.\n...\n...\n", ["X...O...X", "XO......."]),
        ("[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]\n" * 2, ["X...O...."] * 2),
        ("❌➖➖\n➖⭕➖\n➖➖❌\n\n" * 2, ["X...O...X"] * 2),
        ('[\n "X..",\n ".O.",\n "..."\n]', ["X...O...."]),
        ('```json\n[\n "XO......."\n]\n```\n', ["XO......."]),
        ('["XO.......", "OO", 5, {"a": 1}]', ["XO.......", 2, 3, 4]),
        ('{\n "board": "XO......."\n}\n{\n "Board": "X........"\n}', ["XO.......", "X........"]),
        (
            '{"board": "XO\n{"board": "XO......."}\n{"board": "X........"}',
            [1, "XO.......", "X........"],
        ),
        (json.dumps([dict(zip(NAMES, row, strict=True)) for row in CELLS]), BOARDS),
        (
            "%\n" * 150 + "@relation r\n@data\nx,o,b,b,b,b,b,b,b\nx,?,b,b,b,b,b,b,b",
            ["XO.......", 154],
        ),
        (
            "@relation r\n@attribute note string\n@attribute board string\n@data\n"
            "a,XO.......,{3}\n'5%',X........ % it's, O\nb,O........, {0.5} % both",
            ["XO.......", "X........", "O........"],
        ),
    ],
    ids=range(16),
)
def test_grids_json_and_arff_lose_only_their_bad_rows(text, boards):
    assert read(text)[0] == boards


def test_a_mistyped_row_does_not_join_its_grid_to_the_next():
    lines = ["   | O | X", " O |ZX |", " O |   | X", "=====", "   |   |", " X |   |", " O |   |"]
    assert read("\n".join(lines))[0] == [1, "...X..O.."]


@pytest.mark.parametrize(
    "text",
    [
        "    X X O\n    X X O",
        "    X X O\n    . O X",
        "Game 1\nX   X   O\n---------\nO   .   X",
        "-   -   -\n-   -   -",
        " O |   |   \n---+---+---\n O | X |   \n---+---+---",
        "      OXO\n      XX.",
        "    X X O\n    O O X\n\n    X O X\n    O X O",
        "  X X O O\n  O O X O\n  X O X O\n  O X X X",
    ],
)
def test_rows_that_are_as_long_as_a_board_are_not_taken_for_boards(text):
    with pytest.raises(FileError, match="rows of grids"):
        read(text)


@pytest.mark.parametrize(
    "text", ["X   O   X", "XOX      \nXO X     ", "    X    \n    O    ", "X   O   X\nOXOOXXXOO"]
)
def test_spaces_are_empty_cells_in_lines_that_do_not_look_like_rows(text):
    assert read(text)[0] == text.replace(" ", ".").split()


def test_rows_that_are_as_long_as_a_layer_are_not_taken_for_layers():
    layers = ["O   .   .\n.   X   .\n.   .   .", *[".   .   .\n.   .   .\n.   .   ."] * 2]
    assert read("\n\n".join(layers), "cube")[0] == ["O...X" + "." * 22]
    with pytest.raises(FileError, match="rows of grids"):
        read("\n\n".join(layers[:2]), "cube")


def test_grids_of_three_rows_are_not_cut_into_boards_of_four():
    tall = Game("rows = 4\ncolumns = 3\nin_a_row = 3")
    with pytest.raises(FileError, match="do not make whole ones"):
        read_rows(io.StringIO("X..\n.O.\n...\n\n" * 4), tall, print)


EXAMPLES = re.findall(r"```(?:text|json)\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)


def test_the_manuals_examples_hold_the_boards_that_it_says():
    assert len(EXAMPLES) == 7
    assert [read(example)[0] for example in EXAMPLES] == [["OO...X...", "....O...."]] * 7


def test_the_manual_gives_the_names_of_columns():
    rows = re.findall(r"^\| (?:The|Who|Plies) [^|]+\| (.+) \|$", MANUAL.read_text("utf-8"), re.M)
    boards, *others = ([*re.findall(r"`(\w+)`", row)] for row in rows)
    assert board_names(boards) == [[n] for n in range(len(boards))]
    found = [{roles([name])[0] for name in names} for names in others]
    assert sorted(role for [role] in found) == sorted(Role)
