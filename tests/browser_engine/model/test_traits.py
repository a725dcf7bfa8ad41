from graphlib import CycleError, TopologicalSorter

import pytest

from browser_engine import Game, solve
from browser_engine.play import OPPONENTS
from browser_engine.stats import can_count_games, count_games, exact_odds
from tests import plain_solver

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
    solution, random = solve(Game(toml)), OPPONENTS["random"]
    assert can_count_games(solution)
    assert count_games(solution).total() == games[rules.start]
    assert exact_odds(solution, random, random)["first"] == pytest.approx(first_wins[rules.start])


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
