"""`oxo lookup`"""

import json
import re

import click

from browser_engine import BoardError, Game, analyse
from browser_engine.words import quoted
from generator.cli.options import game_options, json_option
from generator.cli.progress import solved
from generator.cli.text import report


class _BoardCommand(click.Command):
    """Takes `-O-X-----` and `--X-O----` for boards, yet still refuses a misspelt option."""

    ignore_unknown_options = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = [name for parameter in self.get_params(ctx) for name in parameter.opts]
        for argument in args[: args.index("--")] if "--" in args else args:
            name = argument.partition("=")[0]
            is_word = re.fullmatch(r"--?[a-z][a-z-]*", name) and name.strip("-oxb")
            if is_word and name not in known:
                raise click.NoSuchOption(name, possibilities=known, ctx=ctx)
        return super().parse_args(ctx, args)


@click.command(cls=_BoardCommand)
@click.argument("boards", nargs=-1, metavar="BOARD...")
@game_options
@click.option("--starts", type=click.Choice(["O", "X"], False), metavar="O|X", help="Who started.")
@click.option("--turn", type=click.Choice(["first", "second"], False), help="Who is to move.")
@json_option
def lookup(
    boards: tuple[str, ...], game: Game, starts: str | None, turn: str | None, as_json: bool
) -> int:
    """Give the result of each board, and the value of every move.

    Write a board's cells in reading order, with a dot for an empty one: OO...X...
    """
    if not boards:
        raise click.UsageError("Give at least one board.")
    solved(game)
    status = 0
    for number, board in enumerate(boards):
        try:
            analysis = analyse(board, game, starts=starts, turn=turn)
        except BoardError as error:
            status = 1
            if as_json:
                click.echo(json.dumps({"input": board, "error": str(error)}))
            click.echo(f"{quoted(board)}: {error}", err=True)
        else:
            separator = "\n" if number else ""
            click.echo(json.dumps(analysis.as_json()) if as_json else separator + report(analysis))
    return status
