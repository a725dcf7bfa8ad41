"""Finds the strategies that proof files hold. `generator/proofs/` checks them."""

from generator.prover.prove import PASSES, NoWinError, prove
from generator.prover.tables import table_of_draws, table_of_wins

__all__ = ["PASSES", "NoWinError", "prove", "table_of_draws", "table_of_wins"]
