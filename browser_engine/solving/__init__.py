"""Finds the values of positions: all at once by a sweep, or one at a time by a search."""

from .budget import DEFAULT_EFFORT, REPEATABLE_EFFORT, Budget, Effort, OutOfBudget
from .choose import (
    check_fits_browser,
    complete_solution,
    find_holding_move,
    is_searched,
    is_swept,
    plan_for,
    solution_for,
    solve,
    solve_with,
    unsolved,
)
from .proofs import (
    PROOF_DIGESTS,
    PROOF_SUFFIX,
    SHORT_WIN,
    TABLE_HEADING,
    checked_proofs,
    proof_name,
    proof_text,
)
from .search.bitboards import Bitboards, BitState, bits, index
from .search.threats import ThreatSearch
from .sight import Odds, Sight
from .sizing import estimate_positions
from .solution import CompleteSolution, Lookahead, Method, Progress, Solution
from .time_left import TimeLeft, with_time_left

__all__ = [
    "DEFAULT_EFFORT",
    "PROOF_DIGESTS",
    "PROOF_SUFFIX",
    "REPEATABLE_EFFORT",
    "SHORT_WIN",
    "TABLE_HEADING",
    "BitState",
    "Bitboards",
    "Budget",
    "CompleteSolution",
    "Effort",
    "Lookahead",
    "Method",
    "Odds",
    "OutOfBudget",
    "Progress",
    "Sight",
    "Solution",
    "ThreatSearch",
    "TimeLeft",
    "bits",
    "check_fits_browser",
    "checked_proofs",
    "complete_solution",
    "estimate_positions",
    "find_holding_move",
    "index",
    "is_searched",
    "is_swept",
    "plan_for",
    "proof_name",
    "proof_text",
    "solution_for",
    "solve",
    "solve_with",
    "unsolved",
    "with_time_left",
]
