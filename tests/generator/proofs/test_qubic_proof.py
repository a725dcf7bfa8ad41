"""`make prove` checks the whole proof. This follows all of it, and tries a part of its wins."""

from random import Random

import pytest

from browser_engine import load_game
from generator.project import ENGINE
from generator.proofs import check_proof, read_proof

PROOF = ENGINE / "games" / "qubic.proof"
PATASHNIKS_MOVES = 2_929


@pytest.mark.slow
def test_every_line_is_reached_and_a_seeded_part_of_the_forced_wins_is_found():
    proof = read_proof(PROOF.read_text().splitlines(), PROOF, load_game("qubic"))
    report = check_proof(proof, choose=lambda plays: Random(0).sample(plays, 1_000))
    assert (report.unanswered, report.unused, report.forced_wins) == (None, [], 1_000)
    assert len(proof.rows) == len(PROOF.read_bytes().splitlines()) < PATASHNIKS_MOVES


def test_export_gives_the_proof(oxo, tmp_path):
    export = "export", "--format", "proof", "--game"
    assert oxo(*export, "qubic").stdout == PROOF.read_text()
    oxo(*export, "qubic", "--out", tmp_path / "mine.proof")
    assert (tmp_path / "mine.proof").read_bytes() == PROOF.read_bytes()
    assert "No proof file comes with" in oxo(*export, "classic", status=1).stderr
