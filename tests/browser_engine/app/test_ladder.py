import json
from itertools import pairwise

import pytest

from browser_engine import OPPONENTS, load_game, play_match, solve
from browser_engine.model import Payoff, Player
from browser_engine.play import LEVELS, ladder, passes
from tests.visitor import Visitor, applied, ask

ABOUT_TO_WIN = "game=classic&opponent={}&moves=1.4.2.5"
ABOUT_TO_DRAW = "game=classic&opponent={}&moves=1.5.2.3.7.4.6.8"


def finished(start, opponent, cell, saved=None):
    return Visitor("play", start.format(opponent), saved).play(cell)


@pytest.mark.parametrize("query", ["", "game=classic&opponent=ladder", "opponent=ladder&moves=1"])
def test_a_newcomer_starts_at_the_foot(query):
    visitor = Visitor("play", query)
    assert visitor.parameters["opponent"] == "random"
    assert "Level 1 moves at random" in visitor.text


@pytest.mark.parametrize("query", ["game=classic", "game=classic&moves=1", "board=O...X...."])
def test_a_released_link_keeps_its_opponent(query):
    saved = finished(ABOUT_TO_WIN, "random", 3).saved
    assert Visitor("play", query, saved).parameters["opponent"] == "perfect"


def test_a_win_offers_the_next_level_which_the_ladder_then_opens_on():
    visitor = finished(ABOUT_TO_WIN, "random", 3)
    assert "You have passed level 1." in visitor.said
    assert visitor.press("next-level").parameters["opponent"] == "sees-1"
    assert visitor.board == "........."
    assert visitor.go("game=classic&opponent=ladder").parameters["opponent"] == "sees-1"
    assert visitor.go("game=wild&opponent=ladder").parameters["opponent"] == "random"


@pytest.mark.parametrize("game", ["classic", "pick15"])
def test_the_ladder_keeps_to_its_game_when_another_shares_the_solution(game):
    assert solve(load_game("classic")) is solve(load_game("pick15"))
    assert Visitor("play", f"game={game}").press("level-2").parameters["game"] == game


@pytest.mark.parametrize(
    ("opponent", "is_enough"), [("random", False), ("sees-4", False), ("perfect", True)]
)
def test_a_draw_passes_only_where_no_win_is_possible(opponent, is_enough):
    visitor = finished(ABOUT_TO_DRAW, opponent, 9)
    assert ('id="next-level"' in visitor.html) is is_enough
    assert ("It takes a win" in visitor.text) is not is_enough


def test_a_draw_never_passes_for_the_side_that_can_force_a_win():
    solution = solve(load_game("corrupted"))
    assert not any(passes(solution, level, Player.FIRST, Payoff.DRAW) for level in LEVELS)


def test_a_game_that_was_only_looked_at_or_began_elsewhere_passes_nothing():
    looked_at = Visitor("play", ABOUT_TO_WIN.format("random") + ".3")
    set_up = Visitor("play", "board=OO.XX....&starts=O&opponent=random").play(3)
    for visitor in (looked_at, set_up):
        assert "You win" in visitor.text
        assert "ladder" not in json.loads(visitor.saved)
        assert "next-level" not in visitor.html


def test_the_top_levels_give_the_reader_the_side_that_is_not_lost():
    visitor = Visitor("play", "game=free-flip&opponent=random")
    assert visitor.press("level-4").parameters["side"] == "first"
    assert visitor.press("level-5").parameters["side"] == "second"


def test_another_game_from_the_menu_opens_on_its_own_ladder():
    form = "game=wild&opener=you&was=classic &opponent="
    assert Visitor("play", form + "perfect").parameters["opponent"] == "random"
    assert Visitor("play", form + "human").parameters["opponent"] == "human"


def test_levels_travel_in_the_progress_file():
    file = finished(ABOUT_TO_WIN, "sees-2", 3).saved
    saved = applied(ask({"page": "restore", "query": "", "file": file})["saved"], None)
    assert Visitor("play", "opponent=ladder", saved).parameters["opponent"] == "sees-4"


@pytest.mark.parametrize("game", ["classic", "misere", "wild"])
def test_no_level_is_beaten_by_the_one_below(game):
    for lower, higher in pairwise(map(OPPONENTS.get, ladder(solve(load_game(game))).values())):
        first, second = play_match(higher, lower, game), play_match(lower, higher, game)
        assert first.wins + second.losses >= first.losses + second.wins
