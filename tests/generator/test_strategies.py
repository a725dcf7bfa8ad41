import pickle

import pytest
import yaml

from browser_engine import Game, load_game
from browser_engine.model import Player
from generator import strategies
from generator.chapters import statements_in
from generator.errors import ChapterError
from generator.site.guide import Section
from generator.site.strategies import add_strategies
from generator.strategies import strategy_for

NOTAKTO = load_game("notakto")


@pytest.fixture(autouse=True)
def searches(tmp_path, monkeypatch):
    """The games that are searched, with an empty cache."""
    monkeypatch.setenv("OXO_CACHE_DIR", str(tmp_path))
    find, searched = strategies.find_strategy, []
    monkeypatch.setattr(
        strategies, "find_strategy", lambda *given: searched.append(given[0]) or find(*given)
    )
    return searched


def section_stating(text, game="notakto"):
    stated = statements_in({"a.md": {"game": game, "strategy": yaml.safe_load(text)}})
    section = Section(load_game(game), set(), "", stated=stated.get(game, {}))
    add_strategies([section], lambda stage, done: None)
    return section


def test_a_strategy_is_found_once_until_the_rules_or_the_engine_change(searches, monkeypatch):
    found = strategy_for(NOTAKTO, Player.FIRST)
    assert strategy_for(NOTAKTO, Player.FIRST) == found
    assert len(searches) == 1
    strategy_for(Game("rows = 2\ncolumns = 3", "notakto"), Player.FIRST)
    monkeypatch.setattr(strategies, "engine_digest", lambda: "another")
    strategy_for(NOTAKTO, Player.FIRST)
    assert len(searches) == 3


def test_a_strategy_can_be_sent_to_a_worker():
    found = strategy_for(NOTAKTO, Player.FIRST)
    assert pickle.loads(pickle.dumps(found)).as_json() == found.as_json()


def test_stated_rules_replace_the_found_ones():
    strategy_for(NOTAKTO, Player.FIRST)
    section = section_stating(
        "first: [{board: '.........', move: 5}, {rule: not allows-decider, why: Look ahead.}]"
    )
    record = section.strategies[Player.FIRST].as_json()
    assert record["terms"] == ["not allows-decider"]
    assert record["diagrams"] == [{"board": ".........", "move": "5"}]
    assert section.strategies[Player.SECOND].secures == "loss"


def test_a_searched_game_has_no_strategies():
    assert section_stating("{}", "qubic").strategies == {}


@pytest.mark.parametrize(
    ("text", "game", "message"),
    [
        ("first: [corner]", "notakto", "at the start they allow"),
        ("second: [centre]", "classic", "after the moves"),
        ("first: [center]", "notakto", "Did you mean “centre”"),
        ("second: [centre]", "notakto", "lost from the start"),
        ("first: [corner]", "qubic", "too large"),
        ("[centre]", "notakto", "`first`, `second` or both"),
        ("O: [centre]", "notakto", "`first`, `second` or both"),
        ("first: centre", "notakto", "must be a list"),
        ("first: [{rule: centre, because: x}]", "notakto", "not part of a strategy"),
        ("first: [{board: 000000000, move: 5}]", "notakto", "in quotes"),
        ("first: [{board: '..', move: 5}]", "notakto", "cells"),
        ("first: [{board: '.........', move: 12}]", "notakto", "12"),
    ],
)
def test_a_bad_statement_fails_the_build_with_its_file(text, game, message):
    with pytest.raises(ChapterError, match=f"^a.md: .*{message}"):
        section_stating(text, game)


def test_a_side_is_stated_once_and_for_a_named_game():
    matter = {"game": "classic", "strategy": {"first": []}}
    with pytest.raises(ChapterError, match=r"b\.md: a\.md states the first"):
        statements_in({"a.md": matter, "b.md": matter})
    with pytest.raises(ChapterError, match="needs `game`"):
        statements_in({"a.md": {"strategy": {"first": []}}})
