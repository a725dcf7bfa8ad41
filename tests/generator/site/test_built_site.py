"""The default site, read as files."""

import json
import re
from collections import defaultdict
from urllib.parse import urlsplit

import pytest

from browser_engine import analyse, load_game, solve
from browser_engine.app.request import Request
from browser_engine.app.site import Site
from generator.site.plan import winning_strategy
from tests.pages import files_of, links_in, target_of, text_of
from tests.visitor import GAMES

pytestmark = pytest.mark.xdist_group("site")


@pytest.fixture(scope="module")
def files(site):
    return files_of(site)


@pytest.fixture(scope="module")
def links(site, files):
    """Each page's links. The 404 page is served from any depth, so it alone has absolute ones."""
    pages = (path for path in files if path.endswith(".html") and path != "404.html")
    return {page: links_in((site / page).read_text("utf-8")) for page in pages}


def test_every_link_is_relative_and_resolves(site, files, links):
    by_folder = defaultdict(dict)
    for page, addresses in links.items():
        for link in addresses:
            by_folder[page.rpartition("/")[0]].setdefault(link, page)
    for pages in by_folder.values():
        for link, page in pages.items():
            if link.startswith(("https://", "http://")):
                assert not page.startswith("positions/")
                continue
            target = target_of(page, link)
            assert target in files, f"{page} links to {link}"
            if fragment := urlsplit(link).fragment:
                assert f'id="{fragment}"' in (site / target).read_text("utf-8"), (page, link)


def test_every_link_to_the_engine_names_a_legal_position(links):
    site = Site(GAMES)
    queries = {urlsplit(link).query for each in links.values() for link in each if "board=" in link}
    assert len(queries) > 10_000
    for query in queries:
        request = Request(site, query)
        assert request.reading().board == request.parameters["board"]


def test_file_names_survive_windows_and_macos(files):
    assert len({path.lower() for path in files}) == len(files)
    for path in (path for path in files if path.startswith("positions/")):
        assert re.fullmatch(r"positions/[a-z0-9_-]+/[a-z0-9_-]+\.html", path)


def test_every_classic_board_has_a_file_and_moves_never_turn_it(site, files):
    pages = [path for path in files if path.startswith("positions/classic/")]
    assert len(pages) == 5478
    for page in pages:
        html = (site / page).read_text("utf-8")
        analysis = analyse(re.search('data-board="(.*?)"', html)[1], load_game("classic"))
        plies = "" if analysis.plies is None else analysis.plies
        assert f'data-result="{analysis.result}" data-plies="{plies}"' in html
        linked = dict(re.findall(r'data-cell="(\d)" href="(.*?)\.html"', html))
        assert linked == {str(m.cell): m.board.lower().replace(".", "-") for m in analysis.moves}


def test_the_classic_index_lists_the_765_by_ply(site):
    html = (site / "classic/positions/index.html").read_text("utf-8")
    plies = html.split('<h2 id="ply-')[1:]
    counts = [ply.count("positions/classic/") for ply in plies]
    assert counts == [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]


def test_the_corrupted_win_can_be_followed_in_files_against_any_defence(site, files):
    pending, seen = ["positions/corrupted/---------.html"], set()
    while pending:
        if (page := pending.pop()) in seen:
            continue
        seen.add(page)
        html = (site / page).read_text("utf-8")
        assert 'data-result="first"' in html
        moves = re.findall(r'<tr class="\w+"><td><a href="(.*?)"', html)
        for link in moves[:1] if "O is to move" in html else moves:
            pending.append(target_of(page, link))
            assert pending[-1].startswith("positions/")
    assert len(seen) == len(list(winning_strategy(solve(load_game("corrupted")))))
    assert 3400 < sum(path.startswith("positions/corrupted/") for path in files) < 4000


def test_a_position_page_reads_without_scripts(site):
    html = (site / "positions/classic/oo---x---.html").read_text("utf-8")
    assert "<title>OO...X...: X wins in 3 moves" in html
    text = text_of(html)
    for phrase in ("Blocks the top row", "The best line", "lead here", "Play from here"):
        assert phrase in text


def test_search_indexes_chapters_but_not_position_pages(site):
    index = json.loads((site / "search/search_index.json").read_text("utf-8"))
    places = {entry["location"].partition("#")[0] for entry in index["docs"]}
    assert "corrupted/" in places
    assert not any(place.startswith("positions/") for place in places)


def test_the_site_fits_a_static_host(site, files):
    assert len(files) < 20_000
    assert sum((site / path).stat().st_size for path in files) < 250_000_000


def test_the_cubes_win_can_be_followed_in_files_against_any_defence(site):
    pending, seen = [f"positions/cube/{'-' * 27}.html"], set()
    while pending:
        if (page := pending.pop()) in seen:
            continue
        seen.add(page)
        html = (site / page).read_text("utf-8")
        board = re.search('data-board="(.*?)" data-result="first"', html)[1]
        moves = re.findall(r'<tr class="\w+"><td><a href="(.*?)"', html)
        for link in moves[:1] if "O is to move" in html else moves:
            pending.append(target_of(page, link))
            assert pending[-1].startswith("positions/"), board
    assert len(seen) > 200
