import re

import pytest

from browser_engine import Game, Position, RulesError, load_game, solve
from browser_engine.rules import describe_rules, with_changes
from generator.project import ROOT

FORMAT_1 = """
format = 1
name = "Every key"
description = "As the first release reads it."
layers = 1
rows = 2
columns = 3
in_a_row = 3
extra_lines = [[1, 2, 4, 5]]
labels = ["a", "b", "c", 4, 5, 6]

[moves]
place = ["own", "block"]
pieces = 3
slide = "rows and columns"

[moves.second]
corrupt = "opponent"

[endings]
line = "mark wins"
clean_line = "mover wins"
corrupted_line = "mark loses"
clash = "draw"
full_board = "play on"
no_move = "stuck player loses"
"""


def test_format_1_still_opens():
    game = Game(FORMAT_1)
    assert {move.kind for move in game.all_moves["second"]} == {"place", "convert", "slide"}
    assert len(game.lines) == 3


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("colums = 4", "`colums` is not a known key. Did you mean `columns`?"),
        ('rows = "four"', "`rows`: expected a whole number from 1 to a million, but found “four”"),
        ("rows = true", "`rows`: expected a whole number"),
        ("in_a_row = 5", "`in_a_row`: expected at most 3"),
        ('[moves]\nplace = "eihter"', "Did you mean `either`?"),
        ('corrupt = "any"', "It belongs under [moves]"),
        ("[endings]\nrows = 4", "It belongs at the top of the file"),
        ('[moves]\nslide = "anywhere"', "`moves.pieces`: expected the number of pieces"),
        ("extra_lines = [[1, 10]]", "line 1: expected cells from 1 to 9, but found 10"),
        ("labels = [1, 1, 2, 3, 4, 5, 6, 7, 8]", "a different label for every cell"),
        ("name = “Mine”", "straight quotes"),
        ("format = 2", "Upgrade OXO Guide"),
        ("a = " + "[" * 5000, "at most 20 levels"),
        ("#" * 20_001, "at most 20,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(toml, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Game(toml)


def test_a_contradiction_comes_with_a_board_that_shows_it():
    with pytest.raises(RulesError) as refusal:
        solve(Game(with_changes(load_game("corrupted").toml, {"endings": {"clash": None}})))
    board = re.search(r"board (\S{9})", str(refusal.value))[1]
    lines = ["".join(board[cell] for cell in line) for line in load_game("classic").lines]
    shown = [line for line in lines if line.upper() in ("OOO", "XXX")]
    assert {line.isupper() for line in shown} == {True, False}


def test_a_game_too_large_to_solve_in_full_is_searched():
    solution = solve(Game("rows = 5\ncolumns = 5"))
    assert (solution.method, solution.positions, solution.result) == ("search", None, "first")


def test_the_manuals_examples_are_games():
    examples = re.findall(
        "```toml\n(.*?)```", (ROOT / "docs/manual/rule-files.md").read_text(), re.S
    )
    assert len(examples) >= 4
    games = [Game(example) for example in examples]
    assert all(game.nesting or solve(game).result != "unknown" for game in games)


@pytest.mark.parametrize(
    ("toml", "can_fill"),
    [
        ("", True),
        ("moves.keep = 3", False),
        ("moves.keep = 5", True),
        ("moves.pieces = 4", False),
        ("missing = [5]\nmoves.pieces = 4", True),
        ('moves.pieces = 3\nmoves.place = ["own", "block"]', True),
        ('moves.place = "X"', False),
        ('moves.place = "X"\nstart = "O...O...."', True),
        ('moves.place = "block"', True),
    ],
)
def test_a_full_board_is_mentioned_only_if_the_pieces_allow_one_with_no_line(toml, can_fill):
    assert ("A full board with no line is a draw." in describe_rules(toml)) == can_fill


def test_a_start_and_several_boards_in_words():
    shisima = describe_rules(load_game("shisima").toml)
    assert "The board starts with O on points 1, 2 and 3; and X on points 5, 6 and 7." in shisima
    assert "but not in the centre" in " ".join(describe_rules(load_game("picaria").toml))
    assert "On your turn, slide a piece along a link, to an empty cell." in shisima
    notakto = describe_rules(load_game("notakto-2").toml)
    assert notakto[0] == "Two players take turns on 2 copies of a 3×3 board."


def test_several_boards_are_full_only_if_the_dead_ones_are():
    toml = "rows = 1\nboards = 2\nin_a_row = 2\n[endings]\nline = 'mover wins'\n"
    toml += "full_board = 'first wins'\nno_move = 'second wins'"
    start = Position.start(Game(toml))
    assert start.play(1, 4, 2, 6, 5).board == "OO.XOX"
    assert start.play(1, 4, 2, 6, 5).outcome == "second"
    assert start.play(1, 3, 4, 5, 6, 2).outcome == "first"
    assert describe_rules(toml)[-2:] == [
        "Filling every cell, on dead boards too, while some board has no line wins for the first "
        "player.",
        "Having no move, as may happen when the only empty cells are on dead boards, wins for the "
        "second player.",
    ]


def test_cells_of_a_line_that_are_not_neighbours_are_said_to_be_no_step_apart():
    toml = "lines = [[1, 3, 9], [1, 2, 5]]\nmoves = {pieces = 1, slide = 'along lines'}"
    assert Position.start(Game(toml)).play(1, 7).legal_moves == ["1-2", "1-5"]
    assert "there is no step between cells 1 and 3." in " ".join(describe_rules(toml))
    assert "no step" not in " ".join(describe_rules(toml.replace("[1, 3, 9], ", "")))


def test_the_rules_of_a_game_in_words():
    assert describe_rules(load_game("tapatan").toml)[2:] == [
        "On your turn, place your own mark in an empty cell (your mark has 3 pieces); or once all "
        "your pieces are down, slide a piece one step along a line, to an empty cell.",
        "A line wins for the player whose mark it shows.",
        "A player who cannot move loses.",
        "Play that goes on for ever is a draw.",
    ]
