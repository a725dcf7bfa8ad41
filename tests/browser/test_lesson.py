import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.visitor import Visitor

LABELS = ".oxo-labelling .label:visible"

NOTE_PRINTING = """() => {
  window.printed = [];
  window.print = () => printed.push(document.querySelector("#questions small").textContent);
}"""


def printed(page, paper="A4"):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [" ".join(each.extract_text().split()) for each in pages]


def test_the_tree_is_labelled_a_step_at_a_time_by_keyboard_on_a_small_phone(new_reader):
    reader = new_reader(viewport={"width": 320, "height": 640})
    page = reader.open("lesson/labelling/").page
    status, labels = page.locator(".oxo-labelling [role=status]"), page.locator(LABELS)
    expect(labels).to_have_count(0)
    expect(status).to_contain_text("Board L is next.")
    expect(page.locator(".oxo-labelling .next")).to_have_attribute("data-letter", "L")
    page.get_by_role("button", name="Next").press("Enter")
    expect(status).to_contain_text("Step 1 of 14. Board L: O wins.")
    expect(page.locator(".oxo-labelling .current")).to_have_attribute("data-letter", "L")
    for _ in range(20):
        page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("Step 14 of 14. Board A: Draw.")
    expect(labels).to_have_count(14)
    reader.press("Back")
    expect(labels).to_have_count(13)
    assert page.locator(".oxo-labelling").bounding_box()["height"] < 640 - 48
    reader.press("Start again")
    expect(labels).to_have_count(0)
    assert not reader.loaded_the_engine


def test_every_step_is_there_without_scripts(new_reader):
    page = new_reader(java_script_enabled=False).open("lesson/labelling/").page
    expect(page.locator(LABELS)).to_have_count(14)
    expect(page.locator(".oxo-labelling .steps li:visible")).to_have_count(14)


def test_every_step_and_answer_is_there_in_print(reader):
    text = " ".join(printed(reader.open("lesson/labelling/").page))
    assert len(re.findall("Board [A-Z]: ", text)) == 14
    assert "One win is enough" in text


@pytest.mark.parametrize("part", ["tree", "labelling", "minimax", "larger-games", "learning"])
def test_a_pupils_version_has_every_question_and_no_answer(reader, part):
    page = reader.open(f"lesson/{part}/").page
    questions = page.locator(".oxo-answer").count()
    page.get_by_role("link", name="The pupil's version").click()
    expect(page.locator(".oxo-room-to-write")).to_have_count(questions)
    assert questions
    assert not page.locator(".oxo-answer").count()


def test_a_class_set_prints_each_sheet_on_a_page_of_its_own(reader):
    page = reader.open("worksheets/?game=classic&level=young&answers=0").page
    page.get_by_label("Different sheets").fill("5")
    page.evaluate("() => { window.print = () => {}; }")
    reader.press("Print")
    expect(page.locator(".oxo-sheet")).to_have_count(5)
    assert [text[:4] for text in printed(page, "Letter")] == 5 * ["Name"]


@pytest.mark.parametrize(("words", "address"), [("game tree", "tree"), ("minimax", "minimax")])
def test_a_search_finds_the_lesson(reader, words, address):
    page = reader.open("").page
    page.get_by_role("textbox", name="Search").press_sequentially(words)
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", re.compile(f"/lesson/{address}/"))


def test_a_worksheet_is_chosen_reloaded_and_gone_back_to(reader):
    page = reader.open("puzzles/?game=classic&level=hard").page
    page.get_by_role("link", name="Print a worksheet").click()
    page.get_by_label("Sheet number").fill("12")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"worksheets/\?game=classic&level=hard&series=2&seed=12$"))
    sheet = page.locator("#answers").inner_text()
    reader.press("Another sheet")
    assert page.locator("#answers").inner_text() != sheet
    page.go_back()
    page.reload()
    assert reader.settle().page.locator("#answers").inner_text() == sheet


def test_a_worksheets_buttons_act_on_the_number_that_has_been_typed(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    page = reader.open("worksheets/?game=classic").page
    page.evaluate(NOTE_PRINTING)
    box = page.get_by_label("Sheet number")
    for typed in ("", "9"):  # With no number, nothing is printed.
        box.fill(typed)
        reader.press("Print")
    page.wait_for_function("printed.length")
    assert page.evaluate("printed") == ["Easy, series 2, sheet 9"]
    box.fill("20")
    reader.press("Another sheet")
    expect(box).to_have_value("21")
    box.fill("30")
    reader.press("Copy a link to this sheet")
    expect(page.locator("#share")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("&seed=30")


def test_a_double_tap_moves_on_by_one_sheet(reader):
    page = reader.open("worksheets/?game=classic").page
    reader.double_tap(page.get_by_role("button", name="Another sheet"))
    expect(page.get_by_label("Sheet number")).to_have_value("2")


@pytest.mark.parametrize("game", ["classic", "corrupted", "qubic"])
def test_a_worksheet_is_as_in_cpython_and_prints_with_its_answers_apart(reader, game):
    query = f"game={game}&level=medium&seed=7"
    page, here = reader.open(f"worksheets/?{query}").page, Visitor("worksheets", query)
    for name in ("data-puzzle", "data-answer"):
        found = [each.get_attribute(name) for each in page.locator(f"[{name}]").all()]
        assert found == re.findall(f'{name}="(.*?)"', here.html) != []
    for paper in ("A4", "Letter"):
        questions, answers, *_ = printed(page, paper)
        assert questions.startswith("Name Date")
        assert questions.count("Why?") == here.html.count("data-puzzle")
        assert answers.startswith("Answers:")
