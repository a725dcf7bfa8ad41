"""Shows progress on standard error, once work has gone on for long enough to need it."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TYPE_CHECKING, Self

import click

from browser_engine import Game, Solution
from browser_engine.solving import (
    CompleteSolution,
    TimeLeft,
    complete_solution,
    plan_for,
    solution_for,
    solve,
)

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5
"""Seconds before anything is shown."""
_BETWEEN_LINES = 5
_MUCH_MEMORY = 300
"""In megabytes."""


class ProgressBar:
    """A bar on a terminal, and otherwise a line for each stage and every few seconds."""

    def __init__(self) -> None:
        self._started = self._said_at = time.monotonic()
        self._display: Progress | None = None
        self._stage = self._line = ""
        self._time_left = TimeLeft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._display:
            self._display.stop()

    def __call__(self, stage: str, done: float) -> None:
        text = self._time_left.added_to(stage, done)
        if time.monotonic() - self._started < _PATIENCE:
            return
        if sys.stderr.isatty():
            self._display = self._display or _start_display()
            self._display.update(self._display.task_ids[0], description=text, completed=done)
        elif text != self._line and not self._is_too_soon_for(stage):
            self.say(text)
            self._stage, self._line, self._said_at = stage, text, time.monotonic()

    def _is_too_soon_for(self, stage: str) -> bool:
        """Whether it is the last line with other figures, which would crowd a log."""
        is_alike = re.sub(r"[\d,]", "", stage) == re.sub(r"[\d,]", "", self._stage)
        return is_alike and time.monotonic() - self._said_at < _BETWEEN_LINES

    def say(self, message: str) -> None:
        if self._display:
            self._display.console.print(message, markup=False, highlight=False)
        else:
            say(message)


@contextmanager
def searching(seconds: float) -> Iterator[None]:
    """Shows progress by the clock, as a search cannot tell how near it is to a proof."""
    began, is_over = time.monotonic(), Event()

    def tick() -> None:
        while not is_over.wait(_PATIENCE):
            bar(f"Searching for up to {seconds:g} s", min(1, (time.monotonic() - began) / seconds))

    with ProgressBar() as bar:
        (ticker := Thread(target=tick, daemon=True)).start()
        try:
            yield
        finally:
            is_over.set()
            ticker.join()


def say(message: str) -> None:
    click.echo(message, err=True)


def _start_display() -> "Progress":
    from rich.console import Console  # Slow to import, and most commands finish first.
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("", total=1)
    bar.start()
    return bar


def solved(game: Game) -> Solution:
    """For looking up and playing: in full only if that is quick."""
    with ProgressBar() as bar:
        return solution_for(game, bar)


def solved_if_possible(game: Game) -> Solution:
    """In full if the limits allow, however long that takes."""
    _warn_of_memory(game)
    with ProgressBar() as bar:
        return solve(game, bar)


def solved_in_full(game: Game) -> CompleteSolution:
    solved_if_possible(game)
    return complete_solution(game)


def _warn_of_memory(game: Game) -> None:
    if (megabytes := plan_for(game).megabytes) > _MUCH_MEMORY:
        say(f"Solving this game in full may take about {round(megabytes, -2):.0f} MB of memory.")
