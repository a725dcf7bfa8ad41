"""Tables of scores, as learners save them. Each here is perfect, so any misreading shows."""

import csv
import io
import json
import pickle
import subprocess
import sys
from functools import cache

import numpy
import pandas
import pytest

from browser_engine import Position, load_game
from generator.bots.move_table import MoveTable
from generator.errors import FileError
from tests import plain_solver

CLASSIC = load_game("classic")
NUMBERS = {".": 0, "X": 1, "O": -1}


@cache
def perfect_scores():
    """For each unfinished board, the plain solver's value of each move, by cell from 0."""
    rules, table = plain_solver.Rules(CLASSIC.toml), {}
    values = plain_solver.solve(rules)
    for board, turn in sorted(values, key=lambda each: -each[0].count(".")):
        for after in () if rules.ending(board, turn) else rules.moves(board, turn):
            cell = next(n for n in range(9) if after[n] != board[n])
            worth = {"first": 1, "draw": 0, "second": -1}[values[after, 1 - turn][0]]
            table.setdefault(board, {})[cell] = float(-worth if turn else worth)
    return table


def some():
    boards = list(perfect_scores())
    return {board: perfect_scores()[board] for board in boards[:12] + boards[12::40]}


def best(scores):
    return sorted(cell + 1 for cell, score in scores.items() if score == max(scores.values()))


def spaces(board):
    return board.replace(".", " ")


def numbers(board):
    return tuple(NUMBERS[cell] for cell in board)


KEYS = {
    "dots": str,
    "spaces": spaces,
    "tuple of spaces": lambda board: str(tuple(spaces(board))),
    "tuple of numbers": lambda board: str(numbers(board)),
    "tuple of rows": lambda board: str(tuple(numbers(board[n : n + 3]) for n in (0, 3, 6))),
    "tuple from NumPy": lambda board: str(tuple(numpy.array(numbers(board)))),
    "array": lambda board: str(numpy.array(numbers(board), float)),
}


def every_cell(scores, illegal):
    return [scores.get(cell, illegal) for cell in range(9)]


