import json

import pytest
from click.testing import CliRunner

from browser_engine.solving import choose
from generator.cli.match import match
from tests.large_games import CONNECT_FOUR, FIVE_BY_FIVE, LARGE_GAMES


@pytest.fixture
def rules(tmp_path):
    def write(toml):
        (path := tmp_path / "mine.toml").write_text(toml, "utf-8")
        return "--rules", path

    return write


def test_solve_says_which_way_it_answered(oxo, rules):
    records = [
        json.loads(oxo("solve", "--json", *game).stdout)
        for game in (("--game", "classic"), ("--game", "vanishing"), rules(FIVE_BY_FIVE))
    ]
    assert [each["method"] for each in records] == ["sweep", "graph", "search"]
    assert [records[2][key] for key in ("result", "plies", "positions")] == ["first", 5, None]


def test_solve_shows_progress_and_admits_that_it_proved_nothing(oxo, rules):
    done = oxo("solve", *rules(CONNECT_FOUR), "--seconds", 3)
    assert "Searching for up to 3 s" in done.stderr
    assert "Result unknown" in done.stdout
    assert "proved nothing with --seconds 3" in done.stdout


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_solve_refuses_a_time_that_is_no_use(oxo, seconds):
    assert "--seconds" in oxo("solve", "--seconds", seconds, status=2).stderr


def test_lookup_estimates_only_the_unknown_moves(oxo, rules):
    must_block = ("--moves", "39.38.32.37.25", *rules(CONNECT_FOUR), "--seconds", 0.2)
    block, *others = json.loads(oxo("lookup", "--json", *must_block).stdout)["moves"]
    assert (block["cell"], block["result"], block["best"]) == (18, "unknown", False)
    assert -1 <= block["estimate"] <= 1
    assert {(move["result"], "estimate" in move) for move in others} == {("first", False)}
    text = oxo("lookup", *must_block).stdout
    assert text.count("Estimate ") == 1
    assert "only an estimate" in text


def test_a_floating_piece_is_refused(oxo, rules):
    board = "." * 10 + "O" + "." * 10 + "OXOXOXOXOXOXOOXOXOXXX"
    assert "No order of legal" in oxo("lookup", board, *rules(CONNECT_FOUR), status=1).stderr


@pytest.mark.parametrize("name", LARGE_GAMES)
def test_any_game_can_be_matched_and_drawn(oxo, rules, name):
    game = rules(LARGE_GAMES[name])
    played = oxo("match", *game, "--players", "careful", "random", "--games", 2, "--json").stdout
    assert sum(map(json.loads(played).get, ("wins", "draws", "losses"))) == 2
    start = json.loads(oxo("lookup", *game, "--moves", "", "--seconds", 0.1, "--json").stdout)
    assert "<svg" in oxo("draw", start["board"], *game).stdout


def test_random_players_solve_nothing(monkeypatch):
    monkeypatch.setattr(choose, "_solution", None)
    arguments = ["--game", "4x4", "--players", "random", "random", "--games", "5", "--json"]
    done = CliRunner().invoke(match, arguments, catch_exceptions=False)
    assert json.loads(done.stdout)["games"] == 5


@pytest.mark.parametrize("command", [["export"], ["strategy"], ["grade", "--run", "true"]], ids=str)
def test_what_needs_every_position_is_refused(oxo, rules, command):
    assert "too many" in oxo(*command, *rules(CONNECT_FOUR), status=1).stderr
