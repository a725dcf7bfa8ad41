"""The sweep's short cuts, with chunks so small that tiny games take them too."""

import random
from itertools import product

import pytest

from browser_engine import Game, RulesError, solve
from browser_engine.model import PLAYERS, State
from browser_engine.solving import Solution
from browser_engine.solving.sweep import board_sets
from browser_engine.solving.sweep.solution import SweptSolution
from browser_engine.stats import listing, walk
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.positions import position_of

pytestmark = pytest.mark.slow


def sweepable_games(seed):
    chance = random.Random(seed)
    while True:
        try:
            game = Game(random_rules(chance))
            if game.traits.can_be_swept:
                yield game, SweptSolution(game, lambda stage, done: None)
        except RulesError:
            continue


@pytest.fixture(params=range(40))
def solved(request, monkeypatch):
    monkeypatch.setattr(board_sets, "MAX_CHUNK_BITS", 30)
    return next(sweepable_games(request.param))


def test_values_and_lists_agree_with_the_plain_solver(solved):
    game, solution = solved
    expected = plain_solver.solve(plain_solver.Rules(game.toml))
    assert {each: solution.value(position_of(*each)) for each in expected} == expected
    listed = [position for value in solution.counts for position in solution.positions_of(value)]
    assert sorted(listed) == sorted(position_of(*each) for each in expected)


def test_best_moves_are_those_of_the_greatest_merit(solved):
    _, solution = solved
    for position, *_ in walk(solution):
        assert solution.best_moves(position) == Solution.best_moves(solution, position)


def test_the_listing_is_in_the_order_of_the_walk(solved):
    _, solution = solved
    assert list(listing(solution)) == [(node.position, node.value) for node in walk(solution)]


def test_a_board_with_the_wrong_check_digit_is_not_reached(monkeypatch):
    monkeypatch.setattr(board_sets, "MAX_CHUNK_BITS", 30)
    game = Game("rows = 2\ncolumns = 3")
    assert board_sets.BoardNumbering(game).weights == [81, 27, 9, 3, 1, 0]
    solution = SweptSolution(game, lambda stage, done: None)
    every = (State("".join(board), turn) for board in product(".OX", repeat=6) for turn in PLAYERS)
    expected = plain_solver.solve(plain_solver.Rules(game.toml))
    assert set(filter(solution.reaches, every)) == {position_of(*each) for each in expected}


@pytest.mark.parametrize("most_contents", [25, 512])
@pytest.mark.parametrize(
    "toml",
    [
        "rows = 3\ncolumns = 3\n[moves]\ngravity = true",
        'rows = 4\ncolumns = 2\n[moves]\ngravity = true\nplace = "either"',
        'rows = 3\ncolumns = 2\n[moves]\ngravity = true\ncorrupt = "any"',
        'rows = 3\ncolumns = 3\nmissing = [5]\nstart = "X........"\n[moves]\ngravity = true',
    ],
)
def test_under_gravity_only_boards_with_no_floating_piece_are_numbered(
    toml, most_contents, monkeypatch
):
    monkeypatch.setattr(board_sets, "MAX_CHUNK_BITS", 100)
    monkeypatch.setattr(board_sets, "_MAX_STACK_CONTENTS", most_contents)
    game = Game(toml)
    solution = SweptSolution(game, lambda stage, done: None)
    expected = plain_solver.solve(plain_solver.Rules(toml))
    boards = map("".join, product(game.pieces.symbols, repeat=game.topology.size))
    every = [State(board, turn) for board in filter(game.is_board, boards) for turn in PLAYERS]
    assert board_sets.BoardNumbering(game).boards_numbered < len(every) / 2
    assert {each: solution.value(each) for each in filter(solution.reaches, every)} == {
        position_of(*each): value for each, value in expected.items()
    }
    shapes = {game.canonical(position_of(*each)) for each in expected}
    assert sum(solution.counts_up_to_symmetry().values()) == len(shapes)


def test_connect_four_on_four_columns_of_five_has_the_published_count():
    solution = solve(Game("rows = 5\ncolumns = 4\nin_a_row = 4\n[moves]\ngravity = true"))
    assert (solution.method, solution.positions, solution.result) == ("sweep", 1_706_255, "draw")
