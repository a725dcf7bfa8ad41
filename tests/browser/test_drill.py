"""The drill and “Which rule?”, whose code a browser fetches only when they are asked for."""

import json

from playwright.sync_api import expect

from tests.browser.reader import Host

PHONE = {"width": 360, "height": 700}
CORNER_OPENING = "drill/?game=classic&side=second&moves=1"


def downloads(reader):
    return sum(url.endswith("/strategy.zip") for url in reader.requests)


def mastered(page):
    return expect(page.locator("#mastered"))


def test_which_rule_downloads_its_archive_when_asked_and_only_once(reader):
    page = reader.open("play/?game=classic&opponent=human").click_cell(1).press("Hint").page
    assert (reader.loaded_the_engine, downloads(reader)) == (True, 0)
    for _ in range(2):
        page.keyboard.press("w")
        reader.settle()
    expect(page.locator("#advice")).to_contain_text("“Take the centre.”")
    assert page.locator(".hinted").get_attribute("data-cell") == "5"
    assert downloads(reader) == 1
    assert "strategies" not in json.loads(page.evaluate("localStorage['oxo:/guide/']"))


def test_a_missed_rule_is_announced_outlasts_a_reload_and_comes_back(new_reader):
    reader = new_reader(viewport=PHONE).open(CORNER_OPENING)
    page = reader.page
    page.locator("#cell-2").focus()
    page.keyboard.press("Enter")
    expect(page.locator("[data-announce]")).to_contain_text("You missed")
    expect(page.locator("#advice")).to_be_in_viewport()
    expect(page.locator("#cell-2")).to_be_focused()
    page.reload()
    expect(page.locator("#headline")).to_have_text("Try again")
    reader.settle().click_cell(5)
    mastered(page).to_have_text("0")
    played = reader.board
    reader.press("Start again")
    assert reader.board.index("O") in (0, 2, 6, 8)
    reader.click_cell(5)
    mastered(page).to_have_text("1")
    page.go_back()
    reader.sees(played)
    mastered(page).to_have_text("1")


def test_two_tabs_share_their_progress_and_a_file_carries_it(new_reader):
    reader = new_reader().open(CORNER_OPENING)
    other = reader.context.new_page()
    other.goto(f"{reader.url}drill/?game=classic&side=second&moves=5")
    other.locator('[data-cell="1"]').click()
    mastered(other).to_have_text("1")
    page = reader.click_cell(5).page
    mastered(page).to_have_text("2")
    page.get_by_text("Save or restore your progress").click()
    with page.expect_download() as download:
        reader.press("Save to a file")
    elsewhere = new_reader().open(CORNER_OPENING).page
    elsewhere.locator("#restore-from").set_input_files(download.value.path())
    mastered(elsewhere).to_have_text("2")


def test_an_archive_that_did_not_come_is_named_and_can_be_tried_again(site, new_reader):
    with Host({"guide": site}) as host:
        host.refused = lambda path: path.endswith("/strategy.zip")
        reader = new_reader(f"{host.url}guide/").open(CORNER_OPENING)
        expect(reader.page.get_by_role("alert")).to_contain_text("strategy.zip could not be")
        host.refused = lambda path: False
        reader.press("Try again").sees("O........")


def test_the_lab_finds_a_strategy_that_can_be_cancelled_and_drilled(new_reader):
    reader = new_reader(viewport=PHONE).open("lab/?game=classic&columns=4")
    page, box = reader.page, reader.page.locator("#toml")
    assert downloads(reader) == 0
    held = []
    reader.context.route("**/strategy.zip", lambda route: held.append(route), times=1)
    page.locator("#find-strategy").click()
    box.fill(typed := f"{box.input_value()}# Still typing")
    reader.press("Cancel").press("Try again")
    expect(page.locator("#lab-strategy h2").first).to_contain_text("How to win")
    expect(box).to_have_value(typed)
    rules = page.locator("#lab-strategy .rules li").all_inner_texts()
    page.locator("#drill-first").click()
    expect(page.locator("#rules li")).to_contain_text(rules)
    page.go_back()
    expect(page.locator("#drill-first")).to_be_visible()
    expect(box).to_have_value(typed)


def test_a_phone_shows_the_board_a_long_note_and_the_buttons_without_scrolling(new_reader):
    reader = new_reader(viewport={"width": 390, "height": 720}).open(CORNER_OPENING)
    page = reader.click_cell(2).page
    for part in ("#headline", "#advice", "#rule"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
