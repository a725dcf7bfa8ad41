import json
import re
import tomllib
from html import unescape
from urllib.parse import urlencode

import pytest

from browser_engine import game_ids, load_game
from tests.browser_engine.app.test_lab_page import MINE, text_in
from tests.visitor import BRIDGE, Visitor

TRIANGLE = "points = [[0, 0], [2, 0], [1, 2]]\nin_a_row = 2\n"


def edited(toml, presses, **more):
    """The lab's first reply, which solves nothing."""
    query = urlencode({"rules": toml or "\n", "draw": presses, "step": "edit", **more})
    return json.loads(BRIDGE.answer(json.dumps({"page": "lab", "query": query})))


def drawn(toml, presses):
    return text_in(edited(toml, presses)["html"])


def press(lab, *ids):
    """Presses buttons of the drawing board, as lab.js does."""
    for id in ids:
        state = re.search('data-state="(.*?)"', lab.html)[1]
        word = re.search(f'<button id="draw-{id}"[^>]* data-press="(.*?)"', lab.html)[1]
        lab.go(urlencode({"rules": text_in(lab.html), "draw": f"{state} {word}", "step": "edit"}))
    return lab


def label(html, cell):
    return unescape(re.search(f'id="draw-{cell}"[^>]* aria-label="(.*?)"', html)[1])


@pytest.mark.parametrize(
    ("presses", "change", "undo"),
    [
        ("5 2", {"missing": [5, 2]}, "2 5"),
        ("start 1 5 5", {"start": "O../.X./..."}, "start 1 1 5"),
        (
            "extra_lines 4 2 6 6 add",
            {"extra_lines": [[1, 3, 7, 9], [2, 4]]},
            "extra_lines remove:2,4",
        ),
        ("links 5 1 5 9", {"links": [[1, 5], [5, 9]]}, "links 1 5 remove:5,9"),
        ("not_on 5", {"moves": {"pieces": 4, "not_on": [5]}}, "not_on 5"),
        ("not_first 5 1", {"moves": {"pieces": 4, "not_first": [5, 1]}}, "not_first clear"),
    ],
)
def test_a_tool_edits_its_own_key_and_can_undo_that(presses, change, undo):
    toml = drawn(MINE, presses)
    assert tomllib.loads(toml) == tomllib.loads(MINE) | change
    assert re.findall("#.*", toml) == re.findall("#.*", MINE)
    assert drawn(toml, undo) == MINE


@pytest.mark.parametrize("presses", ["3 4 add", "remove:1,2", "remove:8,9", "clear"])
def test_comments_within_a_list_are_kept(presses):
    toml = "extra_lines = [  # Mine\n  [2, 1],  # Top\n  # Low\n  [8, 9],  # End\n]  # All\n"
    after = drawn(toml, f"extra_lines {presses}")
    assert tomllib.loads(after) != tomllib.loads(toml)
    assert sorted(re.findall("#.*", after)) == sorted(re.findall("#.*", toml))


def test_a_start_steps_through_the_games_own_pieces():
    toml, seen = load_game("block").toml, []
    for _ in range(4):
        toml = drawn(toml, "start 1")
        seen.append(tomllib.loads(toml).get("start", ".")[0])
    assert seen == ["O", "X", "#", "."]
    assert toml == load_game("block").toml


def test_a_tap_that_spoils_the_rules_can_be_undone_on_the_board():
    lab = press(Visitor("lab", urlencode({"rules": MINE})), 1)
    assert "extra_lines uses cell 1, which is missing" in lab.text
    assert label(lab.html, 1) == "Cell 1, top left; removed; in added line 1"
    assert not press(lab, 1).refused


def test_a_line_is_picked_confirmed_solved_and_removed():
    lab = press(Visitor("lab", "game=classic&rows=1"), "extra_lines", 1, 3)
    assert "extra_lines" not in text_in(lab.html)
    lab = press(Visitor("lab", lab.query), "add")  # A reload keeps the cells picked.
    assert "or cells 1 and 3" in lab.text
    assert "extra_lines" not in text_in(press(lab, "remove-1").html)


def test_points_with_no_line_yet_can_be_joined():
    lab = Visitor("lab", urlencode({"rules": TRIANGLE}))
    assert lab.refused
    assert not press(lab, "links", 1, 3).refused
    assert label(lab.html, 3) == "Cell 3, point 3; linked to 1"


def test_with_several_boards_a_hole_is_in_each_but_a_piece_is_on_one():
    keys = tomllib.loads(drawn(load_game("notakto-2").toml, "14 start 10"))
    assert (keys["missing"], keys["start"]) == ([5], ".../.../.../X../.../...")


@pytest.mark.parametrize("id", game_ids())
def test_every_game_has_a_button_for_each_cell(id):
    game = load_game(id)
    assert len(re.findall(r'id="draw-\d', edited(game.toml, "")["html"])) == game.topology.size


@pytest.mark.parametrize(
    ("toml", "presses", "why"),
    [
        ("rows = = 2", "1", "not valid TOML"),
        ("rows = 0", "1", "no board to draw on"),
        ('start = "OX"', "start 1", "Clear it"),
        ("missing = 3", "1", "Clear it"),
        ("moves = 1", "not_on 1", "typing"),
        ('links = [[1, "a"], [], [1, 1], [0, 99], 4]\nmissing = [-1, 99]', "links 77", "expected"),
    ],
)
def test_a_tap_leaves_a_text_that_it_cannot_edit(toml, presses, why):
    lab = Visitor("lab", urlencode({"rules": toml, "draw": presses}))
    assert text_in(lab.html) == toml
    assert why in lab.text


@pytest.mark.parametrize("presses", ["<b>", "remove:1", "links remove:x", "1 " * 301], ids=len)
def test_nonsense_in_the_address_is_refused(presses):
    assert "cannot be opened" in edited("", presses)["html"]


def test_a_press_is_announced_and_only_an_edit_is_solved_again():
    picked, added = (edited("", f"extra_lines 1 3 {last}", reported=1) for last in ("", "add"))
    assert (picked["say"], picked["then_query"]) == ("Picked: 1 and 3.", None)
    assert added["say"] == "The line 1–3 is added."
    assert "step=solve" in added["then_query"]
