import random

import pytest

from browser_engine import BoardError, Game, analyse, load_game, solve
from browser_engine.play.opponents import careful, perfect
from browser_engine.solving import Bitboards, Effort
from browser_engine.solving.budget import Budget
from browser_engine.solving.search.solution import SearchedSolution
from browser_engine.solving.search.threats import ThreatSearch
from browser_engine.stats import play_games
from tests import plain_solver
from tests.figures import FIGURES
from tests.plain_search import PlainGame
from tests.positions import o_started, position_of

CUBE, QUBIC = load_game("cube"), load_game("qubic")
PLAIN_CUBE, PLAIN_QUBIC = PlainGame(3), PlainGame(4)
EFFORT = Effort(positions=30_000)
PLAYER = {"O": "first", "X": "second"}


def random_board(plain, chance, plies):
    """An unfinished board, by moves that avoid making a line."""
    board = "." * len(plain.others)
    for _ in range(plies):
        wins = plain.winning_cells(board, plain.mover(board))
        cells = [cell for cell in plain.sensible(board) if cell not in wins]
        if len(cells) < 1 or board.count(".") < 2:
            break
        board = plain.put(board, chance.choice(cells))
    return board


def test_lines_and_symmetries():
    assert (len(CUBE.lines), len(QUBIC.lines)) == (49, 76)
    assert set(map(frozenset, QUBIC.lines)) == set(PLAIN_QUBIC.lines)
    assert len(Bitboards(QUBIC).symmetries) == 192


def test_the_centre_wins_the_tesseract():
    game = load_game("tesseract")
    start = analyse("." * 81, game)
    assert (len(game.lines), (start.result, start.plies)) == (272, FIGURES["tesseract"].start)
    assert start.solution.best_move(game.start).code == "41"


def test_the_centre_wins_the_cube_and_every_other_opening_loses():
    start = analyse("." * 27, CUBE)
    assert (start.result, start.plies) == FIGURES["cube"].start
    assert [move.cell for move in start.moves if move.result == "first"] == [14]
    for board, value in FIGURES["cube"].openings.items():
        assert solve(CUBE).value(o_started(board)) == value


@pytest.mark.parametrize("plies", [2, 3, 4, 5, 6, 8, 11])
def test_every_move_in_the_cube_agrees_with_the_plain_search(plies):
    chance = random.Random(plies)
    for _ in range(2 if plies < 4 else 12):
        analysis = analyse(random_board(PLAIN_CUBE, chance, plies), CUBE)
        for move in analysis.moves:
            winner, distance = PLAIN_CUBE.move_value(analysis.board, move.cell - 1)
            assert (move.result, move.plies) == (PLAYER[winner], distance)
        assert analysis.moves[0].value == analysis.value
        assert len(analysis.best_line) == analysis.plies
        assert analysis.play_ends
        assert all(move.reason for move in analysis.moves)


@pytest.mark.parametrize(
    "toml",
    [
        "layers = 2\nrows = 2\ncolumns = 3",
        "layers = 2\nrows = 1\ncolumns = 5\nextra_lines = [[1, 2, 6, 7], [1, 2, 3, 8], [5, 10]]",
    ],
)
@pytest.mark.slow
def test_the_search_agrees_with_the_plain_solver_where_there_are_draws(toml):
    values = plain_solver.solve(plain_solver.Rules(toml))
    solution = SearchedSolution(Game(toml), EFFORT)
    for board, turn in random.Random(0).sample(sorted(values), 400):
        assert solution.value(position_of(board, turn)) == values[board, turn]
    for _ in range(2000):
        board = "".join(random.Random(_).choices(".OX", k=len(board)))
        assert solution.reaches(position_of(board, _ % 2)) == ((board, _ % 2) in values)


