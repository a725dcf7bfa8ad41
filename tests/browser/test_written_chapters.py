"""The chapters and cards that the generator writes, on a phone and on paper."""

import io
from itertools import islice

import pytest
import yaml
from pypdf import PdfReader

from browser_engine import load_game
from browser_engine.model import Player
from browser_engine.strategy import meetings, stated_strategy
from browser_engine.strategy.finding import MOST_DIAGRAMS
from tests.browser.reader import Host
from tests.host_project import write_files

SHAPES = {
    "wide": "rows = 1\ncolumns = 15",
    "tall": "rows = 10\ncolumns = 1",
    "panels": "layers = 4\nrows = 1\ncolumns = 3",
}
RULES = {
    "first": ["centre", "corner"],
    "second": ["threat, not allows-decider", "centre", "corner"],
}
CELLS = """(pictures) => pictures.map((picture) => {
  const box = picture.getBoundingClientRect();
  return [10 * box.width / picture.viewBox.baseVal.width, box.right, box.height];
})"""


def fullest_statement():
    """As many diagrams as a search would ever give, on both sides."""
    stated = {}
    for side, rules in RULES.items():
        met = meetings(stated_strategy(load_game("classic"), Player(side), rules))
        shown = [{"board": at.board, "move": advice.moves[0].code} for at, _, advice in met]
        stated[side] = [*rules, *islice(shown, MOST_DIAGRAMS)]
    return stated


@pytest.fixture(scope="module")
def written_site(build_once, tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    files = {f"{name}.toml": f"{shape}\nin_a_row = 2" for name, shape in SHAPES.items()}
    plugins = [{"oxo": {"rules": list(files), "page_budgets": dict.fromkeys(SHAPES, 3)}}]
    config = {"site_name": "Shapes", "theme": {"name": "material", "font": False}}
    matter = {"oxo": True, "game": "classic", "strategy": fullest_statement()}
    files["mkdocs.yml"] = yaml.safe_dump(config | {"plugins": plugins})
    files["docs/index.md"] = f"---\n{yaml.safe_dump(matter)}---\n{{% include 'strategy.md' %}}"
    write_files(folder, files)
    return build_once("written", cwd=folder)


@pytest.fixture(scope="module")
def host(written_site):
    with Host({"guide": written_site}) as host:
        yield host


@pytest.mark.parametrize(
    "address",
    [*(f"own/{name}/" for name in SHAPES), f"positions/wide/{'-' * 15}.html"],
)
def test_a_board_of_any_shape_is_legible_and_on_the_screen(new_reader, address):
    page = new_reader(viewport={"width": 360, "height": 640}).open(address).page
    pictures = page.locator(":is(.oxo-annotated, .oxo-minis) svg:visible").evaluate_all(CELLS)
    assert len(pictures) >= 3
    for cell, right, height in pictures:
        assert cell >= 18
        assert right <= 360
        assert height <= 320


@pytest.mark.parametrize("game", ["classic", *SHAPES])
def test_a_card_prints_on_one_page(reader, game):
    page = reader.open("" if game == "classic" else f"own/{game}/").page
    page.get_by_text("A card to print").first.click()
    page.wait_for_url(f"**/cards/{game}/")
    for paper in ("A4", "Letter"):
        [side] = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert "Win at once" in side.extract_text()


def test_a_card_prints_in_dark_ink_from_the_dark_theme(reader):
    page = reader.open("cards/classic/").page
    palette = {"mdColorScheme": "slate", "mdColorPrimary": "indigo"}
    page.evaluate("(palette) => { Object.assign(document.body.dataset, palette); }", palette)
    page.emulate_media(media="print")
    colours = page.locator(".oxo-strategy-card :is(h2, p, li)").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).color.match(/\\d+/g).slice(0, 3))"
    )
    assert max(int(part) for colour in colours for part in colour) < 128
