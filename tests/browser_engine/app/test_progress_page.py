import json

from tests.browser_engine.app.test_play_page import FORMAT_1
from tests.pages import text_of
from tests.visitor import Visitor, ask


def test_a_newcomer_is_told_what_will_appear():
    visitor = Visitor("progress")
    assert "Your streak is 0 days" in visitor.text
    assert "Play level 1" in visitor.text


def test_it_shows_levels_and_the_mistakes_that_are_still_due():
    visitor = Visitor("play", "game=classic&opponent=sees-1&moves=1.4.2.5").play(3)
    for cell in (2, 4):  # Mirror images are one mistake.
        visitor.go("game=classic&side=second&moves=1").play(cell)
    text = Visitor("progress", "", visitor.saved).text
    assert "Play level 3" in text
    assert "Try 1 mistake again" in text


def test_what_the_first_release_saved_is_shown():
    text = Visitor("progress", "", FORMAT_1).text
    assert "Try 1 mistake again" in text
    assert "Corrupted Tic Tac Toe" in text


def test_mastery_is_filled_in_as_the_drill_counts_it():
    drill = Visitor("drill", "game=classic&side=first").play(5)
    page = Visitor("progress", "", drill.saved)
    reply = ask({"page": "progress", "query": page.fill_query, "saved": drill.saved})
    mastered = drill.text.partition("Mastered ")[2].partition(" positions")[0]
    assert mastered.startswith("1 of ")
    assert f"{mastered} positions mastered" in text_of(reply["html"])
    assert reply["fill_query"] is None


def test_damaged_entries_are_passed_over():
    saved = {"ladder": {"classic": ["9", 1]}, "mistakes": {"classic": ["", "Z 0"]}, "daily": []}
    text = Visitor("progress", "", json.dumps(saved)).text
    assert "Play level 1" in text
    assert "mistake again" not in text
