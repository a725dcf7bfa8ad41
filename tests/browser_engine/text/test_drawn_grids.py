import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from browser_engine import MalformedBoardError, load_game
from browser_engine.text import read_cells
from tests.browser_engine.text.boards import CLASSIC, GAMES, boards, refusal, rows_of, seeded


@pytest.mark.parametrize(
    "text",
    [
        "\t┌───┬───┬───┐\n\t│ X │   │   │\n\t├───┼───┼───┤\n\t│   │ O │   │\n"
        "\t├───┼───┼───┤\n\t│   │   │ X │\n\t└───┴───┴───┘",
        "╭─┬─┬─╮\n│X┆ ┆ │\n╞═╪═╪═╡\n│ ┆O┆ │\n╞═╪═╪═╡\n│ ┆ ┆X│\n╰─┴─┴─╯",
        "  A B C\n1 X . .\n2 . O .\n3 . . X",
        "A B C\n1 X . .\n2 . O .\n3 . . X",
        "  0 1 2\n0 X\n1   O\n2     X",
        "3 X . .\n2 . O .\n1 . . X\n  a b c",
        "   1   2   3\nA  X |   |  \n  ---+---+---\nB    | O |  \n  ---+---+---\nC    |   | X",
        "    1   2   3\n  +---+---+---+\n1 | X |   |   | 1\n  +---+---+---+\n2 |   | O |   | 2\n"
        "  +---+---+---+\n3 |   |   | X | 3\n  +---+---+---+",
        "|   | A | B | C |\n|---|---|---|---|\n| 1 | X |   |   |\n"
        "| 2 |   | O |   |\n| 3 |   |   | X |",
        ",0,1,2\n0,X,,\n1,,O,\n2,,,X",
        "1: X . .\n2: . O .\n3: . . X",
        "  0 1 2\n0 1 0 0\n1 0 2 0\n2 0 0 1",
        "     |     |\n  X  |     |\n_____|_____|_____\n     |     |\n     |  O  |\n"
        "_____|_____|_____\n     |     |\n     |     |  X\n     |     |",
        "\tA\tB\tC\n1\tX\t\t\n2\t\tO\t\n3\t\t\tX",
        "X      \n-----\n   O   \n-----\n      X",
        "| X |   |   |,\n|   | O |   |,\n|   |   | X |",
        "board = [_____\n| 1 | 0 | 0 |\n_____\n| 0 | 2 | 0 |\n_____\n| 0 | 0 | 1 |\n_____];",
        '"["X" "" ""]\n-----\n["" "O" ""]\n-----\n["" "" "X"]"',
        "```\nX . .\n. O .\n. . X\n```",
    ],
)
def test_ways_to_draw_one_board(text):
    assert read_cells(text, CLASSIC) == "X...O...X"


@pytest.mark.parametrize(
    "text",
    [
        "  A B C\n1 X . .\n2 . O .",
        "  A B C\n1 X . .\n2 . O .\n4 . . X",
        "  A B C\n1 X . .\n2 . O\n3 . . X . .",
        "  A B C D\n1 X . . .\n2 . O . .\n3 . . X .",
        "  A B C\n0\t  O\n1\tX O\n2\tX O",
        "1 X .\n2 O .\n3 . X",
    ],
)
def test_a_heading_is_never_taken_for_a_cell_or_a_cell_for_a_heading(text):
    assert refusal(text)


@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("classic", " X | O |   \n---+---+---"),
        ("4x3", "    . . O .\n    . . . ."),
        ("classic", "X | - | X\n- | O | -\n- | - | -\n=====\n- | - | -\nO | - | -\n- | - | -"),
    ],
)
def test_part_of_a_grid_or_two_grids_are_no_board(game_id, text):
    assert "cells, but this has" in refusal(text, load_game(game_id))


def test_a_box_round_the_rows_does_not_part_their_cells():
    assert read_cells("|X  |\n|  O|\n|   |", CLASSIC) == "X....O..."
    assert refusal("| X     |\n|     O |\n|       |")


@seeded
@given(
    data=st.data(),
    game=st.sampled_from(GAMES),
    indent=st.sampled_from(["", "    ", "\t"]),
    across=st.sampled_from(["ABCD", "1234", "0123"]),
    down=st.sampled_from(["abcd", "1234", "0123"]),
    bar=st.sampled_from([" ", " | ", "│"]),
    empty=st.sampled_from(" .-"),
)
def test_headed_grids_in_any_game(data, game, indent, across, down, bar, empty):
    board, panel = data.draw(boards(game)), game.topology.panels[0]
    lines = []
    for number, row in enumerate(rows_of(board.replace(".", empty), game)):
        if number % panel.height == 0:
            lines += ["", "  " + (" " * len(bar)).join(across[: panel.width])]
        lines.append(f"{down[number % panel.height]} {bar.join(row)}")
    assert read_cells(textwrap.indent("\n".join(lines), indent), game) == board


@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("cube", "- | O | -\n---------\nX | - | O\n---------\nO | X | -"),
        ("cube", "    O . .\n    . . .\n    . . X"),
        ("classic", "    X . O"),
    ],
)
def test_rules_and_indents_never_make_up_a_board_s_missing_cells(game_id, text):
    with pytest.raises(MalformedBoardError, match=r"but this has [39],"):
        read_cells(text, load_game(game_id))


@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("classic", " |   |\n|  O|\n|   |"),
        ("classic", "    |X  |\n    |   |\n    |   |"),
        ("classic", "|   |\n|   |\n|O  | "),
        ("block", "[|\t\tO|/|\t\t|/|#\t\t|]"),
        ("4x4", " " * 12 + "O" + " " * 19),
    ],
)
def test_spaces_that_could_put_a_mark_in_either_of_two_cells_are_refused(game_id, text):
    assert "not counting spaces. Write . for an empty cell" in refusal(text, load_game(game_id))


@pytest.mark.parametrize(
    "text", ["|   |\n   | O |\n   |   |", "   |   |   \n   |O  |   \n   |   |   "]
)
def test_bars_part_the_cells_though_only_the_middle_one_is_filled(text):
    assert read_cells(text, CLASSIC) == "....O...."


@pytest.mark.parametrize(
    "text",
    [
        '0 | "OO.XXX.O."',
        "a: O | O |   | X | X | X |   | O |  ",
        "1\tO\tO\t3\tX\tX\tX\t7\tO\t9",
        "1\t2,2,0,1,1,1,0,2,0",
        "  A B C D E F G H I\n---|---|---\na: OO3XXX7O9",
    ],
)
def test_the_only_row_of_a_board_may_have_a_label(text):
    assert read_cells(text, load_game("shisima")) == "OO.XXX.O."


@pytest.mark.parametrize("text", ["0 0 0 . X X X . . .", "1 2 2 0 1 1 1 0 2 0"])
def test_a_cell_too_many_is_no_label(text):
    assert "this has 10" in refusal(text, load_game("shisima"))


def test_numbered_cells_show_their_order_however_they_are_spaced():
    text = "X,1,2   3,4,5   6,7,8\n9,O,11   12,13,14   15,16,17\n18,19,20   21,22,23   24,25,26"
    assert read_cells(text, load_game("cube")) == "X.........O".ljust(27, ".")
