"""“Which rule?” in ordinary play."""

import re
from dataclasses import replace
from random import Random

import pytest

from browser_engine import solve
from browser_engine.play import History
from tests.built_strategies import CLASSIC, FIRST, SECOND, built_with
from tests.visitor import Visitor


@pytest.fixture(autouse=True)
def classic_built(monkeypatch):
    built_with(monkeypatch, FIRST, SECOND)


def asked(query):
    return Visitor("play", f"game=classic&opponent=human&{query}").press("rule")


def marked(visitor):
    return {int(cell) for cell in re.findall(r'hinted" data-cell="(\d+)"', visitor.html)}


def test_it_names_the_rule_and_marks_all_its_moves():
    visitor = asked("moves=5")
    assert visitor.said.startswith(f"Rule 3 is the first that fits: “{SECOND.sentences[2]}”")
    assert (marked(visitor), visitor.in_view) == ({1, 3, 7, 9}, "advice")
    assert "proven" not in visitor.said
    assert "hint" not in visitor.parameters


def test_it_says_when_the_proof_no_longer_applies(monkeypatch):
    assert "An earlier move broke the rules" in asked("moves=1.5").said
    assert "proven only from the usual start" in asked("board=O........").said
    assert "every move loses now" in asked("moves=1.2.5").said
    built_with(monkeypatch, replace(SECOND, proven_moves=1))
    assert "incomplete" not in asked("moves=1").said
    assert "not proven past your move 1" in asked("moves=1.5.9").said


def test_it_never_advises_a_mistake_without_saying_so():
    chance, solution, warned = Random(0), solve(CLASSIC), 0
    for _ in range(25):
        history = History(CLASSIC, CLASSIC.start)
        while history.legal_moves:
            position, visitor = history.position, asked(f"moves={history}")
            result = solution.value(position).result
            good = {m.cell + 1 for m, v in solution.move_values(position) if v.result is result}
            strategy = FIRST if position.turn == "first" else SECOND
            is_sound = {move.cell + 1 for move in strategy.advice(position).moves} <= good
            assert set() < marked(visitor) <= good
            assert ("would give up" in visitor.said) != is_sound
            warned += not is_sound
            history.add(chance.choice(history.legal_moves))
    assert warned


def test_a_lost_side_has_no_rules_and_a_searched_game_no_button():
    visitor = Visitor("play", "game=notakto&side=second").press("rule")
    assert visitor.said.startswith("No rules can save the second player")
    assert not marked(visitor)
    searched = Visitor("play", "game=tesseract&hint=rule")
    assert ('id="rule"' in searched.html, "too many positions" in searched.said) == (False, True)
