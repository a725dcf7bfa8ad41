"""When a menu resizes the board, every key that names cells goes on naming the same places."""

import re
import tomllib
from random import Random

import pytest

from browser_engine import Game
from tests.browser_engine.app.test_lab_drawing import TRIANGLE, edited
from tests.browser_engine.app.test_lab_page import text_in

DRAWN = """missing = [5]  # The centre
start = "O../.../..X"
labels = ["a", "b", "c", "d", "e", "f", "g", "h", 2]
lines = [[1, 4, 7]]
extra_lines = [
  [1, 2],  # Top
  [9, 6],
]
links = [[4, 8]]
moves = { not_on = [4], not_first = [6], second = { not_on = [7] } }
"""


def resized(toml, **menus):
    reply = edited(toml, "", **menus)
    return text_in(reply["html"]), reply["say"]


def test_a_wider_board_keeps_everything_in_its_row_and_column():
    toml, said = resized(DRAWN, columns=4)
    assert tomllib.loads(toml) == {
        "columns": 4,
        "missing": [6],
        "start": "O.../..../..X.",
        "labels": ["a", "b", "c", 1, "d", "e", "f", 3, "g", "h", 2, 4],
        "lines": [[1, 5, 9]],
        "extra_lines": [[1, 2], [11, 7]],
        "links": [[5, 10]],
        "moves": {"not_on": [5], "not_first": [7], "second": {"not_on": [9]}},
    }
    assert re.findall("#.*", toml) == re.findall("#.*", DRAWN)
    assert "renumbered" in said
    assert "no room" not in said
    assert tomllib.loads(resized(toml, columns=3)[0]) == tomllib.loads(DRAWN) | {"columns": 3}


def test_whatever_falls_off_a_smaller_board_is_named():
    toml, said = resized(DRAWN, rows=2)
    keys = tomllib.loads(toml)
    assert (keys["lines"], keys["extra_lines"], keys["start"]) == ([], [[1, 2]], "O../...")
    assert Game(toml).topology.size == 6
    for lost in ("cell 9 in start", "1–4–7 in lines", "4–8 in links", "7 in moves.second.not_on"):
        assert lost in said


@pytest.mark.parametrize(
    ("toml", "menus", "keys"),
    [
        ("layers = 2\nmissing = [14]", {"rows": 4}, {"missing": [17]}),
        ("missing = [5]", {"layers": 2, "rows": 4, "columns": 2}, {"missing": [4]}),
        ("rows = 3\nmissing = [5]", {"shape": "4x4x4"}, {"missing": [6]}),
        ("rows = 3\nshape = [4, 4, 4]\nmissing = [6]", {"rows": "none"}, {"missing": [6]}),
        ("shape = [2, 2, 2, 2]\nlinks = [[4, 16]]", {"shape": "3x3x3x3"}, {"links": [[5, 41]]}),
        ("rows = 6\ncolumns = 6\nlayers = 4\nmissing = [8]", {"columns": 3}, {"missing": [5]}),
        (
            "boards = 2\nmissing = [5]\nmoves.not_on = [14]",
            {"columns": 4},
            {"missing": [6], "moves": {"not_on": [18]}},
        ),
        ('start = "O../.../..."', {"boards": 2}, {"start": "O../.../.../.../.../..."}),
        (f'{TRIANGLE}start = "O.."', {"boards": 2}, {"start": "O../..."}),
    ],
)
def test_layers_shapes_and_boards_keep_their_cells_too(toml, menus, keys):
    assert tomllib.loads(resized(toml, **menus)[0]).items() >= keys.items()


@pytest.mark.parametrize(
    "toml",
    ["missing = [6, 12]\n", 'start = "O.../..../...X"\n', 'missing = "5"\nlinks = [4, [5]]\n'],
)
def test_a_key_that_did_not_fit_the_old_board_is_left_as_typed(toml):
    assert resized(toml, columns=4) == (f"{toml}columns = 4\n", "")


@pytest.mark.parametrize("toml", ['points = []\nstart = ""\n', "rows = 999999\nmissing = [5]\n"])
def test_a_board_with_no_cells_or_far_too_many_is_not_renumbered(toml):
    assert resized(toml, boards=2) == (f"{toml}boards = 2\n", "")


@pytest.mark.parametrize("seed", range(20))
def test_a_hole_is_either_where_it_was_or_reported_lost(seed):
    chance, names = Random(seed), ("layers", "rows", "columns")
    old, new = ({name: chance.randint(2, 4) for name in names} for _ in range(2))
    toml = "in_a_row = 2\n" + "".join(f"{name} = {side}\n" for name, side in old.items())
    hole = chance.choice(Game(toml).topology.cells)
    toml, said = resized(f"{toml}missing = [{hole + 1}]", **new)
    place = Game(f"in_a_row = 2\nshape = {list(old.values())}").topology.locations[hole]
    after = Game(toml).topology
    is_there = place in after.locations
    assert [after.locations[cell] for cell in after.missing] == ([place] if is_there else [])
    assert ("no room" in said) != is_there
