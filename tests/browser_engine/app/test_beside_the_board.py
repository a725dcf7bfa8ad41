"""The goal, the marks on the board, and the answer to a tap that is refused."""

import random
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from browser_engine import game_ids, load_game
from tests.pages import text_of
from tests.visitor import Visitor


def goal_in(visitor):
    return text_of(re.search('<p id="goal".*?</p>', visitor.html)[0])


def refusals(visitor):
    found = re.findall(r'id="cell-(\d+)"[^>]* data-refusal="(.*?)"', visitor.html)
    return {int(cell): unescape(reason) for cell, reason in found}


@pytest.mark.parametrize("page", ["play", "embed"])
@pytest.mark.parametrize(
    ("game", "words"),
    [("picaria", "not in the centre"), ("shisima", "through its centre"), ("pick15", "up to 15")],
)
def test_the_special_rule_is_beside_the_board(page, game, words):
    goal = goal_in(Visitor(page, f"game={game}"))
    assert words in goal
    assert goal.endswith("Full rules")


@pytest.mark.parametrize("game", game_ids())
def test_every_description_states_the_goal(game):
    assert re.search("(?i)win|lose|wants|to make", load_game(game).description)


@pytest.mark.parametrize("page", ["play", "embed"])
def test_a_changed_game_does_not_pass_for_the_one_that_it_came_from(page):
    rules = load_game("classic").toml.replace("mark wins", "mark loses")
    rules += "" if "mark loses" in rules else '\n[endings]\nline = "mark loses"\n'
    visitor = Visitor(page, urlencode({"rules": rules}))
    assert "A variant of Noughts and crosses" in visitor.text
    assert "A line loses" in goal_in(visitor)
    assert "wins" not in goal_in(visitor)


SLIDING = "game=tapatan&opponent=human&moves=5.1.6.4.7.3"


@pytest.mark.parametrize(
    ("query", "cell", "reason"),
    [
        ("game=classic&moves=1.5", 5, "That is taken."),
        ("game=classic&moves=1.5.2.3.9.7", 4, "The game is over."),
        ("game=picaria", 5, "The rules bar placing a piece there."),
        ("game=balanced", 1, "The first move may not go there."),
        ("game=balanced&moves=2.5", 2, "You may not corrupt that piece."),
        ("game=corrupted&moves=5.5c", 5, "That piece is corrupted already."),
        (SLIDING, 2, "Choose a piece to slide first."),
        (SLIDING, 1, "That piece is not yours."),
        (f"{SLIDING}&pick=7", 2, "That piece cannot reach there in one move."),
        ("game=notakto-2&opponent=human&moves=1.2.3", 5, "That board is dead."),
        (
            "game=ultimate&opponent=human&moves=5",
            1,
            "The last move sent the player to another board.",
        ),
        ("game=gobblers&opponent=human&moves=5l", 5, "A piece can cover only a smaller one."),
    ],
)
def test_a_refused_tap_says_why(query, cell, reason):
    assert refusals(Visitor("play", query))[cell] == reason


@pytest.mark.parametrize("game", ["connect-three", "vanishing", "shisima", "pick15", "achi"])
def test_every_cell_either_acts_or_has_a_reason(game):
    chance, visitor = random.Random(0), Visitor("play", f"game={game}&opponent=human")
    for _ in range(16):
        assert len({*visitor.cells, *refusals(visitor)}) == load_game(game).topology.size
        if visitor.cells:
            visitor.play(chance.choice(visitor.cells))


@pytest.mark.parametrize(
    ("query", "cells"),
    [("game=picaria", "5"), ("game=balanced", "1379"), ("game=connect-three", ""), (SLIDING, "")],
)
def test_barred_cells_are_marked(query, cells):
    found = re.findall(r'id="cell-(\d+)"[^>]* class="barred"', Visitor("play", query).html)
    assert "".join(found) == cells


@pytest.mark.parametrize(
    ("game", "steps"), [("tapatan", 16), ("picaria", 20), ("nine-holes", 0), ("classic", 0)]
)
def test_each_step_is_drawn(game, steps):
    paths = re.findall('class="steps" d="(.*?)"', Visitor("play", f"game={game}").html)
    assert "".join(paths).count("M") == steps
