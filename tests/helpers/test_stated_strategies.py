"""The strategies that the chapters state, played from their words by the plain player."""

import pytest
from mkdocs.utils.meta import get_data

from browser_engine import load_game, solve
from browser_engine.model import PLAYERS
from generator.chapters import statements_in
from generator.project import ROOT
from generator.strategies import strategy_for
from tests.browser_engine.strategy.games import SOLVED
from tests.browser_engine.strategy.proofs import assert_proven

STATED = statements_in(
    {str(path): get_data(path.read_text("utf-8"))[1] for path in (ROOT / "docs").rglob("*.md")}
)
TOO_MANY_POSITIONS = {"4x4"}
"""For the plain player. The build proves these as it does the rest."""


@pytest.mark.slow
@pytest.mark.parametrize("id", SOLVED)
def test_each_side_that_is_not_lost_has_a_few_rules_with_reasons(id):
    game = load_game(id)
    result = solve(game).value(game.start).result
    assert STATED[id].keys() == {side for side in PLAYERS if result is not side.other.win}
    for statement in STATED[id].values():
        assert len(statement.rules) <= 6
        assert len(statement.diagrams) <= 2
        assert all(rule.why for rule in statement.rules)


@pytest.mark.slow
@pytest.mark.parametrize("id", [id for id in SOLVED if id not in TOO_MANY_POSITIONS])
def test_the_words_alone_secure_what_perfect_play_does(id):
    game = load_game(id)
    for side, statement in STATED[id].items():
        strategy = strategy_for(game, side, stated=statement)
        assert_proven(strategy, lambda board: min(game.images(board)))
