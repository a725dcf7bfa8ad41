"""Usage: python -m benchmarks [GROUP]...

OXO_BENCH_SITE names a site that is already built, for the groups that use a browser.
"""

import compileall
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.browser import (
    in_the_browser,
    large_games_in_the_browser,
    popular_games_in_the_browser,
    strategies_in_the_browser,
    wider_games_in_the_browser,
)
from benchmarks.building import building, every_page
from benchmarks.comparing import comparing
from benchmarks.estimating import estimating, sampling_edges
from benchmarks.first_visit import first_visit
from benchmarks.grading import grading
from benchmarks.large_games import large_moves, published_results
from benchmarks.own_guide import own_guide
from benchmarks.qubic import qubic
from benchmarks.solving import commands, exporting, sliding_match, solving, wider_solving
from benchmarks.strategies import strategies
from benchmarks.ultimate import ultimate
from generator.project import ENGINE, GENERATOR

_ON_THE_COMMAND_LINE = (
    solving,
    commands,
    wider_solving,
    published_results,
    large_moves,
    exporting,
    sliding_match,
    sampling_edges,
    estimating,
    grading,
    strategies,
    comparing,
    building,
    own_guide,
)
_IN_A_BROWSER = (
    first_visit,
    in_the_browser,
    wider_games_in_the_browser,
    large_games_in_the_browser,
    popular_games_in_the_browser,
    strategies_in_the_browser,
)
GROUPS = {
    g.__name__: g for g in (*_ON_THE_COMMAND_LINE, *_IN_A_BROWSER, qubic, every_page, ultimate)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"There is no group {', '.join(unknown)}. Choose from {', '.join(GROUPS)}.")
    for package in (ENGINE, GENERATOR):
        compileall.compile_dir(package, quiet=1)  # As installing does, whatever the environment.
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or GROUPS:
            os.sync()  # Otherwise one group's files are written out during the next.
            for row in GROUPS[name](Path(scratch)):
                print(row, flush=True)
