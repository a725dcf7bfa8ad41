"""The lab finds a strategy when it is asked to, and hands it to the drill."""

import re
from html import unescape

import pytest

from browser_engine.app.strategies import source
from browser_engine.strategy import find_strategy
from tests.built_strategies import FIRST, SECOND, built_with
from tests.visitor import Visitor, ask


@pytest.fixture(autouse=True)
def classic_built(monkeypatch):
    built_with(monkeypatch, FIRST, SECOND)


def forbid_searching(monkeypatch):
    def only_for_a_lost_side(game, side, progress):
        strategy = find_strategy(game, side)
        assert strategy.secures == "loss"
        return strategy

    monkeypatch.setattr(source, "find_strategy", only_for_a_lost_side)


def drill_links(visitor):
    return re.findall(r'id="drill-(\w+)"[^>]* href="../drill/\?(.*?)"', unescape(visitor.html))


def test_nothing_is_searched_unasked_nor_for_the_rules_of_a_built_game(monkeypatch):
    forbid_searching(monkeypatch)
    assert not drill_links(Visitor("lab", "game=classic&columns=4"))
    visitor = Visitor("lab", "game=classic").press("find-strategy")
    assert all(sentence in visitor.text for sentence in FIRST.sentences + SECOND.sentences)
    assert [side for side, _ in drill_links(visitor)] == ["first", "second"]


def test_it_shows_a_whole_game_and_the_traps_of_a_lost_side_too():
    text = Visitor("lab", "game=notakto").press("find-strategy").text
    assert text.count("Against the toughest defence") == 1
    assert "The commonest mistakes of the first player" in text
    assert "Traps for the second player to set" in text


def test_it_redraws_only_its_own_part_so_no_typing_is_lost():
    assert ask({"page": "lab", "query": "game=classic&step=strategy"})["part"] == "lab-strategy"


def test_the_drill_and_a_reload_use_what_the_lab_found(monkeypatch):
    visitor = Visitor("lab", "game=classic&in_a_row=2").press("find-strategy")
    assert "loses against perfect play" in visitor.said
    [(side, query)] = drill_links(visitor)
    built_with(monkeypatch)
    forbid_searching(monkeypatch)
    drill = Visitor("drill", query, visitor.saved)
    assert (side, drill.refused) == ("first", False)
    assert Visitor("lab", visitor.query, visitor.saved).html == visitor.html


def test_a_searched_game_has_no_button():
    reply = ask({"page": "lab", "query": "game=tesseract&step=strategy"})
    assert "find-strategy" not in reply["html"]
    assert "not solved in full" in reply["html"]
