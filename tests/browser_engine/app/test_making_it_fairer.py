"""The lab's chart of edge against skill, and its search for a fairer change."""

import json
import re
from html import unescape

import pytest

from browser_engine import Game, solve
from browser_engine.stats import balance_of
from browser_engine.view import encode
from tests.visitor import Visitor

SMALL = "# Mine\nrows = 2\ncolumns = 2\nin_a_row = 2\ndiagonals = false\n"


def test_the_chart_has_both_games_at_every_level():
    text = Visitor("lab", "game=classic&swap=yes").text
    assert re.search(
        r"These rules.*Noughts and crosses \+29\.7 13% \+13\.8 \d+% \+15\.9 \d+% \+0\.0 100%", text
    )


def test_a_searched_game_has_no_chart_and_no_search():
    visitor = Visitor("lab", "game=5x5&step=fairer")
    assert "oxo-skill" not in visitor.html
    assert "make-fairer" not in visitor.html


@pytest.mark.slow
def test_each_change_that_is_listed_gives_the_game_that_it_promises():
    visitor = Visitor("lab", encode({"rules": SMALL})).press("make-fairer")
    tried, changes = re.search(r"Tried (\d+) of (\d+)", visitor.text).groups()
    listed = re.findall(r"largest edge is ([\d.]+).*?data-change='(.*?)'", visitor.html, re.DOTALL)
    assert (tried, len(listed)) == (changes, 5)
    for edge, change in listed:
        changed = Visitor("lab", encode({"rules": SMALL} | json.loads(unescape(change))))
        assert changed.parameters["rules"].startswith("# Mine")
        worst = balance_of(solve(Game(changed.parameters["rules"]))).worst_edge
        assert 100 * worst == pytest.approx(float(edge), abs=0.5)
        assert worst < balance_of(solve(Game(SMALL))).worst_edge
