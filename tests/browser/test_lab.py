"""The rule lab loses nothing that was typed, and keeps the result of each tap in view."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from browser_engine import load_game

MINE = '# Mine\nname = "Corners"\ndescription = "Too."\nrows = 3\nextra_lines = [[1, 2, 4]]\n'
SLOW = 'rows = 4\ncolumns = 4\nin_a_row = 4\n[moves]\npieces = 7\nslide = "anywhere"\n'
CLASSIC = load_game("classic").toml

# Both happen in one task, so the typing is sure to come before the reply.
CHOOSE_THEN_TYPE = """(typed) => {
  const menu = document.getElementById("choose-columns");
  menu.value = "2";
  menu.dispatchEvent(new Event("change", { bubbles: true }));
  const box = document.getElementById("toml");
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  document.execCommand("insertText", false, typed);
}"""
IS_UNCOVERED = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
  return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
}"""


@pytest.fixture
def phone(new_reader):
    return new_reader(
        viewport={"width": 390, "height": 720}, permissions=["clipboard-read", "clipboard-write"]
    )


def choose(reader, name, value):
    reader.page.locator(f"#choose-{name}").select_option(value)
    return reader.settle()


def taken_away(page):
    """The text in a download, and the text in a copied link."""
    with page.expect_download() as download:
        page.get_by_text("Download it").click()
    page.locator("#share").click()
    expect(page.locator("#share")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    return download.value.path().read_bytes().decode(), parse_qs(urlsplit(link).query)["rules"][0]


def assert_in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)
    assert locator.evaluate(IS_UNCOVERED)


def test_the_text_on_screen_is_what_is_edited_solved_and_taken_away(phone):
    page = phone.open("lab/").page
    box, stale = page.get_by_role("textbox", name="The rule file"), page.get_by_text("Out of date")
    expect(stale).to_be_hidden()
    box.fill(MINE)
    assert_in_view(stale)
    assert taken_away(page) == (MINE, MINE)

    choose(phone, "rows", "2").sees("......")
    edited = MINE.replace("rows = 3", "rows = 2")
    expect(box).to_have_value(edited)
    expect(stale).to_be_hidden()

    page.evaluate(CHOOSE_THEN_TYPE, "# Typed meanwhile\n")
    phone.sees("....")
    page.keyboard.type("# And after")
    narrower = edited.replace("[1, 2, 4]", "[1, 2, 3]")
    expect(box).to_have_value(f"{narrower}# Typed meanwhile\ncolumns = 2\n# And after")

    box.fill("rows = = 2")
    choose(phone, "columns", "4")
    expect(page.get_by_role("alert")).to_contain_text("not valid TOML")
    expect(box).to_have_value("rows = = 2")


def test_typed_text_outlasts_a_reload_a_reset_another_game_and_back(phone):
    page = phone.open("lab/?game=classic").page
    box = page.get_by_role("textbox", name="The rule file")
    box.fill(MINE)
    page.reload()
    phone.settle()
    expect(box).to_have_value(MINE)
    expect(page.get_by_text("Out of date")).to_be_visible()

    phone.press("Reset to its rules")
    expect(box).to_have_value(CLASSIC)
    page.go_back()
    expect(box).to_have_value(MINE)

    choose(phone, "game", "notakto")
    expect(box).to_have_value(load_game("notakto").toml)
    box.fill("rows = 2")
    page.go_back()
    expect(box).to_have_value(MINE)
    expect(page.locator("#choose-game")).to_have_value("classic")
    page.go_forward()
    expect(box).to_have_value("rows = 2")

    phone.settle().page.go_back()
    phone.settle().press("Bring back what I typed").sees("......")
    expect(box).to_have_value("rows = 2")


def test_a_links_text_is_passed_on_exactly(phone):
    toml = "\r\nrows=2 \r\n"
    page = phone.open(f"lab/?{urlencode({'rules': toml})}").page
    expect(page.get_by_text("Out of date")).to_be_hidden()
    phone.press("Solve this file").sees("......")
    assert parse_qs(urlsplit(page.url).query)["rules"] == [toml]
    assert taken_away(page) == (toml, toml)


def test_on_a_phone_verdicts_refusals_progress_and_cancelling_are_in_view(phone):
    page = phone.open("lab/").page
    box = page.get_by_role("textbox", name="The rule file")
    choose(phone, "columns", "4")
    assert_in_view(page.get_by_role("heading", name="O wins"))
    choose(phone, "in_a_row", "6")
    assert_in_view(page.get_by_role("alert"))
    expect(page.get_by_role("alert").locator("code")).to_have_text("in_a_row")

    box.fill(SLOW)
    page.get_by_text("Solve this file").click()
    assert_in_view(page.get_by_role("progressbar", name="Finding"))
    phone.press("Cancel")
    assert_in_view(page.get_by_text("Cancelled"))
    assert_in_view(page.get_by_text("Out of date"))
    expect(box).to_have_value(SLOW)

    choose(phone, "rows", "1").sees("....")
    expect(box).to_have_value(SLOW.replace("rows = 4", "rows = 1"))
    assert_in_view(page.get_by_role("heading", name="draw").first)


