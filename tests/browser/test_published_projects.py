"""A new project on another machine: as its workflow builds it, and with other tools.

These share one clean environment, and each changes it, so they are one test.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml
from playwright.sync_api import expect

from generator.project import ROOT
from tests.browser.reader import Host, Reader
from tests.pages import dead_links, files_of

MANUAL = (ROOT / "docs/manual/your-own-guide.md").read_text("utf-8")
TO_MATERIALX = re.search(r"```sh\n(pip uninstall.*?)```", MANUAL, re.DOTALL)[1]
REQUIRED = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
OLDEST_MATERIAL = re.search(r"mkdocs-material>=([\d.]+)", " ".join(REQUIRED))[1]


class Machine:
    """Has Python and a clone of the project, and cannot import from this checkout."""

    def __init__(self, folder, repository):
        self.project = folder / "clone"
        subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
        subprocess.run(["git", "clone", "--quiet", repository, self.project], check=True)
        self._environment = {key: each for key, each in os.environ.items() if key != "PYTHONPATH"}
        self._environment["PATH"] = f"{folder / 'env/bin'}{os.pathsep}{os.environ['PATH']}"
        self._environment["SITE_URL"] = "https://example.org/guide"

    def run(self, script, succeeds=True):
        options = {"cwd": self.project, "env": self._environment, "text": True}
        done = subprocess.run(["sh", "-ec", script], capture_output=True, **options)
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done.stdout + done.stderr


def use_materialx(settings):
    settings.write_text(settings.read_text().replace("name: material\n", "name: materialx\n"))


@pytest.fixture
def plays(browser):
    def check(site, game, board):
        assert dead_links(site) == []
        with Host({"guide": site}) as host:
            reader = Reader(browser.new_context(service_workers="block"), f"{host.url}guide/")
            reader.open(f"play/?game={game}")
            reader.page.locator('[data-cell="1"]').click()
            expect(reader.page.locator("#ply-2")).to_be_visible()
            search = reader.open("").page.get_by_role("textbox", name="Search")
            search.press_sequentially(board)
            search.press("Enter")
            reader.page.wait_for_url(re.compile("positions/|lookup/"))
            reader.settle().sees(board)
            reader.close()

    return check


def test_a_new_project_publishes_as_written_and_outlives_material(oxo, tmp_path, plays):
    oxo("new", written := tmp_path / "written", "--game", "classic")
    assert not [p for p in files_of(written) if str(ROOT).encode() in (written / p).read_bytes()]
    commit = (
        "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm."
    )
    subprocess.run(commit, shell=True, cwd=written, check=True)
    machine = Machine(tmp_path, written)
    shutil.rmtree(written)
    site = machine.project / "site"

    workflow = yaml.safe_load((machine.project / ".github/workflows/pages.yml").read_text())
    for step in workflow["jobs"]["build"]["steps"]:
        machine.run(step.get("run", ""))
    where = machine.run("python -c 'from generator.project import ROOT; print(ROOT)'").strip()
    assert where.startswith(str(tmp_path))
    assert "https://example.org/guide/" in (site / "sitemap.xml").read_text()
    plays(site, "classic", "OO...X...")

    machine.run(f"pip install mkdocs-material=={OLDEST_MATERIAL}\npip check\nmkdocs build --strict")
    plays(site, "classic", "OO...X...")

    use_materialx(machine.project / "mkdocs.yml")
    machine.run(f"{TO_MATERIALX}properdocs build --strict")
    assert "MaterialX" in (site / "licences/index.html").read_text()
    plays(site, "classic", "OO...X...")

    guide = shutil.copytree(where, tmp_path / "guide")
    use_materialx(settings := guide / "mkdocs.yml")
    settings.write_text(
        settings.read_text().replace("- oxo:\n", "- oxo:\n      games: [notakto]\n")
    )
    machine.run(f"properdocs build --strict --config-file '{settings}'")
    plays(guide / "site", "notakto", "XX.......")

    machine.run("pip install --no-deps mkdocs-material")  # As installing OXO Guide again would.
    refusal = machine.run("properdocs build --strict", succeeds=False)
    assert "has been installed over it" in refusal
    assert TO_MATERIALX.strip() in refusal
