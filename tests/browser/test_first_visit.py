"""The play page before its engine has started."""

import pytest
from playwright.sync_api import expect

from browser_engine import analyse, load_game

PHONE = {"width": 390, "height": 720}
EMPTY = "........."
AT_PERFECT = "play/?game=classic"


class Hold:
    """Keeps the files that match a pattern from arriving, until it is released."""

    def __init__(self, reader, pattern="**/engine.zip"):
        self._routes, self._is_released = [], False
        reader.context.route(pattern, self._meet)

    def _meet(self, route):
        if self._is_released:
            route.continue_()
        else:
            self._routes.append(route)

    def release(self):
        self._is_released = True
        for route in self._routes:
            route.continue_()


@pytest.fixture
def reader(new_reader):
    return new_reader(viewport=PHONE)


def tap(reader, cell):
    reader.page.locator(f"#cell-{cell}").click()


def place_of_board(reader):
    return reader.page.locator(".oxo-board").bounding_box()


def wait_for_the_engine(reader):
    reader.page.evaluate(
        """async () => {
            const folder = document.querySelector("meta[name=oxo]").dataset.assets;
            const { engine } = await import(new URL(`${folder}/js/engine.js`, location.href));
            await engine.ready;
            await engine.ask({ page: "play", query: "" });
        }"""
    )


def test_the_board_is_painted_before_any_module_and_a_tap_on_it_is_kept(reader):
    Hold(reader)
    modules = Hold(reader, "**/js/main.js")
    reader.page.goto(f"{reader.url}{AT_PERFECT}", wait_until="commit")
    tap(reader, 1)
    place = place_of_board(reader)
    modules.release()
    reader.sees("O...X....")
    assert place_of_board(reader) == place


def test_a_whole_game_needs_no_engine_and_is_counted_once(reader):
    engine = Hold(reader)
    reader.open(AT_PERFECT).click_cell(1).sees("O...X....")
    while reader.settle().cells:
        tap(reader, analyse(reader.board, load_game("classic")).moves[-1].cell)
    score = reader.page.locator(".oxo-score")
    expect(score).to_contain_text("Lost 1")
    expect(reader.page.get_by_role("progressbar")).to_have_count(0)

    reader.page.locator("#again").click()
    reader.sees(EMPTY)
    expect(score).to_be_hidden()  # The stored one says "Lost 0".
    engine.release()
    expect(score).to_be_visible()
    expect(score).to_contain_text("Lost 1")


def test_a_newcomers_first_moves_from_the_home_page_need_no_engine(reader):
    Hold(reader)
    reader.open("").page.locator('[data-cell="1"]').click()
    reader.page.wait_for_url("**/*opponent=random*")
    reader.click_cell(reader.settle().cells[0])
    assert reader.board.count(".") == 5


def test_the_engine_takes_over_a_game_without_redrawing_it(reader):
    engine = Hold(reader)
    reader.open(AT_PERFECT).click_cell(1).click_cell(2).sees("OOX.X....")
    board, address = reader.position.element_handle(), reader.page.url
    engine.release()
    wait_for_the_engine(reader)
    assert board.evaluate("board => board.isConnected")
    assert reader.page.url == address
    reader.press("Undo").sees("O...X....")


def test_equal_replies_vary(reader):
    Hold(reader)
    page, boards = reader.open(AT_PERFECT).page, set()
    for chance in (0, 0.3, 0.6, 0.9):
        page.evaluate("chance => { Math.random = () => chance; }", chance)
        page.evaluate("history.pushState(null, '', location.href)")
        boards.add(reader.click_cell(5).board)
        page.go_back()
        reader.sees(EMPTY)
    assert boards == {"X...O....", "..X.O....", "....O.X..", "....O...X"}


def test_in_another_game_a_tap_waits_for_the_engine_with_progress_in_view(reader):
    engine = Hold(reader)
    page = reader.open("play/").page
    page.locator("#choose-game").select_option("4x3")
    reader.sees("." * 12)
    page.goto(f"{reader.url}play/?game=corrupted")
    expect(reader.position).to_have_attribute("data-game", "corrupted")
    place = place_of_board(reader)
    tap(reader, 5)
    expect(page.get_by_role("progressbar", name="Downloading the engine")).to_be_in_viewport(
        ratio=1
    )
    assert place_of_board(reader) == place
    engine.release()
    expect(page.locator(".oxo-record li")).to_have_count(3)
    assert "moves=5." in page.url


def test_cancelling_the_wait_gives_the_board_back(reader):
    Hold(reader)
    reader.open("play/?game=corrupted")
    tap(reader, 5)
    reader.press("Cancel").sees(EMPTY)
    expect(reader.page.get_by_text("Cancelled.")).to_be_in_viewport()
    expect(reader.page.locator(".oxo-kept")).to_have_count(0)


def test_no_other_board_is_offered_in_place_of_a_saved_game_or_a_link(reader):
    page = reader.page
    Hold(reader)
    reader.open(AT_PERFECT).click_cell(1)
    for address in ("play/?game=corrupted&moves=5.1", "play/"):
        engine = Hold(reader)
        page.goto(reader.url + address)
        expect(page.get_by_role("progressbar")).to_be_in_viewport()
        expect(page.locator(".oxo-board svg")).to_be_visible()
        expect(page.locator(".oxo-view").get_by_role("button")).to_have_count(0)
        page.keyboard.press("9")
    engine.release()
    reader.settle().sees("O...X....")


def test_the_engine_answers_if_the_stored_answers_are_damaged(reader):
    reader.context.route("**/answers/*", lambda route: route.fulfill(body="<p>Not found"))
    reader.page.goto(f"{reader.url}{AT_PERFECT}")
    tap(reader, 1)
    reader.sees("O...X....")
