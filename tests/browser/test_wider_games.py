"""The games of the wider rules, played on a phone."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 390, "height": 720})


def test_the_mark_that_vanishes_next_is_shown_and_then_goes(phone):
    page = phone.open("play/?game=vanishing&opponent=human&moves=1.2.3.5.8.7").page
    expect(page.locator("path.O.going")).to_be_visible()
    expect(page.get_by_label("top left: O that goes next", exact=True)).to_be_visible()
    assert phone.click_cell(6).board[0] == "."


def test_a_piece_falls_down_the_column_that_is_tapped(phone):
    phone.open("play/?game=connect-three&opponent=human")
    phone.click_cell(2).sees(".............O..")
    phone.page.reload()
    phone.settle().click_cell(2).sees(".........X...O..")


def test_lines_that_wrap_light_up(phone):
    page = phone.open("lookup/?game=torus").page
    page.locator('[data-cell="2"]').focus()
    expect(page.locator(".in-line")).to_have_count(9)


def test_points_are_played_by_keyboard(phone):
    page = phone.open("play/?game=shisima&opponent=human").page
    page.keyboard.press("1")
    phone.settle()
    page.keyboard.press("9")
    phone.settle().sees(".OO.XXX.O")
    expect(page.locator("[data-announce]")).to_contain_text("point 1 to point 9")


def test_a_dead_board_is_shaded_and_takes_no_move(phone):
    page = phone.open("play/?game=notakto-2&opponent=human&moves=1.2.3").page
    expect(page.locator("[data-board] path.dead").first).to_be_visible()
    assert phone.cells == list(range(10, 19))


def test_the_whole_tesseract_is_in_view_and_its_lines_light_up(phone):
    page = phone.open("play/?game=tesseract").page
    for corner in (1, 81):
        expect(page.locator(f'[data-cell="{corner}"]')).to_be_in_viewport()
    page.locator('[data-cell="1"]').focus()
    expect(page.locator(".in-line")).to_have_count(1 + 15 * 2)
    assert phone.click_cell(1).board[40] == "X"
