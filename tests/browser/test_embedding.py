"""`embed/`, in frames on a page of another site."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PATIENCE, Host
from tests.browser.test_accessibility import violations

_SPY = """if (window !== top) {
    window.touched = [];
    for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]]) {
        Object.defineProperty(owner, name, { get() {
            touched.push(name);
            throw new DOMException("Access is denied.", "SecurityError");
        } });
    }
}"""

_FIT = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cell = document.querySelector("[data-cell]").getBoundingClientRect();
    const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
    const [room, board] = [box("#board"), box(".oxo-board")];
    const spill = room ? Math.max(board.height - room.height, board.width - room.width) : 0;
    return [Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight, spill), cell.width];
}"""


@pytest.fixture
def blog(browser, tmp_path):
    """Opens a page of this HTML, from another site than the guide's, after a first page there."""

    @contextmanager
    def open_with(html, **options):
        (tmp_path / "index.html").write_text("<h1>Contents</h1>")
        (tmp_path / "post.html").write_text(f"<!doctype html><h1>A post</h1>{html}")
        with Host({"blog": tmp_path}) as other, browser.new_context(**options) as context:
            context.add_init_script(_SPY)
            page, errors = context.new_page(), []
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", lambda error: errors.append(error))
            for name in ("", "post.html"):
                page.goto(f"{other.url.replace('127.0.0.1', 'localhost')}blog/{name}")
            yield page
            assert not errors

    return open_with


def frame_of(host, query):
    source = f"{host.url}guide/embed/?{query}"
    sandbox = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
    return f'<iframe src="{source}" sandbox="{sandbox}" width="300" height="380"></iframe>'


def loaded_frames(page):
    """A lazy frame may not have begun to load when its page has finished."""
    for each in page.locator("iframe").all():
        each.content_frame.locator(".oxo-view").wait_for(state="attached")
    return [each.content_frame() for each in page.query_selector_all("iframe")]


def copied_code(reader):
    """The button does nothing until the page's script has run."""
    reader.page.wait_for_load_state()
    reader.press("Copy embed code")
    return reader.page.wait_for_function("navigator.clipboard.readText()").json_value()


def sees(frame, board):
    expect(frame.locator("[data-board]")).to_have_attribute("data-board", board)


def test_two_games_are_played_apart_and_leave_no_trace(blog, host):
    html = frame_of(host, "game=classic&moves=1.5") + frame_of(
        host, "game=corrupted&opponent=human"
    )
    with blog(html) as page:
        first, second = loaded_frames(page)
        first.locator('[data-cell="2"]').click()
        sees(first, "OOX.X....")
        second.locator('[data-cell="5"]').click()
        sees(second, "....O....")
        first.locator('[data-cell="4"]').click()
        expect(first.get_by_role("heading")).to_have_text("You lose")
        assert not violations(first)

        with page.context.expect_page() as opened:
            second.get_by_role("link", name="Guide").click()
        assert "/guide/play/?" in opened.value.url
        sees(opened.value, "....O....")
        opened.value.close()

        first.get_by_role("button", name="Start again").click()
        sees(first, "O...X....")
        assert [frame.evaluate("touched") for frame in (first, second)] == [[], []]
        page.evaluate("history.back()")
        expect(page.get_by_role("heading")).to_have_text("Contents")


def test_a_position_page_gives_code_that_works_elsewhere(blog, new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    code = copied_code(reader.open("positions/classic/o---x----.html"))
    assert f'src="{reader.url}embed/?game=classic&amp;board=O...X...."' in code
    with blog(code, color_scheme="dark") as page:
        [frame] = loaded_frames(page)
        sees(frame, "O...X....")
        assert frame.evaluate("document.documentElement.dataset.mdColorScheme") == "slate"
        assert not violations(frame)


def test_every_kind_of_board_fits_a_small_frame(blog, host):
    with blog(frame_of(host, "")) as page:
        [frame] = loaded_frames(page)
        sees(frame, ".........")
        for game in ("classic", "wild", "pick15", "4x3", "vanishing", "notakto-2", "cube"):
            # A link within the frame keeps its engine, which a new address would start again.
            frame.evaluate(
                """(search) => {
                    const link = Object.assign(document.createElement("a"), { href: search });
                    document.querySelector(".oxo-view").appendChild(link).click();
                }""",
                f"?game={game}",
            )
            expect(frame.locator("[data-game]")).to_have_attribute("data-game", game)
            for size in ([280, 360], [560, 280]):
                resize = "(frame, [width, height]) => Object.assign(frame, { width, height })"
                page.locator("iframe").evaluate(resize, size)
                frame.wait_for_function("width => innerWidth === width", arg=size[0])
                overflow, cell_width = frame.evaluate(_FIT)
                assert overflow < 1, (game, size)
                assert cell_width >= 24, (game, size)


@pytest.mark.parametrize("game", ["qubic", "pick15", "gobblers", "ultimate"])
def test_the_copied_code_has_room_for_its_game(blog, new_reader, game):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    reader.open(f"games/{game}/").page.get_by_role("link", name="Explore the positions").click()
    with blog(copied_code(reader)) as page:
        [frame] = loaded_frames(page)
        expect(frame.locator("#goal")).to_be_visible()
        if game == "pick15":
            frame.get_by_role("button", name="Show the board").click()
            expect(frame.locator(".oxo-board")).to_be_visible()
        overflow, cell_width = frame.evaluate(_FIT)
        assert overflow < 1
        assert cell_width >= 32
