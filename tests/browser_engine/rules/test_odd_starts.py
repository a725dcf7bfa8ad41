"""A start at odds with the rules for moves opens with a warning, and cannot be drawn in the lab."""

import tomllib
from urllib.parse import urlencode

import pytest

from browser_engine import Game, game_ids, load_game, solve
from browser_engine.rules import describe_rules, start_warnings
from tests import plain_solver
from tests.browser_engine.app.test_lab_drawing import drawn, edited
from tests.visitor import Visitor

THREE_EACH, GRAVITY = "[moves]\npieces = 3\n", "[moves]\ngravity = true\n"
FOUR_OS = f'start = "OO.OO...."\n{THREE_EACH}slide = "anywhere"\n'
MID_AIR = f'start = "....O...."\n{GRAVITY}'


@pytest.mark.parametrize(
    ("toml", "words"),
    [(FOUR_OS, "O has only 3 pieces, but the start has 1 more"), (MID_AIR, "air, on the centre")],
)
def test_an_odd_start_keeps_its_value_and_is_pointed_out(toml, words):
    game, [warning] = Game(toml), start_warnings(toml)
    result, _ = plain_solver.solve(plain_solver.Rules(toml))[game.start.board, 0]
    assert solve(game).value(game.start).result == result
    assert words in warning
    assert warning in describe_rules(toml)
    for page in ("lab", "play", "lookup", "puzzles"):
        assert warning in Visitor(page, urlencode({"rules": toml})).text


def test_the_warnings_are_true():
    assert {move.kind for move in Game(FOUR_OS).moves(Game(FOUR_OS).start)} == {"slide"}
    assert [move.code for move in Game(MID_AIR).moves(Game(MID_AIR).start)] == ["7", "8", "9"]


@pytest.mark.parametrize(
    "toml",
    [
        *(load_game(id).toml for id in game_ids()),
        f'start = "OO./O../..."\n{THREE_EACH}',
        f'start = ".../.O./.X."\n{GRAVITY}',
        f'start = ".../.O./..."\nmissing = [8]\n{GRAVITY}',
        'start = ".../.O./..."\n[moves.first]\ngravity = true',
    ],
    ids=len,
)
def test_a_start_that_fits_the_moves_has_no_warning(toml):
    assert start_warnings(toml) == []


@pytest.mark.parametrize(
    ("toml", "cells", "start", "why"),
    [
        (THREE_EACH, "1 2 4 5", "OO./OX./...", "No more Os: the rules allow only 3."),
        (GRAVITY, "5", None, "would leave cell 5 in mid-air"),
        (GRAVITY, "8 5 8 8", ".../.O./.O.", "would leave cell 5 in mid-air"),
    ],
)
def test_the_lab_passes_over_a_piece_that_would_make_an_odd_start(toml, cells, start, why):
    assert tomllib.loads(drawn(toml, f"start {cells}")).get("start") == start
    assert why in edited(toml, f"start {cells}")["html"]


@pytest.mark.parametrize(("toml", "cells"), [(FOUR_OS, "5"), (MID_AIR, "5 5"), (MID_AIR, "8")])
def test_the_lab_can_mend_an_odd_start(toml, cells):
    assert start_warnings(drawn(toml, f"start {cells}")) == []
