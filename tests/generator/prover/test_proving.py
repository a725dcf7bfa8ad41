import os
import signal
import sqlite3
import time
from contextlib import closing, suppress
from random import Random

import pytest

from browser_engine import Game, OxoError, load_game, solve
from browser_engine.model import Player, State
from browser_engine.solving import Bitboards, bits, index
from generator.proofs import check_proof, read_proof
from generator.prover import prove
from generator.prover.boards import BoardNumbers
from generator.prover.defences import DefenceFinder, RefutedError
from generator.prover.journal import journal_path
from generator.prover.moves import MoveLister
from generator.site import workers
from tests import plain_solver
from tests.conftest import running_oxo
from tests.plain_proofs import PlainProofs, as_text, empty_cells, put, random_game

WON = random_game(4)


@pytest.fixture(autouse=True)
def own_cache_and_one_core(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_POOL", 1_000)
    monkeypatch.setenv("OXO_CACHE_DIR", str(tmp_path / "cache"))


def proofs(game, passes=2):
    return list(prove(game, passes, lambda stage, done: None))


def passes_the_checker(game, proof, folder):
    report = check_proof(read_proof(as_text(proof).splitlines(), folder / "found.proof", game))
    return (report.unanswered, report.unused) == (None, [])


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "columns = 4",
        "wrap = true",
        "in_a_row = 2",
        "rows = 1\ncolumns = 3\nin_a_row = 2",
        "rows = 1\ncolumns = 7",
        "rows = 2\ncolumns = 4",
        "diagonals = false",
        "missing = [2]",
        "columns = 4\nmissing = [1]",
        "in_a_row = 2\nmissing = [2, 5]",
        "lines = [[1, 2], [3, 4, 5], [3, 6, 7]]",
        "lines = [[1, 2], [1, 4, 5], [4, 6, 7], [4, 8, 9]]",
    ],
)
def test_a_game_is_proven_only_if_the_plain_solver_says_it_is_won(rules, tmp_path):
    game, plain = Game(rules), plain_solver.Rules(rules)
    won = plain_solver.solve(plain)[plain.start][0] if game.topology.size < 10 else "first"
    assert solve(game).result == won
    if won == "first":
        assert all(passes_the_checker(game, proof, tmp_path) for proof in proofs(game))
    else:
        with pytest.raises(OxoError, match="cannot force a win"):
            proofs(game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_games_with_random_holes_are_proven_as_the_plain_solver_says(seed, tmp_path):
    rules = f"columns = 4\nmissing = {sorted(Random(seed).sample(range(1, 13), 3))}"
    game, plain = Game(rules), plain_solver.Rules(rules)
    if plain_solver.solve(plain)[plain.start][0] == "first":
        assert all(passes_the_checker(game, proof, tmp_path) for proof in proofs(game))
    else:
        with pytest.raises(OxoError, match="cannot force a win"):
            proofs(game)
        openings = [{"." * 12: cell} for cell in game.topology.cells]
        assert not any(passes_the_checker(game, each, tmp_path) for each in openings)


@pytest.mark.parametrize("row", ["......... 2", "XO....... 5"])
def test_a_proof_cannot_use_a_missing_cell(row, tmp_path):
    (file := tmp_path / "my.proof").write_text(row)
    with pytest.raises(OxoError, match="uses cell 2, which is missing"):
        read_proof(file.read_text().splitlines(), file, Game("missing = [2]"))


def test_games_with_random_lines_are_proven_as_the_full_solution_says(tmp_path):
    sizes = []
    for game in (random_game(seed, 3, 3, lines=20) for seed in range(20)):
        found = []
        with suppress(OxoError):
            found = proofs(game)
        assert bool(found) == (solve(game).result == "first")
        assert all(passes_the_checker(game, proof, tmp_path) for proof in found)
        sizes.append(len(found[-1]) if found else 0)
    assert 0 in sizes
    assert max(sizes) > 5


def test_a_proof_is_smaller_than_the_quickest_wins_would_make_it():
    plain, proof = PlainProofs(WON), proofs(WON)[-1]
    assert plain.is_proof(proof)
    assert len(proof) < len(plain.best_strategy())


def plain_defences(plain, board):
    """Every reply is tried. None if X can win or draw."""
    found = set()
    if "." not in board or plain.wins(board, "X"):
        return None
    for after in (put(board, cell, "X") for cell in empty_cells(board)):
        if plain.wins(after, "O"):
            continue
        if blocks := plain.wins(after, "X"):
            if (later := plain_defences(plain, put(after, min(blocks), "O"))) is None:
                return None
            found |= later
        elif not plain.has_forced_win(after):
            found.add(after)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_the_masks_hide_no_defence(seed):
    game, chance, counts = random_game(seed), Random(seed), set()
    plain, bitboards = PlainProofs(game), Bitboards(game)
    finder = DefenceFinder(bitboards)
    for _ in range(40):
        board = game.start.board
        for ply, cell in enumerate(chance.sample(range(12), chance.choice((3, 5)))):
            board = put(board, cell, "OX"[ply % 2])
        noughts = sum(1 << cell for cell, piece in enumerate(board) if piece == "O")
        found = None
        with suppress(RefutedError):
            defences = finder.defences(bitboards.state(State(board, Player.SECOND)), noughts)
            found = {board_of(defence) for defence in defences}
        assert found == plain_defences(plain, board)
        counts.add(len(found or ()))
    assert len(counts) > 3


def board_of(defence):
    pieces = dict.fromkeys(map(index, bits(defence.state.empty)), ".")
    pieces |= dict.fromkeys(map(index, bits(defence.noughts)), "O")
    return "".join(pieces.get(cell, "X") for cell in range(12))


def test_qubic_has_two_openings_and_twelve_replies_to_a_corner():
    numbers, cells = BoardNumbers(Bitboards(load_game("qubic"))), (1 << 64) - 1
    assert len({numbers.number(cell, cells ^ cell) for cell in bits(cells)}) == 2
    assert len({numbers.number(1, cells ^ 1 ^ cell) for cell in bits(cells ^ 1)}) == 12


def test_a_run_stopped_anywhere_asks_nothing_twice_and_finds_the_same_proof(monkeypatch):
    asked, answer = [], MoveLister.answer
    monkeypatch.setattr(MoveLister, "answer", lambda *each: asked.append(each[1]) or answer(*each))
    expected, unbroken = proofs(WON), asked.copy()
    journal_path(WON).unlink()
    asked.clear()

    def stop_after_some_work(stage, done):
        if done:
            raise KeyboardInterrupt

    for _ in unbroken:
        with pytest.raises(KeyboardInterrupt):
            list(prove(WON, 2, stop_after_some_work))
    assert (proofs(WON), asked) == (expected, unbroken)
    assert len(asked) > 10


@pytest.mark.slow
def test_the_number_of_cores_changes_nothing(monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_POOL", 4)
    found = []
    for cores in ({0}, {0, 1, 2}):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, cores=cores: cores, raising=False)
        found.append(list(proofs(WON, passes=1)[0].items()))
        journal_path(WON).unlink()
    assert found[0] == found[1]


@pytest.mark.slow
def test_a_killed_run_keeps_its_work(tmp_path):
    def answers():
        with suppress(sqlite3.Error), closing(sqlite3.connect(journal)) as database:
            return database.execute("SELECT * FROM answers").fetchall()
        return []

    journal, kept = journal_path(load_game("qubic")), []
    for _ in range(2):
        with running_oxo("prove", "--game", "qubic", cwd=tmp_path) as process:
            while len(seen := answers()) <= len(kept):
                assert process.poll() is None
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGKILL)
        assert answers()[: len(seen)] == seen
        assert seen[: len(kept)] == kept
        kept = answers()