def test_drawing_by_touch_and_by_keys_edits_the_text_and_keeps_the_board_in_view(new_reader):
    phone = new_reader(viewport={"width": 390, "height": 720}, has_touch=True)
    page = phone.open(f"lab/?{urlencode({'rules': MINE})}").page
    box = page.get_by_role("textbox", name="The rule file")
    board = page.get_by_role("group", name="The board to draw on")
    page.get_by_role("button", name="Holes").tap()
    phone.settle()
    page.get_by_role("button", name="Cell 1,").tap()
    expect(page.get_by_role("alert")).to_contain_text("uses cell 1")
    assert_in_view(board)
    page.get_by_role("button", name="Cell 1, top left; removed").tap()
    expect(box).to_have_value(MINE)

    phone.settle().press("Lines")
    page.get_by_role("button", name="Cell 5,").focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(board.get_by_role("button", pressed=True)).to_have_count(2)
    expect(page.get_by_role("button", name="Cell 6,")).to_be_focused()
    assert_in_view(page.get_by_role("button", name="Add this line"))
    phone.press("Add this line")
    with_line = MINE.replace("4]]", "4], [5, 6]]")
    expect(box).to_have_value(with_line)

    # These come in one task, so all but the first are made while a reply is awaited.
    page.evaluate("for (const id of ['start', 9, 9]) document.getElementById(`draw-${id}`).click()")
    phone.sees("........X")
    phone.settle().page.go_back()
    expect(box).to_have_value(with_line)


THREE_LINES = "extra_lines = [[1, 2], [4, 5], [7, 8]]\n"


@pytest.mark.parametrize("has_touch", [False, True])
def test_a_double_tap_on_remove_takes_out_one_line(new_reader, has_touch):
    reader = new_reader(viewport={"width": 390, "height": 720}, has_touch=has_touch)
    page = reader.open(f"lab/?{urlencode({'rules': THREE_LINES, 'draw': 'extra_lines'})}").page
    reader.double_tap(page.locator("#draw-remove-1"), by_touch=has_touch)
    expect(page.locator("#toml")).to_have_value("extra_lines = [[4, 5], [7, 8]]\n")


def test_enter_pressed_twice_on_remove_takes_out_one_line(reader):
    page = reader.open(f"lab/?{urlencode({'rules': THREE_LINES, 'draw': 'extra_lines'})}").page
    page.locator("#draw-remove-1").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        reader.settle()
    expect(page.locator("#toml")).to_have_value("extra_lines = [[4, 5], [7, 8]]\n")


def test_a_resized_board_keeps_its_drawing_and_says_what_it_lost(phone):
    toml = "missing = [5]\nextra_lines = [[1, 3, 7]]\n"
    page = phone.open(f"lab/?{urlencode({'rules': toml})}").page
    choose(phone, "columns", "4")
    wider = "missing = [6]\nextra_lines = [[1, 3, 9]]\ncolumns = 4\n"
    expect(page.locator("#toml")).to_have_value(wider)
    page.locator("#choose-rows").focus()
    choose(phone, "rows", "2")
    assert_in_view(page.locator("#lab-menus").get_by_text("no room for 1–3–9"))
    page.go_back()
    expect(page.locator("#toml")).to_have_value(wider)


def test_a_piece_cannot_be_drawn_in_mid_air(phone):
    toml = "[moves]\ngravity = true\n"
    page = phone.open(f"lab/?{urlencode({'rules': toml, 'draw': 'start'})}").page
    page.get_by_role("button", name="Cell 5,").click()
    phone.settle()
    expect(page.locator("#toml")).to_have_value(toml)
    expect(page.locator("#lab-guidance")).to_contain_text("mid-air")
    assert_in_view(page.locator("#lab-guidance"))


def test_a_fairer_change_is_applied_to_what_was_typed_during_the_search(phone):
    page = phone.open("lab/?game=classic").page
    expect(page.locator(".oxo-skill polyline").first).to_be_visible()
    page.get_by_role("button", name="Make it fairer").click()
    box = page.get_by_role("textbox", name="The rule file")
    box.fill(f"# Mine\n{CLASSIC}")
    page.locator("[data-change]").first.click()
    expect(box).not_to_have_value(f"# Mine\n{CLASSIC}")
    assert box.input_value().startswith("# Mine")
    expect(phone.settle().page.locator(".oxo-by-skill tbody tr")).to_have_count(2)


def test_a_tap_on_make_it_fairer_counts_while_the_lab_is_still_measuring(phone):
    phone.page.goto(f"{phone.url}lab/?game=corrupted")
    phone.page.get_by_role("button", name="Make it fairer").click()
    expect(phone.page.locator("#fairer-count")).to_contain_text("Tried")
