import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pages import files_of

KINDS_OF_PAGE = [
    "",
    "how-to-win/",
    "lesson/tree-pupil/",
    "no-such-page",
    "classic/counts/",
    "classic/map/",
    "corrupted/card/",
    "corrupted/solution/",
    "evidence/claims/",
    "lesson/labelling/",
    "lesson/minimax/",
    "lesson/learning/",
    "games/",
    "games/qubic/",
    "positions/cube/-------------o-------------.html",
    "games/tapatan/",
    "positions/wild/----x----.html",
    "manual/python-api/",
    "positions/corrupted/x---o----.html",
]
LIVE_VIEWS = {
    "lookup/": ["game=pick15&board=2,7/1", "board=XXXOOO...", "game=corrupted&board=XO..O.x.X"],
    "play/": [
        "game=corrupted&moves=5.1&values=1&hint=1",
        "game=classic&moves=1.5.2.3.9",
        "game=qubic&moves=1.22&values=1",
        "game=wild&moves=5x.1o&values=1",
        "game=tapatan&moves=5.1.6.4.7.3&pick=5&values=1",
        "game=pick15&moves=5.1&reveal=1&values=1",
        "game=vanishing&moves=1.2.3.5.8.7&values=1",
        "game=connect-three&values=1",
        "game=shisima&pick=1&values=1",
        "game=notakto-2&moves=1.2.3.14&values=1",
        "game=tesseract&moves=41.1",
        "game=picaria&opponent=ladder",
    ],
    "why/": ["game=corrupted&moves=5.1.2", "game=cube"],
    "lab/": ["game=classic&columns=4", "rules=oops", "game=classic&strategy=1"],
    "puzzles/": ["game=corrupted", "kind=mistakes"],
    "drill/": [
        "game=classic&side=second&moves=1.2",
        "game=pick15&hint=1",
        "game=tapatan&side=second",
    ],
    "worksheets/": ["game=pick15", "game=torus", "game=cube", "level=young&copies=2"],
    "daily/": ["date=2026-01-05&hint=1"],
    "progress/": [""],
}


def violations(page):
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def go(reader, query):
    """Change the view as Back would, which spares the engine a restart."""
    script = "q => { history.pushState(null, '', '?' + q); dispatchEvent(new Event('popstate')) }"
    reader.page.evaluate(script, query)
    reader.settle()


@pytest.fixture(params=[("light", 1280), ("dark", 320)], ids=str)
def either(request, new_reader, at_the_root):
    scheme, width = request.param
    size = {"width": width, "height": 800}
    return new_reader(at_the_root, color_scheme=scheme, viewport=size, reduced_motion="reduce")


@pytest.mark.parametrize("address", KINDS_OF_PAGE)
def test_axe_finds_nothing_on_a_built_page(either, address):
    assert violations(either.open(address).page) == []


@pytest.mark.parametrize("address", LIVE_VIEWS)
def test_axe_finds_nothing_on_a_live_page_and_it_fits(either, address):
    either.open(address)
    for query in LIVE_VIEWS[address]:
        go(either, query)
        assert (violations(either.page), overflow(either.page)) == ([], 0), query
    either.page.keyboard.press("?")
    assert violations(either.page) == []


def test_no_page_scrolls_sideways_at_320_px(new_reader, site):
    reader = new_reader(viewport={"width": 320, "height": 640})
    pages = sorted(path for path in files_of(site) if path.endswith(".html"))
    one_a_folder = {path.rpartition("/")[0]: path for path in pages if path != "404.html"}
    for path in one_a_folder.values():
        reader.page.goto(reader.url + path)
        assert overflow(reader.page) == 0, path


def test_a_game_by_keyboard_alone_is_announced(reader):
    page = reader.open("play/?game=classic").page
    while not page.evaluate("document.activeElement.id.startsWith('cell-')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    reader.settle().sees("O...X....")
    announcer = page.locator("[data-announce]")
    expect(announcer).to_contain_text("X moved by taking the centre. Your move.")
    for key in ("ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_label("centre: X", exact=True)).to_be_focused()
    for key, board in (
        ("2", "OOX.X...."),
        ("u", "O...X...."),
        ("r", "OOX.X...."),
        ("9", "OOX.X.X.O"),
    ):
        page.keyboard.press(key)
        reader.settle().sees(board)
    expect(announcer).to_contain_text("You lose. The rising diagonal is all X")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Keys")).to_have_count(0)


def test_the_menu_of_a_phone_opens_by_keyboard(new_reader):
    page = new_reader(viewport={"width": 320, "height": 640}).open("").page
    page.get_by_title("Menu").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#__drawer")).to_be_checked()


@pytest.mark.parametrize(
    ("motion", "animation"), [("reduce", "none"), ("no-preference", "oxo-arrive")]
)
def test_reduced_motion_is_honoured(new_reader, motion, animation):
    page = new_reader(reduced_motion=motion).open("play/?game=classic&moves=1.5").page
    expect(page.locator("path.lit")).to_have_css("animation-name", animation)