@pytest.mark.slow
def test_the_command_writes_a_proof_that_oxo_check_accepts(oxo, tmp_path):
    assert oxo("prove", "--game", "cube").stdout == "." * 27 + " 14\n"
    oxo("prove", "--game", "4x3", "--out", tmp_path / "my.proof")
    checked = oxo("check", "--game", "4x3", "--format", "proof", tmp_path / "my.proof")
    assert "This is a proof" in checked.stdout
    drawn = oxo("prove", "--game", "4x4", "--out", tmp_path / "my.proof", status=1)
    assert "cannot force a win" in drawn.stderr
    assert (tmp_path / "my.proof").read_text().startswith("." * 12)


@pytest.mark.slow
def test_the_command_proves_a_flat_game_that_is_too_large_to_solve(oxo, tmp_path):
    (tmp_path / "six.toml").write_text("rows = 6\ncolumns = 6\nin_a_row = 4")
    oxo("prove", "--rules", "six.toml", "--passes", 1, "--out", "six.proof", cwd=tmp_path)
    checked = oxo("check", "--rules", "six.toml", "--format", "proof", "six.proof", cwd=tmp_path)
    assert "This is a proof" in checked.stdout


@pytest.mark.parametrize("game", ["wild", "connect-three", "achi"])
def test_a_game_that_threats_do_not_suit_is_proven_by_a_table(oxo, game):
    table = oxo("prove", "--game", game).stdout
    checked = oxo("check", "--game", game, "--format", "proof", "-", input=table)
    assert "This is a proof" in checked.stdout


def test_a_damaged_journal_is_named():
    proofs(WON)
    journal_path(WON).write_text("not a database, whatever its name says")
    with pytest.raises(OxoError, match=f"{journal_path(WON).name}.*Delete that file"):
        proofs(WON)
