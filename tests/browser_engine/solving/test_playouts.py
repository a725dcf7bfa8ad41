"""Games played in batches follow the plain solver's rules, and have its exact odds."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from browser_engine import Game, RulesError, load_game, solve
from browser_engine.model import PLAYERS, Result
from browser_engine.solving.playouts import game_sets
from browser_engine.solving.playouts.batch import Batch, wire_turn
from browser_engine.solving.playouts.wiring import Style
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.positions import position_of

SMALL = ["classic", "misere", "wild", "notakto", "tapatan", "achi", "shisima"]
LARGER = ["corrupted", "block", "free-flip", "notakto-2", "connect-three", "vanishing", "qubic"]


def batch_of(game, style, positions, copies):
    turns = {player: wire_turn(game, game.all_moves, player, style) for player in PLAYERS}
    return Batch(game, turns, positions, copies)


def plain_choices(rules, style):
    """A function from a position to the boards that such a player chooses between."""
    ending = cache(rules.ending)

    def ends_in_win_for(player, board, turn):
        by_line = style is Style.CAREFUL or bool(rules.complete_lines(board))
        return ending(board, turn) == plain_solver.PLAYERS[player] and by_line

    @cache
    def wins(board, turn):
        return [each for each in rules.moves(board, turn) if ends_in_win_for(turn, each, 1 - turn)]

    @cache
    def choices(board, turn):
        boards = rules.moves(board, turn)
        if style is Style.RANDOM:
            return boards
        safe = [each for each in boards if not ends_in_win_for(1 - turn, each, 1 - turn)]
        if style is Style.CAREFUL:
            safe = [each for each in safe if not wins(each, 1 - turn)]
        return wins(board, turn) or safe or boards

    return choices


def plain_odds(rules, style, plies):
    """The chance that a game has ended with each result within so many plies."""
    choices, chances, odds = plain_choices(rules, style), {rules.start: 1.0}, Counter()
    ending = cache(rules.ending)
    for _ in range(plies + 1):
        later = Counter()
        for (board, turn), chance in chances.items():
            if result := ending(board, turn):
                odds[result] += chance
            for after in (boards := choices(board, turn)):
                later[after, 1 - turn] += chance / len(boards)
        chances = later
    return odds


def check_odds(game, style, games=20_000, plies=14):
    batch, chance = batch_of(game, style, [game.start], games), Random(0)
    for _ in range(plies + 1):
        batch.step(chance)
    odds = plain_odds(plain_solver.Rules(game.toml), style, plies)
    for result in Result:
        deviation = (abs(odds[result] * (1 - odds[result])) / games) ** 0.5
        assert abs(batch.count(result, 0) / games - odds[result]) <= 4.5 * deviation + 1e-9


def check_replay(game, style, games=12):
    rules, chance = plain_solver.Rules(game.toml), Random(0)
    choices, batch = plain_choices(rules, style), batch_of(game, style, [game.start], games)
    for ply in range(40):
        before, playing = batch.boards(), game_sets.members(batch.playing)
        batch.step(chance)
        after = batch.boards()
        for n in playing:
            ended = [result for result in Result if batch.ended[result] >> n & 1]
            assert ended == list(filter(None, [rules.ending(before[n], ply % 2)]))
            assert after[n] in ([before[n]] if ended else choices(before[n], ply % 2))


@pytest.mark.parametrize("options", range(1, 12))
def test_each_option_is_as_likely_as_any_other(options):
    games, held = 30_000, Random(options).sample(range(14), options)
    everyone = (1 << 2 * games) - 1
    some = game_sets.every(2, games)  # The others have every option.
    sets = [everyone if n in held else everyone ^ some for n in range(14)]
    chosen = game_sets.choose(sets, Random(0))
    assert sum(chosen) == everyone
    for n, picked in enumerate(chosen):
        share = 1 / options if n in held else 0
        assert (picked & some).bit_count() / games == pytest.approx(share, rel=0.08)
        assert (picked & ~some).bit_count() / games == pytest.approx(1 / 14, rel=0.08)


def test_boards_come_back_as_they_went_in():
    boards = list(map("".join, product(".O#", repeat=3)))
    assert game_sets.to_boards(game_sets.from_boards(boards, ".O#"), ".O#", 27) == boards


def test_a_batch_may_hold_positions_of_either_turn():
    game = load_game("classic")
    positions = [position_of("OO.XX....", 0), position_of("OO.XX.O..", 1)] * 2
    batch = batch_of(game, Style.KEEN, positions, 5)
    while batch.playing:
        batch.step(Random(0))
    assert [batch.count(Result.FIRST, n) for n in range(4)] == [5, 0, 5, 0]
    assert [batch.count(Result.SECOND, n) for n in range(4)] == [0, 5, 0, 5]


@pytest.mark.slow
@pytest.mark.parametrize("style", [Style.RANDOM, Style.CAREFUL])
@pytest.mark.parametrize("id", SMALL)
def test_the_odds_are_the_plain_solvers(id, style):
    check_odds(load_game(id), style)


@pytest.mark.slow
@pytest.mark.parametrize("style", [Style.RANDOM, Style.CAREFUL])
@pytest.mark.parametrize("id", LARGER)
def test_every_move_is_one_that_the_player_could_choose(id, style):
    check_replay(load_game(id), style, games=1 if id == "qubic" else 12)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_any_rule_file(seed):
    chance, checked = Random(seed), 0
    while checked < 25:
        with suppress(RulesError):
            solve(game := Game(random_rules(chance)))
            print(game.toml)
            for style in (Style.RANDOM, Style.CAREFUL):
                check_replay(game, style)
                check_odds(game, style, plies=6)
            checked += 1
