import re

import pytest

from browser_engine import Game, solve
from browser_engine.app.play import pace
from browser_engine.play import Level, PuzzleKind, graded_puzzles
from browser_engine.solving import REPEATABLE_EFFORT
from browser_engine.solving.search.solution import SearchedSolution
from browser_engine.text import signed_estimate
from tests.large_games import CONNECT_FOUR, FIVE_BY_FIVE, LARGE_GAMES, query_for
from tests.plain_solver import PLAYERS, Rules
from tests.visitor import Visitor

FAILS_TO_BLOCK = query_for(CONNECT_FOUR, opponent="human", moves="39.38.32.37.25.36.18")


@pytest.mark.slow
@pytest.mark.parametrize("name", LARGE_GAMES)
def test_any_game_can_be_played_with_hints_and_then_looked_up(name):
    visitor = Visitor("play", query_for(LARGE_GAMES[name]))
    visitor.play(visitor.cells[0])
    assert "Your move" in visitor.said
    assert visitor.press("hint").said.startswith("Try ")
    for page in ("lookup", "why", "embed"):
        assert Visitor(page, visitor.query).board.count(".") < len(visitor.board)


def test_an_estimate_is_shown_as_one():
    for visitor in (
        Visitor("lookup", query_for(CONNECT_FOUR)),
        Visitor("play", query_for(CONNECT_FOUR, values=1)),
    ):
        assert visitor.html.count('<b class="estimate">') == 7
        assert len(re.findall(r'aria-label="[^"]* estimate [+−]0\.\d"', visitor.html)) == 7
        assert "only an estimate" in visitor.text
        assert not re.search(r'class="[^"]*\b(best|win|loss|draw)\b', visitor.html)


def test_an_estimate_never_reads_as_a_certainty():
    assert list(map(signed_estimate, (0.99, -1, -0.04))) == ["+0.9", "−0.9", "+0.0"]


def test_a_proven_position_shows_no_guesses():
    assert "stimate" not in Visitor("lookup", query_for(CONNECT_FOUR, moves="39.32.38.31")).html


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("game=classic", "Perfect"),
        ("game=qubic", "Strong"),
        ("game=qubic&side=second", "Perfect"),
        (query_for(CONNECT_FOUR, side="second"), "Strong"),
        (query_for(FIVE_BY_FIVE, side="second"), "Perfect"),
    ],
)
def test_an_opponent_that_may_guess_is_not_called_perfect(query, name):
    visitor = Visitor("play", query)
    assert f'<option value="perfect" selected>{name}<' in visitor.html
    assert f"Against {name.lower()}:" in visitor.text
    assert visitor.parameters["opponent"] == "perfect"


def test_a_review_is_shown_before_its_positions_are_searched(monkeypatch):
    searched, find = set(), SearchedSolution.value
    monkeypatch.setattr(pace, "_answers", {})
    monkeypatch.setattr(SearchedSolution, "value", lambda self, p: searched.add(p) or find(self, p))
    visitor = Visitor("play", FAILS_TO_BLOCK)
    assert len(searched) == 2
    assert "Searching the game for mistakes" in visitor.text
    assert "no mistake" not in visitor.text

    visitor.wait()
    assert len(searched) == 8
    assert "Move 6: X allowed a proven win" in visitor.text
    assert "Review: 1 mistake" in visitor.text
    assert re.search(r"After move 2: Result unknown, estimated at [+−]0\.\d for O", visitor.html)
    assert re.findall(r'<path class="(proven|estimated)"', visitor.html) == ["estimated", "proven"]


def test_a_fall_in_the_estimate_is_a_doubt_and_no_mistake(monkeypatch):
    def guess(self, position, move):
        return -0.6 if move.code == "38" else 0.0

    monkeypatch.setattr(SearchedSolution, "quick_estimate", guess)
    text = Visitor("play", FAILS_TO_BLOCK).wait().text
    assert "Move 2: X may have gone wrong" in text
    assert "fell from +0.0 to −0.6. That is only a guess" in text
    assert "Review: 1 mistake" in text


def test_a_proven_win_that_is_let_slip_is_a_doubt():
    query = query_for(CONNECT_FOUR, opponent="human", moves="39.32.38.31.42.37.35.30.36.29")
    text = Visitor("play", query).wait().text
    assert "Move 5: O may have gone wrong by dropping into cell 42" in text
    assert "is a proven win. After this move, nothing is proven" in text


def test_a_win_whose_line_stops_short_is_not_called_endless(monkeypatch):
    whole = SearchedSolution.best_play
    monkeypatch.setattr(SearchedSolution, "best_play", lambda self, p: whole(self, p)[:1])
    text = Visitor("lookup", query_for(LARGE_GAMES["large-sliding"], moves="15.1.16.6")).text
    assert "followed this line no further" in text
    assert "for ever" not in text.partition("The rules of this game")[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["connect-four", "large-misere", "large-corrupted"])
def test_each_puzzle_is_the_win_that_it_claims(name):
    game, rules = Game(LARGE_GAMES[name]), Rules(LARGE_GAMES[name])
    solution = solve(game).with_effort(REPEATABLE_EFFORT)
    puzzles = graded_puzzles(solution, PuzzleKind.WIN)[Level.EASY]
    assert puzzles
    for position in puzzles:
        (board, turn), plies = position, solution.value(position).plies
        assert wins_within(rules, board, PLAYERS.index(turn), turn, plies)
        assert not wins_within(rules, board, PLAYERS.index(turn), turn, plies - 1)
    sheet = Visitor("worksheets", query_for(game.toml))
    assert re.fullmatch(r"Sheet 1: [1-6] puzzles?\.", sheet.said)


def test_finding_puzzles_shows_progress_and_is_done_once():
    solution, stages = solve(Game(FIVE_BY_FIVE + "missing = [1]")), []
    for _ in range(2):
        graded_puzzles(solution, PuzzleKind.WIN, lambda stage, done: stages.append(done))
    assert stages[1:]
    assert stages == sorted(set(stages))


def wins_within(rules, board, turn, winner, plies):
    if (ending := rules.ending(board, turn)) or not plies:
        return ending == winner
    later = (wins_within(rules, b, 1 - turn, winner, plies - 1) for b in rules.moves(board, turn))
    return any(later) if PLAYERS[turn] == winner else all(later)
