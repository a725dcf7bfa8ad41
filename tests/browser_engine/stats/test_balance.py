"""Players who see some plies ahead, and how fair a game is between them."""

from random import Random

import pytest

from browser_engine import OPPONENTS as BOTS
from browser_engine import Game, Position, RulesError, load_game, play_match, solve
from browser_engine.play import OPPONENTS
from browser_engine.rules import with_changes
from browser_engine.solving import Effort
from browser_engine.solving.search.solution import SearchedSolution
from browser_engine.stats import IN_FULL, balance_of, can_be_drawn, match_between
from browser_engine.stats.balance import Thoroughness
from browser_engine.stats.edge import Reach
from tests import large_keys
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.plain_odds import PlainOdds
from tests.positions import plain, position_of
from tests.visitor import Visitor

STUCK = {"no_move": "stuck player loses"}
OPPOSING = {"corrupt": "opponent"}


def small_games(seed, count):
    chance = Random(seed)
    yield from large_keys.random_games("swap", chance, count // 3)
    yield from large_keys.random_games("numbers", chance, 2)
    while count:
        try:
            solve(game := Game(random_rules(chance)))
        except RulesError:
            continue
        count -= 1
        yield game


@pytest.mark.slow
def test_sees_n_chooses_as_the_plain_player_does_with_a_solution_or_a_search():
    chance = Random(0)
    for game in small_games(0, 24):
        expected = PlainOdds(game.toml)
        unfinished = sorted(each for each in expected.values if expected.rules.moves(*each))
        solutions = solve(game), SearchedSolution(game, Effort(positions=10**6))
        for position in chance.sample(unfinished, min(6, len(unfinished))):
            state, sees = position_of(*position), chance.randrange(7)
            for solution in solutions:
                moves = OPPONENTS[f"sees-{sees}"](solution, state)
                later = {plain(game.play(state, move)) for move in moves}
                assert later == set(expected.choices(position, sees)), (game.toml, position, sees)


@pytest.mark.slow
def test_odds_and_lengths_are_exact_where_play_cannot_repeat():
    games = [game for game in small_games(1, 36) if not game.traits.can_repeat]
    for game in games:
        expected = PlainOdds(game.toml)
        for sights in [(0, 0), (2, 2), (4, 4), (6, 6), (4, 2), (1, 3)]:
            players = (OPPONENTS[f"sees-{each}"] for each in sights)
            odds = expected.odds(expected.rules.start, sights)
            wanted = [odds[key] for key in ("first", "second", "draw", "plies")]
            assert match_between(solve(game), *players, IN_FULL) == pytest.approx((*wanted, 0))
    assert len(games) > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "value", "edges"),
    [
        ({}, ("first", 11), [12.88, 15.87, 13.96, 21.73]),
        ({"moves": {"swap": True}}, ("second", 15), [10.30, 12.70, 11.16, 17.38]),
        (
            {"moves": {"corrupt": "own"}, "endings": STUCK},
            ("first", 9),
            [8.92, -3.98, 34.27, 12.71],
        ),
        (
            {"moves": OPPOSING | {"not_first": [5], "swap": True}, "endings": STUCK},
            ("second", 18),
            [4.46, 2.98, 0.35, 1.31],
        ),
    ],
)
def test_known_edges(changes, value, edges):
    solution = solve(Game(with_changes(load_game("corrupted").toml, changes)))
    balance = balance_of(solution, IN_FULL)
    assert (solution.result, solution.plies, balance.margin) == (*value, 0)
    assert [round(100 * match.edge, 2) for match in balance.by_level.values()] == edges


def test_a_sample_comes_near_the_exact_odds_and_gives_its_margin():
    solution = solve(load_game("classic"))
    exact, sampled = balance_of(solution), balance_of(solution, Thoroughness(Reach(0, 0), 30_000))
    assert [round(100 * m.edge, 2) for m in exact.by_level.values()] == [29.68, 13.76, 15.87, 0]
    for level, match in sampled.by_level.items():
        assert 0 < match.margin < 0.04
        assert abs(match.edge - exact.by_level[level].edge) < 2 * match.margin
        assert match.plies == pytest.approx(exact.by_level[level].plies, abs=0.1)


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ("", True),
        ('endings.full_board = "second wins"', False),
        ('rows = 1\ncolumns = 4\nmoves = {pieces = 1, slide = "anywhere"}', True),
        ('rows = 1\nin_a_row = 1\nmoves = {pieces = 1, slide = "anywhere"}', False),
    ],
)
def test_whether_a_game_can_be_drawn(toml, expected):
    solution = solve(Game(toml))
    assert can_be_drawn(solution, balance_of(solution)) is expected


def test_sees_n_is_an_opponent_in_the_api_and_in_play():
    assert list(BOTS) == ["random", "checklist", "careful", "perfect", "trappy"]
    assert BOTS["sees-1"](Position("OO.XX....", "classic")) == ["3"]
    assert play_match(BOTS["random"], BOTS["sees-6"], "classic", games=50).wins == 0
    assert not any(name in BOTS for name in ("sees-", "sees--1", "sees-07", "sees-1000"))
    visitor = Visitor("play", "opponent=sees-9").play(1)
    assert (visitor.board, visitor.parameters["opponent"]) == ("O...X....", "sees-9")
    assert '<option value="sees-9" selected>' in visitor.html
