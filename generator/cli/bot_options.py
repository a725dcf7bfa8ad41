"""The options that say how to treat somebody's bot, and the bots that a command makes with them."""

import math
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any, Self

import click

from browser_engine import Bot, BotError, Game, MoveError, Position
from browser_engine.api import GapError, moves_meant
from generator.bots.function import BOARD_FORMS, function_program, returned
from generator.bots.move_table import FROM_ZERO, MoveTable
from generator.bots.program import Program
from generator.cli.options import starts_option
from generator.cli.progress import say

_OWN_OPTIONS = "timeout", "from_zero", "symmetric", "board_as", "interpreter", "missing"


@dataclass
class Bots:
    """Makes bots within `with`, and ends their programs however that is left."""

    given_starts: str | None
    timeout: float
    from_zero: bool
    symmetric: bool
    board_as: str
    interpreter: str | None
    missing: str
    gaps: dict[Position, GapError] = field(default_factory=dict)
    """The positions that a table was asked about, and has nothing for."""
    _programs: list[Program] = field(default_factory=list)
    _tables_starter: str | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with ExitStack() as stack:
            for program in self._programs:
                stack.callback(program.close, at_once=error is not None)

    @property
    def starts(self) -> str:
        return self.given_starts or self._tables_starter or "O"

    def program(self, command: str) -> Bot:
        self._programs.append(program := Program(command, self.timeout, say))
        return lambda position: self._moves(program(position), position)

    def function(self, source: str) -> Bot:
        program = function_program(source, self.board_as, self.interpreter, self.timeout, say)
        self._programs.append(program)
        return lambda position: self._moves(returned(program(position), position), position)

    def table(self, path: Path, game: Game) -> Bot:
        is_own_view = self.board_as == "numbers"
        table = MoveTable(path, game, say, self.from_zero, self.symmetric, is_own_view)
        self._tables_starter = table.starter
        if notice := self._how_read(table, game, is_own_view):
            say(notice)

        def bot(position: Position) -> list[str]:
            try:
                return table(position)
            except GapError as gap:
                self.gaps[position] = gap
                if self.missing == "any":
                    return position.legal_moves
                raise

        return bot

    def _how_read(self, table: MoveTable, game: Game, is_own_view: bool) -> str:
        sentences = [table.file.how_read]
        if table.file.is_in_numbers and not is_own_view and game.owns_marks:
            sentences.append(
                f"In its boards 1 is taken as X, and -1 or 2 as O, and {self.starts} starts. If 1 "
                "is always the player to move, add --board-as numbers."
            )
        elif not self.given_starts and self.starts != "O":
            sentences.append(f"In its boards, {self.starts} starts.")
        if not (self.given_starts or table.starter or is_own_view) and game.owns_marks:
            sentences.append("Its boards do not show who starts. If X does, add --starts X.")
        return " ".join(filter(None, sentences))

    def _moves(self, answer: object, position: Position) -> list[str]:
        try:
            return _legal_moves(answer, position, self.from_zero)
        except MoveError as error:
            reason = str(error)
            with suppress(MoveError):
                if not self.from_zero and _legal_moves(answer, position, from_zero=True):
                    reason += f" {FROM_ZERO}"
            raise BotError(position, reason) from error


def _legal_moves(answer: object, position: Position, from_zero: bool) -> list[str]:
    moves = moves_meant(answer, position, from_zero)
    for move in moves:
        position.play(move)
    return moves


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
    @click.option(
        "--board-as",
        type=click.Choice(list(BOARD_FORMS)),
        default="string",
        show_default=True,
        help="How a function takes the board. With numbers, 1 is the bot's piece, in a table too.",
    )
    @click.option("--interpreter", metavar="PROGRAM", help="The Python or Node for a function.")
    @click.option(
        "--missing",
        type=click.Choice(["stop", "any"]),
        default="stop",
        show_default=True,
        help="Where a table has nothing: follow that line no further, or take any move.",
    )
    @wraps(command)
    def with_bots(starts: str | None, **options: Any) -> Any:
        if math.isnan(options["timeout"]):
            raise click.BadParameter("it is not a number.", param_hint="--timeout")
        own = {name: options.pop(name) for name in _OWN_OPTIONS}
        return command(bots=Bots(starts, **own), **options)

    return with_bots
