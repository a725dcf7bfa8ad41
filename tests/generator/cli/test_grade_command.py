"""`oxo grade`, and bots in `oxo match`."""

import json
import shlex
import subprocess
import sys
from urllib.parse import parse_qsl, urlsplit

import pytest

from browser_engine import Position, grade
from tests.generator.bots.examples import FILES, REPORT, write_examples

PYTHON = shlex.quote(sys.executable)


def answering(expression):
    code = f"import sys\nfor n, line in enumerate(sys.stdin): print({expression})"
    return f"{PYTHON} -S -c {shlex.quote(code)}"


SMALL_GAMES = "classic", "pick15", "misere", "wild", "torus", "tapatan", "shisima", "connect-three"
FIRST_EMPTY = answering("line.index('.') + 1")


@pytest.mark.parametrize(
    ("runner", "name"),
    [(PYTHON, "bot.py"), pytest.param("node", "bot.mjs", marks=pytest.mark.slow)],
    ids=["Python", "JavaScript"],
)
def test_the_manuals_bots_get_the_manuals_report(oxo, tmp_path, runner, name):
    write_examples(tmp_path)
    assert FILES[name].count("\n") == 10
    done = oxo("grade", "--run", f"{runner} {name}", cwd=tmp_path, status=1)
    assert without_reason(done.stdout) == without_reason(REPORT)


def without_reason(report):
    """Its wording may change."""
    lines = report.splitlines()
    reason = next(n for n, line in enumerate(lines) if line.startswith("Its mistake")) + 1
    assert "O" in lines.pop(reason)
    return lines


def test_the_record_of_a_beaten_bot(oxo, tmp_path):
    (tmp_path / "classic.toml").write_text("name = 'Mine & yours'")
    options = "--rules", "classic.toml", "--starts", "X", "--site-url", "https://example.com/oxo"
    done = oxo("grade", "--run", FIRST_EMPTY, *options, "--json", cwd=tmp_path, status=1)
    second = json.loads(done.stdout)["second"]
    assert (second["possible"], second["worst"]) == ("draw", "loss")
    moves = second["example"].split(".")
    assert (len(moves), Position.start("classic").play(*moves).outcome) == (5, "first")
    assert second["mistake"]["move"] == moves[second["mistake"]["number"] - 1]
    address = urlsplit(second["link"])
    assert (address.netloc, address.path) == ("example.com", "/oxo/play/")
    asked = {"rules": "name = 'Mine & yours'", "starts": "X", "moves": second["example"]}
    assert dict(parse_qsl(address.query)).items() >= asked.items()


@pytest.mark.parametrize(
    "game",
    ["notakto", *(pytest.param(id, marks=pytest.mark.slow) for id in SMALL_GAMES)],
)
def test_the_guides_own_export_is_a_perfect_table(oxo, game):
    rows = oxo("export", "--game", game, "--format", "csv").stdout
    done = oxo("grade", "--game", game, "--table", "-", "--symmetric", "--json", input=rows)
    record = json.loads(done.stdout)
    for side in (record["first"], record["second"]):
        result = side["possible"]
        expected = {"worst": result, "mistakes": 0, "example": None, "kinds": {}, "missing": 0}
        assert side.items() >= expected.items()
        assert side["accuracy"] in (1, None) if game == "connect-three" else side["accuracy"] == 1


def test_counting_from_zero_is_suggested_only_where_it_would_help(oxo):
    assert "--from-zero" not in oxo("grade", "--run", answering("None"), status=1).stderr


def test_a_bot_that_counts_from_zero_fails_with_its_position_unless_that_is_said(oxo):
    command = answering("line.index('.')")
    done = oxo("grade", "--run", command, "--json", status=1)
    record = json.loads(done.stdout)
    assert (record["board"], record["mark"]) == (".........", "O")
    assert record["error"] in done.stderr
    assert "--from-zero" in done.stderr
    report = oxo("grade", "--run", command, "--from-zero", "--side", "second", status=1).stdout
    assert "Moving second, it loses this game: 1.2.4.3.7" in report
    assert "Moving first" not in report


def test_a_bot_that_changes_its_mind_is_pointed_out(oxo):
    command = answering("(line.rindex if n % 2 else line.index)('.') + 1")
    assert "differently, such as “......... O”" in oxo("grade", "--run", command, status=1).stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["grade"],
        ["grade", "--run", "a", "--table", "b"],
        ["match", "--players", "perfect", "carefull"],
    ],
)
def test_wrong_usage(oxo, arguments):
    assert "Error" in oxo(*arguments, status=2).stderr


def test_a_program_plays_a_match(oxo):
    players = f"run:{FIRST_EMPTY}", "perfect"
    record = json.loads(oxo("match", "--players", *players, "--json").stdout)
    assert (record["games"], record["wins"], record["exact"]) == (100, 0, None)
    assert record["losses"] > 50


@pytest.mark.slow
def test_a_table_plays_a_match(oxo, tmp_path):
    oxo("export", "--format", "csv", "--out", "all.csv", cwd=tmp_path)
    options = "--players", "trappy", "table:all.csv", "--symmetric", "--games", 200, "--json"
    assert json.loads(oxo("match", *options, cwd=tmp_path).stdout)["draws"] == 200


@pytest.mark.slow
def test_the_manuals_function_is_graded_as_it_stands(oxo, tmp_path):
    write_examples(tmp_path)
    options = "--function", "simple.py:choose_move", "--from-zero"
    assert "can be beaten" in oxo("grade", *options, cwd=tmp_path, status=1).stdout


@pytest.mark.slow
@pytest.mark.parametrize("library", ["open_spiel", "pettingzoo"])
def test_the_manuals_agents_are_graded_in_the_real_libraries(tmp_path, library):
    write_examples(tmp_path)
    command = sys.executable, tmp_path / f"grade_{library}.py"
    worst, accuracy = subprocess.check_output(command, text=True).split()[-2:]
    first_empty = grade(lambda position: position.legal_moves[0], "classic").sides["second"]
    assert worst == "loss"
    if library == "pettingzoo":
        assert float(accuracy) == pytest.approx(first_empty.accuracy)
    else:
        assert first_empty.accuracy < 0.75 < float(accuracy) < 1
