import csv
import json
import os

import pytest

LINES = 'endings.line=["mark wins", "mark loses", "nobody wins"]'


@pytest.fixture
def compare(oxo, tmp_path):
    environment = os.environ | {"OXO_CACHE_DIR": str(tmp_path / "cache")}
    return lambda *arguments, **options: oxo("compare", *arguments, env=environment, **options)


def records_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_combination_has_a_line_and_a_refusal_stops_no_other(compare):
    records = records_of(compare("--vary", LINES, "--vary", "moves.not_first=[[], [5]]", "--json"))
    assert [list(record["changes"].values()) for record in records[:3]] == [
        ["mark wins", []],
        ["mark wins", [5]],
        ["mark loses", []],
    ]
    assert records[0] | {"draws": None, "length": None, "stronger_wins": None} == {
        "game": "classic",
        "changes": {"endings.line": "mark wins", "moves.not_first": []},
        "result": "draw",
        "plies": None,
        "can_draw": True,
        "edge": {"0": 29.68, "2": 13.76, "4": 15.87, "6": 0},
        "margin": 0,
        "worst_edge": 29.68,
        "openings": 9,
        "winning_openings": 0,
        "stronger_margin": 0,
    } | dict.fromkeys(["draws", "length", "stronger_wins"])
    assert (records[0]["draws"]["0"], records[0]["draws"]["6"]) == (12.7, 100)
    assert [record.keys() == {"game", "changes", "error"} for record in records].count(True) == 2


def test_a_game_is_measured_once_and_kept_for_the_next_run(compare, tmp_path):
    first = compare("--game", "classic", "--game", "pick15", "--vary", "rows=[3]", "--json")
    [entry] = (tmp_path / "cache/comparisons").glob("*.entry")
    made = entry.stat().st_ino
    again = compare("--game", "classic", "--game", "pick15", "--vary", "rows=[3]", "--json")
    assert (again.stdout, entry.stat().st_ino) == (first.stdout, made)


def test_the_table_is_sorted_explained_and_written_as_csv(compare, tmp_path):
    (rules := tmp_path / "=sum.toml").write_text("rows = 2")
    out = tmp_path / "table.csv"
    done = compare("--rules", rules, "--vary", LINES, "--sort", "edge_0", "--learn", "--out", out)
    assert done.stdout.startswith("Refused: =sum with")
    assert "rules_to_learn: The rules" in done.stdout
    rows = list(csv.DictReader(out.read_text("utf-8").splitlines()))
    assert [row["game"] for row in rows] == ["'=sum"] * 3
    assert abs(float(rows[0]["edge_0"])) <= abs(float(rows[1]["edge_0"]))
    assert (rows[2]["endings.line"], bool(rows[2]["error"])) == ('"nobody wins"', True)


def test_a_game_that_can_repeat_is_sampled_and_a_winner_has_rules_to_learn(compare):
    [record] = records_of(compare("--game", "tapatan", "--learn", "--json"))
    assert (record["result"], record["can_draw"]) == ("first", True)
    assert 0 < record["margin"] < 5
    assert 1 <= record["rules_to_learn"] <= 8


def test_a_key_that_is_overridden_is_pointed_out(compare, tmp_path):
    (rules := tmp_path / "mine.toml").write_text('endings.clean_line = "mark wins"')
    done = compare("--rules", rules, "--vary", 'endings.line=["mark wins", "mark loses"]')
    assert "`endings.line` all give the same games" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["rows"], 2, "is not KEY=VALUES"),
        (["rows=3"], 2, "not a TOML list"),
        (["rows=[]"], 2, "not a TOML list"),
        (["moves.corrupt=[own, any]"], 2, "single quotes"),
        (["rows=[3]", "rows=[4]"], 2, "given twice"),
        ([f"{key}={list(range(100))}" for key in ("rows", "columns")], 1, "the limit is 5,000"),
    ],
)
def test_bad_values_are_refused(compare, arguments, status, message):
    varying = [each for argument in arguments for each in ("--vary", argument)]
    assert message in compare(*varying, status=status).stderr
