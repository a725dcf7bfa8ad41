import re

from playwright.sync_api import expect

from tests.released.releases import each_release, fixture


def score_on(page):
    return list(map(int, re.findall(r"\d+", page.locator(".oxo-score").inner_text())))


@each_release
def test_a_returning_reader_finds_the_game_and_score_that_a_release_saved(reader, release):
    released = fixture(release, "storage")
    page = reader.open("").page
    page.evaluate("text => localStorage.setItem('oxo:/guide/', text)", released["storage"])
    reader.open("play/").sees(released["shown"]["board"])
    assert score_on(page) == released["shown"]["score"]


@each_release
def test_a_progress_file_of_a_release_is_restored(reader, release):
    released = fixture(release, "storage")
    text = released["storage"].encode()
    file = {"name": "oxo-progress.json", "mimeType": "application/json", "buffer": text}
    page = reader.open("play/?game=classic&opponent=random").page
    page.get_by_text("Save or restore your progress").click()
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Your progress is restored")).to_be_visible()
    assert score_on(page) == released["shown"]["score"]


def test_the_choice_of_who_started_that_6d5d436_saved_is_still_made(reader):
    page = reader.open("").page
    page.evaluate("text => localStorage['oxo-starter:/guide/'] = text", '{"format":1,"starts":"X"}')
    expect(reader.open("lookup/").page.get_by_label("Who started")).to_have_value("X")
