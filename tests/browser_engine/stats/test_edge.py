from functools import cache

import pytest
from hypothesis import assume, given, settings

from browser_engine import Game, RulesError, load_game, solve
from browser_engine.play import OPPONENTS
from browser_engine.rules import with_changes
from browser_engine.stats import first_players_edge
from browser_engine.stats.odds import quick_odds
from tests import plain_solver
from tests.browser_engine.solving.test_any_rule_file import RULE_FILES


def plain_odds(rules, careful):
    """The chances of (first, draw, second), over every orientation and with no solution."""

    def mover(position):
        return plain_solver.PLAYERS[position[1]]

    def children(position):
        return [(board, 1 - position[1]) for board in rules.moves(*position)]

    def wins_at_once(position):
        return [child for child in children(position) if rules.ending(*child) == mover(position)]

    def is_safe(child):
        return rules.ending(*child) != mover(child) and not wins_at_once(child)

    @cache
    def odds(position):
        if result := rules.ending(*position):
            return [float(result == each) for each in ("first", "draw", "second")]
        chosen = children(position)
        if careful:
            chosen = wins_at_once(position) or list(filter(is_safe, chosen)) or chosen
        return [sum(each) / len(chosen) for each in zip(*map(odds, chosen), strict=True)]

    return odds(rules.start)


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(RULE_FILES)
def test_quick_odds_agree_with_the_plain_rules(toml):
    game = Game(toml)
    assume(not game.traits.can_repeat)
    try:
        solution = solve(game)
    except RulesError:
        assume(False)
    for careful in (False, True):
        player = OPPONENTS["careful" if careful else "random"]
        assume(quick := quick_odds(solution, player, player))
        assert list(quick.chances.values()) == pytest.approx(
            plain_odds(plain_solver.Rules(toml), careful)
        )


@pytest.mark.slow
@pytest.mark.xdist_group("corrupted")
def test_the_edge_of_corrupted_is_exact():
    solution = solve(load_game("corrupted"))
    edges = [first_players_edge(solution, OPPONENTS[name]) for name in ("random", "careful")]
    assert edges == ["+12.9", "+15.9"]


@pytest.mark.slow
def test_a_game_with_too_many_shapes_is_sampled():
    lopsided = Game(with_changes(load_game("corrupted").toml, {"extra_lines": [[1, 2, 6]]}))
    assert "±" in first_players_edge(solve(lopsided), OPPONENTS["random"])
