"""`oxo prove`"""

import sys
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.english import counted
from browser_engine.solving import is_swept
from generator import prover
from generator.cli.options import PATH, game_options
from generator.cli.progress import ProgressBar, solved_if_possible
from generator.text_files import write_whole


@click.command()
@game_options
@click.option("--out", type=PATH, metavar="FILE", help="Write here, not to standard output.")
@click.option(
    "--passes",
    type=click.IntRange(1, 20),
    default=prover.PASSES,
    show_default=True,
    help="The first finds a proof, and each of the rest looks for a smaller one.",
)
def prove(game: Game, out: Path | None, passes: int) -> None:
    """Find a strategy with which the first player always wins.

    It can be stopped at any time. Run it again, and it carries on.
    """
    # The search is slow to show that no move wins, where a full solution knows at once.
    if game.traits.is_positional and is_swept(game) and solved_if_possible(game).result != "first":
        raise prover.NoWinError(game)
    proofs = []
    with ProgressBar() as bar:
        for proof in prover.prove(game, passes, bar):
            proofs.append(proof)
            bar.say(f"Pass {len(proofs)} found a proof of {counted(len(proof), 'strategic move')}.")
    rows = [f"{board} {cell + 1}\n".encode() for board, cell in min(proofs, key=len).items()]
    if out is None or str(out) == "-":
        sys.stdout.buffer.writelines(rows)
    else:
        write_whole(out, rows)
