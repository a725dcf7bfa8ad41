"""Compares games, and every combination of some changes to their rules."""

from generator.comparing.measuring import Record, compare
from generator.comparing.tables import MEASURES, as_csv, as_rows, explanations, sorted_by
from generator.comparing.variants import Variant, Varying, idle_keys, read_varying, variants_of

__all__ = [
    "MEASURES",
    "Record",
    "Variant",
    "Varying",
    "as_csv",
    "as_rows",
    "compare",
    "explanations",
    "idle_keys",
    "read_varying",
    "sorted_by",
    "variants_of",
]
