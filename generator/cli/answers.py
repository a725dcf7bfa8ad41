"""Prints the answers of `oxo lookup`, one board at a time."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from browser_engine import Analysis, BoardError, Game
from browser_engine.analysis import analyse, analyse_moves
from browser_engine.english import counted, listed, quoted, sentence
from browser_engine.model import Result
from browser_engine.solving import DEFAULT_EFFORT, solution_for
from generator.cli.progress import say, searching
from generator.cli.text import report


class Place(NamedTuple):
    """Where a board stands in a file."""

    unit: str
    number: int

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"


class Question(NamedTuple):
    board: str
    starts: str | None
    turn: str | None
    place: Place | None = None


class Answers:
    def __init__(self, game: Game, seconds: float, as_json: bool) -> None:
        self._game, self._seconds, self._as_json = game, seconds, as_json
        self._is_slow = seconds > DEFAULT_EFFORT.seconds and solution_for(game).is_searched
        self.refused = 0
        self._results: Counter[str] = Counter()
        self._starters: dict[str, Place | None] = {}
        """The first row that was read with each starting mark, having named none."""

    def answer(self, question: Question) -> None:
        board, starts, turn, _ = question
        self._answer(question, partial(analyse, board, self._game, starts=starts, turn=turn))

    def answer_moves(self, moves: str, starts: str | None) -> None:
        question = Question(moves, starts, None)
        self._answer(question, partial(analyse_moves, moves, self._game, starts=starts))

    def _answer(self, question: Question, analysed: Callable[..., Analysis]) -> None:
        try:
            with searching(self._seconds) if self._is_slow else nullcontext():
                analysis = analysed(seconds=self._seconds)
                if self._is_slow:  # The moves take the rest of the time.
                    analysis.solution.move_values(analysis.state)
        except BoardError as error:
            self.refuse(question, error)
        else:
            self._print(question, analysis)

    def _print(self, question: Question, analysis: Analysis) -> None:
        _, starts, _, place = question
        if self._as_json:
            print(json.dumps(analysis.as_json()))
        elif place:
            print(_one_line(place, analysis))
        else:
            print(f"\n{report(analysis)}" if self._results else report(analysis))
        self._results[_result(analysis)] += 1
        if not starts:
            self._starters.setdefault(analysis.starts, place)

    def refuse(self, question: Question, error: BoardError) -> None:
        self.refused += 1
        place = question.place
        where = {place.unit: place.number} if place else {}
        if self._as_json:
            print(json.dumps({"input": question.board, "error": str(error), **where}))
        message = f"{quoted(question.board)}: {error}"
        say(sentence(f"{place}, {message}") if place else message)

    def sum_up(self) -> None:
        counts = [f"{count:,} {result}" for result, count in self._results.most_common()]
        if self.refused:
            counts.append(f"{self.refused:,} refused")
        say(f"{counted(self._results.total() + self.refused, 'board')}: {listed(counts)}.")
        if len(self._starters) > 1:
            examples = (f"{mark} on {place}" for mark, place in self._starters.items())
            say(
                f"Warning: the rows were read with different starters ({listed(examples)}). "
                "If one mark always starts, say which with --starts."
            )

    @property
    def any(self) -> bool:
        return bool(self._results or self.refused)


def _one_line(place: Place, analysis: Analysis) -> str:
    line = f"{place.number}\t{analysis.copy_text}\t{analysis.verdict}"
    other = analysis.other_verdict
    return f"{line}\tIf {other.starts} started: {other.verdict}" if other else line


def _result(analysis: Analysis) -> str:
    if analysis.value.winner is None:
        return "drawn" if analysis.result is Result.DRAW else "unknown"
    return f"won by {analysis.names.players[analysis.value.winner]}"
