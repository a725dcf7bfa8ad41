import re

import pytest

from browser_engine import BoardError, Game, RulesError, analyse, load_game, solve
from browser_engine.analysis.move_lists import analyse_moves
from browser_engine.rules import with_changes
from tests.visitor import Visitor

TRIANGLE = "points = [[0, 0], [1, 0], [0, 1]]\nlines = [[1, 2, 3]]\n"


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("shape = [3, 3]\nrows = 3", "`rows` has no meaning beside `shape`"),
        ("shape = [2, 2, 2, 2, 2, 2, 2]", "`shape`: expected a list of 1 to 6 whole numbers"),
        ("shape = [4, 4, 4, 4]", "has 256 cells, and no game may have more than 125"),
        ("boards = 1000000", "no game may have more than 125"),
        ('wrap = "yes"', "`wrap`: expected true or false"),
        ("missing = [10]", "`missing`: expected cells from 1 to 9, but found 10"),
        ("missing = [2]\nlines = [[1, 2]]", "`lines` uses cell 2, which is `missing`"),
        ("missing = [1, 5, 9]", "This board has no line"),
        ("links = [[1, 2, 3]]", "`links`, link 1: expected two cells, but found 3"),
        ("points = [[0, 0], [0, 0]]", "two are in the same place"),
        ("points = [[0, nan]]", "`points`: expected a list of [x, y] pairs"),
        (TRIANGLE + "wrap = true", "`wrap` has no meaning beside `points`"),
        (TRIANGLE + "moves.gravity = true", "`moves.gravity` needs columns"),
        ('start = "OX"', "`start`: expected 9 cells, but found 2"),
        ('start = "OOO.XX..."', "`start`: the top row is complete already"),
        ('start = "Z........"', "`start`: expected ., O or X, but found “Z”"),
        ('start = "O........"\nmissing = [1]', "a piece on cell 1, which is `missing`"),
        ('start = "OO..X...."\nmoves.keep = 3', "write each O by its age: O, P and Q"),
        ("moves.keep = 7", "`moves.keep`: expected at most 6"),
        ('[moves]\nkeep = 3\ncorrupt = "any"', "`moves.keep` cannot go with `moves.corrupt`"),
        ("[moves]\nkeep = 3\ngravity = true", "`moves.gravity` cannot go with `moves.keep`"),
        ('[moves]\npieces = 3\nslide = "along links"', "needs `links`"),
        ("boards = 2", '`boards` cannot go with `endings.line = "mark wins"`'),
        ("moves.second.not_first = [5]", "the first move is the first player's"),
    ],
    ids=lambda text: text[:20],
)
def test_what_makes_no_sense_is_refused_by_name(toml, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Game(toml)


@pytest.mark.parametrize(
    ("toml", "count"),
    [
        ("", 8),
        ("moves.gravity = true", 2),
        ("moves.keep = 3", 8),
        ("missing = [2]", 2),
        ("moves.not_on = [5]", 8),
        ("moves.not_first = [1, 9]", 4),
        ('start = "OX......."', 1),
        ("wrap = true", 72),
        (load_game("shisima").toml.replace('"OOO.XXX.."', '"........O"'), 16),
    ],
    ids=range(9),
)
def test_symmetries_keep_the_rules_and_the_start(toml, count):
    assert len(Game(toml).symmetries) == count


def test_picaria_is_drawn_where_the_centre_may_be_taken():
    solution = solve(Game(with_changes(load_game("picaria").toml, {"moves": {"not_on": None}})))
    assert (solution.positions, solution.result) == (5_390, "draw")


def test_the_oldest_mark_goes_before_lines_are_judged():
    analysis = analyse_moves("1.4.2.5.9.7.3", load_game("vanishing"))
    assert (analysis.board, analysis.to_move) == (".QOZY.X.P", "second")


@pytest.mark.parametrize(
    ("id", "board", "message"),
    [
        ("vanishing", "OO..X....", "written by its age, from the newest to the oldest: O, P and Q"),
        ("connect-three", "O...............", "No order of legal moves reaches"),
    ],
)
def test_a_board_against_the_rules_is_explained(id, board, message):
    with pytest.raises(BoardError, match=message):
        analyse(board, load_game(id))


def test_a_piece_is_dropped_from_anywhere_in_its_column():
    visitor = Visitor("play", "game=connect-three&opponent=human").play(2, 2, 3)
    assert visitor.board == "..../..../.X../.OO.".replace("/", "")


def test_a_start_with_pieces_is_swapped_for_a_reader_who_starts_as_x():
    visitor = Visitor("play", "game=shisima&opener=you&mark=X")
    assert (visitor.board, visitor.cells) == ("XXX.OOO..", [1, 2, 3])
