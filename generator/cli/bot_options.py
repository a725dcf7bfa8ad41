"""The options that say how to treat somebody's bot, and the bots that a command makes with them."""

import math
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any, Self

import click

from browser_engine import Bot, BotError, Game, MoveError
from generator.bots.move_table import MoveTable
from generator.bots.program import Program
from generator.cli.options import starts_option
from generator.cli.progress import say


@dataclass
class Bots:
    """Makes bots within `with`, and ends their programs however that is left."""

    starts: str
    timeout: float
    from_zero: bool
    symmetric: bool
    _programs: list[Program] = field(default_factory=list)
    _last_move: str = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if (
            isinstance(error, BotError)
            and isinstance(error.__cause__, MoveError)
            and not self.from_zero
            and _one_more(self._last_move).strip().lower() in error.position.legal_moves
        ):
            error.reason += " If the bot numbers cells from 0, add --from-zero."
        with ExitStack() as stack:
            for program in self._programs:
                stack.callback(program.close, at_once=error is not None)

    def program(self, command: str) -> Bot:
        self._programs.append(program := Program(command, self.timeout, say))
        return lambda position: self._renumbered(program(position))

    def table(self, path: Path, game: Game) -> Bot:
        return MoveTable(path, game, say, self._renumbered, self.symmetric)

    def _renumbered(self, move: str) -> str:
        self._last_move = move
        return _one_more(move) if self.from_zero else move


def _one_more(move: str) -> str:
    return re.sub(r"\b[0-9]{1,9}", lambda number: str(int(number[0]) + 1), move)


def bot_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options, and pass the command the `bots` that they describe."""

    @starts_option
    @click.option(
        "--timeout",
        type=click.FloatRange(0, 86_400, min_open=True),
        default=10,
        show_default=True,
        metavar="SECONDS",
        help="How long a program may take over a move.",
    )
    @click.option("--from-zero", is_flag=True, help="The bot numbers the cells from 0.")
    @click.option("--symmetric", is_flag=True, help="A table has one orientation of each board.")
    @wraps(command)
    def with_bots(
        starts: str | None, timeout: float, from_zero: bool, symmetric: bool, **options: Any
    ) -> Any:
        if math.isnan(timeout):
            raise click.BadParameter("it is not a number.", param_hint="--timeout")
        return command(bots=Bots(starts or "O", timeout, from_zero, symmetric), **options)

    return with_bots
