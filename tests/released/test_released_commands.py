import json
import shlex
import signal
import socket
import subprocess
import sys

import pytest

from tests.released.answers import flags_in
from tests.released.releases import assert_keeps, each_case, records_in

QUBIC_WIN = "O..O.XX..X.O....................O..............X................"
"""O wins by a run of threats, which takes a little searching to find."""


@each_case("commands", "flags")
def test_a_command_lists_the_same_flags(oxo, release, question, released):
    assert set(released) <= set(flags_in(oxo(question, "--help").stdout))


@each_case("commands", "commands")
def test_a_command_gives_the_same_status_and_records(oxo, release, question, released):
    done = oxo(*shlex.split(question), cwd=release, status=released["status"])
    today = records_in(done.stdout) if "--json" in question else []
    if question.startswith("games"):  # There may be new games, anywhere in the list.
        by_id = {record["game"]: record for record in today}
        today = [by_id[record["game"]] for record in released["records"]]
    assert_keeps(today, released["records"])
    has_report = not released["status"] or "reports_failure" in released
    assert done.stdout if has_report else done.stderr


@pytest.mark.slow
@each_case("commands", "matches", slow="--exact")
def test_a_seeded_match_ends_the_same(oxo, release, question, released):
    assert_keeps(json.loads(oxo(*shlex.split(question), cwd=release).stdout), released)


def test_version_is_given(oxo):
    assert any(character.isdigit() for character in oxo("--version").stdout)


def test_seconds_limits_the_search(oxo):
    lookup = "lookup", "--game", "qubic", QUBIC_WIN, "--json", "--seconds"
    hurried, patient = (json.loads(oxo(*lookup, limit).stdout) for limit in (0.000001, 60))
    assert (hurried["result"], hurried["plies"]) == ("unknown", None)
    assert patient["result"] == "first"
    assert patient["line"][0] in [move["cell"] for move in patient["moves"] if move["best"]]


def test_lookup_reads_standard_input_and_answers_past_a_bad_row(oxo):
    done = oxo("lookup", "--file", "-", "--json", input="OO...X...\nOOO......\nO........", status=1)
    released = [{"board": "OO...X..."}, {"input": "OOO......", "line": 2}, {"board": "O........"}]
    assert_keeps(records_in(done.stdout), released)


def test_ctrl_c_gives_status_130():
    """The answers overfill the pipe, so the command is still at work when it is interrupted."""
    with subprocess.Popen(
        [sys.executable, "-m", "generator", "lookup", *["........."] * 500],
        stdout=subprocess.PIPE,
        # A background job ignores the signal, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert process.returncode == 130


@pytest.mark.parametrize("command", [["build"], ["serve", "--port", "0"]], ids=" ".join)
def test_out_never_replaces_a_folder_of_other_files(oxo, tmp_path, command):
    (tmp_path / "notes.txt").write_text("Mine")
    assert tmp_path.name in oxo(*command, "--out", tmp_path, status=1, timeout=60).stderr
    assert (tmp_path / "notes.txt").read_text() == "Mine"


def test_serve_asks_for_the_port_given(oxo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in oxo("serve", "--port", port, status=1, timeout=60).stderr


@pytest.fixture
def build_without_pyodide(oxo, tmp_path):
    """Takes a build as far as the browser's Python, and returns its messages."""
    (tmp_path / "empty").mkdir()
    build = "build", "--game", "notakto", "--pyodide-dir", "empty"
    return lambda *flags: oxo(*build, *flags, cwd=tmp_path, status=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "flags", [["--portable"], ["--site-url", "https://example.org/guide/"]], ids=" ".join
)
def test_pyodide_dir_is_the_only_source_tried(build_without_pyodide, flags):
    assert "pyodide.mjs" in build_without_pyodide(*flags)


@pytest.mark.slow
def test_all_pages_first_counts_the_positions_of_the_games_chosen(build_without_pyodide):
    assert "87" in build_without_pyodide("--all-pages").split()
