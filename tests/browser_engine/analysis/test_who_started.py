import pytest

from browser_engine import analyse, load_game
from tests import plain_solver
from tests.visitor import Visitor

CLASSIC = load_game("classic")
SWAP = str.maketrans("OX", "XO")
EITHER_WINS = "x x . / o o . / . . ."


def test_the_json_has_the_other_start_only_where_that_is_legal():
    other = {"starts": "X", "to_move": "first", "result": "first", "plies": 5}
    assert analyse("XO.......", CLASSIC).as_json()["other_start"] == other
    assert analyse("XO.......", CLASSIC, starts="X").as_json()["other_start"]["starts"] == "O"
    assert "other_start" not in analyse("O........", CLASSIC).as_json()
    assert "other_start" not in analyse("XO.......", load_game("wild")).as_json()


@pytest.mark.slow
def test_no_position_of_a_game_that_x_started_hides_its_verdict():
    other_winners = 0
    for board, _ in plain_solver.solve(plain_solver.Rules(CLASSIC.toml)):
        typed = analyse(board.translate(SWAP), CLASSIC)
        meant = analyse(board.translate(SWAP), CLASSIC, starts="X")
        assert (typed.other_verdict or typed).verdict == meant.verdict
        other_winners += typed.verdict.split()[0] != meant.verdict.split()[0]
    assert other_winners == 1_994


def test_both_verdicts_lead_the_page_and_the_terminals_report(oxo):
    both = ["If O started: O wins in 1 move", "If X started: X wins in 1 move"]
    page, report = Visitor("lookup", f"board={EITHER_WINS}"), oxo("lookup", EITHER_WINS).stdout
    for text in (page.text, page.said, report):
        assert [verdict in text for verdict in both] == [True, True]
    assert "If O started" not in Visitor("lookup", f"board={EITHER_WINS}&starts=X").text


@pytest.mark.parametrize("query", ["game=classic", "game=corrupted", "game=pick15&board=2/1"])
def test_nothing_is_said_of_the_starter_where_it_changes_nothing(query):
    assert "start" not in Visitor("lookup", query).text


@pytest.mark.parametrize(
    ("asked", "address"),
    [
        ("board=x../.../...", "game=classic&board=X........"),
        ("board=XO.......&starts=o", "game=classic&board=XO.......&starts=O"),
        ("board=[1,2,0,0,0,0,0,0,0]", "game=classic&board=XO.......&starts=X"),
        ("game=pick15&board=2, 7 / 1", "game=pick15&board=2%2C7%2F1"),
        ("moves=5.1.9", "game=classic&board=X...O...O"),
        ("board=X........&moves=5", "game=classic&board=X...O....&starts=X"),
    ],
)
def test_the_address_keeps_the_readers_choice_and_means_the_same_again(asked, address):
    visitor = Visitor("lookup", asked)
    assert visitor.query == address
    position = visitor.html.partition(">")[0]
    assert Visitor("lookup", address).html.startswith(position)


def test_a_file_that_is_missing_offline_gives_both_verdicts_as_the_file_does():
    assert "If X started" in Visitor("lookup", "page=classic/xx-oo----").text