@pytest.mark.slow
def test_every_reported_qubic_result_is_a_proof():
    solution, chance, proofs, answered = solve(QUBIC).with_effort(EFFORT), random.Random(0), 0, 0
    for _ in range(60):
        board = random_board(PLAIN_QUBIC, chance, chance.randrange(8, 30))
        position, mover = o_started(board), PLAIN_QUBIC.mover(board)
        for move, value in solution.move_values(position):
            if value.winner is None:
                continue
            line = [move.cell, *(each.cell for each, _ in solution.play_after(position, move))]
            assert (value.result == PLAYER[mover]) == bool(len(line) % 2)
            assert value.plies in (None, len(line))
            after = PLAIN_QUBIC.put(board, line[0])
            if value.result == PLAYER[mover]:
                forced = PLAIN_QUBIC.is_forced_win(board, line)
                assert forced or PLAIN_QUBIC.loses_within(after, len(line) // 2)
            else:
                forced = PLAIN_QUBIC.is_forced_win(after, line[1:])
                assert forced or PLAIN_QUBIC.wins_within(after, len(line) // 2)
            proofs += 1
            answered += len(line) > 8
    assert proofs > 500
    assert answered > 20


def test_the_checker_rejects_what_is_no_proof():
    board = "OO.." + "." * 12 + "XX.." + "." * 44
    assert not PLAIN_QUBIC.is_forced_win(board, [2, 40, 3])
    assert not PLAIN_QUBIC.is_forced_win(board, [2, 3, 4])


@pytest.mark.slow
def test_the_threat_search_misses_no_forced_win_even_through_counter_threats():
    plain, bitboards, chance = PLAIN_QUBIC, Bitboards(QUBIC), random.Random(1)

    def has_forced_win(board):
        mark = plain.mover(board)
        if plain.winning_cells(board, mark):
            return True
        for after in (plain.put(board, cell) for cell in plain.sensible(board)):
            threats = plain.winning_cells(after, mark)
            answerable = threats and not plain.winning_cells(after, plain.mover(after))
            if answerable and has_forced_win(plain.put(after, threats[0])):
                return True
        return False

    found = []
    for _ in range(40):
        board = random_board(plain, chance, chance.randrange(8, 14))
        line = ThreatSearch(bitboards, Budget(Effort())).forced_win(
            bitboards.state(o_started(board))
        )
        found.append(bool(line))
        assert bool(line) == has_forced_win(board)
    assert 5 < sum(found) < 35


def test_what_is_not_proven_is_unknown_and_no_move_is_called_best():
    record = analyse(".OX" + "." * 61, QUBIC).as_json()
    assert (record["result"], record["plies"], record["line"]) == ("unknown", None, [])
    assert {(move["result"], move["best"]) for move in record["moves"]} == {("unknown", False)}


def test_a_search_that_runs_out_says_unknown():
    board = o_started("O..O" + "." * 8 + "O" + "." * 8 + "X....X" + "." * 15 + "X" + "." * 21)
    assert SearchedSolution(QUBIC, EFFORT).value(board).result == "first"
    assert SearchedSolution(QUBIC, Effort(positions=1)).value(board).result == "unknown"


@pytest.mark.slow
def test_the_opponent_beats_careful_from_either_side():
    solution = solve(QUBIC).with_effort(EFFORT)
    assert list(play_games(solution, perfect, careful, 3, seed=0)) == ["first"] * 3
    assert list(play_games(solution, careful, perfect, 3, seed=0)) == ["second"] * 3


def test_a_board_on_which_play_went_on_is_refused():
    with pytest.raises(BoardError, match="Play went on"):
        analyse("OOO...OOO" + "XX.X.X.X." + "." * 9, CUBE)


@pytest.mark.slow
def test_a_designers_3d_game_is_searched_whatever_its_endings():
    assert solve(Game("layers = 3\ncolumns = 4")).result == "first"
    misere = Game('layers = 3\n[endings]\nline = "mark loses"')
    completing = analyse("OO.XX" + "." * 22, misere, seconds=0.1).moves[-1]
    assert (completing.cell, completing.result, completing.plies) == (3, "second", 1)


def test_a_win_of_unproven_length_singles_out_only_its_proof():
    board = "OX................................OOX.X.......X..XO...O........."
    record = analyse(board, QUBIC).as_json()
    assert (record["result"], record["plies"]) == ("first", None)
    assert [move["cell"] for move in record["moves"] if move["best"]] == record["line"][:1]
    assert record["moves"][0]["best"]
