"""Nothing earned is lost: to another tab, a link, a typo or a cleared browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.reader import Reader

PAIR = "play/?game=classic&opponent=human"
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}


def play(reader, *cells):
    for cell in cells:
        reader.click_cell(cell)
    return reader


def expect_score(reader, *counts):
    expect(reader.page.locator(".oxo-score b")).to_have_text([str(count) for count in counts])


def test_two_tabs_lose_nothing_and_count_a_game_once(reader):
    play(reader.open(PAIR), 1, 4, 2, 5)
    other, held = Reader(reader.context, reader.url), []
    reader.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with reader.context.expect_event("request", lambda each: each.url.endswith(".wasm")):
        other.page.goto(reader.page.url)

    play(play(reader, 3).press("Play again"), 1, 4, 2, 5, 3)
    expect_score(reader, 2, 0, 0)
    held[0].continue_()
    play(other.settle(), 9, 6)
    expect(other.page.locator("#headline")).to_have_text("X wins")
    expect_score(other, 2, 0, 0)
    assert not other.errors


def test_an_unfinished_game_survives_a_typo_a_link_and_another_game(new_reader):
    reader = play(new_reader(**PHONE).open(PAIR), 9, 8, 7)
    field = reader.page.get_by_label("Start from")
    field.fill("OX..Q....")
    reader.press("New game").sees("......OXO")
    expect(reader.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(field).to_have_value("OX..Q....")
    field.fill("OX.......")
    reader.press("New game").sees("OX.......")

    reader.open("play/?game=classic&moves=1.5.2.3&scored=1").click_cell(9)
    expect_score(reader, 0, 0, 1)
    reader.press("Play again").sees(".........")
    reader.page.go_back()
    expect(reader.page.locator(".oxo-review")).to_be_visible()
    expect_score(reader, 0, 0, 1)
    reader.page.go_forward()
    reader.page.get_by_text("Resume your unfinished game").click()
    reader.sees("......OXO")


def test_progress_is_saved_to_a_file_and_restored(reader, tmp_path):
    page = play(reader.open(PAIR), 1, 4, 2, 5, 3).page
    page.get_by_text("Save or restore your progress").click()
    with page.expect_download() as download:
        reader.press("Save to a file")
    file = Path(download.value.path())
    assert list(json.loads(file.read_text())["results"]["classic"].values()) == ["human win"]

    page.evaluate("localStorage.clear()")
    play(reader.press("Play again"), 1, 4, 2, 5, 9, 6)
    expect_score(reader, 0, 0, 1)
    (wrong := tmp_path / "holiday.json").write_text("[1, 2]")
    for chosen, said in ((wrong, "Nothing was changed"), (file, "Your progress is restored")):
        with page.expect_file_chooser() as chooser:
            reader.press("Restore from a file")
        chooser.value.set_files(chosen)
        expect(page.get_by_text(said)).to_be_in_viewport()
    expect_score(reader, 1, 0, 1)
