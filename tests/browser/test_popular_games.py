"""The games with nested boards, sizes and numbers, on a phone's screen."""

import pytest
from playwright.sync_api import expect

POPULAR = ["ultimate", "gobblers", "numerical", "order-and-chaos", "5x5"]


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 320, "height": 640})


def test_each_fits_the_screen_and_answers_a_move(phone):
    for id in POPULAR:
        phone.open(f"play/?game={id}").click_cell(5)
        expect(phone.page.locator("[data-announce]")).to_contain_text("Your move")
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 320, id


def test_ultimate_is_played_by_keyboard_in_the_board_that_you_are_sent_to(phone):
    page = phone.open("play/?game=ultimate&opponent=human&moves=41").page
    assert phone.cells == [37, 38, 39, 40, 42, 43, 44, 45]
    page.locator("#cell-37").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#cell-38")).to_be_focused()
    assert "top middle board" in page.locator("#cell-38").get_attribute("aria-label")
    expect(page.locator(".layer").nth(1)).to_contain_class("sent-to")
    page.keyboard.press("Enter")
    phone.sees("." * 9 + "@" * 9 + "." * 19 + "X..O" + "." * 40)
    page.go_back()
    page.go_forward()
    page.reload()
    assert phone.settle().cells == list(range(10, 19))


def test_a_gobbler_covers_a_piece_and_uncovers_it_again(phone):
    page = phone.open("play/?game=gobblers&opponent=human&moves=5s").page
    phone.press("Place a large X").click_cell(5)
    expect(page.get_by_label("large X over a small O").first).to_be_attached()
    phone.click_cell(1).click_cell(5).click_cell(9).sees("S...S...l")


def test_a_proof_is_fetched_only_for_its_own_game(phone):
    phone.open("play/?game=numerical&side=second")
    assert phone.board.count("1") == 1
    assert [url.rpartition("/")[2] for url in phone.requests if ".proof" in url] == [
        "numerical.table.proof.zip"
    ]


def test_the_editor_offers_a_menu_of_many_pieces(phone):
    page = phone.open("lookup/?game=numerical").page
    page.get_by_text("Set it up on a board").click()
    page.get_by_label("Put in").select_option("7")
    for cell in (4, 0, 0):
        page.locator(".oxo-editor button").nth(cell).click()
    expect(page.locator("input[name=board], textarea[name=board]").last).to_have_value("....7....")


def test_an_exercise_takes_a_piece_from_the_hand_and_then_a_cell(phone):
    exercise = phone.open("games/gobblers/").page.locator(".oxo-exercise").first
    exercise.get_by_role("button", name="Place a medium O").click()
    exercise.locator('[data-cell="7"]:visible').click()
    expect(exercise.get_by_role("status")).to_contain_text("Solved.")
