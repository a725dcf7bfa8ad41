"""Functions as bots. Each plays the first empty cell, so each must get the same grade."""

import csv
import json

import psutil
import pytest

from browser_engine import Position, analyse, grade

FIRST_EMPTY = grade(lambda position: position.legal_moves[0], "classic").as_json()
ZERO = "--from-zero"
FUNCTIONS = {
    "a cell": ("bot.py", "def f(board): return board.index('.') + 1"),
    "noisy": (
        "bot.py",
        "import os\nprint('Hello')\ndef f(board, mark):\n    print(board * 99, end='')\n"
        "    os.write(1, b'7\\n')\n    assert mark == 'OX'[board.count('.') % 2 == 0]\n"
        "    return board.index('.')\nif __name__ == '__main__': input()",
        ZERO,
        "--board-as=list",
    ),
    "a pair": (
        "bot.py",
        "def f(rows, depth=0):\n    assert depth == 0\n"
        "    return next((r, c) for r in range(3) for c in range(3) if rows[r][c] == '.')",
        ZERO,
        "--board-as=rows",
    ),
    "a pair from 1": ("bot.py", "def f(b): return b.index('.') // 3 + 1, b.index('.') % 3 + 1"),
    "scores": (
        "bot.py",
        "import numpy\ndef f(board):\n    assert sum(board) in (0, -1)\n"
        "    return -numpy.arange(9, dtype='float32').reshape(3, 3)",
        "--board-as=numbers",
    ),
    "scores by move": ("bot.py", "f = lambda board: {n: -n for n in range(9)}", ZERO),
    "a script": ("bot.js", "function f(b) { console.log(b); return b.indexOf('.') + 1 }"),
    "CommonJS": ("bot.cjs", "module.exports = { f: (b) => [...b].map((_, n) => -n) }"),
    "a module": (
        "bot.mjs",
        "export async function f(rows, mark) { const n = rows.flat().indexOf('.');"
        "return mark && { row: Math.floor(n / 3), col: n % 3 } }",
        ZERO,
        "--board-as=rows",
    ),
    "a module named .js": ("bot.js", "export const f = (b) => b.indexOf('.') + 1"),
}


@pytest.fixture
def run(oxo, tmp_path):
    def run(file, source, *options):
        (tmp_path / file).write_text(source)
        return oxo("grade", "--function", f"{file}:f", *options, cwd=tmp_path, status=1)

    return run


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_kind_of_function_gets_the_same_grade(run, name):
    record = json.loads(run(*FUNCTIONS[name], "--json").stdout)
    for side in ("first", "second"):
        assert record[side].items() >= FIRST_EMPTY[side].items()


@pytest.mark.parametrize(
    ("file", "source", "words"),
    [
        ("bot.py", "def g(board): pass", "has no function f. It has: g."),
        ("bot.py", "def f(board): pass", "returned nothing"),
        ("bot.py", "def f(board): return 1 / 0", "ZeroDivisionError"),
        ("bot.py", "input()", "asks for input as it loads"),
        ("bot.py", "def f(board): return 0, 0", ZERO),
        ("bot.py", "def f(board): return {0: 1, 1: 0}", ZERO),
        ("bot.py", "def f(board): return [1, 2, 3]", "a score for each move would be 9"),
        ("bot.js", "function f(board) { throw new Error('Oh dear') }", "Oh dear"),
        ("bot.mjs", "import 'node:fs'; function f() {}", "must export it"),
        ("bot.rb", "", "use --run"),
    ],
)
def test_a_function_that_gives_no_move_is_explained(run, file, source, words):
    assert words in run(file, source).stderr


def test_a_function_that_hangs_is_ended(run, tmp_path):
    source = "import os\ndef f(b):\n open('pid', 'w').write(str(os.getpid()))\n while 1: pass"
    assert "within 2 s" in run("bot.py", source, "--timeout=2").stderr
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


def test_a_crash_where_play_never_leads_costs_only_the_accuracy(run):
    source = "def f(board):\n    assert board != '....O..X.'\n    return board.index('.') + 1"
    record = json.loads(run("bot.py", source, "--json").stdout)
    assert (record["first"]["worst"], record["first"]["accuracy"]) == ("loss", None)
    assert record["second"]["accuracy"] == FIRST_EMPTY["second"]["accuracy"]


def test_every_mistake_is_written_with_its_kind(run, tmp_path):
    run(*FUNCTIONS["a cell"], "--mistakes", "wrong.csv")
    rows = list(csv.DictReader((tmp_path / "wrong.csv").read_text("utf-8").splitlines()))
    assert len(rows) == FIRST_EMPTY["first"]["mistakes"] + FIRST_EMPTY["second"]["mistakes"]
    for row in rows:
        before = Position(row["board"], "classic", starts="O")
        assert analyse(before).result != analyse(before.play(row["move"])).result
    assert {row["kind"] for row in rows} == {
        *FIRST_EMPTY["first"]["kinds"],
        *FIRST_EMPTY["second"]["kinds"],
    }


def test_a_function_plays_a_match(oxo, tmp_path):
    (tmp_path / "bot.py").write_text(FUNCTIONS["a cell"][1])
    done = oxo("match", "--players", "function:bot.py:f", "perfect", "--json", cwd=tmp_path)
    assert (json.loads(done.stdout)["games"], json.loads(done.stdout)["wins"]) == (100, 0)