def as_csv(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def long(q):
    return [(key, cell, score) for key, scores in q.items() for cell, score in scores.items()]


def wide(q, illegal):
    return [(key, *every_cell(scores, illegal)) for key, scores in q.items()]


SAVED = {
    "JSON of objects": json.dumps,
    "JSON from 1": lambda q: json.dumps(
        {k: {c + 1: s for c, s in v.items()} for k, v in q.items()}
    ),
    "JSON by row and column": lambda q: json.dumps(
        {k: {str(divmod(c, 3)): s for c, s in v.items()} for k, v in q.items()}
    ),
    "JSON of lists": lambda q: json.dumps({k: every_cell(v, 9.0) for k, v in q.items()}, indent=1),
    "JSON with nulls": lambda q: json.dumps({k: every_cell(v, None) for k, v in q.items()}),
    "JSON with infinities": lambda q: json.dumps({k: every_cell(v, -1e999) for k, v in q.items()}),
    "JSON with settings": lambda q: json.dumps({"alpha": 0.1, "q_table": q}),
    "JSON of records": lambda q: json.dumps(
        [{"state": k, "action": c, "q": s} for k, c, s in long(q)]
    ),
    "JSON Lines": lambda q: "".join(json.dumps({"state": k, "q": v}) + "\n" for k, v in q.items()),
    "CSV of rows": lambda q: as_csv(("state", "action", "q_value"), *long(q)),
    "CSV with visits": lambda q: as_csv(
        ("visits", "State", "Action", "Q"), *((n % 7, *row) for n, row in enumerate(long(q)))
    ),
    "CSV by row and column": lambda q: as_csv(
        ("state", "row", "col", "value"), *((k, *divmod(c, 3), s) for k, c, s in long(q))
    ),
    "CSV of columns": lambda q: as_csv(("state", *(f"q{n}" for n in range(9))), *wide(q, 0)),
    "CSV with blanks": lambda q: as_csv(("board", *range(1, 10)), *wide(q, "")),
    "CSV of lists": lambda q: as_csv(("state", "q_values"), *((k, r) for k, *r in wide(q, 0.5))),
    "pandas": lambda q: pandas.DataFrame.from_dict(q, orient="index").to_csv(),
}


@pytest.fixture
def table(tmp_path):
    def read(text, game=CLASSIC, **options):
        (path := tmp_path / "table").write_text(text, "utf-8", newline="")
        return MoveTable(path, game, lambda _: None, **options)

    return read


def assert_is_perfect(bot):
    for board, scores in some().items():
        assert sorted(map(int, bot(Position(board, CLASSIC, starts="O")))) == best(scores), board


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("key", KEYS)
def test_every_way_of_saving_scores_gives_the_same_moves(table, key, form):
    assert_is_perfect(table(SAVED[form]({KEYS[key](board): v for board, v in some().items()})))


@pytest.mark.parametrize("key", [spaces, numbers, lambda board: tuple(spaces(board))])
def test_a_key_may_hold_the_move_or_the_mark_too(table, key):
    assert_is_perfect(table(json.dumps({str((key(b), c)): s for b, c, s in long(some())})))
    marked = {str((key(b), "OX"[len(v) % 2 == 0])): v for b, v in some().items()}
    assert_is_perfect(table(json.dumps(marked)))


def test_a_finished_board_may_have_no_scores_or_no_real_move(table):
    assert_is_perfect(table(json.dumps({"OOOXX....": {}} | some())))
    rows = [(board, " ".join(map(str, best(v))), 0) for board, v in some().items()]
    assert_is_perfect(table(as_csv(("board", "best_move", "score"), ("OOOXX....", -1, 1), *rows)))


def test_cells_and_scores_may_both_have_numbered_columns(table):
    header = [f"{kind}{n}" for kind in "cq" for n in range(9)]
    rows = ((*numbers(board), *scores) for board, *scores in wide(some(), 0))
    assert_is_perfect(table(as_csv(header, *rows)))


def test_json_may_list_several_moves_or_a_row_and_a_column(table):
    assert_is_perfect(table(json.dumps({board: best(v) for board, v in some().items()})))
    pairs = {board: divmod(best(scores)[0] - 1, 3) for board, scores in some().items()}
    bot = table(json.dumps(pairs), from_zero=True)
    for board, scores in some().items():
        assert bot(Position(board, CLASSIC, starts="O")) == [str(best(scores)[0])]


def test_a_table_may_see_every_board_as_the_player_to_move(table):
    def own_view(board):
        return str(tuple(n if board.count(".") % 2 == 0 else -n for n in numbers(board)))

    assert_is_perfect(
        table(json.dumps({own_view(b): v for b, v in some().items()}), is_own_view=True)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("board,move,cost\n.........,5,1\n.........,2,7\n", "“cost” may say which is played"),
        ("board,move,result\n.........,5,win\n.........,2,loss\n", "“result” may say which"),
        ("state,action,q,value\n.........,5,1,2\n.........,4,2,1\n", "could be “q” or “value”"),
        ("state,action,q,episode\n.........,5,1,1\n.........,5,2,9\n", "line 3: .*another score"),
        ("state,action,q\n.........,0,1\n.........,9,1\n", "“9” is no move.*from 0"),
        ("state,action,q\n.........,1,1\n.........,2,high\n", "line 3: “high” is not a score"),
        ('{"O........": 0.51, ".O.......": -0.2}', "one value for each board.*--function"),
        (json.dumps({"a": {".........": [1]}, "b": {".........": [2]}}), "more than one table"),
        (
            json.dumps({".........": [0] * 9, "O........": [0] * 9, ".O.......": [0] * 8}),
            "item 3: It has 8 scores",
        ),
    ],
)
def test_what_could_mean_two_things_is_refused(table, text, message):
    with pytest.raises(FileError, match=message):
        table(text)


def test_a_column_that_only_tells_rows_apart_changes_nothing(table):
    bot = table("game_id,board,move\n1,.........,5\n2,.........,1\n")
    assert sorted(bot(Position.start(CLASSIC))) == ["1", "5"]


def grade(oxo, tmp_path, q, *options, status=0):
    (tmp_path / "q.csv").write_text(SAVED["CSV of rows"](q), newline="")
    return oxo("grade", "--table", "q.csv", *options, cwd=tmp_path, status=status)


