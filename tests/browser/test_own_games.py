"""A designer's game: in the rule lab, and built into a guide."""

import pytest
from playwright.sync_api import expect

from browser_engine import Game, load_game
from tests.browser.reader import Host
from tests.pages import files_of

NAME = '</title><img src=x onerror=alert(1)> *{{ 7 * 7 }}* & [a](b) @@title@@ "é" 😀'
STEM = "Con: <my> game #1"


def test_a_control_changes_the_game_which_can_be_downloaded_and_played(reader):
    page = reader.open("lab/").page
    page.locator("#choose-columns").select_option("4")
    reader.sees("." * 12)
    expect(page.locator(".oxo-compare")).to_contain_text("111,9735,478")
    with page.expect_download() as download:
        page.get_by_text("Download it").click()
    assert download.value.suggested_filename == "noughts-and-crosses.toml"
    assert Game(download.value.path().read_text()).mechanics == load_game("4x3").mechanics
    page.get_by_text("Explore its positions").click()
    page.wait_for_url("**/lookup/**")
    reader.settle().page.get_by_label("Board", exact=True).fill("O...........")
    reader.press("Look up").sees("O...........")
    page.get_by_text("Play from here").click()
    page.wait_for_url("**/play/**")
    assert reader.settle().click_cell(6).board.count(".") == 9


@pytest.fixture(scope="module")
def own_site(build_once, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    toml = f"name = '{NAME}'\ndescription = '{NAME}'\ncolumns = 4\n# ``` </code> {{% x %}}"
    (folder / f"{STEM}.toml").write_text(toml, "utf-8-sig")
    return build_once("own", "--game", "notakto", "--rules", f"{STEM}.toml", cwd=folder)


def test_a_rule_file_gets_a_section_and_its_text_stays_text(own_site, new_reader):
    assert all(path.isascii() and not set(path) & set(' :<>#"') for path in files_of(own_site))
    with Host({"own": own_site}) as host:
        reader = new_reader(f"{host.url}own/")
        page = reader.open("").page
        page.locator(".oxo-cards").get_by_text(NAME).first.click()
        expect(page.locator("h1")).to_have_text(NAME)
        assert page.title() == f"{NAME} · OXO Guide"
        assert page.locator("meta[name=description]").get_attribute("content") == NAME
        expect(page.get_by_text("on a 3×4 board")).to_be_visible()
        page.get_by_role("textbox", name="Search").press_sequentially("onerror")
        expect(page.locator(".md-search-result__link").first).to_contain_text("<img src=x")
        page.keyboard.press("Escape")
        page.locator('a[data-cell="6"]').click()
        reader.settle().sees(".....O......")
        assert "/positions/" in page.url
        assert NAME in page.title()
        page.get_by_text("Play from here").click()
        page.wait_for_url("**/play/**")
        assert reader.settle().position.get_attribute("data-game") == STEM
        assert reader.click_cell(1).board.count(".") == 9
        assert not page.locator("img").count()
