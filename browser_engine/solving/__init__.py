"""Finds the values of positions: all at once by a sweep, or one at a time by a search."""

from .budget import DEFAULT_EFFORT, REPEATABLE_EFFORT, Effort
from .choose import MAX_BOARDS, MAX_BOARDS_IN_BROWSER, check_size, complete_solution, solve
from .solution import CompleteSolution, Progress, Solution

__all__ = [
    "DEFAULT_EFFORT",
    "MAX_BOARDS",
    "MAX_BOARDS_IN_BROWSER",
    "REPEATABLE_EFFORT",
    "CompleteSolution",
    "Effort",
    "Progress",
    "Solution",
    "check_size",
    "complete_solution",
    "solve",
]
