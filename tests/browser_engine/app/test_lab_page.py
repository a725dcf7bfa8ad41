import re
from html import unescape
from urllib.parse import urlencode

import pytest

from browser_engine import Game, game_ids, load_game
from browser_engine.rules import controls_for, read_rules, with_controls
from tests.visitor import Visitor


@pytest.mark.parametrize(
    ("start", "form", "target"),
    [
        ("classic", {"columns": "4"}, "4x3"),
        ("classic", {"place": "own block"}, "block"),
        ("classic", {"slide": "along lines", "no_move": "stuck player loses"}, "tapatan"),
        ("tapatan", {"pieces": "4"}, "achi"),
        ("achi", {"pieces": "any", "no_move": "draw"}, "classic"),
        ("pick15", {"rows": "4", "columns": "4", "in_a_row": "4"}, "4x4"),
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
    assert "both random −30 +30" in text  # 737 wins and 363 losses in 1,260, exactly.


def test_the_edge_of_a_larger_game_is_sampled_and_has_a_margin():
    assert re.search(r"both random \+\d\d ± \d ", Visitor("lab", "game=4x3").text)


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
    ("toml", "cause"), [("colums = 4 # </textarea>", "Did you mean"), ("rows = 7", "too large")]
)
def test_a_refused_file_is_explained_and_kept_for_editing(toml, cause):
    lab = Visitor("lab", urlencode({"rules": toml}))
    assert lab.refused
    assert cause in lab.text
    assert unescape(re.search("<textarea[^>]*>\n(.*?)</textarea>", lab.html)[1]) == toml
