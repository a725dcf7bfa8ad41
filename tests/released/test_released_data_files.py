import json
from hashlib import sha256

import pytest

from tests.released.releases import each_case, each_release


@pytest.mark.slow
@each_case("exports", "sha256", slow="corrupted|free-flip|block|4x3")
def test_an_export_has_the_same_bytes(oxo, tmp_path, release, question, released):
    oxo(*question.split(), "--out", tmp_path / "export", cwd=release)
    assert sha256((tmp_path / "export").read_bytes()).hexdigest() == released


@each_release
def test_an_export_goes_to_standard_output_in_the_oxo_format_by_default(oxo, release):
    released = (release / "exports/notakto.oxo").read_text("ascii")
    assert oxo("export", "--game", "notakto").stdout == released


@each_release
@pytest.mark.parametrize("name", ["notakto.oxo", "notakto.csv", "tapatan.oxo", "tapatan.csv"])
def test_check_accepts_a_released_export(oxo, release, name):
    file = release / "exports" / name
    oxo("check", file, "--game", file.stem)


@pytest.mark.slow
@each_release
def test_check_finds_a_released_export_wrong_under_other_rules(oxo, release):
    oxo("check", "exports/tapatan.oxo", "--rules", "rules/achi.toml", cwd=release, status=1)


@each_release
def test_check_can_be_told_that_x_starts(oxo, tmp_path, release):
    released = (release / "exports/tapatan.oxo").read_text("ascii")
    (file := tmp_path / "swapped.txt").write_text(released.translate(str.maketrans("OX", "XO")))
    oxo("check", file, "--game", "tapatan", status=1)
    oxo("check", file, "--game", "tapatan", "--starts", "X")


@each_release
def test_lookup_reads_a_released_export_with_its_turns(oxo, release):
    file = release / "exports/tapatan.oxo"
    done = oxo("lookup", "--game", "tapatan", "--file", file, "--starts", "O", "--json")
    rows = [row.split(",") for row in file.read_text("ascii").splitlines()]
    results = {"O": "first", "X": "second", "d": "draw"}
    records = map(json.loads, done.stdout.splitlines())
    for record, (_, board, letter, turn) in zip(records, rows, strict=True):
        assert (record["board"], record["result"]) == (board, results[letter])
        assert record["to_move"] in (turn, None)
