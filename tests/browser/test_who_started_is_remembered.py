"""Only the reader's own choice of who started is remembered, wherever they make it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_lookup_form import Form

NUMBERS = "[[1,1,0],[-1,-1,0],[0,0,0]]"
EITHER_WINS = "XX.OO...."


def expect_choice_at_home(reader, mark):
    expect(Form(reader.open("")).starts).to_have_value(mark)


@pytest.mark.parametrize(
    "address",
    ["lookup/?page=classic/o--------", "lookup/?board=XO.......&starts=O"],
    ids=["a position's file when offline", "a link"],
)
def test_an_address_is_no_choice(reader, address):
    form = Form(reader.open(address))
    form.look_up(NUMBERS)
    reader.sees(EITHER_WINS)
    expect(reader.page.locator("#verdict")).to_contain_text("If X started")
    expect_choice_at_home(reader, "")


def test_what_the_engine_works_out_is_no_choice(reader):
    form = Form(reader.open("lookup/"))
    for text, board in ((NUMBERS, EITHER_WINS), ("[1,-1,0,0,0,0,0,0,0]", "XO.......")):
        form.look_up(text)
        reader.sees(board)
    form.look_up("OO...X...")
    reader.settle().sees("OO...X...")
    expect_choice_at_home(reader, "")


@pytest.mark.parametrize(
    ("address", "link"),
    [
        (f"lookup/?board={EITHER_WINS}", "Read it with X starting"),
        (f"lookup/?board={EITHER_WINS}", "If X started"),
        (f"play/?board={EITHER_WINS}", "Read it with X starting"),
        ("lookup/?board=X........&starts=O", "Read it with X starting"),
    ],
)
def test_a_choice_by_a_link_outlasts_an_old_draft(reader, address, link):
    Form(reader.open("")).board.fill("O..")
    reader.open(address).page.get_by_role("link", name=link).click()
    reader.page.wait_for_url("**starts=X*")
    expect_choice_at_home(reader, "X")
    expect(Form(reader).board).to_have_value("O..")


def test_a_board_that_the_choice_rules_out_is_one_tap_away(reader):
    form = Form(reader.open("lookup/"))
    form.starts.select_option("X")
    form.look_up("OO...X...")
    reader.page.get_by_role("link", name="Read it with O starting").click()
    reader.sees("OO...X...")
    expect(form.starts).to_have_value("O")


def test_the_page_keeps_the_choice_if_storage_is_denied(reader):
    reader.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    form = Form(reader.open("lookup/"))
    form.starts.select_option("X")
    form.look_up(EITHER_WINS)
    reader.sees(EITHER_WINS)
    expect(form.starts).to_have_value("X")


def test_play_starts_from_a_board_with_the_mark_that_was_chosen(reader):
    page = reader.open("play/?game=classic").page
    page.get_by_text("Who starts, and from where").click()
    page.get_by_label("Your mark").select_option("X")
    reader.settle().page.get_by_label("Start from").fill(EITHER_WINS)
    reader.press("New game").click_cell(3).sees("XXXOO....")
