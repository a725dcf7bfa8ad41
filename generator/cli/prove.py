"""`oxo prove`"""

import sys
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.analysis import Reading, read_move
from browser_engine.english import counted
from browser_engine.solving import TABLE_HEADING, is_searched, is_swept
from browser_engine.text import names_of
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
@click.option(
    "--opening",
    "openings",
    multiple=True,
    metavar="MOVE",
    help="Prove who wins after this first move. It may be given several times.",
)
@click.option("--draw", is_flag=True, help="Prove that neither player can force a win.")
def prove(game: Game, out: Path | None, passes: int, openings: tuple[str, ...], draw: bool) -> None:
    """Find a strategy with which the first player always wins.

    A search by threats can be stopped at any time. Run it again, and it carries on.
    """
    if draw and openings:
        raise click.UsageError("Give --draw or --opening, not both.")
    # The search is slow to show that no move wins, where a full solution knows at once.
    may_be_solved = is_swept(game) if game.traits.is_positional else not is_searched(game)
    if may_be_solved and not (draw or openings) and solved_if_possible(game).result != "first":
        raise prover.NoWinError(game)
    with ProgressBar() as bar:
        if game.traits.is_positional and not (draw or openings):
            lines = _by_threats(game, passes, bar)
        else:
            lines = _as_a_table(game, openings, draw, bar)
    rows = [f"{line}\n".encode() for line in lines]
    if out is None or str(out) == "-":
        sys.stdout.buffer.writelines(rows)
    else:
        write_whole(out, rows)


def _by_threats(game: Game, passes: int, bar: ProgressBar) -> list[str]:
    proofs = []
    for proof in prover.prove(game, passes, bar):
        proofs.append(proof)
        bar.say(f"Pass {len(proofs)} found a proof of {counted(len(proof), 'strategic move')}.")
    return [f"{board} {cell + 1}" for board, cell in min(proofs, key=len).items()]


def _as_a_table(game: Game, openings: tuple[str, ...], draw: bool, bar: ProgressBar) -> list[str]:
    moves = [read_move(code, Reading(game.start, names_of(game))) for code in openings]
    rows = prover.table_of_draws(game, bar) if draw else prover.table_of_wins(game, moves, bar)
    bar.say(f"Found a proof of {counted(len(rows), 'listed move')}.")
    return [TABLE_HEADING, *(f"{at.board} {at.turn} {move.code} {gets}" for at, move, gets in rows)]
