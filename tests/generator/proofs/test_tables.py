"""Proofs that are tables of moves: finding them, checking them, and playing by them."""

from pathlib import Path
from random import Random

import pytest

from browser_engine import Game, OxoError, load_game, solve
from browser_engine.play.opponents import careful, perfect
from browser_engine.solving import Effort, proof_name, proof_text
from generator.proofs import check_table, read_table
from generator.prover import table_of_draws, table_of_wins
from tests import large_keys, plain_solver
from tests.positions import plain

NUMERICAL = proof_text("numerical.table.proof").splitlines()


def quietly(stage, done):
    pass


def report(lines, game):
    return check_table(read_table(lines, Path("my.proof"), game), game, quietly)


def written(rows):
    return ["format 2", *(f"{at.board} {at.turn} {move.code} {gets}" for at, move, gets in rows)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", large_keys.KINDS)
def test_every_listed_win_is_a_win_and_the_checker_passes_no_other(kind):
    proven = 0
    for game in large_keys.random_games(kind, Random(5), 25):
        values = plain_solver.solve(plain_solver.Rules(game.toml))
        openings = {move: game.play(game.start, move) for move in game.moves(game.start)}
        for move, after in openings.items():
            if values[plain(after)][0] != "first":
                assert not report(written([(game.start, move, "win")]), game).is_proof
        if values[plain(game.start)][0] == "first" and openings:
            rows = table_of_wins(game, [], quietly)
            assert {values[plain(game.play(at, move))][0] for at, move, _ in rows} == {"first"}
            assert report(written(rows), game).is_proof
            proven += 1
    assert proven >= 3


def test_a_draw_is_proven_only_where_there_is_one():
    classic = load_game("classic")
    lines = written(table_of_draws(classic, quietly))
    assert "neither player can force a win" in str(report(lines, classic))
    assert "and that loses" in str(report([*lines, "O........ second 2 draw"], classic))
    with pytest.raises(OxoError, match="is no draw"):
        table_of_draws(load_game("4x3"), quietly)


@pytest.mark.parametrize("line", range(1, len(NUMERICAL), 4))
def test_a_table_with_a_line_missing_is_no_proof(line):
    assert not report(NUMERICAL[:line] + NUMERICAL[line + 1 :], load_game("numerical")).is_proof


def test_moves_that_only_go_round_are_no_proof():
    game = Game('rows = 1\ncolumns = 4\nstart = "O..X"\n[moves]\npieces = 1\nslide = "anywhere"')
    positions = plain_solver.solve(plain_solver.Rules(game.toml))
    states = [game.start._replace(board=board) for board, turn in positions if turn == 0]
    rows = [(each, game.moves(each)[0], "win") for each in states]
    assert "go round for ever" in str(report(written(rows), game))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("......... first 2n1", "has 3 fields"),
        ("........ first 2n1 win", "does not begin with a board"),
        ("......... O 2n1 win", "neither first nor second"),
        ("......... first 2n2 win", "not legal there"),
        ("......... first 2n1 draw", "claims a draw"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(line, fault):
    with pytest.raises(OxoError, match=f"Line 2 of my.proof.*{fault}"):
        report(["format 2", line], load_game("numerical"))


def test_the_commands_find_export_and_check_a_table(oxo, tmp_path):
    assert oxo("prove", "--game", "numerical").stdout.splitlines() == NUMERICAL
    oxo("export", "--game", "numerical", "--format", "proof", "--out", file := tmp_path / "n.proof")
    assert "This is a proof" in oxo("check", "--game", "numerical", file).stdout
    oxo("prove", "--game", "numerical", "--draw", "--opening", "2n1", status=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "side", "results"),
    [
        ("gobblers", "first", {"first"}),
        ("numerical", "first", {"first"}),
        ("5x5", "first", {"first", "draw"}),
        ("5x5", "second", {"second", "draw"}),
    ],
)
def test_perfect_keeps_the_result_with_no_time_to_search(id, side, results):
    game, chance = load_game(id), Random(0)
    solution = solve(game).with_effort(Effort(positions=1))
    for _ in range(6):
        position, plies = game.start, 0
        while not (outcome := game.outcome(position)):
            player = perfect if position.turn == side else careful
            position = game.play(position, chance.choice(player(solution, position)))
            assert (plies := plies + 1) < 40
        assert outcome.result in results


def test_the_openings_of_gobblers():
    game = load_game("gobblers")
    values = solve(game).with_effort(Effort(positions=1)).move_values(game.start)
    results = {(move.code[-1], value.result) for move, value in values}
    assert results == {("s", "first"), ("m", "second"), ("l", "first")}
    assert len(proof_text(proof_name(game))) < 1_000_000
