"""The plugin beside real plugins that look at every file, page or link."""

import subprocess
import sys

import pytest
import yaml

from tests.browser.reader import Host
from tests.pages import dead_links, links_in, text_of

pytestmark = pytest.mark.slow

PAGE = "# Club\n\n```oxo\nboard: OO...X...\n```\n\nSee [the licences](licences.md).\n"
OXO = {"oxo": {"page_budgets": {"classic": 5}}}


@pytest.fixture
def project(tmp_path):
    def write(plugins, pages=None, **settings):
        settings |= {"site_name": "Club", "site_url": "https://example.org/", "plugins": plugins}
        (tmp_path / "mkdocs.yml").write_text(
            yaml.dump(settings | {"theme": {"name": "material", "font": False}})
        )
        for path, text in {"index.md": PAGE, **(pages or {})}.items():
            (tmp_path / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "docs" / path).write_text(text)
        return tmp_path

    return write


def build(folder):
    command = sys.executable, "-m", "mkdocs", "build"
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def test_autolinks_finds_the_supplied_pages(project, oxo):
    folder = project(["autolinks", OXO], {"deep/down/page.md": PAGE})
    oxo("build", cwd=folder)
    assert "../../../licences/" in links_in((folder / "site/deep/down/page/index.html").read_text())
    assert dead_links(folder / "site") == []


def test_position_pages_reach_the_style_sheets_that_privacy_copies(project, oxo, tmp_path):
    (tmp_path / "club.css").write_text("body { color: navy }")
    with Host({"styles": tmp_path}) as host:
        privacy = {"privacy": {"assets_include": ["127.0.0.1*"]}}  # It must try no other host.
        folder = project([privacy, OXO], extra_css=[f"{host.url}styles/club.css"])
        oxo("build", cwd=folder)
    page = folder / "site/positions/classic/---------.html"
    [sheet] = (link for link in links_in(page.read_text()) if link.endswith("club.css"))
    assert "navy" in (page.parent / sheet.replace("%3A", ":")).read_text()


@pytest.mark.parametrize(
    "plugins",
    [
        ["search", {"group": {"enabled": True, "plugins": [OXO]}}],
        {"group": {"enabled": True, "plugins": OXO}},
    ],
    ids=["listed", "keyed"],
)
def test_inside_a_group_it_builds_the_project_with_the_commands_options(project, oxo, plugins):
    folder = project(plugins)
    oxo("build", "--game", "classic", "--game", "misere", cwd=folder)
    assert "Club" in text_of((folder / "site/index.html").read_text())
    assert (folder / "site/positions/misere").is_dir()
    assert not (folder / "site/manual").exists()


def test_inside_a_group_that_is_turned_off_nothing_is_built(project, oxo):
    folder = project([{"group": {"enabled": False, "plugins": [OXO]}}], {"licences.md": "# Mine"})
    assert "turned off" in oxo("build", cwd=folder, status=1).stderr
    assert not (folder / "site").exists()


@pytest.mark.parametrize(("length", "shown"), [(160, "O O . . . X"), (-1, "oxo-figure")])
def test_a_feed_has_the_board(project, length, shown):
    options = {"use_git": False, "abstract_chars_count": length, "match_path": "index.md"}
    folder = project([{"rss": options}, OXO], site_description="A club")
    feed = (build(folder) / "feed_rss_created.xml").read_text()
    assert "oxo 0" not in feed
    assert shown in " ".join(feed.split())