def test_a_perfect_table_is_perfect_and_says_once_how_it_was_read(oxo, tmp_path):
    done = grade(oxo, tmp_path, perfect_scores())
    assert "the bot plays perfectly" in done.stdout
    assert done.stdout.count("100.0%") == 2
    assert done.stderr.count("“q_value”, with cells numbered from 0") == 1


def test_a_table_in_which_x_starts_is_read_so(oxo, tmp_path):
    swapped = {b.translate(str.maketrans("OX", "XO")): v for b, v in perfect_scores().items()}
    assert "X starts" in grade(oxo, tmp_path, swapped).stderr


def test_a_gap_leaves_the_grade_unknown_unless_a_lost_game_is_found(oxo, tmp_path):
    q = {board: v for board, v in perfect_scores().items() if board != "O........"}
    record = json.loads(grade(oxo, tmp_path, q, "--json", status=1).stdout)
    assert (record["board"], record["mark"]) == ("O........", "X")
    assert (record["first"]["worst"], record["first"]["accuracy"]) == ("draw", 1)
    second = record["second"]
    assert (second["worst"], second["missing"]) == ("unknown", 1)
    assert second["accuracy"] is second["against_random"] is None

    report = grade(oxo, tmp_path, q | {"....O....": {1: 1}}, status=1).stdout
    assert "the bot can be beaten" in report
    assert "1 position that play reaches is missing" in report

    second = json.loads(grade(oxo, tmp_path, q, "--missing", "any", "--json", status=1).stdout)[
        "second"
    ]
    assert (second["worst"], second["missing"], second["mistakes"]) == ("loss", 1, 1)
    assert 0.999 < second["accuracy"] < 1


def test_a_pickle_is_refused_with_a_line_that_converts_it(oxo, tmp_path):
    q = {numbers(b): numpy.array(every_cell(v, 0)) for b, v in perfect_scores().items()}
    (tmp_path / "my q.pkl").write_bytes(pickle.dumps(q))
    refusal = oxo("grade", "--table", "my q.pkl", cwd=tmp_path, status=1).stderr
    assert "can run code" in refusal
    line = refusal.splitlines()[-1].replace("python", f'"{sys.executable}"', 1)
    subprocess.run(line, shell=True, cwd=tmp_path, check=True)
    assert "plays perfectly" in oxo("grade", "--table", "my q.pkl.json", cwd=tmp_path).stdout


def test_training_data_has_every_position_as_numbers_and_reads_back(oxo, tmp_path):
    oxo("export", "--format", "training", "--out", "all.csv", cwd=tmp_path)
    data = pandas.read_csv(tmp_path / "all.csv")
    assert data.select_dtypes("number").shape == data.shape == (5478, 21)
    for row in data.itertuples(index=False):
        board = "".join(".OX"[number] for number in row[:9])
        scores = {cell: score for cell, score in enumerate(row[12:]) if not numpy.isnan(score)}
        assert scores == perfect_scores().get(board, {})
        assert row.turn == (1 if board.count(".") % 2 else -1)
        assert not scores or row.result == row.turn * max(scores.values())
    assert "plays perfectly" in oxo("grade", "--table", "all.csv", cwd=tmp_path).stdout
    oxo("check", "all.csv", "--partial", cwd=tmp_path)


@pytest.mark.parametrize(
    "rules",
    [
        'rows = 1\ncolumns = 4\n[moves]\ncorrupt = "any"',
        "rows = 2\ncolumns = 3\n[moves]\nkeep = 3",
        'rows = 2\ncolumns = 3\n[moves]\npieces = 3\nslide = "anywhere"',
    ],
)
def test_training_data_reads_back_in_games_with_other_pieces_and_moves(oxo, tmp_path, rules):
    (tmp_path / "game.toml").write_text(rules)
    rows = oxo("export", "--rules", "game.toml", "--format", "training", cwd=tmp_path).stdout
    done = oxo("grade", "--rules", "game.toml", "--table", "-", "--json", input=rows, cwd=tmp_path)
    assert [json.loads(done.stdout)[side]["accuracy"] for side in ("first", "second")] == [1, 1]
