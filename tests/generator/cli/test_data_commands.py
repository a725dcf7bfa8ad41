import csv
import json
import random
import zipfile

import pytest

from browser_engine import load_game
from tests import plain_solver

RULES = plain_solver.Rules(load_game("classic").toml)


@pytest.fixture(scope="module")
def lines(oxo):
    return oxo("export").stdout.splitlines()


def test_the_data_file(lines):
    assert len(lines) == 765
    assert lines[34] == "34,OO...X...,X"


def test_the_csv_agrees_with_the_plain_solver(oxo, tmp_path):
    oxo("export", "--format", "csv", "--out", tmp_path / "a.csv")
    values = plain_solver.solve(RULES)
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert len({RULES.canonical(row["board"]) for row in rows}) == 765
    for row in rows:
        result, plies = values[row["board"], (9 - row["board"].count(".")) % 2]
        assert row["result"] == {"first": "O", "second": "X", "draw": "d"}[result]
        assert row["plies"] == ("" if plies is None else str(plies))
    assert (rows[1]["best_moves"], rows[34]["best_moves"]) == ("5", "3")
    assert "All 765" in oxo("check", tmp_path / "a.csv").stdout


def test_check_accepts_any_order_orientation_and_numbering(oxo, lines):
    chance = random.Random(0)
    rows = [line.split(",") for line in chance.sample(lines, len(lines))]
    text = "".join(
        f"{n};{chance.choice(RULES.images(b))};{r}\n" for n, (_, b, r) in enumerate(rows, 1)
    )
    assert "All 765" in oxo("check", "-", input=text).stdout


def test_check_reports_each_fault_by_line(oxo, lines):
    damaged = [
        *lines[:34],
        "34,OO...X...,d",
        *lines[36:],
        "9,..O......,d",
        "9,OOO......,O",
        "9,?,O",
    ]
    found = oxo("check", "-", input="\n".join(damaged), status=1).stdout.splitlines()
    assert found[0] == "Line 35: wrong: OO...X... has the result X, not “d”."
    assert found[1].startswith("Line 765: duplicate: ..O...... is the position on line 2")
    assert found[2].startswith("Line 766: impossible: “OOO......”. The piece counts")
    assert found[3].startswith("Line 767: unreadable")
    assert found[4:] == [f"Missing: {lines[35].split(',')[1]}"]


def test_lookup_tallies_a_table_of_every_finished_board_with_x_starting(oxo):
    finished = [board for board, turn in plain_solver.solve(RULES) if RULES.ending(board, turn)]
    table = "".join(
        ",".join(b.translate(str.maketrans("OX.", "xob"))) + ",true\n" for b in finished
    )
    done = oxo("lookup", "--file", "-", "--starts", "X", input=table)
    assert "958 boards: 626 won by X, 316 won by O and 16 drawn." in done.stderr
    assert "starters" not in done.stderr


def test_lookup_warns_when_rows_need_different_starters(oxo):
    done = oxo("lookup", "--file", "-", input="O........\nX........\n")
    assert "different starters (O on line 1 and X on line 2)" in done.stderr


def test_lookup_answers_the_rows_around_a_bad_one_in_order(oxo):
    done = oxo("lookup", "--file", "-", "--json", input="O........\nOO\n.O.......\n", status=1)
    first, bad, last = map(json.loads, done.stdout.splitlines())
    assert (first["board"], bad["input"], bad["line"], last["board"]) == (
        "O........",
        "OO",
        2,
        ".O.......",
    )


def test_a_missing_or_empty_file_is_an_error(oxo):
    assert "Cannot read nothing.txt" in oxo("lookup", "--file", "nothing.txt", status=1).stderr
    assert "no boards" in oxo("lookup", "--file", "-", input="\n", status=1).stderr


def test_pick15_is_looked_up_and_explained_by_numbers(oxo):
    record = json.loads(oxo("lookup", "--game", "pick15", "2,7/1", "--json").stdout)
    assert (record["board"], record["result"]) == ("OO...X...", "second")
    assert (record["moves"][0]["cell"], record["moves"][0]["label"]) == (3, "6")
    assert "Blocks 2 + 7 + 6 = 15" in oxo("lookup", "--game", "pick15", "2,7/1").stdout


def test_a_match_repeats_with_its_seed_and_reports_exact_odds(oxo):
    def run(seed):
        options = ("--games", 500, "--seed", seed, "--json")
        return json.loads(oxo("match", "--players", "random", "random", *options).stdout)

    record = run(1)
    assert record == run(1)
    assert record["wins"] != run(2)["wins"]
    assert record["wins"] + record["draws"] + record["losses"] == 500
    assert record["exact"]["wins"] == pytest.approx(737 / 1260)
    low, high = record["intervals"]["wins"]
    assert low < record["wins"] / 500 < high
    assert "95% interval" in oxo("match", "--players", "perfect", "trappy", "--games", 5).stdout


def test_statistics(oxo):
    record = json.loads(oxo("solve", "--stats", "--json").stdout)
    assert (record["positions_up_to_symmetry"], record["games"]) == (765, 255168)


def test_the_site_offers_the_same_files(site, lines):
    assert (site / "downloads/classic.txt").read_text().splitlines() == lines
    with zipfile.ZipFile(site / "downloads/corrupted.csv.zip") as archive:
        assert archive.read("corrupted.csv").count(b"\n") == 1 + 160_218
