"""`oxo check`"""

from collections import Counter
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.english import listed
from browser_engine.model import Mark
from browser_engine.stats import take_census
from generator.cli.options import PATH, game_options, starts_option
from generator.cli.progress import say, solved_in_full
from generator.data.check import FindingKind, check_rows
from generator.data.rows import read_rows
from generator.text_files import open_text


@click.command()
@click.argument("file", type=PATH)
@game_options
@starts_option
def check(file: Path, game: Game, starts: str | None) -> int:
    """Compare a data file with the solver.

    Reports each wrong, duplicate or impossible row by line number, then any missing positions.
    """
    found: Counter[FindingKind] = Counter()
    with open_text(file) as text:
        solution = solved_in_full(game)
        for finding in check_rows(
            read_rows(text, game, say), game, solution, Mark(starts or Mark.NOUGHT)
        ):
            found[finding.kind] += 1
            print(finding)
    if found:
        say(f"Found {listed(f'{count:,} {kind}' for kind, count in found.items())}.")
        return 1
    print(f"All {take_census(solution).positions:,} positions are there, and correct.")
    return 0
