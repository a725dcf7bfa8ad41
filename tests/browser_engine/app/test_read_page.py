from urllib.parse import urlencode

import pytest

from tests.visitor import Visitor


@pytest.mark.parametrize(
    ("game", "text", "cells", "flags", "said"),
    [
        ("classic", "x x . / o o . / . . .", "XX.OO....", "", ""),
        ("classic", "x x o / x . . / . x .", "XXOX...X.", "", "counts are impossible"),
        ("classic", "XO..X.... --starts X", "XO..X....", " --starts X", ""),
        ("classic", "[1,2,0,0,0,0,0,0,0]", "XO.......", " --starts X", "numbers were read"),
        ("classic", "x z o / x . / . o .", "XzOX...O.", "", "“z” is not a piece"),
        ("classic", "[['X', None], [None, 'O', None], ['', '', 'X']]", "X...O...X", "", "has 8"),
        ("classic", "X | O\n--+--+--\n | | X\n--+--+--\n | O | ", "XO...X.O.", "", "has 9 cells"),
        ("classic", "OO-", "OO.......", "", "this has 3"),
        ("classic", "O" * 5_000, ".........", "", "at most 4,000"),
        ("pick15", "2,7/1", "OO...X...", "", ""),
        ("pick15", "2,7,6/", "OOO......", "", "counts are impossible"),
    ],
    ids=range(11),
)
def test_the_editor_is_given_whatever_cells_can_be_read(game, text, cells, flags, said):
    answer = Visitor("read", urlencode({"game": game, "board": text}))
    assert (answer.parameters["cells"], answer.parameters.get("flags", "")) == (cells, flags)
    assert said in answer.said
    assert bool(said) == bool(answer.said)


def test_the_search_box_is_told_the_games_in_which_text_is_a_board():
    answer = Visitor("read", urlencode({"every": 1, "board": "x--- -o-- ---- --starts X"}))
    assert answer.parameters == {"4x3": "X....O......"}
