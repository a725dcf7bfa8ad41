"""A position that a chapter talks about. Moves are written as in addresses: `5`, `5c`, `4-5`."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from markupsafe import Markup

from browser_engine import Analysis, MoveAnalysis
from browser_engine.model import Move, Result, State, Value
from browser_engine.play import OPPONENTS
from browser_engine.strategy import plies_before_shuffling
from browser_engine.view import (
    LADDER,
    BoardView,
    Links,
    inviting_board,
    render,
    small_picture,
    starred_picture,
    valued_board,
)
from generator.chapters.exercise import Exercise
from generator.errors import ChapterError
from generator.site.guide import Section

NotedMoves = str | Sequence[str | tuple[str, str]]
"""Moves, some with the author's note: `"5 1 2"`, or `["5 1", ("2", "A threat.")]`."""


class Example:
    """What a chapter may say, show and check about one position."""

    def __init__(
        self,
        section: Section,
        links: Links,
        position: State,
        move: Move | None = None,
        before: "Example | None" = None,
    ) -> None:
        self._section, self._links = section, links
        self.game, self.solution, self.position = section.game, links.solution, position
        self.board, self.outcome = position.board, self.game.outcome(position)
        self.to_move = None if self.outcome else position.turn
        self._move, self.before = move, before
        """The move by which the chapter got here, if it did, and where that was played."""

    def __str__(self) -> str:
        return self.written

    @cached_property
    def analysis(self) -> Analysis:
        """It may take a search, which the positions on the way to an example do not need."""
        return Analysis.of(self.position, self.game, self.solution)

    @property
    def value(self) -> Value:
        return self.analysis.value

    @property
    def result(self) -> Result:
        return self.analysis.result

    @property
    def plies(self) -> int | None:
        return self.analysis.plies

    @property
    def last(self) -> MoveAnalysis | None:
        return self.before.options[self._move.code] if self.before and self._move else None

    @property
    def verdict(self) -> str:
        return self.analysis.verdict

    @property
    def line(self) -> tuple[int, ...]:
        """The cells of the line that ended the game, if one did."""
        return tuple(cell + 1 for cell in (self.outcome and self.outcome.line) or ())

    @property
    def mover(self) -> str:
        """What the player to move is called: “O”, or “the first player” where marks are shared."""
        return self.analysis.names.players[self.position.turn]

    @property
    def play_ends(self) -> bool:
        return self.analysis.play_ends

    @property
    def play_is_endless(self) -> bool:
        return self.analysis.play_is_endless

    @property
    def moves(self) -> list[MoveAnalysis]:
        return self.analysis.moves

    @property
    def written(self) -> str:
        """The board as a reader would type it."""
        return self.analysis.names.written(self.board)

    def elsewhere(self, position: State) -> "Example":
        """Another position of the same game."""
        return Example(self._section, self._links, position)

    def _after(self, move: Move) -> "Example":
        return Example(self._section, self._links, self.game.play(self.position, move), move, self)

    @property
    def href(self) -> str:
        """A position that a chapter links to gets a file, so that it opens without the engine."""
        if not (self._section.has_every_page and self._links.file_for(self.analysis.reading)):
            self._section.files.add(self.position)
        return self._links.position(self.analysis.reading)

    @property
    def play_href(self) -> str:
        return self._links.play(self.analysis.reading)

    @cached_property
    def options(self) -> dict[str, MoveAnalysis]:
        """The legal moves by their codes, best first."""
        return {each.move.code: each for each in self.moves}

    @property
    def best(self) -> list[str]:
        return [code for code, move in self.options.items() if move.best]

    @property
    def safe(self) -> list[str]:
        """The moves that keep the result, however slowly."""
        return [code for code, move in self.options.items() if move.result == self.result]

    @property
    def mistakes(self) -> list[str]:
        return [code for code, move in self.options.items() if move.result != self.result]

    @property
    def wins(self) -> list[str]:
        """The moves that win at once."""
        return self._winning_codes(self.position)

    @property
    def threats(self) -> list[str]:
        """The moves by which the player who has just moved threatens to win."""
        return self._winning_codes(self.position.passed)

    def _winning_codes(self, position: State) -> list[str]:
        wins = self.game.winning_moves(position)
        return sorted(move.code for move, _ in wins)

    def choices(self, opponent: str) -> list[str]:
        """The moves that an opponent might make here."""
        moves = OPPONENTS[opponent](self.solution, self.position)
        return [move.code for move in moves]

    @property
    def route(self) -> str:
        """Moves that lead here from the empty board, in a game without slides."""
        if self.position == self.game.start:
            return ""
        before = self.elsewhere(self.analysis.parents[0])
        code = next(code for code, move in before.options.items() if move.after == self.position)
        return f"{before.route} {code}".strip()

    def replay_href(self, moves: str) -> str:
        """A game of these moves from here, to step through at `play/`."""
        return self._links.play(
            self.analysis.reading, opponent="human", moves=".".join(_codes(moves)), at="0"
        )

    def then(self, moves: str) -> "Example":
        return self.steps(moves)[-1] if moves else self

    def steps(self, moves: str) -> list["Example"]:
        """The position after each of these moves."""
        examples = [self]
        for code in _codes(moves):
            legal = {move.code: move for move in self.game.moves(examples[-1].position)}
            if code not in legal:
                raise ChapterError(f"{code} is not a legal move on {examples[-1].board}")
            examples.append(examples[-1]._after(legal[code]))
        return examples[1:]

    def noted_steps(self, moves: NotedMoves) -> list[tuple["Example", str]]:
        """The position after each of these moves, with the author's note on the move or ""."""
        steps = [(self, "")]
        for item in [moves] if isinstance(moves, str) else moves:
            codes, note = (item, "") if isinstance(item, str) else item
            steps += [(step, "") for step in steps[-1][0].steps(codes)]
            steps[-1] = (steps[-1][0], note)
        return steps[1:]

    def exercise(self, answer: NotedMoves, others: Mapping[str, str], fastest: bool) -> Exercise:
        """What `show.exercise` draws."""
        line = self.noted_steps(answer)
        noted = [(self.then(moves), note) for moves, note in others.items()] + line
        notes = {
            (step.before.position, step.last.move.code): note
            for step, note in noted
            if step.before and step.last and note
        }
        return Exercise(self.analysis, [step.last for step, _ in line if step.last], notes, fastest)

    @property
    def best_line(self) -> str:
        """The moves of best play."""
        return " ".join(move.code for move, _ in self.solution.best_play(self.position))

    def line_to_show(self, opening: str) -> str:
        """Some moves and then best play. If that is endless, it stops before it shuffles."""
        steps = self.steps(f"{opening} {self.then(opening).best_line}")
        moves = [step.last.move for step in steps if step.last]
        if self.then(opening).play_is_endless:
            moves = moves[: max(len(_codes(opening)), plies_before_shuffling(moves))]
        return " ".join(move.code for move in moves)

    @property
    def best_play(self) -> list["Example"]:
        """The positions of best play."""
        return self.steps(self.best_line)

    @property
    def children(self) -> list["Example"]:
        """The position after each move, in order of cell."""
        moves = sorted(self.moves, key=lambda move: move.cell)
        return [self._after(each.move) for each in moves]

    @property
    def replies(self) -> list["Example"]:
        """The children, less those that are another turned or mirrored."""
        first_of_shape: dict[State, Example] = {}
        for child in self.children:
            first_of_shape.setdefault(child.shape, child)
        return list(first_of_shape.values())

    @property
    def copies(self) -> list["Example"]:
        """Every different position that is this one turned or mirrored, itself included."""
        boards = dict.fromkeys(self.game.images(self.position.board))
        return [self.elsewhere(self.position._replace(board=board)) for board in boards]

    @property
    def shape(self) -> State:
        """What this position shares with those that are it turned or mirrored."""
        return self.game.canonical(self.position)

    @property
    def picture(self) -> Markup:
        return small_picture(self.analysis.reading, (self.last.move.cell,) if self.last else ())

    @property
    def instruction(self) -> Markup:
        """The board before `last`, with a star on the cell to play, clear of any piece there."""
        assert self.last
        assert self.before
        return starred_picture(self.before.analysis.reading, [self.last.move])

    @property
    def in_words(self) -> str:
        return BoardView(self.analysis.reading).description

    @property
    def valued(self) -> Markup:
        """The full-size board, with each move's value on it and linked."""
        return render("linked_board.html", board=valued_board(self.analysis, self._links))

    @property
    def playable(self) -> Markup:
        """The full-size board, on which a move starts a game against the engine."""
        settings = {"opponent": LADDER} if self.position == self.game.start else {}
        board = inviting_board(self.analysis, self._links, **settings)
        return render("linked_board.html", board=board)


def _codes(moves: str) -> list[str]:
    return re.findall(r"[^\s.,]+", str(moves))
