import hashlib
from random import Random

import pytest

from browser_engine import Game, analyse, load_game, solve
from browser_engine.analysis import analyse_moves
from browser_engine.play import PuzzleKind, graded_puzzles
from browser_engine.play.opponents import careful, perfect
from browser_engine.solving import REPEATABLE_EFFORT, Effort, checked_proofs, proof_name, proof_text
from browser_engine.solving.search.bitboards import Bitboards, index
from browser_engine.solving.search.proven_solution import ProvenSolution
from browser_engine.solving.search.stored_strategy import StoredStrategy
from generator.project import ENGINE
from tests.plain_proofs import PlainProofs, as_text, empty_cells, put, random_game
from tests.plain_search import PlainGame
from tests.positions import o_started

QUBIC, PLAIN = load_game("qubic"), PlainGame(4)
NO_TIME = Effort(seconds=0)


def stubborn(solution, position):
    """Blocks if it must, and otherwise makes a threat or a move that the proof has to list."""
    safe = careful(solution, position)
    toughest = solution.strategy.defences(position)[:6]
    return [move for move in safe if 1 << move.cell in toughest] or safe


def game_against(defender, seed):
    """Every position of a game in which Perfect moves first, with no time to search."""
    solution, chance, positions = solve(QUBIC).with_effort(NO_TIME), Random(seed), [QUBIC.start]
    while not QUBIC.outcome(now := positions[-1]):
        player = perfect if now.turn == "first" else defender
        positions.append(QUBIC.play(now, chance.choice(player(solution, now))))
    return positions


def test_each_proof_is_the_one_that_was_last_checked_in_full():
    files = (ENGINE / "games").glob("*.proof")
    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    assert digests == checked_proofs(), "Run `make prove`."
    assert "qubic.proof" in digests


def test_a_proof_goes_with_the_rules_and_not_the_name():
    assert solve(Game("layers = 4\nrows = 4\ncolumns = 4\nin_a_row = 4", "mine")).result == "first"
    for change in ("diagonals = false", "extra_lines = [[1, 2, 5, 6]]"):
        namesake = Game(QUBIC.toml + change, "qubic")
        assert proof_name(namesake) is None
        assert solve(namesake).with_effort(NO_TIME).result == "unknown"


@pytest.mark.parametrize("seed", [4, 7])
def test_in_a_small_game_it_wins_every_game_and_claims_only_wins(seed):
    game = random_game(seed)
    plain, solution = PlainProofs(game), solve(game)
    strategy = StoredStrategy(Bitboards(game), lambda: as_text(plain.best_strategy()))

    def wins(board):
        if plain.wins(board, "O"):
            return True
        after = put(board, index(strategy.plans(o_started(board))[0][0]), "O")
        assert strategy.plans(o_started(after))
        assert not plain.wins(after, "X")
        return "." in after and all(wins(put(after, cell, "X")) for cell in empty_cells(after))

    assert wins(game.start.board)
    chance, claims = Random(seed), []
    for _ in range(500):
        board = game.start.board
        for ply, cell in enumerate(chance.sample(range(12), chance.randrange(7))):
            board = put(board, cell, "OX"[ply % 2])
        if strategy.plans(o_started(board)):
            claims.append(solution.value(o_started(board)).result)
    assert set(claims) == {"first"}
    assert 50 < len(claims) < 400


@pytest.mark.slow
@pytest.mark.parametrize("defender", [careful, stubborn])
def test_perfect_wins_with_no_time_and_knows_it_at_every_move(defender):
    solution = solve(QUBIC).with_effort(NO_TIME)
    for seed in range(12):
        positions = game_against(defender, seed)
        assert {solution.value(each).result for each in positions} == {"first"}


@pytest.mark.slow
def test_a_forced_win_only_gets_shorter_and_is_picked_up_with_no_memory():
    long_wins = 0
    for seed in range(6):
        left = []
        for each in game_against(stubborn, seed)[:-3:2]:
            fresh = ProvenSolution(QUBIC, lambda: proof_text("qubic.proof"), NO_TIME)
            plan = [index(cell) for cell in fresh.strategy.plans(each)[0]]
            if left or len(plan) > 1:
                assert PLAIN.is_forced_win(each.board, plan)
                left.append(len(plan))
        assert left == sorted(set(left), reverse=True)
        long_wins += len(left) > 3
    assert long_wins


@pytest.mark.parametrize("starts", ["O", "X"])
def test_a_position_is_won_in_any_orientation_with_either_mark_starting(starts):
    chance, symmetries = Random(0), Bitboards(QUBIC).symmetries
    for each in game_against(stubborn, 1)[:14]:
        board = "".join(each.board[cell] for cell in chance.choice(symmetries))
        board = board if starts == "O" else QUBIC.pieces.swap_marks(board)
        assert analyse(board, QUBIC, starts=starts, seconds=0).result == "first"


def test_the_strong_cells_win_and_the_other_openings_are_unknown():
    start = analyse("." * 64, QUBIC)
    assert (start.result, start.plies) == ("first", None)
    strong = [cell + 1 for cell in range(64) if len(PLAIN.others[cell]) == 7]
    assert [move.cell for move in start.moves if move.result == "first"] == strong
    assert {move.result for move in start.moves} == {"first", "unknown"}
    assert analyse_moves("2", QUBIC).result == "unknown"


def test_the_player_to_move_matters():
    assert solve(QUBIC).value(QUBIC.start.passed).result == "unknown"


@pytest.mark.slow
@pytest.mark.parametrize("effort", [NO_TIME, REPEATABLE_EFFORT])
def test_the_value_the_moves_and_the_line_agree(effort):
    solution = solve(QUBIC).with_effort(effort)
    for each in game_against(stubborn, 2)[:-1]:
        value, values = solution.value(each), dict(solution.move_values(each))
        played = solution.best_play(each)
        assert played[0][0] == solution.best_move(each)
        assert values[played[0][0]] == value
        assert value.plies in (None, len(played))
        assert QUBIC.outcome(played[-1][1]).result == "first"
        if each.turn == "second":
            assert {value.result for value in values.values()} == {"first"}
            for move in list(values)[::9]:
                line = solution.play_after(each, move)
                assert [line[0][0]] == solution.refutations(each, move)
                assert QUBIC.outcome(line[-1][1]).result == "first"


def test_a_shortest_win_is_still_proven_within_the_strategy():
    last_moves = game_against(careful, 0)[-4]
    assert solve(QUBIC).with_effort(REPEATABLE_EFFORT).value(last_moves) == ("first", 3)


@pytest.mark.slow
def test_no_puzzle_asks_for_a_strategic_move():
    solution = solve(QUBIC).with_effort(REPEATABLE_EFFORT)
    for puzzles in graded_puzzles(solution, PuzzleKind.WIN).values():
        assert puzzles
        assert not any(map(solution.rests_on_proof, puzzles))
