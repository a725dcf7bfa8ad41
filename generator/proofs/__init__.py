"""Reads a strategy from a file, and checks that it is a proof."""

from generator.proofs.proof_file import Proof, read_lines, read_proof
from generator.proofs.report import Report, check_proof
from generator.proofs.table import check_table, is_table, read_table

__all__ = [
    "Proof",
    "Report",
    "check_proof",
    "check_table",
    "is_table",
    "read_lines",
    "read_proof",
    "read_table",
]
