import shutil
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from generator.site.offline import service_worker
from tests.browser.reader import Host, Reader


@pytest.fixture
def visit(chromium, tmp_path):
    """Starts the browser on one profile, as often as asked."""

    @contextmanager
    def start(url):
        context = chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=shutil.which("chromium")
        )
        reader = Reader(context, url)
        try:
            yield reader
        finally:
            reader.close()

    return start


def save(reader):
    expect(reader.open("").page.get_by_text("Ready for offline use")).to_be_visible()


def finds_chapters(reader):
    reader.page.get_by_role("textbox", name="Search").press_sequentially("double threat")
    expect(reader.page.locator(".md-search-result__link").first).to_be_visible()


def test_everything_works_after_one_visit_with_no_server_and_a_restart(site, visit):
    with Host({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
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
        reader.open("lab/?game=classic&rows=2").sees("......")


@pytest.fixture
def next_version(site, tmp_path):
    """The site with a changed page, and an engine that cannot be paired with the old scripts."""
    new = shutil.copytree(
        site, tmp_path / "new", ignore=shutil.ignore_patterns("downloads", "*-*-*.html")
    )
    shutil.rmtree(new / "positions")
    (new / "service-worker.js").unlink()
    [assets] = (new / "assets/oxo").iterdir()
    data = assets / "js/site.js"
    data.write_text(data.read_text().replace("Noughts and crosses", "New name"))
    assets.rename(assets.with_name("next"))
    for page in new.rglob("*.html"):
        text = page.read_text("utf-8").replace(assets.name, "next")
        page.write_text(text.replace("Every verdict here", "New footer"), "utf-8")
    (new / "service-worker.js").write_bytes(service_worker(new)["service-worker.js"])
    return new


UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
}"""


def versions(reader):
    """Whether the page, and the engine that draws in it, are the new ones."""
    text = reader.open("play/?game=classic").page.locator("body").inner_text()
    return "New footer" in text, "New name" in text


def test_an_update_replaces_the_guide_whole_or_not_at_all(site, next_version, visit):
    with Host({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        host.sites["guide"] = next_version
        host.refused = lambda path: path.endswith("site.js")
        reader.page.evaluate(UPDATE)
        assert versions(reader) == (False, False)

        host.requests.clear()
        host.refused = lambda path: False
        reader.page.evaluate(UPDATE)
        expect(reader.page.get_by_text("A new version of the guide is ready")).to_be_visible()
        assert not [path for path in host.requests if path.endswith(".wasm")]
        host.refused = lambda path: True
        assert versions(reader) == (True, True)


def test_two_guides_on_one_origin_keep_apart(site, next_version, visit):
    with Host({"one": site, "two": next_version}) as host, visit(f"{host.url}one/") as reader:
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


def test_the_first_page_never_waits_for_the_runtime(site, visit):
    with Host({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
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
    oxo("build", "--portable", "--game", "classic", cwd=tmp_path)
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
    reader.sees("O...X....")
    reader.settle().click_cell(2).sees("OOX.X....")
    reader.open("lab/index.html?game=classic&rows=2").sees("......")
