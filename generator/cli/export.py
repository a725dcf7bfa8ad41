"""`oxo export`"""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.stats import take_census
from generator.cli.options import PATH, game_options
from generator.cli.progress import ProgressBar, solved_in_full
from generator.data.export import FORMATS, export_rows
from generator.text_files import write_whole

_LINES_PER_BLOCK = 1_000


@click.command()
@game_options
@click.option("--format", type=click.Choice(list(FORMATS)), default="oxo", show_default=True)
@click.option("--out", type=PATH, metavar="FILE", help="Write here, not to standard output.")
def export(game: Game, format: str, out: Path | None) -> None:
    """Write every position up to symmetry, with its result."""
    solution = solved_in_full(game)
    lines = export_rows(solution, format)
    if out is None or str(out) == "-":
        sys.stdout.buffer.writelines(_blocks(lines))
        return
    with ProgressBar() as bar:
        write_whole(out, _with_progress(_blocks(lines), take_census(solution).positions, bar))


def _blocks(lines: Iterator[str]) -> Iterator[bytes]:
    """Writing each line alone would take nearly as long as making it."""
    while block := "".join(islice(lines, _LINES_PER_BLOCK)):
        yield block.encode()


def _with_progress(blocks: Iterable[bytes], total: int, bar: ProgressBar) -> Iterator[bytes]:
    for number, block in enumerate(blocks):
        bar(f"Writing {total:,} positions", number * _LINES_PER_BLOCK / total)
        yield block
