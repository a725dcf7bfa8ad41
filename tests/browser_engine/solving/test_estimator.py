from contextlib import suppress
from random import Random

import pytest

from browser_engine import Game, RulesError, load_game, solve
from browser_engine.solving import Effort
from browser_engine.solving.search.estimator import estimates
from browser_engine.solving.search.solution import SearchedSolution
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.positions import position_of

CONNECT_FOUR = Game("rows = 6\ncolumns = 7\nin_a_row = 4\n[moves]\ngravity = true")
EFFORT = Effort(positions=30_000)


def best_move(game, position, effort=EFFORT):
    values = estimates(game, position, game.moves(position), effort)
    return max(values, key=values.get)


def test_connect_four_opens_in_the_middle():
    assert best_move(CONNECT_FOUR, CONNECT_FOUR.start).code == "39"


def test_a_mirrored_board_has_the_mirrored_estimates():
    game, solution = CONNECT_FOUR, SearchedSolution(CONNECT_FOUR, Effort(positions=3_000))
    openings = game.moves(game.start)
    left, right = (
        {move.cell % 7: estimate for move, estimate in solution.estimates(position).items()}
        for position in (game.play(game.start, openings[1]), game.play(game.start, openings[5]))
    )
    assert len(left) == 7
    assert left == {6 - column: estimate for column, estimate in right.items()}


def test_with_no_clock_the_estimates_repeat_and_are_for_the_moves_given():
    game, effort = CONNECT_FOUR, Effort(positions=3_000)
    moves = game.moves(game.start)[1:4]
    first = estimates(game, game.start, moves, effort)
    assert list(first) == moves
    assert first == estimates(game, game.start, moves, effort)


def test_there_is_no_estimate_if_the_random_games_had_no_time_to_end():
    moves = CONNECT_FOUR.moves(CONNECT_FOUR.start)
    assert estimates(CONNECT_FOUR, CONNECT_FOUR.start, moves, Effort(seconds=0)) == {}


def test_a_win_at_once_is_worth_1_and_a_loss_at_once_minus_1():
    position = position_of("OO.XX....", 0)
    for id, worth in (("classic", 1), ("misere", -1)):
        moves = (game := load_game(id)).moves(position)
        assert estimates(game, position, moves, EFFORT)[moves[0]] == worth


@pytest.mark.slow
@pytest.mark.parametrize("id", ["classic", "misere", "wild", "tapatan"])
def test_it_nearly_always_keeps_the_result_of_a_small_game(id):
    game, rules = load_game(id), plain_solver.Rules(load_game(id).toml)
    table, kept = plain_solver.solve(rules), 0
    for board, turn in Random(0).sample([each for each in table if rules.moves(*each)], 30):
        position = position_of(board, turn)
        move = best_move(game, position, Effort(positions=5_000))
        kept += table[move.apply(board), 1 - turn][0] == table[board, turn][0]
    assert kept >= 28


@pytest.mark.slow
def test_any_rule_file_has_estimates():
    chance, checked = Random(0), 0
    while checked < 60:
        with suppress(RulesError):
            solve(game := Game(random_rules(chance)))
            moves = game.moves(game.start)
            values = estimates(game, game.start, moves, Effort(positions=500))
            assert all(-1 <= values[move] <= 1 for move in moves), game.toml
            checked += 1
