"""A sample agrees with exact odds, and with games that are played as on the Play page."""

from collections import Counter

import pytest

from browser_engine import Game, load_game, solve
from browser_engine.model import Result
from browser_engine.play import OPPONENTS
from browser_engine.stats import Tally, exact_odds, first_players_edge, play_games, sampling

GOING_ROUND = 'rows = 2\ncolumns = 2\nlines = [[1, 2]]\n[moves]\npieces = 2\nslide = "anywhere"\n'
GOING_ROUND += "[moves.second]\npieces = 1"
SHUFFLING = "rows = 2\n[moves]\npieces = 2\nslide = 'rows and columns'\n[endings]\n"
SHUFFLING += "no_move = 'stuck player loses'"


@pytest.mark.parametrize("name", ["random", "careful", "checklist"])
def test_a_sample_is_near_the_exact_odds(name):
    solution, opponent = solve(load_game("classic")), OPPONENTS[name]
    tally = sampling.sample_games(solution, opponent)
    assert tally.games == 10_000
    for result, chance in exact_odds(solution, opponent, opponent).items():
        assert tally.share(result) == pytest.approx(chance, abs=0.018)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("toml", "name"), [(GOING_ROUND, "random"), (SHUFFLING, "random"), (SHUFFLING, "careful")]
)
def test_a_third_repetition_draws_as_in_real_play(toml, name):
    solution, opponent = solve(Game(toml)), OPPONENTS[name]
    played = Tally(Counter(play_games(solution, opponent, opponent, 6_000, seed=1)))
    tally = sampling.sample_games(solution, opponent)
    assert played.share(Result.DRAW) > 0.05
    for result in Result:
        assert tally.share(result) == pytest.approx(played.share(result), abs=0.028)


@pytest.mark.parametrize("name", ["random", "checklist"])
def test_a_game_is_drawn_at_the_last_ply_unless_that_ply_ends_it(monkeypatch, name):
    monkeypatch.setattr(sampling, "MAX_PLIES", 5)
    monkeypatch.setattr(sampling, "_MOST_PLIES_A_BATCH", 5_000)
    tally = sampling.sample_games.__wrapped__(solve(load_game("tapatan")), OPPONENTS[name])
    assert tally.share(Result.SECOND) == 0
    assert tally.share(Result.FIRST) == pytest.approx(2 / 21 if name == "random" else 0, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("id", ["qubic", "vanishing", "nine-holes"])
def test_the_margin_is_2_in_searched_games_and_those_that_repeat(id):
    solution = solve(load_game(id))
    for name in ("random", "careful"):
        assert first_players_edge(solution, OPPONENTS[name]).endswith(" ± 2")


@pytest.mark.slow
def test_a_game_that_is_too_wide_says_so():
    game = Game('rows = 7\ncolumns = 7\nin_a_row = 4\n[moves]\npieces = 6\nslide = "anywhere"')
    assert first_players_edge(solve(game), OPPONENTS["careful"]) == "Too slow to sample"
