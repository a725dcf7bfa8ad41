"""The product as a user gets it: installed elsewhere, and run in an empty folder."""

import json
import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from browser_engine import Position
from generator.project import ROOT
from generator.starter.wheel import own_wheel
from tests.pages import dead_links, files_of

SOURCES = ("browser_engine", "generator", "docs", "helpers", "overrides")
FILES = ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE")
BOT = """
import sys
from browser_engine import Position, analyse
for line in sys.stdin:
    print(analyse(Position(line.split()[0], "classic")).moves[0].code)
"""


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(package, folder):
    """Install into a new environment, and return its site-packages."""
    venv.create(folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin/python")
    run(*pip, "install", "--no-deps", "--no-compile", package, cwd=folder)
    [packages] = folder.glob("lib/*/site-packages")
    return packages


def product_files(packages):
    paths = (path for path in files_of(packages) if ".dist-info/" not in path)
    return {path: (packages / path).read_bytes() for path in paths}


def check_grading_and_drawing(oxo, folder):
    (folder / "bot.py").write_text(BOT)
    bot = f"'{oxo.with_name('python')}' bot.py"
    record = json.loads(run(oxo, "grade", "--run", bot, "--json", cwd=folder))
    for side in (record["first"], record["second"]):
        assert (side["worst"], side["mistakes"], side["accuracy"]) == ("draw", 0, 1)
    run(oxo, "draw", "OO...X...", "--values", "--out", "board.svg", cwd=folder)
    expected = Position("OO...X...", "classic").svg(values=True)
    assert (folder / "board.svg").read_text("utf-8") == expected


@pytest.mark.slow
def test_a_wheel_and_git_install_the_same_copy_and_it_builds_the_guide_and_a_new_one(tmp_path):
    source, empty = tmp_path / "source", tmp_path / "empty"
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, source)
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-m.", cwd=source)
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=source)
    [wheel] = tmp_path.glob("*.whl")

    packages = install(wheel, tmp_path / "env")
    from_git = install(f"git+{source.as_uri()}", tmp_path / "git-env")
    assert product_files(from_git) == product_files(packages)

    (tmp_path / own_wheel()[0]).write_bytes(own_wheel()[1])
    repacked = install(tmp_path / own_wheel()[0], tmp_path / "repacked-env")
    assert product_files(repacked) == product_files(packages)

    # The dependencies are borrowed from this environment; the checkout is not.
    for each in (packages, from_git):
        (each / "borrowed.pth").write_text(site.getsitepackages()[0])
    shutil.rmtree(source)
    empty.mkdir()
    python = tmp_path / "env/bin/python"
    where = run(python, "-c", "from generator.project import ROOT; print(ROOT)", cwd=empty)
    assert Path(where.strip()).is_relative_to(packages)
    run(python.with_name("oxo"), "build", "--game", "classic", cwd=empty)
    assert "X wins in 3 moves" in (empty / "site/positions/classic/oo---x---.html").read_text()
    assert not (empty / "site/corrupted").exists()

    for name in ("env", "git-env"):
        run(oxo := tmp_path / name / "bin/oxo", "new", name, cwd=empty)
        run(oxo, "build", cwd=(project := empty / name))
        [carried] = project.glob("vendor/*.whl")
        assert (carried.name, carried.read_bytes()) == own_wheel()
        assert "My game" in (project / "site/play/index.html").read_text()
        assert dead_links(project / "site") == []
        check_grading_and_drawing(oxo, empty)
