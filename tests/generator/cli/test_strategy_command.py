"""`oxo strategy`, and the table that `oxo grade` reads from it."""

import json
import re

import pytest

from browser_engine import Game, grade, load_game, solve
from browser_engine.model import Payoff, Player, State
from browser_engine.strategy import Diagram, Strategy, find_strategy, search, stated_strategy
from generator.bots.move_table import MoveTable
from generator.cli.strategy_text import report
from generator.data.strategy_table import table_blocks
from tests.browser_engine.strategy.games import UNUSUAL
from tests.browser_engine.strategy.proofs import plain_player, play_out

NEVER_LOSES = ["centre", "corner, not allows-decider", "edge"]
SMALL = {
    "no marks of their own": 'rows = 2\n[moves]\nplace = "either"\n[endings]\nline = "mover loses"',
    "only X": 'rows = 2\n[moves]\nplace = "X"\n[endings]\nline = "mover wins"',
    "words": 'rows = 2\nlabels = ["a", "or", "O", "X", "board", "5"]',
    "numbers": UNUSUAL["numbers with no sum"],
    "slides, with either side to move": 'rows = 2\n[moves]\npieces = 2\nslide = "anywhere"',
    "corrupting": 'rows = 1\ncolumns = 5\n[moves]\ncorrupt = "any"',
    "blocks and a hole": 'rows = 2\nmissing = [1]\n[moves]\nplace = ["own", "block"]',
    "vanishing": "rows = 2\n[moves]\nkeep = 2",
    "two boards": 'rows = 1\nboards = 2\n[moves]\nplace = "X"\n[endings]\nline = "mover loses"',
    "two layers": "layers = 2\nrows = 2\ncolumns = 2\nin_a_row = 2\n[moves]\ngravity = true",
}


@pytest.mark.parametrize("name", SMALL)
def test_the_table_passes_grading_in_every_kind_of_game(monkeypatch, tmp_path, name):
    monkeypatch.setattr(search, "SEARCH_WORK", 30_000)
    game, said = Game(SMALL[name]), []
    strategies = [find_strategy(game, side) for side in Player]
    (file := tmp_path / "moves.csv").write_bytes(
        b"".join(table_blocks(strategies, lambda *_: None))
    )
    table = MoveTable(file, game, said.append)
    assert said == []
    kept = [each for each in strategies if each.secures is not Payoff.LOSS]
    grades = [grade(table, game, side=each.side).sides[each.side] for each in kept]
    assert [each.worst for each in grades] == [each.secures for each in kept]
    written = {line.rpartition(",")[0] for line in file.read_text().splitlines()[1:]}
    assert len(written) == sum(each.positions for each in grades)


def test_one_file_holds_both_sides(oxo, tmp_path):
    oxo("strategy", "--table", "moves.csv", cwd=tmp_path)
    grades = json.loads(oxo("grade", "--json", "--table", "moves.csv", cwd=tmp_path).stdout)
    assert grades["first"]["worst"] == grades["second"]["worst"] == "draw"


def test_a_table_without_the_lost_side_says_how_to_grade_it(oxo, tmp_path):
    options = "--game", "torus", "--table", "moves.csv"
    assert "Grade it with --side first." in oxo("strategy", *options, cwd=tmp_path).stderr
    oxo("grade", *options, "--side", "first", cwd=tmp_path)


def test_the_table_has_each_move_that_the_plain_player_allows_once():
    game = load_game("classic")
    strategy = stated_strategy(game, Player.SECOND, NEVER_LOSES)
    header, *rows = b"".join(table_blocks([strategy], lambda *_: None)).decode().splitlines()
    assert header == "board,mark,move"
    assert sorted(rows) == sorted(
        f"{board},X,{cell + 1}"
        for (board, turn), later in play_out(plain_player(strategy)).items()
        for after, _ in later
        for cell in range(9)
        if turn == 1 and after[cell] != board[cell]
    )


def test_one_side_as_json_and_as_text(oxo):
    found = json.loads(oxo("strategy", "--side", "FIRST", "--json").stdout)
    assert (found["game"], found["first"]["secures"], "second" in found) == (
        "classic",
        "draw",
        False,
    )
    text = oxo("strategy", "--side", "first").stdout
    assert text.startswith("Noughts and crosses: A draw with best play.\n")
    assert all(rule in text for rule in found["standing_rules"])
    assert all(f"{n}. {rule}" in text for n, rule in enumerate(found["first"]["rules"], 1))
    assert f"It meets {found['first']['positions']} positions" in text


def test_a_lost_side_is_said_to_have_no_rules(oxo):
    text = oxo("strategy", "--game", "torus").stdout
    assert "How to win as O" in text
    assert "X (the second player) loses against perfect play" in text


@pytest.mark.parametrize(
    ("proven", "words"), [(0, "go wrong at any move"), (1, "first move,"), (3, "first 3 moves,")]
)
def test_incomplete_rules_are_never_presented_as_complete(proven, words):
    game = load_game("classic")
    text = report(solve(game), [Strategy(game, Player.SECOND, Payoff.DRAW, proven_moves=proven)])
    assert words in text
    assert not re.search("Proven|never to lose|never loses", text)


@pytest.mark.parametrize(
    ("id", "shown"),
    [
        ("classic", "Diagram 1: Centre.\n  O . .\n"),
        ("pick15", "Take 5.\n  The first player holds 2;"),
    ],
)
def test_a_diagram_is_shown_in_the_games_own_terms(id, shown):
    game, position = load_game(id), State("O........", Player.SECOND)
    diagram = Diagram(position, next(move for move in game.moves(position) if move.cell == 4))
    rules = NEVER_LOSES if id == "classic" else ["cell-5", "even, not allows-decider", "odd"]
    assert shown in report(solve(game), [stated_strategy(game, Player.SECOND, rules, [diagram])])


def test_the_terms_of_a_game_are_listed_with_their_words(oxo):
    text = oxo("strategy", "--game", "pick15", "--side", "second", "--terms").stdout
    assert re.search(r"^not block +effect +do not block a sum$", text, re.MULTILINE)
    assert "corner" not in text
    terms = json.loads(oxo("strategy", "--game", "wild", "--terms", "--json").stdout)
    assert terms["first"]["place-x"] == terms["second"]["place-x"] == "place an X"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--game", "qubic"], 1, "Qubic has too many positions to try rules"),
        (["--game", "torus", "--table", "no/such/folder.csv"], 1, "Cannot write"),
        (["--table", "-"], 2, "--table needs a file"),
        (["--terms", "--table", "moves.csv"], 2, "not both"),
    ],
)
def test_refusals(oxo, arguments, status, message):
    done = oxo("strategy", *arguments, status=status)
    assert message in done.stderr
    assert not done.stdout
