"""The sweep's short cuts, with chunks so small that tiny games take them too."""

import random
from itertools import product

import pytest

from browser_engine import Game, RulesError
from browser_engine.model import PLAYERS, Position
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
            if game.traits.moves_are_local:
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
    every = (
        Position("".join(board), turn) for board in product(".OX", repeat=6) for turn in PLAYERS
    )
    expected = plain_solver.solve(plain_solver.Rules(game.toml))
    assert set(filter(solution.reaches, every)) == {position_of(*each) for each in expected}
