"""Every fact that is found about a move is true according to the plain solver."""

import random

import pytest

from browser_engine import Game, RulesError, load_game, solve
from browser_engine.analysis import facts
from browser_engine.analysis.effects import line_play
from browser_engine.analysis.facts import Touch
from browser_engine.analysis.reasons import reason_for
from browser_engine.analysis.tactics import Finish
from tests import large_keys
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.fact_checker import FactChecker
from tests.positions import position_of

CLASSIC = load_game("classic")


def check_sample(game, count, starts=None):
    """Checks every move of some positions, and returns the kinds of fact that were met."""
    checker, solution = FactChecker(game.toml, starts), solve(game)
    unfinished = [position for position in checker.table if not checker.is_over(position)]
    for board, turn in random.Random(0).sample(unfinished, min(count, len(unfinished))):
        position = position_of(board, turn)
        for move, value in solution.move_values(position):
            checker.check(reason_for(solution, position, move, value))
    return checker.met


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "count", "expected"),
    [
        ("classic", 5_478, {Finish, facts.Blocks, facts.LeadsTo, facts.Trap, facts.OnlyDraw}),
        ("misere", 1_500, {facts.NoSafeMove, facts.Mirrors, facts.OnlySafeMove, Touch.SPOILS}),
        ("misere-wild", 500, {facts.LimitsChoice, Touch.ONLY_SPOILT}),
        ("wild", 500, {facts.Decides, facts.GivesUpWin}),
        ("notakto", 450, {facts.Decides, facts.BestDefence}),
        ("tapatan", 500, {facts.Unstoppable, facts.GivesUpWin}),
        ("nine-holes", 300, {facts.NoTrap}),
        ("shisima", 300, {facts.Threatens}),
        ("torus", 300, {facts.Decides, facts.Allows}),
    ],
)
def test_facts_are_true(id, count, expected):
    assert expected <= check_sample(load_game(id), count)


def middle_games(rules):
    """Some positions five plies in, from which the rest of the game is small."""
    chooser = random.Random(0)
    for _ in range(6):
        board, turn = rules.start
        for _ in range(5):
            board, turn = chooser.choice(rules.moves(board, turn)), 1 - turn
        yield board, turn


@pytest.mark.slow
def test_facts_are_true_in_corrupted():
    met = check_sample(load_game("corrupted"), 3_000, middle_games)
    assert {facts.Turncoat, facts.LockedPair, facts.Stops, facts.FutileStop} <= met


@pytest.mark.slow
@pytest.mark.parametrize(
    "moves", ["keep = 2", 'corrupt = "any"', 'slide = "anywhere"\npieces = 3\nplace = "either"']
)
def test_facts_are_true_where_pieces_do_not_stay(moves):
    game = Game(f'rows = 2\n[endings]\nline = "mover loses"\n[moves]\n{moves}')
    assert Touch.OBSTRUCTS in check_sample(game, 300)


@pytest.mark.parametrize(
    ("code", "effect"),
    [
        ("1-2", facts.Touches(Touch.MOVES_ALONG, [(0, 1, 2)])),
        ("1-5", facts.Touches(Touch.HINDERS, [(3, 4, 5)], "X")),
    ],
)
def test_a_slide_does_nothing_new_to_a_line_that_the_piece_was_in(code, effect):
    game = Game('rows = 2\n[moves]\nslide = "anywhere"\npieces = 1')
    position = position_of("O..X..", 0)
    move = next(move for move in game.moves(position) if move.code == code)
    assert line_play(game, position, move) == [effect]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_facts_are_true_for_any_rule_file(seed):
    chance, checked = random.Random(seed), 0
    while checked < 40:
        try:
            solve(game := Game(random_rules(chance)))
        except RulesError:
            continue
        print(game.toml)
        checked += bool(check_sample(game, 40))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("sizes", {facts.Covers, facts.Uncovers}),
        ("numbers", {facts.Sums}),
        ("nested", {facts.TakesBoard, facts.Sends}),
        ("swap", {facts.Swaps}),
        ("slide_early", {facts.Threatens}),
    ],
)
def test_facts_are_true_with_the_keys_of_large_games(kind, expected):
    games = large_keys.random_games(kind, random.Random(4), 20)
    assert expected <= set().union(*(check_sample(game, 30) for game in games))


def with_effects(*effects):
    return lambda reason: reason._replace(ply=reason.ply._replace(effects=effects))


def with_outlook(**changes):
    return lambda reason: reason._replace(outlook=reason.outlook._replace(**changes))


@pytest.mark.parametrize(
    ("board", "turn", "cell", "falsify"),
    [
        ("OO...X...", 1, 2, with_effects(facts.Blocks([(2, 5, 8)]))),
        ("OO...X...", 1, 3, with_effects(facts.Blocks([(0, 1, 2)]))),
        ("OO...X...", 1, 2, with_effects(facts.Decides([], all_new=True))),
        ("O........", 1, 4, with_effects(facts.Mirrors(0))),
        ("O........", 1, 4, with_effects(facts.Touches(Touch.SPOILS, [(3, 4, 5)]))),
        ("O........", 1, 4, with_outlook(punished=1)),
        ("O........", 1, 4, lambda reason: reason._replace(payoff="win")),
        ("OO.XX....", 0, 8, lambda reason: reason._replace(missed=[])),
        ("OO.XX....", 0, 2, with_outlook(is_poison=True)),
        ("....O....", 1, 0, lambda reason: reason._replace(outlook=facts.BeyondSearch(False))),
    ],
)
def test_the_checker_catches_what_is_false(board, turn, cell, falsify):
    checker, solution = FactChecker(CLASSIC.toml, lambda rules: [(board, turn)]), solve(CLASSIC)
    position = position_of(board, turn)
    move, value = next(each for each in solution.move_values(position) if each[0].cell == cell)
    reason = reason_for(solution, position, move, value)
    checker.check(reason)
    false = falsify(reason)
    with pytest.raises(AssertionError):
        checker.check(false)
