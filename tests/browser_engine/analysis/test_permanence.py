"""A line is called spoilt, and a pair locked, only where the rules keep it so."""

import random

import pytest

from browser_engine import Game, RulesError, analyse
from browser_engine.analysis import locked_lines
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.positions import position_of

MISERE = '[endings]\nline = "mark loses"\n[moves]\n'
VANISHING = MISERE + "keep = 3"
SLIDING = "rows = 2\n" + MISERE + 'slide = "anywhere"\npieces = 2'
CORRUPTING = MISERE + 'corrupt = "any"'
BLOCKING = "rows = 2\n" + MISERE + 'keep = 3\nplace = ["own", "block"]'


@pytest.mark.parametrize(
    ("toml", "board", "code", "reason"),
    [
        (VANISHING, "O........", "2", "Obstructs the top row for now."),
        (SLIDING, "O.....", "2", "Obstructs the line 1–2–3 for now."),
        ("rows = 2\n" + MISERE, "O.....", "2", "Spoils the line 1–2–3."),
        (BLOCKING, "O.....", "2x", "Obstructs the line 1–2–3 for now."),
        (BLOCKING, "O.....", "2b", "Spoils the line 1–2–3."),
    ],
)
def test_a_move_spoils_a_line_only_for_good(toml, board, code, reason):
    moves = analyse(board, Game(toml), starts="O", turn="second").moves
    assert {move.code: move.reason for move in moves}[code] == reason


@pytest.mark.parametrize(
    ("toml", "pieces", "is_spoilt"),
    [
        (MISERE, "OX.", True),
        (MISERE, "OO.", False),
        (VANISHING, "OX.", False),
        (SLIDING, "OX.", False),
        (CORRUPTING, "OX.", False),
        (CORRUPTING, "Ox.", False),
        (CORRUPTING, "ox.", True),
        (BLOCKING, "O#.", True),
        (SLIDING + '\ncorrupt = "any"', "ox.", False),
    ],
)
def test_which_lines_are_spoilt(toml, pieces, is_spoilt):
    assert Game(toml).traits.is_spoilt(pieces) == is_spoilt


@pytest.mark.slow
def test_no_move_of_any_rule_file_revives_a_spoilt_line():
    """Nor is a complete line spoilt, so by induction a spoilt line is never completed."""
    chance, met = random.Random(0), 0
    for _ in range(120):
        try:
            game = Game(random_rules(chance))
        except RulesError:
            continue
        rules = plain_solver.Rules(game.toml)
        positions = sorted(plain_solver.solve(rules))
        for board, turn in chance.choices(positions, k=40):
            spoilt = spoilt_lines(game, board)
            assert spoilt.isdisjoint(line for line, _, _ in rules.complete_lines(board))
            assert all(spoilt <= spoilt_lines(game, after) for after in rules.moves(board, turn))
            met += bool(spoilt)
    assert met > 300


def spoilt_lines(game, board):
    lines = map(frozenset, game.lines)
    return {line for line in lines if game.traits.is_spoilt([board[cell] for cell in line])}


@pytest.mark.parametrize(("slide", "locked"), [("none", [(0, 1, 2)]), ("anywhere", [])])
def test_a_pair_that_can_slide_apart_is_not_locked(slide, locked):
    game = Game(
        f'[moves]\ncorrupt = "any"\nslide = "{slide}"\npieces = 4\n'
        '[endings]\ncorrupted_line = "mark loses"\nclash = "draw"'
    )
    position = position_of("xO.X...X.", 0)
    [move] = [move for move in game.moves(position) if move.code == "2c"]
    assert locked_lines(game, position, move) == locked
