"""Nested boards, sizes and numbers, against the plain solver and known figures."""

import json
from random import Random

import pytest

from browser_engine import Game, IllegalMoveError, Position, RulesError, analyse, load_game
from browser_engine.analysis import analyse_moves
from browser_engine.solving import Effort
from browser_engine.solving.playouts import Style
from browser_engine.solving.search.solution import SearchedSolution
from generator.project import ROOT
from tests import plain_solver
from tests.browser_engine.solving.test_playouts import check_odds, check_replay
from tests.browser_engine.solving.test_wider_rules import check
from tests.large_keys import KINDS, random_games
from tests.positions import plain, position_of

FIGURES = json.loads((ROOT / "tests/large-game-figures.json").read_text("utf-8"))
"""From a separate solver. A position is its moves, how many are legal, its result and plies."""


@pytest.mark.parametrize("kind", KINDS)
def test_small_games_are_solved_in_full(kind):
    chance = Random(0)
    for game in random_games(kind, chance, 12):
        check(game, chance)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_search_proves_nothing_false(kind):
    chance, provable, proven = Random(1), 0, 0
    for game in random_games(kind, chance, 8):
        expected = plain_solver.solve(plain_solver.Rules(game.toml))
        solution = SearchedSolution(game, Effort(positions=2_000))
        for position in chance.choices(sorted(expected), k=12):
            result, plies = solution.value(position_of(*position))
            assert solution.reaches(position_of(*position))
            assert result in ("unknown", expected[position][0]), position
            assert plies in (None, expected[position][1]), position
            # Where play can repeat, a search cannot prove a draw.
            provable += expected[position][0] != "draw" or not game.traits.can_repeat
            proven += result != "unknown"
    assert proven > provable / 2 > 3


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_batches_of_random_games_keep_the_rules(kind):
    for game in random_games(kind, Random(2), 8):
        # The product wires no careful player who would look at more sequences of moves than this.
        plies = 2 if 'no_move = "draw"' in game.toml else 3
        is_small = max(map(len, game.all_moves.values())) ** plies <= 25_000
        for style in Style if is_small else [Style.RANDOM]:
            check_replay(game, style, games=6)
        check_odds(game, Style.RANDOM, plies=6)


@pytest.mark.parametrize("id", ["ultimate", "numerical", "order-and-chaos"])
def test_batches_keep_the_rules_of_the_large_games(id):
    check_replay(load_game(id), Style.RANDOM, games=2)


@pytest.mark.parametrize("id", FIGURES)
def test_random_games_follow_the_plain_rules(id):
    game, chance = load_game(id), Random(0)
    rules = plain_solver.Rules(game.toml)
    for _ in range(5):
        position = game.start
        while moves := game.moves(position):
            later = [game.play(position, move) for move in moves]
            assert sorted(each.board for each in later) == sorted(rules.moves(*plain(position)))
            wins = [each for each in later if rules.complete_lines(each.board)]
            wins = {each for each in wins if rules.ending(*plain(each)) == position.turn}
            assert {game.play(position, move) for move, _ in game.winning_moves(position)} == wins
            position = chance.choice(later)
        assert game.outcome(position).result == rules.ending(*plain(position))


@pytest.mark.parametrize("id", FIGURES)
def test_lines_of_play(id):
    game = load_game(id)
    layer = [game.start]
    for expected in FIGURES[id]["lines_of_play"][:3]:
        moves = [(position, move) for position in layer for move in game.moves(position)]
        assert len(moves) == expected
        layer = [game.play(*each) for each in moves] if expected < 10_000 else []


@pytest.mark.slow
@pytest.mark.parametrize("id", FIGURES)
def test_known_positions(id):
    game = load_game(id)
    for moves, legal, result, plies in FIGURES[id]["positions"]:
        analysis = analyse_moves(moves, game, seconds=2)
        assert len(game.moves(analysis.state)) == legal
        assert (analysis.result, analysis.plies) == (result, plies), moves
        assert analyse(analysis.copy_text, game, seconds=0.01).state == analysis.state


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        ("moves.send = true", "`moves.send` needs `nested"),
        ("nested = true\nmoves.first.send = true", "the same for both"),
        ("nested = true\nboards = 2", "`boards` has no meaning beside `nested`"),
        ("nested = true\nshape = [2, 2, 2]\nin_a_row = 2", "a flat grid"),
        ("nested = true\nrows = 4", "144 cells"),
        ("nested = true\nmoves.keep = 3", "`nested` cannot go with `moves.keep`"),
        ('nested = true\nendings.both_lines = "draw"', "`endings.both_lines` cannot go with"),
        ("moves.slide_early = true", "`moves.slide_early` needs `moves.slide`"),
        ("moves.sizes = [1, 1, 1, 1]", "`moves.sizes`: expected a list of up to 3"),
        ("moves.first.sizes = [1, 1]", "at least one piece for each player"),
        ("moves = {sizes = [1, 1], pieces = 2}", "`moves.sizes` cannot go with `moves.pieces`"),
        ('moves = {sizes = [1, 1], slide = "anywhere"}', "`endings.both_lines`"),
        ('start = "LLL......"\nmoves.sizes = [0, 0, 3]', "complete already"),
        ('start = "L.......L"\nmoves.sizes = [0, 0, 1]', "a large O more often"),
        (
            'rows = 9\nmoves = {sizes = [2, 2, 2], slide = "anywhere"}\nendings.line = "draw"',
            "too many moves",
        ),
        ("moves.first.swap = true", "the second player's move"),
        ('moves = {swap = true, place = "either"}', "a mark of their own"),
        ('moves = {swap = true, second.corrupt = "any"}', "the same moves"),
        ('start = "O.X......"\nmoves.swap = true', "cannot go with a `start`"),
        ("nested = true\nmoves.swap = true", "`moves.swap` cannot go with `nested`"),
        ("moves.numbers = [1]", "needs `line_sum`"),
        ("line_sum = 15", "needs `moves.numbers`"),
        ("line_sum = 15\nmoves.numbers = [1, 2]", "gives 1 twice"),
        (
            "line_sum = 3\nmoves = {first.numbers = [1], second.numbers = [2]}\n"
            'endings.line = "mark wins"',
            "numbers have no mark",
        ),
    ],
)
def test_keys_that_do_not_combine_are_refused_by_name(toml, named):
    with pytest.raises(RulesError, match=named):
        Game(toml)


@pytest.mark.parametrize(
    ("id", "moves", "why"),
    [
        ("ultimate", "41.1", "sent the player to another board"),
        ("ultimate", "41.41", "cell 41 is taken"),
        ("gobblers", "5l.5m", "cell 5 is taken"),
        ("gobblers", "5s.1m.5-1", "cell 1 holds a piece that is no smaller"),
        ("gobblers", "5s.5-1", "cell 5 shows no X"),
        ("gobblers", "1l.2s.3l.4s.9l", "no more of those pieces"),
        ("numerical", "1n1.2n2.3n1", "that number has been used"),
    ],
)
def test_an_illegal_move_is_explained(id, moves, why):
    *earlier, last = moves.split(".")
    position = Position.start(id)
    for move in earlier:
        position = position.play(move)
    with pytest.raises(IllegalMoveError, match=why):
        position.play(last)
