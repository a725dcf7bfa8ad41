"""The search, forced on games that the plain solver can solve in full."""

import random

import pytest
from hypothesis import given, settings

from browser_engine import Analysis, Game, RulesError, load_game
from browser_engine.solving import Effort
from browser_engine.solving.search.solution import SearchedSolution
from browser_engine.view import Links, render_position
from tests import plain_solver
from tests.browser_engine.solving.test_any_rule_file import RULE_FILES
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.positions import plain, position_of

AMPLE, SCANT = Effort(positions=60_000), Effort(positions=40)
RACES = [
    "rows = 3\ncolumns = 4\n[moves]\ngravity = true",
    "rows = 4\ncolumns = 3\nmissing = [5, 12]\n[moves]\ngravity = true",
    "layers = 2\nrows = 2\ncolumns = 3\n[moves]\ngravity = true",
    "rows = 3\ncolumns = 4\nin_a_row = 4\nextra_lines = [[1, 2, 5, 6], [7, 12]]\nmissing = [9]",
    "rows = 2\ncolumns = 5\nwrap = true\nin_a_row = 4",
]


def assert_true(found, exact):
    assert found.result in ("unknown", exact[0])
    assert found.plies in (None, exact[1])


def check_position(solution, position, expected):
    """Whether all of it was proven, lengths included."""
    game, value = solution.game, solution.value(position)
    assert_true(value, expected[plain(position)])
    is_whole = value == expected[plain(position)]
    kept = []
    for move, found in solution.move_values(position):
        result, plies = expected[plain(game.play(position, move))]
        exact = result, None if plies is None else plies + 1
        assert_true(found, exact)
        assert value.winner is position.turn or found.winner is not position.turn
        is_whole &= found == exact
        kept += [move] if result == value.result else []
        line = solution.play_after(position, move) if found.winner else []
        assert all(expected[plain(after)][0] == result for _, after in line)
        assert found.plies in (None, 1 + len(line))
    if value.result != "unknown" and not game.outcome(position):
        assert set(solution.strongest_moves(position)) <= set(kept)
    return is_whole


def check_look_ahead(solution, position, expected):
    game = solution.game
    wins, safe = solution.look_ahead(position)
    later = {move: expected[plain(game.play(position, move))] for move in game.moves(position)}
    lost_soon = {(position.turn.other, 0), (position.turn.other, 1)}
    assert wins == [move for move in later if later[move] == (position.turn, 0)]
    assert safe == [move for move in later if later[move] not in lost_soon]


def check_game(toml, chance, samples=6):
    game, expected = Game(toml), plain_solver.solve(plain_solver.Rules(toml))
    ample, scant = SearchedSolution(game, AMPLE), SearchedSolution(game, SCANT)
    for board, turn in chance.choices(sorted(expected), k=samples):
        position = position_of(board, turn)
        check_position(scant, position, expected)
        is_whole = check_position(ample, position, expected)
        assert is_whole or game.traits.can_repeat or game.topology.size > 6
        if expected[board, turn][1] in range(6):
            assert ample.value(position) == expected[board, turn]
        if not game.outcome(position):
            check_look_ahead(ample, position, expected)
        for solution in (ample, scant):
            analysis = Analysis.of(position, game, solution)
            assert f'data-result="{analysis.result}"' in render_position(analysis, Links(ample, ""))
        assert ample.reaches(position)
        jumbled = "".join(chance.sample(board, len(board))), chance.randrange(2)
        if game.is_board(jumbled[0]):
            assert ample.reaches(position_of(*jumbled)) == (jumbled in expected)


@pytest.mark.parametrize("toml", RACES)
def test_a_race_for_lines_is_searched_on_bitboards(toml):
    assert Game(toml).traits.is_race_for_lines
    check_game(toml, random.Random(0), samples=25)


@pytest.mark.slow
@pytest.mark.parametrize("id", ["tapatan", "shisima", "misere", "wild", "notakto", "picaria"])
def test_a_built_in_game(id):
    check_game(load_game(id).toml, random.Random(0), samples=15)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_rule_files(seed):
    chance, searched = random.Random(seed), 0
    for _ in range(50):
        print(toml := random_rules(chance))
        try:
            Game(toml)
        except RulesError:
            continue
        check_game(toml, chance)
        searched += 1
    assert searched >= 15


@pytest.mark.slow
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(RULE_FILES)
def test_random_rule_files_with_corruption(toml):
    try:
        check_game(toml, random.Random(0), samples=3)
    except plain_solver.ContradictionError:
        assert "clash" not in toml


@pytest.mark.slow
@pytest.mark.parametrize(
    ("columns", "rows", "gravity", "result"),
    [
        (5, 4, "true", "draw"),
        (5, 5, "true", "draw"),
        (6, 4, "true", "second"),
        (5, 5, "false", "draw"),
        (6, 5, "false", "first"),
    ],
)
def test_the_published_results_for_four_in_a_row(columns, rows, gravity, result):
    game = Game(f"columns = {columns}\nrows = {rows}\nin_a_row = 4\n[moves]\ngravity = {gravity}")
    assert SearchedSolution(game, Effort(seconds=600)).result == result
