"""`oxo export`"""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import click

from browser_engine import Game, OxoError
from browser_engine.solving import proof_name, proof_text
from browser_engine.stats import take_census
from generator.cli.options import PATH, game_options
from generator.cli.progress import ProgressBar, solved_in_full
from generator.data.export import FORMATS, export_rows
from generator.data.training import training_rows
from generator.text_files import write_whole

_FORMATS = [*FORMATS, "training", "proof"]
_LINES_PER_BLOCK = 1_000


@click.command()
@game_options
@click.option("--format", type=click.Choice(_FORMATS), default="oxo", show_default=True)
@click.option("--out", type=PATH, metavar="FILE", help="Write here, not to standard output.")
def export(game: Game, format: str, out: Path | None) -> None:
    """Write every position with its result, or the proof of a game's result."""
    file = None if str(out) == "-" else out
    if format == "proof":
        _write([_proof(game).encode()], file)
        return
    solution = solved_in_full(game)
    is_training = format == "training"
    blocks = _blocks(training_rows(solution) if is_training else export_rows(solution, format))
    with ProgressBar() as bar:
        if file:
            total = solution.positions if is_training else take_census(solution).positions
            blocks = _with_progress(blocks, total, bar)
        _write(blocks, file)


def _write(blocks: Iterable[bytes], file: Path | None) -> None:
    if file:
        write_whole(file, blocks)
    else:
        sys.stdout.buffer.writelines(blocks)


def _proof(game: Game) -> str:
    if name := proof_name(game):
        return proof_text(name)
    raise OxoError(f"No proof file comes with {game.name}.")


def _blocks(lines: Iterator[str]) -> Iterator[bytes]:
    """Writing each line alone would take nearly as long as making it."""
    while block := "".join(islice(lines, _LINES_PER_BLOCK)):
        yield block.encode()


def _with_progress(blocks: Iterable[bytes], total: int, bar: ProgressBar) -> Iterator[bytes]:
    for number, block in enumerate(blocks):
        bar(f"Writing {total:,} positions", number * _LINES_PER_BLOCK / total)
        yield block
