"""`oxo export`"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.stats import take_census
from generator.cli.options import PATH, game_options
from generator.cli.progress import ProgressBar, solved_in_full
from generator.data.export import FORMATS, export_rows
from generator.text_files import write_whole


@click.command()
@game_options
@click.option("--format", type=click.Choice(list(FORMATS)), default="oxo", show_default=True)
@click.option("--out", type=PATH, metavar="FILE", help="Write here, not to standard output.")
def export(game: Game, format: str, out: Path | None) -> None:
    """Write every position up to symmetry, with its result."""
    solution = solved_in_full(game)
    lines = export_rows(solution, format)
    if out is None or str(out) == "-":
        sys.stdout.buffer.writelines(map(str.encode, lines))
        return
    with ProgressBar() as bar:
        write_whole(
            out, map(str.encode, _with_progress(lines, take_census(solution).positions, bar))
        )


def _with_progress(lines: Iterable[str], total: int, bar: ProgressBar) -> Iterator[str]:
    for number, line in enumerate(lines):
        if not number % 1000:
            bar(f"Writing {total:,} positions", number / total)
        yield line
