"""A newcomer on a phone, who then comes back."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 390, "height": 720}, has_touch=True)


def test_the_whole_home_board_is_on_the_first_screen_and_starts_at_level_1(phone):
    page = phone.open("").page
    expect(page.locator(".oxo-board")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="how to win at tic-tac-toe")).to_be_in_viewport()
    page.locator('[data-cell="1"]').click()
    expect(page).to_have_url(re.compile("opponent=random"))
    for part in ("#opponent", "#headline", ".oxo-board", "#goal"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_answer_to_how_to_win_fits_two_screens(phone):
    page = phone.open("how-to-win/").page
    assert page.locator("#try-it").bounding_box()["y"] < 2 * 720


def test_a_level_once_passed_is_not_met_again_from_the_home_page(phone):
    page = phone.open("play/?game=classic&opponent=random&moves=1.4.2.5").click_cell(3).page
    expect(page.get_by_role("button", name="Play level 2")).to_be_in_viewport(ratio=1)
    phone.open("").page.locator('[data-cell="1"]').click()
    expect(page).to_have_url(re.compile("opponent=sees-1"))
    phone.open("progress/")
    expect(page.get_by_role("link", name="Play level 2")).to_be_visible()


def test_a_refused_tap_says_why_where_it_can_be_seen(phone):
    page = phone.open("play/?game=picaria").page
    page.locator("#cell-5").click(force=True)
    expect(page.get_by_text("The rules bar").first).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Full rules").click()
    expect(page).to_have_url(re.compile("games/picaria/$"))


def test_the_daily_puzzle_goes_by_the_readers_own_date_and_is_shared(new_reader):
    rights = ["clipboard-read", "clipboard-write"]
    reader = new_reader(timezone_id="Pacific/Auckland", permissions=rights)
    reader.page.clock.install(time="2027-02-28T13:00:00Z")
    page = reader.open("daily/").page
    expect(page.locator("time")).to_have_text("2027-03-01")
    while reader.cells:
        reader.press("Hint")
        page.locator(".hinted[data-cell]").click()
        reader.settle()
    page.reload()
    reader.settle().press("Copy your result")
    text = page.evaluate("navigator.clipboard.readText()")
    assert text.endswith(f"a hint. Streak: 1 day. {reader.url}daily/?date=2027-03-01")


def test_the_progress_page_counts_what_the_drill_has_mastered(reader):
    reader.open("drill/?game=classic&side=first").click_cell(5).open("progress/")
    expect(reader.page.locator("#mastery-classic")).to_contain_text("first player's strategy: 1 of")


def test_a_shared_link_has_a_card(reader):
    for address in ("", "games/vanishing/", "play/", "positions/classic/o---x----.html"):
        page = reader.open(address).page
        image = page.locator('meta[property="og:image"]').get_attribute("content")
        assert page.evaluate("async (image) => (await fetch(image)).ok", image)
    assert "Infinite tic-tac-toe" in reader.open("games/vanishing/").page.title()
