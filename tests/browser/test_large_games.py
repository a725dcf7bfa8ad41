"""Games that are too large to solve in full, from the lab to the review."""

from playwright.sync_api import expect

from tests.large_games import CONNECT_FOUR, GOMOKU, query_for

PHONE = {"width": 360, "height": 720}


def test_the_lab_estimates_a_large_game_and_it_can_be_played(reader):
    page = reader.open(f"lab/?{query_for(CONNECT_FOUR)}").page
    expect(page.locator("#lab-why")).to_contain_text("each is searched when it is needed")
    expect(page.locator("#lab-report .estimate")).to_have_count(7)
    page.get_by_text("Play it").click()
    page.wait_for_url("**/play/**")
    assert reader.settle().click_cell(39).board.count(".") == 40
    expect(page.locator("#choose-opponent option:checked")).to_have_text("Strong")


def test_a_review_fills_in_and_keeps_the_readers_place(reader):
    moves = "39.38.32.37.25.36.18"
    page = reader.open(f"play/?{query_for(CONNECT_FOUR, opponent='human', moves=moves)}").page
    address = page.url
    page.locator("#undo").focus()
    expect(page.locator("#to-review")).to_contain_text("Review: 1 mistake")
    expect(page.locator("#value-graph:not([aria-busy]) circle")).to_have_count(8)
    expect(page.locator("#value-graph .estimated")).to_have_count(1)
    expect(page.locator("#undo")).to_be_focused()
    assert page.url == address
    page.locator("#retry-1").click()
    reader.sees("." * 24 + "O......O....XXO...")


def test_a_review_under_way_gives_way_to_the_reader(reader):
    moves = ".".join(map(str, range(42, 23, -1)))
    page = reader.open(f"play/?{query_for(CONNECT_FOUR, opponent='human', moves=moves)}").page
    page.locator("#ply-1").click()
    reader.sees("." * 41 + "O")
    expect(page.locator("#value-graph:not([aria-busy])")).to_contain_text("Here: Result unknown")


def test_eleven_by_eleven_fits_a_phone(new_reader):
    reader = new_reader(viewport=PHONE, has_touch=True).open(f"play/?{query_for(GOMOKU)}")
    page = reader.page
    board, cell = (page.locator(each).bounding_box() for each in ("#board", "#cell-61"))
    assert board["y"] + board["height"] <= PHONE["height"]
    assert min(cell["width"], cell["height"]) >= 24
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.locator("#cell-61").tap()
    expect(page.locator("[data-cell]")).to_have_count(119)
