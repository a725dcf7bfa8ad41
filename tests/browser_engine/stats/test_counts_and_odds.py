from functools import cache

import pytest

from browser_engine import load_game, solve
from browser_engine.model import PLAYERS, Player
from browser_engine.play import OPPONENTS
from browser_engine.stats import best_chance, count_games, exact_odds, take_census
from tests.figures import FIGURES
from tests.positions import position_of

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")


@pytest.mark.parametrize(
    ("opponent", "corner", "edge", "centre"),
    [("random", "191/192", "379/384", "95/96"), ("careful", "89/96", "163/192", "5/6")],
)
def test_the_best_winning_chance_of_each_opening(opponent, corner, edge, centre):
    boards = ("O........", ".O.......", "....O....")
    chances = [
        best_chance(solve(CLASSIC), position_of(b, 1), Player.FIRST, OPPONENTS[opponent])
        for b in boards
    ]
    assert list(map(str, chances)) == [corner, edge, centre]


@pytest.mark.slow
@pytest.mark.parametrize("first", OPPONENTS)
@pytest.mark.parametrize("second", OPPONENTS)
def test_exact_odds_agree_with_a_plain_sum_over_every_orientation(first, second):
    solution, players = solve(CLASSIC), (OPPONENTS[first], OPPONENTS[second])

    @cache
    def first_wins(position):
        if outcome := CLASSIC.outcome(position):
            return float(outcome.result == "first")
        moves = players[PLAYERS.index(position.turn)](solution, position)
        return sum(first_wins(CLASSIC.play(position, move)) for move in moves) / len(moves)

    odds = exact_odds(solution, *players)
    assert odds["first"] == pytest.approx(first_wins(CLASSIC.start))
    assert sum(odds.values()) == pytest.approx(1)


@pytest.mark.xdist_group("corrupted")
@pytest.mark.parametrize("game", [CLASSIC, CORRUPTED], ids=repr)
@pytest.mark.slow
def test_the_census_gives_the_known_figures(game):
    counts, known = take_census(solve(game)), FIGURES[game.id]
    assert counts.positions == known.positions_up_to_symmetry
    assert counts.results == known.results_up_to_symmetry
    assert counts.finished == known.finished_up_to_symmetry
    assert counts.longest_win == known.longest_win_plies
    assert count_games(solve(game)).total() == known.games
