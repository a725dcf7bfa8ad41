import random
from graphlib import CycleError, TopologicalSorter
from itertools import islice

import pytest

from browser_engine import Game, solve
from browser_engine.model import Player, State, counts
from browser_engine.play import OPPONENTS
from browser_engine.stats import can_count_games, count_games, exact_odds
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_games

SLIDING = 'rows = 2\n[moves]\nslide = "anywhere"\n'
ENDLESS = [SLIDING + "pieces = 2", SLIDING + 'pieces = 2\ncorrupt = "any"']
FINITE = [
    "rows = 2",
    SLIDING + "pieces = 3",  # The board is full before anyone may slide.
    'rows = 2\n[moves.first]\nslide = "anywhere"\npieces = 1',
    'rows = 2\n[moves]\ncorrupt = "any"\n[moves.first]\nslide = "anywhere"\npieces = 1',
]


def plain_graph(toml):
    rules = plain_solver.Rules(toml)
    return {
        (board, turn): [(after, 1 - turn) for after in rules.moves(board, turn)]
        for board, turn in plain_solver.solve(rules)
    }


@pytest.mark.parametrize("toml", ENDLESS)
def test_a_game_that_can_go_round_is_known_to(toml):
    with pytest.raises(CycleError):
        TopologicalSorter(plain_graph(toml)).prepare()
    assert Game(toml).traits.can_repeat


@pytest.mark.parametrize("toml", FINITE)
def test_a_game_that_must_end_gets_its_count_of_games_and_its_odds(toml):
    graph, games, first_wins = plain_graph(toml), {}, {}
    rules = plain_solver.Rules(toml)
    for position in TopologicalSorter(graph).static_order():
        if children := graph[position]:
            games[position] = sum(games[child] for child in children)
            first_wins[position] = sum(first_wins[child] for child in children) / len(children)
        else:
            games[position], first_wins[position] = 1, rules.ending(*position) == "first"
    solution, at_random = solve(Game(toml)), OPPONENTS["random"]
    assert can_count_games(solution)
    assert count_games(solution).total() == games[rules.start]
    odds = exact_odds(solution, at_random, at_random)
    assert odds["first"] == pytest.approx(first_wins[rules.start])


def test_five_pieces_each_never_slide_and_so_play_the_classic_games():
    game = Game('[moves]\nslide = "along lines"\npieces = 5')
    assert can_count_games(solve(game))
    assert count_games(solve(game)).total() == 255_168


@pytest.mark.parametrize(
    ("toml", "is_positional"),
    [
        ("", True),
        ('[endings]\nline = "mover wins"\nfull_board = "play on"', True),
        ('[moves.first]\nplace = "O"\n[moves.second]\nplace = "X"', True),
        ('[endings]\nline = "mark loses"', False),
        ('[endings]\nline = "first wins"', False),
        ('[endings]\nfull_board = "second wins"', False),
        ('[moves]\nplace = "either"', False),
        ("[moves]\npieces = 3", False),
    ],
)
def test_which_games_are_positional(toml, is_positional):
    assert Game(toml).traits.is_positional == is_positional


@pytest.mark.parametrize("seed", range(4))
def test_counts_too_many_to_list_are_never_wrongly_ruled_out(seed, monkeypatch):
    chance = random.Random(seed)
    for game in islice(random_games(chance), 30):
        exact = game.traits.counts
        can_repeat, can_fill = exact.may_repeat(), exact.may_fill()
        with monkeypatch.context() as patch:
            patch.setattr(counts, "_MOST_LISTED", 1)
            rough = counts.CountGame(game.mechanics)
            assert all(map(rough.may_arise, exact)), game.toml
            assert rough.may_repeat() >= can_repeat
            assert rough.may_fill() >= can_fill


@pytest.mark.parametrize(
    ("pieces", "turn", "can_arise"),
    [
        ("OOOXX", "second", True),
        ("OOOXX", "first", False),
        ("OOOOO", "second", False),
        ("OXx", "first", True),  # The last was placed as O, and then corrupted.
        ("OXx", "second", False),
        ("O" * 50 + "X" * 50, "first", True),
        ("O" * 52 + "X" * 48, "first", False),
    ],
)
def test_counts_on_a_large_board_with_corruption(pieces, turn, can_arise):
    game = Game('rows = 11\ncolumns = 11\nin_a_row = 5\n[moves]\ncorrupt = "any"')
    assert game.traits.counts_can_arise(State(pieces.ljust(121, "."), Player(turn))) == can_arise
    assert not game.traits.can_repeat


@pytest.mark.parametrize(
    ("toml", "stacks"),
    [
        ("columns = 2\nrows = 2\nin_a_row = 2", [(0,), (1,), (2,), (3,)]),
        ("columns = 2\n[moves]\ngravity = true", [(4, 2, 0), (5, 3, 1)]),
        ("columns = 2\nmissing = [3]\n[moves]\ngravity = true", [(4, 0), (5, 3, 1)]),
        ('columns = 2\nstart = "O....."\n[moves]\ngravity = true', [(0,), (4, 2), (5, 3, 1)]),
        ("columns = 1\n[moves.first]\ngravity = true", [(0,), (1,), (2,)]),
    ],
)
def test_cells_are_stacked_only_where_no_piece_can_float(toml, stacks):
    assert Game(toml).traits.stacks == stacks
