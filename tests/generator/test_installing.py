"""The product as a user gets it: installed elsewhere, and run in an empty folder."""

import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from generator.project import ROOT

SOURCES = ("browser_engine", "generator", "docs")
FILES = ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE")


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_builds_the_guide(tmp_path, route):
    source, empty = tmp_path / "source", tmp_path / "empty"
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, source)
    if route == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=source)
        [package] = tmp_path.glob("*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run(
            "git",
            "-c",
            "user.name=t",
            "-c",
            "user.email=t@example.com",
            "commit",
            "-m.",
            cwd=source,
        )
        package = f"git+{source.as_uri()}"

    # The dependencies are borrowed from this environment; the checkout is not.
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        package,
        cwd=tmp_path,
    )
    [packages] = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    shutil.rmtree(source)
    empty.mkdir()

    where = run(python, "-c", "from generator.project import ROOT; print(ROOT)", cwd=empty)
    assert Path(where.strip()).is_relative_to(packages)
    run(python.with_name("oxo"), "build", "--game", "classic", cwd=empty)
    assert "X wins in 3 moves" in (empty / "site/positions/classic/oo---x---.html").read_text()
    assert not (empty / "site/corrupted").exists()
