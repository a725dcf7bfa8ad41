import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from browser_engine import Game, game_ids, load_game
from browser_engine.rules import CONTROLS, controls_for, read_rules, with_controls
from browser_engine.view.renderer import with_code
from tests.visitor import BRIDGE, Visitor

MINE = """# My game
name = "Mine"  # For now
description = "Corners count."
labels = [2, 7, 6, 9, 5, 1, 4, 3, 8]
extra_lines = [[1, 3, 7, 9]]

[moves]
pieces = 4  # Each

# How it ends
[endings]
clash = "draw"
"""


def text_in(html):
    return unescape(re.search("<textarea[^>]*>\n(.*?)</textarea>", html, re.DOTALL)[1])


@pytest.mark.parametrize(
    ("start", "form", "target"),
    [
        ("classic", {"columns": "4"}, "4x3"),
        ("classic", {"place": "own block"}, "block"),
        (
            "classic",
            {"pieces": "3", "slide": "along lines", "no_move": "stuck player loses"},
            "tapatan",
        ),
        ("tapatan", {"pieces": "4"}, "achi"),
        ("classic", {"wrap": "yes"}, "torus"),
        ("classic", {"keep": "3"}, "vanishing"),
        ("notakto", {"boards": "2"}, "notakto-2"),
        ("achi", {"pieces": "any", "slide": "none", "no_move": "draw"}, "classic"),
        ("classic", {"rows": "4", "columns": "4", "in_a_row": "4"}, "4x4"),
        ("corrupted", {"corrupted_line": "mark wins", "clash": "none"}, "free-flip"),
        ("free-flip", {"first": "none", "second": "none", "full_board": "draw"}, "classic"),
    ],
)
def test_the_controls_turn_one_game_into_another(start, form, target):
    assert Game(with_controls(load_game(start).toml, form)).mechanics == load_game(target).mechanics


@pytest.mark.parametrize("id", game_ids())
def test_untouched_controls_change_nothing(id):
    game = load_game(id)
    form = {each.name: each.value for group in controls_for(game.toml).values() for each in group}
    assert with_controls(game.toml, form) == game.toml


def test_a_control_leaves_what_it_cannot_show():
    toml = with_controls('[moves.second]\nplace = ["O", "block"]', {"place": "", "rows": "2"})
    assert read_rules(toml).moves["second"].place == ("O", "block")


def test_the_report_stands_beside_the_game_it_came_from():
    text = Visitor("lab", "game=classic&clean_line=mark+loses").text
    assert "Openings 0 win, 1 draw, 8 lose 0 win, 9 draw, 0 lose" in text
    assert "Positions 5,478 5,478" in text
    assert "A drawn ending" in text
    assert "both random −29.7 +29.7" in text  # 737 wins and 363 losses in 1,260, exactly.


def test_the_edge_of_a_game_that_can_go_round_is_sampled_and_has_a_margin():
    assert re.search(r"both random \+\d+ ± \d ", Visitor("lab", "game=tapatan").text)


@pytest.mark.parametrize(
    ("game", "answer"), [("notakto", "No"), ("tapatan", "Only by endless play"), ("wild", "Yes")]
)
def test_whether_a_draw_is_possible(game, answer):
    assert f"Can it be drawn? {answer} Positions" in Visitor("lab", f"game={game}").text


def test_the_result_can_be_played_looked_up_and_shared():
    lab = Visitor("lab", "game=classic&columns=4")
    assert Visitor("lab", lab.query).board == "." * 12
    link = unescape(re.search(r'id="play"[^>]* href="\.\./play/\?(.*?)"', lab.html)[1])
    game = Visitor("play", link).play(6)
    assert game.board.count(".") == 10
    analysis = unescape(re.search(r'href="\.\./lookup/\?(.*?)"', game.html)[1])
    assert Visitor("lookup", analysis).board == game.board


@pytest.mark.parametrize(
    ("toml", "cause"),
    [("colums = 4 # </textarea>", "Did you mean"), ("rows = 70", "more than 125")],
)
def test_a_refused_file_is_explained_and_kept_for_editing(toml, cause):
    lab = Visitor("lab", urlencode({"rules": toml}))
    assert lab.refused
    assert cause in lab.text
    assert text_in(lab.html) == toml
    assert "`" not in lab.text


