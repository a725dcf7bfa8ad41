"""A program as a bot: it is sent `BOARD MARK` on a line, and prints a move on a line."""

import shlex
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from browser_engine import BotError, OxoError, Position
from browser_engine.english import quoted
from generator.bots.process import LONGEST_ANSWER, FloodError, Process

_GRACE = 0.5
"""The seconds that a program has to finish, once its input is closed."""
_ERROR_LINES_SHOWN = 10
_ONLY_THE_MOVE = "Print only the move, and send anything else to standard error."


def _board_and_mark(position: Position) -> str:
    return f"{position.board} {position.mark}"


class Program:
    """Starts with the first question, and again whenever it exits. `close` ends it."""

    def __init__(
        self,
        command: str | list[str],
        timeout: float,
        say: Callable[[str], None],
        question: Callable[[Position], str] = _board_and_mark,
    ) -> None:
        """A command that is a list is one of our own callers, which always flushes its answers."""
        self._command, self._timeout, self._say, self._question = command, timeout, say, question
        self._is_theirs = isinstance(command, str)
        self._process: Process | None = None
        self._answers = 0
        """How many the present process has given."""
        self._is_first_question = True
        self._needs_end_of_input = False
        self._last_asked: Position | None = None
        self._last_answer = ""

    def __call__(self, position: Position) -> str:
        self._refuse_further_lines()
        try:
            answer = self._ask(position)
        except FloodError:
            reason = f"It printed over {LONGEST_ANSWER:,} bytes. {_ONLY_THE_MOVE}"
            raise self._failure(position, reason) from None
        self._answers += 1
        self._last_asked, self._last_answer, self._is_first_question = position, answer, False
        self._refuse_further_lines()
        return answer

    def _ask(self, position: Position) -> str:
        process = self._process = self._process or self._start()
        process.send(self._question(position), is_last=self._needs_end_of_input)
        try:
            if answer := process.read_line(self._timeout):
                return answer
        except TimeoutError:
            if not self._answers_at_end_of_input(process):
                raise self._failure(position, self._why_late(process)) from None
        else:
            process.end(_GRACE)
            # A program that is meant to answer only once may exit however it likes.
            if not self._answers or (self._answers > 1 and process.status):
                raise self._failure(position, _how_it_stopped(process.status))
        self.close()
        return self._ask(position)

    def _start(self) -> Process:
        self._answers = 0
        if not isinstance(self._command, str):
            return Process(self._command)
        try:
            words = self._command if sys.platform == "win32" else shlex.split(self._command)
            if not self._command.strip():
                raise ValueError("the command is empty")
            return Process(words)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise OxoError(
                f"Cannot run {quoted(self._command, 200)}: {cause}. There is no shell, so name a "
                "program and then its arguments, as in “python bot.py”."
            ) from None

    def _answers_at_end_of_input(self, process: Process) -> bool:
        """Whether it is the kind that reads all its input first, or prints only as it exits."""
        if not self._is_first_question or self._needs_end_of_input or not self._is_theirs:
            return False
        process.close_input()
        with suppress(TimeoutError):
            self._needs_end_of_input = bool(process.read_line(_GRACE))
        if self._needs_end_of_input:
            self._say(
                "The bot answered only when its input ended, so it is started afresh for each "
                "move. To be quicker, read a line at a time, and flush each line that you print."
            )
        return self._needs_end_of_input

    def _why_late(self, process: Process) -> str:
        late = f"It did not answer within {self._timeout:g} s."
        if not self._is_theirs:
            return f"{late} If it is slow, or slow to load, raise --timeout."
        if process.unread:
            return f"{late} It printed {quoted(process.unread)}, but did not end the line."
        return f"{late} It must flush each line that it prints. If it is slow, raise --timeout."

    def _refuse_further_lines(self) -> None:
        """A second line would be taken for the answer to the next question."""
        if self._process and self._last_asked and (further := self._process.unread):
            both = f"{quoted(self._last_answer)}, then {quoted(further)}"
            reason = f"It printed more than one line: {both}."
            raise self._failure(self._last_asked, f"{reason} {_ONLY_THE_MOVE}")

    def _failure(self, position: Position, reason: str) -> BotError:
        if self._process:
            self._process.end()
            if lines := self._process.errors.splitlines()[-_ERROR_LINES_SHOWN:]:
                shown = (f"\n  {quoted(line.expandtabs(), 200)[1:-1]}" for line in lines)
                reason += f"\nIts standard error ends:{''.join(shown)}"
        self._process = None
        return BotError(position, reason)

    def close(self, at_once: bool = False) -> None:
        if self._process:
            self._process.end(0 if at_once else _GRACE)
        self._process = None


def _how_it_stopped(status: int | None) -> str:
    if status is None:
        return "It closed its output without answering."
    if status < 0:
        return f"It was stopped by signal {-status} ({signal.strsignal(-status)})."
    return f"It exited with status {status}, without answering."
