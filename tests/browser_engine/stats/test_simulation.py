from collections import Counter

import pytest

from browser_engine import Game, load_game, solve
from browser_engine.play import OPPONENTS
from browser_engine.stats import Tally, exact_odds, play_games

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")


@pytest.mark.xdist_group("corrupted")
@pytest.mark.parametrize("game", [CLASSIC, CORRUPTED], ids=repr)
@pytest.mark.parametrize(
    "names", [("random", "random"), ("checklist", "careful"), ("careful", "trappy")]
)
@pytest.mark.slow
def test_matches_land_near_the_exact_odds(game, names):
    players = [OPPONENTS[name] for name in names]
    tally = Tally(Counter(play_games(solve(game), *players, 3000, seed=1)))
    for result, chance in exact_odds(solve(game), *players).items():
        assert abs(tally.share(result) - chance) <= 4 * (chance * (1 - chance) / 3000) ** 0.5 + 1e-3


def test_wilson_intervals():
    tally = Tally(Counter(first=81, second=182))
    assert tally.interval("first") == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert tally.interval("draw") == pytest.approx((0, 0.0144), abs=1e-4)


def test_endless_play_is_a_draw():
    game = Game('rows = 1\ncolumns = 4\n[moves]\npieces = 1\nslide = "anywhere"')
    perfect = OPPONENTS["perfect"]
    assert set(play_games(solve(game), perfect, perfect, 5, seed=0)) == {"draw"}