@pytest.mark.parametrize("name", CONTROLS)
def test_a_control_edits_its_own_key_and_nothing_else(name):
    key = CONTROLS[name].key.rpartition(".")[2]
    for choice in CONTROLS[name].choices:
        edited = with_controls(MINE, {name: choice})
        menus = {each.name: each.value for group in controls_for(edited).values() for each in group}
        assert menus[name] == choice or (choice == "none" and edited == MINE)
        assert re.findall("#.*", edited) == re.findall("#.*", MINE)
        different = set(edited.splitlines()) ^ set(MINE.splitlines())
        assert all(line.startswith((f"{key} = ", "[", "# Each")) for line in different)


def test_each_default_is_what_a_silent_file_means():
    for control in CONTROLS.values():
        if control.default is not None:
            assert read_rules(f"{control.key} = {json.dumps(control.default)}") == read_rules("")


def test_an_edit_that_spoils_the_rules_is_explained_and_another_can_mend_them():
    lab = Visitor("lab", urlencode({"rules": MINE, "keep": 3}))
    assert "moves.keep cannot go with moves.pieces" in lab.text
    assert "keep = 3" in text_in(lab.html)
    assert not lab.go(f"{lab.query}&pieces=any").refused


@pytest.mark.parametrize(
    ("toml", "why"), [("rows = = 2", "not valid TOML"), ("moves = 1", "typing")]
)
def test_a_control_leaves_a_text_that_it_cannot_edit(toml, why):
    lab = Visitor("lab", urlencode({"rules": toml, "pieces": 3, "step": "edit"}))
    assert (text_in(lab.html), lab.parameters["rules"]) == (toml, toml)
    assert why in lab.text


def test_a_menu_says_when_a_players_own_section_overrides_it():
    lab = Visitor("lab", urlencode({"rules": "[moves.second]\npieces = 2"}))
    assert "<code>moves.second.pieces</code> overrides this." in lab.html


def test_the_text_comes_before_the_solving_and_is_never_normalised():
    toml = "\ufeff\r\nrows=2 \r\n\r\n"
    query = urlencode({"rules": toml})
    first = json.loads(BRIDGE.answer(json.dumps({"page": "lab", "query": query})))
    assert text_in(first["html"]) == toml
    assert "data-board" not in first["html"]
    assert Visitor("lab", query).parameters["rules"] == toml


def test_a_link_that_sets_a_control_is_solved_in_its_first_reply():
    message = json.dumps({"page": "lab", "query": "game=classic&rows=2"})
    assert 'data-board="......"' in json.loads(BRIDGE.answer(message))["html"]


@pytest.mark.parametrize(
    ("message", "html"),
    [
        ("`<b>` & <i>", "<code>&lt;b&gt;</code> &amp; &lt;i&gt;"),
        ("`rows`: found “`a`”. Try `b`.", "<code>rows</code>: found “`a`”. Try <code>b</code>."),
        ("One ` alone", "One ` alone"),
    ],
)
def test_a_message_shows_its_code_and_the_rest_stays_text(message, html):
    assert with_code(message) == html


def test_the_menus_can_make_way_for_a_shape():
    toml = with_controls("rows = 2", {"shape": "2x2x2x2", "in_a_row": "2"})
    assert "none" not in dict(controls_for("rows = 2")["The board"][0].choices)
    assert "none" in dict(controls_for(toml)["The board"][0].choices)
    assert Game(with_controls(toml, {"rows": "none"})).topology.size == 16


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("game=cube&layers=3", "they are not counted"),
        ("game=qubic&layers=4", "The result is proven, but for each opening marked ?"),
        ("game=qubic&layers=3", "unknown because the search stopped at its limit"),
        ("game=classic&rows=6&columns=6&in_a_row=5", "It can still be played"),
    ],
)
def test_what_is_unknown_is_explained(query, why):
    message = json.dumps({"page": "lab", "query": query})
    assert why in json.loads(BRIDGE.answer(message))["html"]


def test_a_game_solved_in_full_says_which_way():
    assert "solved in full, by a sweep" in Visitor("lab", "game=classic&rows=2").text
    assert "by working back through" in Visitor("lab", "game=vanishing").text
