"""Estimates the size of a site with every page, before any is written."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from browser_engine import Analysis, Game
from browser_engine.solving import CompleteSolution, solution_for
from browser_engine.stats import take_census
from browser_engine.view import Links, render_position
from generator.errors import BuildError

_FRAME = 11_000
"""The bytes that each page takes on disk besides its position: the shell, and half a block."""
_REST_OF_SITE = 150_000_000
_GITHUB_PAGES = 1_000_000_000


def check_disk_space(games: Sequence[Game], site: Path, say: Callable[[str], None]) -> None:
    """State the size, and refuse if the disk cannot hold it."""
    complete = [each for each in map(solution_for, games) if isinstance(each, CompleteSolution)]
    pages = sum(take_census(solution).positions for solution in complete)
    size = _REST_OF_SITE + sum(take_census(each).positions * _mean_page(each) for each in complete)
    too_large = ", which is more than GitHub Pages allows" if size > _GITHUB_PAGES else ""
    say(f"Every position makes {pages:,} pages: about {size / 1e9:.1f} GB{too_large}.")
    free = shutil.disk_usage(next(path for path in (site, *site.parents) if path.exists())).free
    if size > free:
        raise BuildError(
            f"The disk has only {free / 1e9:.1f} GB free. Make room, or name fewer games."
        )


def _mean_page(solution: CompleteSolution) -> float:
    """From one position of each value, weighted by how many have that value."""
    links, total = Links(solution, "../../"), 0
    for value, count in solution.counts.items():
        if position := next(solution.positions_of(value), None):
            analysis = Analysis.of(position, solution.game, solution)
            total += count * len(render_position(analysis, links))
    return _FRAME + total / solution.positions
