import json

import pytest

from browser_engine import load_game


@pytest.mark.parametrize(
    "command",
    [
        ["solve"],
        ["lookup", "....O...."],
        ["export"],
        ["match", "--players", "random", "perfect", "--games", 20],
    ],
    ids=lambda command: command[0],
)
def test_rules_works_wherever_game_does(oxo, tmp_path, command):
    (tmp_path / "mine.toml").write_text(load_game("tapatan").toml, "utf-16")
    assert (
        oxo(*command, "--rules", tmp_path / "mine.toml").stdout
        == oxo(*command, "--game", "tapatan").stdout
    )


def test_a_sliding_games_export_has_a_turn_and_passes_the_check(oxo):
    data = oxo("export", "--game", "achi").stdout
    assert data.splitlines()[0] == "0,.........,O,first"
    assert "All 793" in oxo("check", "-", "--game", "achi", input=data).stdout
    answers = oxo("lookup", "--file", "-", "--game", "achi", "--json", input=data).stdout
    for row, answer in zip(data.splitlines(), map(json.loads, answers.splitlines()), strict=True):
        assert answer["to_move"] in (None, row.split(",")[3])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "toml", "cause"),
    [
        ("Classic.toml", "", "belongs to a built-in game"),
        ("slip.toml", "row = 3", "slip.toml: `row` is not a known key. Did you mean `rows`?"),
    ],
)
def test_build_refuses_a_bad_file_before_writing_anything(oxo, tmp_path, name, toml, cause):
    (tmp_path / name).write_text(toml)
    assert cause in oxo("build", "--rules", name, cwd=tmp_path, status=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_odd_start_is_solved_with_a_warning(oxo, tmp_path):
    (tmp_path / "air.toml").write_text('start = "....O...."\nmoves.gravity = true')
    solved = oxo("solve", "--rules", "air.toml", "--json", cwd=tmp_path)
    assert json.loads(solved.stdout)["game"] == "air"
    for done in (solved, oxo("new", "guide", "--rules", "air.toml", cwd=tmp_path)):
        assert "Warning: air: The start has a piece in mid-air" in done.stderr
