"""Small projects, each with one thing out of the ordinary."""

import pytest

from generator import cli
from generator.errors import BuildError
from generator.project import ROOT, find_project
from generator.site.output import write_marker
from tests.host_project import mkdocs_build, write_files
from tests.pages import dead_links, files_of, text_of

MATERIAL = "site_name: Mine\ntheme: {name: material, font: false}\n"


@pytest.fixture
def project(tmp_path):
    def write(options="", files=(), config=MATERIAL):
        config += f"plugins:\n  - oxo: {{{options}}}\n"
        write_files(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home\n", **dict(files)})
        return tmp_path

    return write


@pytest.mark.slow
def test_another_theme_is_refused_with_the_remedy(project):
    said = mkdocs_build(project(config="site_name: Mine\ntheme: readthedocs\n"), status=1)
    assert "needs the Material theme, and this project has 'readthedocs'" in said


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_bad_block_fails_only_a_strict_build_and_names_its_line(project, encoding, newline):
    text = "---\ntitle: A\n---\n\n# A\n\n```oxo\nvalues: true\nboard: OOOOOO...\n```\n"
    folder = project(files={"docs/a/b.md": text.replace("\n", newline).encode(encoding)})
    strict = newline == "\n"
    assert "a/b.md:9: " in mkdocs_build(folder, *["--strict"] * strict, status=int(strict))
    assert 'role="alert"' in (folder / "site/a/b/index.html").read_text("utf-8")


@pytest.mark.slow
def test_an_odd_start_is_pointed_out_and_does_not_fail_a_strict_build(project):
    folder = project("rules: [air.toml]", {"air.toml": 'start = "....O...."\nmoves.gravity = true'})
    assert "Warning: air: The start has a piece in mid-air" in mkdocs_build(folder, "--strict")


@pytest.mark.slow
def test_the_options_and_a_live_page_of_the_projects_own(project, oxo):
    files = {
        "docs/play.md": '# Have a go\n\nGood luck.\n\n{{ show.live("play") }}\n',
        "docs/data.md": "---\ngame: notakto\n---\n# Data\n\n"
        "<a href='{{ g.downloads.csv }}'>{{ sums.twice(2) }} {{ mine.shout(g.name) }}</a>\n",
        "docs/plain.md": "---\noxo: false\n---\n# {{ plain }}\n",
        "docs/lookup/index.md": "# Not ready\n",
        "docs/wild.md": "---\ngame: wild\n---\n# Wild\n",
        "helpers/sums.py": "def twice(number):\n    return 2 * number\n",
        "helpers/mine.html": "{% macro shout(text) %}{{ text | upper }}!{% endmacro %}",
    }
    options = "games: [notakto], chapters: '*.md', helpers: helpers, offline: true"
    folder = project(options, files, MATERIAL + "site_dir: public\ndraft_docs: lookup/\n")
    oxo("build", cwd=folder)
    site = folder / "public"
    assert "Good luck" in (site / "play/index.html").read_text("utf-8")
    assert "4 NOTAKTO!" in text_of((site / "data/index.html").read_text("utf-8"))
    assert "{{ plain }}" in (site / "plain/index.html").read_text("utf-8")
    assert {"service-worker.js", "downloads/notakto.csv"} < files_of(site)
    assert not (site / "wild").exists()
    assert dead_links(site) == []


@pytest.mark.slow
def test_other_plugins_overrides_and_twin_blocks_get_the_truth(project):
    hook = """
from mkdocs.plugins import event_priority
@event_priority(-100)
def on_files(files, config):
    assert all(file.abs_src_path for file in files)
"""
    head = '{% extends "base.html" %}{% block extrahead %}<meta content="{{ page.canonical_url }}">'
    files = {
        "hook.py": hook,
        "theme/main.html": head + "{% endblock %}",
        "docs/a.md": "```oxo\ngame: clasic\n```\n" * 2,
    }
    config = "site_name: Mine\nsite_url: https://example.org/\nhooks: [hook.py]\n"
    config += "theme: {name: material, font: false, custom_dir: theme}\n"
    folder = project("page_budgets: {clasic: 5}", files, config)
    said = mkdocs_build(folder)
    assert all(f"a.md:{line}: There is no game “clasic”. Did you mean" in said for line in (2, 5))
    assert "`page_budgets` names “clasic”" in said
    assert "Template skipped" not in said
    page = "positions/classic/---------.html"
    assert f'content="https://example.org/{page}"' in (folder / "site" / page).read_text("utf-8")


@pytest.mark.slow
def test_oxo_build_says_when_the_plugin_is_off(project, oxo):
    assert "turned off" in oxo("build", cwd=project("enabled: false"), status=1).stderr


@pytest.mark.parametrize(
    ("options", "config", "cause"),
    [
        ("rules: [mine.toml]", MATERIAL, "'rules': The path '.*mine.toml' isn't an existing file"),
        ("offline: maybe", MATERIAL, "'offline': Expected type"),
        ("page_budgets: {classic: -1}", MATERIAL, "'page_budgets': .*from 0 up.*-1"),
        ("", MATERIAL + "site_url: nowhere\n", "'site_url': The URL isn't valid"),
        ("", MATERIAL + "site_dir: [a]\n", "'site_dir': Expected type"),
        ("", MATERIAL + "INHERIT: [a]\n", "not 'list'"),
        ("", "theme: material\n", "'site_name': Required"),
    ],
)
def test_a_bad_setting_is_named_by_build_and_serve(project, monkeypatch, options, config, cause):
    monkeypatch.chdir(project(options, config=config))
    for command in (["build"], ["serve", "--port", "0"]):
        with pytest.raises(BuildError, match=f"mkdocs.yml: .*{cause}"):
            cli.oxo(command, standalone_mode=False)


def test_serve_names_a_setting_that_has_gone_bad_since_the_build(project, oxo):
    folder = project("rules: [gone.toml]")
    (folder / "site").mkdir()
    write_marker(folder / "site", "what the sources were")
    assert "gone.toml" in oxo("serve", "--port", 0, cwd=folder, status=1, timeout=60).stderr


@pytest.mark.slow
def test_a_setting_that_breaks_the_theme_is_not_called_a_bug(project, oxo):
    folder = project(config="site_name: Mine\ntheme: {name: material, language: zz}\n")
    said = oxo("build", cwd=folder, status=1).stderr
    assert "languages/zz.html" in said
    assert "under `theme`" in said


@pytest.mark.slow
def test_what_stops_another_plugin_is_passed_on(project, oxo):
    hook = "from mkdocs.exceptions import PluginError\n"
    hook += "def on_pre_build(config):\n    raise PluginError('No key is set.')\n"
    folder = project(files={"hook.py": hook}, config=MATERIAL + "hooks: [hook.py]\n")
    assert "No key is set." in oxo("build", cwd=folder, status=1).stderr


@pytest.mark.slow
def test_a_file_of_the_projects_is_never_replaced(project):
    folder = project("offline: true", {"docs/service-worker.js": "// Ours."})
    assert "would replace this project's service-worker.js" in mkdocs_build(folder, status=1)


@pytest.mark.parametrize(
    ("config", "is_here"),
    [
        ("plugins: [search, oxo]", True),
        ("plugins:\n  - oxo:\n      rules: [a.toml]", True),
        ("plugins:\n  oxo: {}\nx: !!python/name:no.such.thing ''", True),
        ("INHERIT: base.yml", True),
        ("plugins: [oxo", True),
        ("site_name: oxo\nplugins: [search, {boxoffice: oxo}]", False),
        ("plugins: [search", False),
        ("INHERIT: mkdocs.yml", False),
        ("", False),
    ],
)
def test_only_a_project_that_uses_the_plugin_takes_the_guides_place(
    tmp_path, monkeypatch, config, is_here
):
    write_files(tmp_path, {"mkdocs.yml": config, "base.yml": "plugins: [oxo]"})
    monkeypatch.chdir(tmp_path)
    expected = (tmp_path if is_here else ROOT) / "mkdocs.yml"
    assert find_project().config_file.resolve() == expected.resolve()
