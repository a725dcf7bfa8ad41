"""An exercise, worked out in full at build time so that its page needs no engine."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from jinja2 import Template

from browser_engine import Analysis, MoveAnalysis
from browser_engine.analysis import describe_move
from browser_engine.english import sentence
from browser_engine.model import Move, MoveKind, Payoff, State
from browser_engine.view import BoardView, environment, move_icon, piece_icon
from generator.errors import ChapterError

_MOST_STAGES = 60

Notes = Mapping[tuple[State, str], str]
"""The author's words on a move, by the position that it is played in and its code."""


class Judgement(Enum):
    """What the reader is told first, and the style that colours it."""

    RIGHT = ("Right.", "win")
    WEAKER = ("There is better.", "draw")
    WRONG = ("Try again.", "loss")

    def __init__(self, words: str, tone: str) -> None:
        self.words, self.tone = words, tone


class Choice(NamedTuple):
    """A move that the reader may try, and what they are then told."""

    move: Move
    title: str
    icon: str
    """What tells it from the other moves to its cell, if there are any."""
    judgement: Judgement
    explanation: str
    next_stage: int | None
    """None unless the move is right."""
    source: int | str | None
    """What the reader picks up first, if anything: a cell's number, or a piece in hand."""


class Stage(NamedTuple):
    """A board that the reader may come to. One with no choices ends the exercise."""

    board: BoardView
    choices: list[Choice]
    hand: Mapping[str, tuple[str, str]]
    """The name and icon of each piece that may be placed, by its `source`."""

    def choices_at(self, cell: int) -> list[Choice]:
        return [each for each in self.choices if each.move.cell == cell and each not in self.swaps]

    @property
    def swaps(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.move.kind is MoveKind.SWAP]

    def can_pick_up(self, cell: int) -> bool:
        return any(choice.move.source == cell for choice in self.choices)


class Exercise:
    """Every stage that right moves can lead to, numbered from 0 at the start."""

    def __init__(
        self, start: Analysis, line: Sequence[MoveAnalysis], notes: Notes, fastest: bool
    ) -> None:
        """`line` is the model answer: the reader's moves and the replies, in turn."""
        self._game, self._solution, self._names = start.game, start.solution, start.names
        self._notes, self._fastest = notes, fastest
        self._shapes = {self._game.canonical(move.after) for move in line}
        self._positions = {move.after for move in line}
        self._numbers: dict[tuple[State, Move | None, int], int] = {}
        self.stages: dict[int, Stage] = {}
        self._check(start, line)
        self._add_stage(start.state, None, len(line))
        self.alternatives = [
            self._names.move(choice.move)
            for choice in self.stages[0].choices
            if choice.next_stage is not None and choice.move != line[0].move
        ]
        """The right first moves other than the model answer's."""

    @property
    def parts(self) -> Template:
        """The engine's macros, so that the board is the one that every other page has."""
        return environment().get_template("parts.html")

    def _check(self, start: Analysis, line: Sequence[MoveAnalysis]) -> None:
        if not line:
            raise ChapterError(f"an exercise on {start.board} needs an answer")
        if all(self._is_right(move, start) for move in start.moves):
            raise ChapterError(f"no move on {start.board} is wrong, so it is no exercise")
        positions = [start.state, *(move.after for move in line)]
        for position, move in zip(positions[::2], line[::2], strict=False):
            if not self._is_right(move, before := self._analysis(position)):
                raise ChapterError(f"{move.move.code} is not a right answer on {before.board}")

    def _analysis(self, position: State) -> Analysis:
        return Analysis.of(position, self._game, self._solution)

    def _is_right(self, move: MoveAnalysis, before: Analysis) -> bool:
        if self._fastest or move.payoff is Payoff.LOSS:
            return move.value == before.value
        return move.result == before.result

    def _add_stage(self, position: State, last: Move | None, plies_left: int) -> int:
        key = (position, last, plies_left)
        if key not in self._numbers:
            if len(self._numbers) == _MOST_STAGES:
                raise ChapterError(
                    f"the exercise needs over {_MOST_STAGES} boards: shorten it, or set `fastest`"
                )
            self._numbers[key] = number = len(self._numbers)
            analysis = self._analysis(position)
            board = BoardView(analysis.reading, lit=(last.cell,) if last else ())
            moves = analysis.moves if plies_left else []
            on_board = (each for each in moves if each.move.kind is not MoveKind.SWAP)
            sharing = Counter(each.cell for each in on_board if not self._source(each.move))
            choices = [self._choice(m, analysis, sharing[m.cell] > 1, plies_left) for m in moves]
            pieces = self._names.in_hand(position.board, position.turn) if moves else []
            hand = {f"hand-{p.symbol}": (p.indefinite_name, piece_icon(p)) for p in pieces}
            self.stages[number] = Stage(board, choices, hand)
        return self._numbers[key]

    def _source(self, move: Move) -> int | str | None:
        if move.kind is MoveKind.SWAP:
            return None
        if move.source is not None:
            return move.source + 1
        pieces = self._game.pieces
        return f"hand-{pieces[move.piece].top.symbol}" if pieces.has_hands else None

    def _choice(
        self, move: MoveAnalysis, before: Analysis, shares_cell: bool, plies_left: int
    ) -> Choice:
        note = self._notes.get((before.state, move.move.code))
        heading = f"{move.title}: {move.short_value.lower()}."
        explanation = f"{heading} {note or move.reason}"
        icon = move_icon(self._names, move.move) if shares_cell else ""
        source = self._source(move.move)
        if not self._is_right(move, before):
            judgement = Judgement.WEAKER if move.result == before.result else Judgement.WRONG
            return Choice(move.move, move.title, icon, judgement, explanation, None, source)
        if plies_left > 1 and (reply := self._reply(move.after)):
            # The full reason may name another defence than this, and gives the next move away.
            done = note or describe_move(self._names, before.state, move.move)
            explanation = f"{heading} {done}".strip()
            defender = sentence(self._names.players[move.after.turn])
            explanation += f" {defender} has replied by {self._names.move(reply.move)}."
            if note := self._notes.get((move.after, reply.move.code)):
                explanation += f" {note}"
            stage = self._add_stage(reply.after, reply.move, plies_left - 2)
        else:
            stage = self._add_stage(move.after, move.move, 0)
        return Choice(move.move, move.title, icon, Judgement.RIGHT, explanation, stage, source)

    def _reply(self, position: State) -> MoveAnalysis | None:
        """The model answer's reply, or that turned or mirrored, or else the best defence."""

        def likeness(move: MoveAnalysis) -> tuple[bool, bool]:
            return move.after in self._positions, self._game.canonical(move.after) in self._shapes

        return max(self._analysis(position).moves, key=likeness, default=None)
