import json

import pytest

from browser_engine import game_ids


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_the_promised_keys(oxo):
    [record] = records(oxo("lookup", "OO...X...", "--json"))
    expected = {"game": "classic", "board": "OO...X...", "starts": "O", "to_move": "second"}
    assert record.items() >= (expected | {"result": "second", "plies": 5}).items()
    best = {"cell": 3, "board": "OOX..X...", "result": "second", "plies": 5, "best": True}
    assert record["moves"][0].items() >= best.items()
    assert len(record["moves"]) == 6


def test_the_readable_report_draws_the_board_and_tabulates_the_moves(oxo):
    text = oxo("lookup", "OO...X...").stdout
    assert "  O O .\n  . . X\n  . . .\n" in text
    assert "X wins in 3 moves" in text
    assert "Blocks the top row" in text


@pytest.mark.parametrize("board", ["-O-X-----", "--X-O----", "---------", "-o-x-----", "--o------"])
def test_a_board_of_dashes_is_not_an_option(oxo, board):
    for arguments in ([board, "--json"], ["--json", "--game", "classic", board]):
        [record] = records(oxo("lookup", *arguments))
        assert record["board"] == board.upper().replace("-", ".")


def test_a_refused_board_does_not_stop_the_others(oxo):
    first, refused, last = records(
        oxo("lookup", "--json", ".........", "XXXOOO...", "XXXOOXOOX", status=1)
    )
    assert (first["result"], last["starts"], last["to_move"]) == ("draw", "X", None)
    assert refused["input"] == "XXXOOO..."
    assert "Both sides have lines" in refused["error"]


def test_moves_are_answered_as_the_board_that_they_reach(oxo):
    [record] = records(oxo("lookup", "--moves", "5.1.9", "--json"))
    assert record["moves"] == records(oxo("lookup", "X...O...O", "--json"))[0]["moves"]
    assert (record["board"], record["to_move"]) == ("X...O...O", "second")
    assert "  O . .\n  . X .\n" in oxo("lookup", "--moves", "5, 1", "--starts", "X").stdout


def test_a_bad_move_is_refused_as_a_board_is(oxo):
    done = oxo("lookup", "--moves", "5.1.5", "--json", status=1)
    [record] = records(done)
    assert (set(record), record["input"]) == ({"input", "error"}, "5.1.5")
    assert "3" in record["error"]
    assert record["error"] in done.stderr


def test_a_file_gets_a_fourth_column_where_it_matters_who_started(oxo):
    text = "XX.OO....\nO........\nXX.OO.... --starts O\n"
    assert oxo("lookup", "--file", "-", input=text).stdout.splitlines() == [
        "1\tXX.OO....\tO wins in 1 move\tIf X started: X wins in 1 move",
        "2\tO........\tA draw with best play",
        "3\tXX.OO....\tO wins in 1 move",
    ]


def test_starts_settles_who_began(oxo):
    answers = [records(oxo("lookup", "XO.......", "--json", "--starts", m))[0] for m in "OX"]
    assert [each["result"] for each in answers] == ["draw", "first"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lookup"], "at least one board"),
        (["lookup", ".........", "--moves", "5"], "only one"),
        (["lookup", "--file", "-", "--moves", "5"], "only one"),
        (["lookup", "--moves", "5", "--turn", "first"], "leave out --turn"),
        (["lookup", ".........", "--jsno"], "--json"),
        (["lookup", ".........", "--game", "chess"], "no game “chess”"),
        (["lookup", ".........", "--starts", "Z"], "--starts"),
        (["solve", "--game", "classic", "--rules", "a.toml"], "not both"),
        (["build", "--game", "chess"], "no game “chess”"),
        (["dance"], "No such command"),
    ],
)
def test_wrong_usage_exits_with_2(oxo, arguments, message):
    done = oxo(*arguments, status=2)
    assert message in done.stderr
    assert not done.stdout


def test_solve(oxo):
    [record] = records(oxo("solve", "--game", "corrupted", "--json"))
    assert record == {
        "game": "corrupted",
        "positions": 1253119,
        "result": "first",
        "plies": 11,
        "method": "sweep",
    }
    assert "5,478 positions" in oxo("solve").stdout


def test_games_lists_every_game(oxo):
    assert [line.split()[0] for line in oxo("games").stdout.splitlines()] == game_ids()


def test_searched_games(oxo):
    [record] = records(oxo("solve", "--game", "cube", "--json"))
    assert record == {
        "game": "cube",
        "positions": None,
        "result": "first",
        "plies": 7,
        "method": "search",
    }
    [record] = records(oxo("solve", "--game", "cube", "--stats", "--json"))
    assert (record["positions_up_to_symmetry"], record["games"]) == (None, None)
    [record] = records(oxo("lookup", "--game", "qubic", "." * 64, "--seconds", "0.5", "--json"))
    assert (record["result"], record["plies"]) == ("first", None)
    assert "no data file" in oxo("export", "--game", "cube", status=1).stderr
