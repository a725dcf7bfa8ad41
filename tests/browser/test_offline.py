import re
import zipfile
from collections import Counter

from playwright.sync_api import expect

from tests.browser.hosts import PublicHost, has_worker, save, update, versions
from tests.browser.reader import Host

SEVERAL_FRAMES = """async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
}"""


def finds_chapters(reader):
    reader.page.get_by_role("textbox", name="Search").press_sequentially("double threat")
    expect(reader.page.locator(".md-search-result__link").first).to_be_visible()


def test_everything_works_after_one_visit_with_no_server_and_a_restart(site, visit):
    with PublicHost({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader, "")
        session = reader.context.new_cdp_session(reader.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    with visit(f"{host.url}guide/") as reader:
        finds_chapters(reader.open("corrupted/tactics"))
        reader.open("classic/threats/").page.get_by_text("OO...X...", exact=True).click()
        reader.sees("OO...X...")
        reader.settle().click_cell(3).sees("OOX..X...")
        reader.open("lookup/?game=corrupted&board=X...O....").sees("X...O....")
        reader.open("play/?game=classic").click_cell(1).sees("O...X....")
        assert reader.open("puzzles/").cells
        assert reader.open("drill/?game=corrupted").cells
        assert reader.open("daily/").cells
        reader.open("lab/?game=classic&rows=2").sees("......")
        assert reader.open("lookup/?game=qubic&moves=1.2").result == "first"


def test_an_update_replaces_the_guide_whole_or_not_at_all(site, next_version, visit):
    with PublicHost({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        host.sites["guide"] = next_version
        host.refused = lambda path: path.endswith("site.js")
        update(reader)
        assert versions(reader) == (False, False)

        host.requests.clear()
        host.refused = lambda path: False
        update(reader)
        expect(reader.page.get_by_text("A new version of the guide is ready")).to_be_visible()
        assert not [path for path in host.requests if path.endswith(".wasm")]
        host.refused = lambda path: True
        assert versions(reader) == (True, True)


def test_two_guides_on_one_origin_keep_apart(site, next_version, visit):
    with PublicHost({"one": site, "two": next_version}) as host, visit(f"{host.url}one/") as reader:
        save(reader)
        reader.open("play/?game=classic").click_cell(1)
        reader.url = f"{host.url}two/"
        save(reader)
        host.refused = lambda path: True
        reader.open("play/").sees(".........")
        assert versions(reader) == (True, True)
        reader.url = f"{host.url}one/"
        reader.open("play/").sees("O...X....")
        assert versions(reader) == (False, False)


def test_saving_waits_for_the_engine_and_downloads_nothing_twice(site, visit):
    with PublicHost({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        with host.delaying(".wasm") as asked:
            reader.page.goto(f"{reader.url}play/?game=classic")
            asked()
            reader.page.evaluate(SEVERAL_FRAMES)
            assert not has_worker(reader)
        expect(reader.page.get_by_text("Ready for offline use")).to_be_visible()
        runtime = Counter(path for path in host.requests if "/runtime/" in path)
        assert set(runtime.values()) == {1}


def test_an_address_that_names_no_position_is_a_missing_page(site, visit):
    with PublicHost({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        for is_down in (False, True):
            host.refused = lambda path, is_down=is_down: is_down
            for address in ("", "classic/", "classic/index.html", "classic/ox.html", "go/-.html"):
                assert reader.page.goto(f"{reader.url}positions/{address}").status == 404
                expect(reader.page.get_by_role("heading", name="Page not found")).to_be_visible()
        reader.open("positions/corrupted/qy-xy----.html").sees("ox.Xx....")


def test_the_first_page_never_waits_for_the_runtime(site, visit):
    with PublicHost({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        host.refused = lambda path: "/runtime/" in path
        page = reader.open("").page
        expect(page.get_by_role("heading", name="solved")).to_be_visible()
        expect(page.get_by_text("Could not be saved for offline use")).to_be_visible()


def test_only_the_lab_downloads_its_archive_and_only_once(reader):
    def downloads():
        return sum(url.endswith("/lab.zip") for url in reader.requests)

    reader.open("play/?game=classic").click_cell(1)
    assert (reader.loaded_the_engine, downloads()) == (True, 0)
    reader.open("lab/").page.locator("#choose-rows").select_option("2")
    reader.sees("......")
    assert downloads() == 1


def test_the_lab_names_an_archive_that_did_not_come_and_can_try_again(site, new_reader):
    with Host({"guide": site}) as host:
        host.refused = lambda path: path.endswith("/lab.zip")
        reader = new_reader(f"{host.url}guide/").open("lab/?game=classic&rows=2")
        expect(reader.page.get_by_role("alert")).to_contain_text("lab.zip could not be downloaded")
        host.refused = lambda path: False
        reader.press("Try again").sees("......")


def test_the_portable_zip_works_from_files(oxo, tmp_path, new_reader):
    oxo("build", "--portable", "--game", "classic", "--game", "qubic", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "oxo-guide.zip") as archive:
        archive.extractall(tmp_path / "my files")
    reader = new_reader((tmp_path / "my files/oxo-guide").as_uri() + "/")
    finds_chapters(reader.open("index.html"))
    search = reader.page.get_by_role("textbox", name="Search")
    search.fill("XX...O...")
    search.press("Enter")
    reader.sees("XX...O...")
    reader.settle().click_cell(3).sees("XXO..O...")
    reader.open("index.html").page.locator('[data-cell="1"]').click()
    expect(reader.position).to_have_attribute("data-board", re.compile(r"O\.*X\.*$"))
    reader.open("play/index.html?game=classic").click_cell(1).click_cell(2).sees("OOX.X....")
    reader.open("lab/index.html?game=classic&rows=2").sees("......")
    reader.open("drill/index.html?game=classic&side=second&moves=1").sees("O........")
    assert reader.open("lookup/index.html?game=qubic&moves=1.2").result == "first"
