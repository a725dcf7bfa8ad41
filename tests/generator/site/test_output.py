"""Builds never do harm."""

import errno
import os
import signal
import threading
import time
from pathlib import Path

import pytest

from generator.errors import BuildError
from generator.site.output import replacing, write_marker
from tests.conftest import running_oxo
from tests.pages import files_of


def contents(folder):
    return {path: (folder / path).read_bytes() for path in files_of(folder)}


def build(out, text, during=lambda: None):
    with replacing(out, print) as folder:
        (folder / f"{text}.html").write_text(text)
        during()
        write_marker(folder, None)


def test_a_site_is_replaced_whole_and_what_the_user_added_is_kept(tmp_path):
    build(tmp_path / "site", "old")
    (tmp_path / "site/CNAME").write_text("example.org")
    (tmp_path / "site/.git").mkdir()
    build(tmp_path / "site", "new")
    names = {path.name for path in (tmp_path / "site").iterdir()}
    assert names == {"new.html", "CNAME", ".git", ".oxo-site"}


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space")])
def test_a_failed_build_leaves_the_old_site_and_no_litter(tmp_path, failure):
    def fail():
        raise failure

    build(tmp_path / "site", "old")
    before = contents(tmp_path)
    with pytest.raises(type(failure)):
        build(tmp_path / "site", "new", fail)
    assert contents(tmp_path) == before


@pytest.fixture
def refuse_renames(monkeypatch):
    """Refuses to rename a folder so many times, as Windows does while a file in it is open."""
    rename = Path.rename

    def refuse(name, times):
        refusals = iter(range(times))

        def reluctantly(source, target):
            if source.name == name and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return rename(source, target)

        monkeypatch.setattr(Path, "rename", reluctantly)
        monkeypatch.setattr(time, "sleep", lambda seconds: None)

    return refuse


@pytest.mark.parametrize("folder", ["site", ".site.oxo-new"])
def test_a_folder_in_use_is_waited_for_and_then_explained(tmp_path, refuse_renames, folder):
    build(tmp_path / "site", "old")
    refuse_renames(folder, times=2)
    build(tmp_path / "site", "new")
    before = contents(tmp_path)
    assert "site/new.html" in before
    refuse_renames(folder, times=100)
    with pytest.raises(BuildError, match="Close any program"):
        build(tmp_path / "site", "newer")
    assert contents(tmp_path) == before


def test_a_build_killed_between_its_two_renames_is_undone_by_the_next(tmp_path):
    build(tmp_path / "site", "old")
    (tmp_path / "site").rename(tmp_path / ".site.oxo-old")
    with pytest.raises(ZeroDivisionError):
        build(tmp_path / "site", "new", lambda: 1 / 0)
    assert (tmp_path / "site/old.html").exists()


@pytest.mark.parametrize("name", ["notes.txt", ".hidden", "index.html"])
def test_a_folder_that_the_tool_did_not_make_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    for out in (tmp_path, tmp_path / name):
        with pytest.raises(BuildError):
            build(out, "new")
    assert contents(tmp_path) == {name: b"mine"}


def test_a_zip_that_the_tool_did_not_make_is_left_alone(oxo, tmp_path):
    (tmp_path / "mine.zip").write_text("mine")
    assert (
        "left alone" in oxo("build", "--portable", "--out", tmp_path / "mine.zip", status=1).stderr
    )


def test_two_builds_at_once_take_turns(tmp_path):
    started = threading.Event()

    def dawdle():
        started.set()
        time.sleep(0.3)

    first = threading.Thread(target=build, args=(tmp_path / "site", "first", dawdle))
    first.start()
    started.wait()
    build(tmp_path / "site", "second")
    first.join()
    assert set(contents(tmp_path / "site")) == {"second.html", ".oxo-site"}


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_command_is_quiet_and_leaves_the_old_site(tmp_path, how):
    build(tmp_path / "site", "old")
    before = contents(tmp_path)
    with running_oxo("build", cwd=tmp_path) as process:
        assert any("chapters" in line for line in process.stderr)
        os.killpg(process.pid, how)
        assert "Traceback" not in process.stderr.read()
        assert process.wait() == 130
    assert contents(tmp_path) == before


def test_the_same_input_gives_the_same_bytes(oxo, small_site, tmp_path):
    games = ("--game", "notakto", "--game", "qubic")
    oxo("build", *games, "--out", tmp_path / "site", env=os.environ | {"PYTHONHASHSEED": "2"})
    first, second = contents(small_site), contents(tmp_path / "site")
    assert [path for path in first | second if first.get(path) != second.get(path)] == []
