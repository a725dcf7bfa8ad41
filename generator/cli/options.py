"""Options that several commands share."""

import math
import re
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from browser_engine import game_ids, load_game
from generator.games import load_rules, warn_about

PATH = click.Path(path_type=Path, readable=False)

starts_option = click.option(
    "--starts",
    type=click.Choice(["O", "X"], case_sensitive=False),
    metavar="O|X",
    help="Which mark moved first.",
)
turn_option = click.option(
    "--turn", type=click.Choice(["first", "second"], False), help="Who is to move."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def seconds_option(default: float, help: str) -> Callable[..., Any]:
    return click.option(
        "--seconds",
        type=click.FloatRange(0, 86_400, min_open=True),
        default=default,
        show_default=True,
        callback=_checked_seconds,
        help=help,
    )


def _checked_seconds(_: click.Context, __: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("it is not a number.")
    return seconds


class BoardCommand(click.Command):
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


def game_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add `--game` and `--rules`, and pass the command the one `game` that they choose."""

    @click.option("--game", metavar="ID", help="A built-in game (see `oxo games`).")
    @click.option("--rules", type=PATH, metavar="FILE", help="A rule file, in place of --game.")
    @wraps(command)
    def with_game(game: str | None, rules: Path | None, **options: Any) -> Any:
        if game is not None and rules is not None:
            raise click.UsageError("Give --game or --rules, not both.")
        if rules is not None:
            own = load_rules(rules)
            warn_about([own], partial(click.echo, err=True))
            return command(game=own, **options)
        return command(game=load_game(game_ids()[0] if game is None else game), **options)

    return with_game
