"""Nothing earned is lost: to another tab, a link, a typo or a cleared browser."""

import json
from itertools import cycle
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.reader import Reader

PAIR = "play/?game=classic&opponent=human"
MISTAKES = "puzzles/?game=classic&kind=mistakes"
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
    reader.page.get_by_text("Who starts, and from where").click()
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


def test_a_game_sent_back_and_forth_ends_for_both(new_reader):
    ann, bob = new_reader().open(PAIR), new_reader()
    for mover, other, cell in zip(cycle([ann, bob]), cycle([bob, ann]), [1, 2, 5, 9, 7, 4, 3]):
        other.page.goto(mover.click_cell(cell).page.url)
        other.settle()
    for each in (ann, bob):
        expect_score(each, 1, 0, 0)
        expect(each.press("Play again").page.locator(".oxo-unfinished")).to_have_count(0)
    expect(ann.open(MISTAKES).page.locator("#headline")).to_contain_text("No mistakes yet")
    bob.open(MISTAKES).sees("O........")


def test_taps_on_the_home_board_leave_a_game_under_way(reader):
    play(reader.open("play/?game=classic"), 1, 2)
    for cell in range(1, 7):
        reader.open("").page.locator(f'[data-cell="{cell}"]').click()
        reader.page.wait_for_url("**id=*")
    reader.open("play/").page.get_by_text("Resume your unfinished game").click()
    reader.sees("OOX.X....")


def test_a_game_that_will_not_count_says_so_beside_the_board(new_reader):
    reader = play(new_reader(**PHONE).open(PAIR), 1, 4, 2, 5, 3)
    note = reader.page.locator("#in-play").get_by_text("will not change your score")
    expect(note).to_have_count(0)
    reader.press("Undo")
    expect(reader.page.get_by_text("Will not count")).to_be_in_viewport(ratio=1)
    expect(note).to_be_visible()


def test_undone_moves_stay_undone(reader):
    play(reader.open("play/?game=classic"), 1, 2).press("Undo")
    reader.open("play/").sees("O...X....")
    reader.press("Redo").open("play/").sees("OOX.X....")


def test_a_restored_file_brings_back_the_last_game(new_reader):
    before, after = new_reader(), new_reader()
    play(before.open("play/?game=corrupted&opponent=human"), 5, 1, 9)
    before.page.get_by_text("Save or restore your progress").click()
    with before.page.expect_download() as download:
        before.press("Save to a file")

    after.open("play/?game=classic").click_cell(1).page.get_by_text(
        "Save or restore your progress"
    ).click()
    after.page.locator("#restore-from").set_input_files(download.value.path())
    after.sees("X...O...O")
    expect(after.page.get_by_text("Your progress is restored")).to_be_in_viewport()
    after.page.go_back()
    after.sees("O...X....")
    after.open("play/").sees("X...O...O")


def test_a_mistake_and_its_mirror_image_are_one_puzzle(reader):
    play(play(reader.open(PAIR), 1, 2).open(PAIR), 3, 2)
    expect(reader.open(MISTAKES).page.locator(".oxo-score")).to_contain_text("Solved 0 of 1")
