"""A table as a bot: for each board it has the moves to make, or a score for each move."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path

from browser_engine import BotError, Game, MoveError, Position
from browser_engine.api import GapError, code_of, highest_scoring
from browser_engine.english import listed
from browser_engine.model import Mark, Symmetry
from browser_engine.solving import solution_for
from generator.bots.table_file import Entry, read_table

FROM_ZERO = "If the bot numbers cells from 0, add --from-zero."


class MoveTable:
    """A row that play never reaches need not be legal. Where there are several moves, all count."""

    def __init__(
        self,
        path: Path,
        game: Game,
        say: Callable[[str], None],
        from_zero: bool = False,
        symmetric: bool = False,
        is_own_view: bool = False,
    ) -> None:
        """With `symmetric`, a row also stands for its board turned or mirrored.

        With `is_own_view`, 1 stands for the pieces of whoever is to move, and not for X.
        """
        self._game, self._say, self._from_zero, self._symmetric = game, say, from_zero, symmetric
        self.file = read_table(path, game, say, from_zero)
        self._entries = self.file.entries
        self._is_own_view = is_own_view and self.file.is_in_numbers and game.owns_marks
        self._has_warned = False

    @cached_property
    def starter(self) -> Mark | None:
        """The mark that moves first, if the table has boards one move old for only one of them."""
        if self._is_own_view or not self._game.owns_marks:
            return None
        starters = list(filter(self._has_an_opening, Mark))
        return starters[0] if len(starters) == 1 else None

    def __call__(self, position: Position) -> list[str]:
        images = zip(self._game.images(self._key(position)), self._game.symmetries, strict=True)
        for image, symmetry in islice(images, None if self._symmetric else 1):
            answers = {
                moves: entry.place
                for entry in self._entries_for(image, position)
                if (moves := self._moves(entry, position, symmetry))
            }
            if len(answers) > 1:
                self._warn_once(position, list(answers.values()))
            if answers:
                return [move for moves in answers for move in moves]
        raise GapError(position, f"The table has no move for it.{self._advice(position)}")

    def _key(self, position: Position) -> str:
        is_swapped = self._is_own_view and position.mark is Mark.NOUGHT
        return self._game.pieces.swap_marks(position.board) if is_swapped else position.board

    def _entries_for(self, board: str, position: Position) -> list[Entry]:
        entries = self._entries.get(board, [])
        return [
            each for each in entries if (each.moves or each.scores) and each.applies_to(position)
        ]

    def _moves(self, entry: Entry, position: Position, symmetry: Symmetry) -> frozenset[str]:
        """A row's moves, or none if they are plainly the other player's."""
        if entry.scores:
            scores = {_turned(move, symmetry): score for move, score in entry.scores.items()}
            return frozenset(highest_scoring(scores, position))
        moves = [_turned(code_of(m, self._game, self._from_zero), symmetry) for m in entry.moves]
        try:
            for move in moves:
                position.play(move)
        except MoveError as error:
            passed = position.reading.position.passed
            theirs = {move.code for move in self._game.moves(passed)}
            if (
                not entry.mover
                and theirs.issuperset(moves)
                and solution_for(self._game).reaches(passed)
            ):
                return frozenset()
            shifted = {_turned(code_of(move, self._game, True), symmetry) for move in entry.moves}
            would_help = not self._from_zero and shifted.issubset(position.legal_moves)
            advice = f" {FROM_ZERO}" if would_help else ""
            raise BotError(position, f"On {entry.place}, {error}{advice}") from None
        return frozenset(moves)

    def _warn_once(self, position: Position, places: list[str]) -> None:
        if not self._has_warned:
            self._say(
                f"The table answers “{position.board} {position.mark}” differently on "
                f"{listed(places[:2])}. Wherever rows differ, each move counts."
            )
        self._has_warned = True

    def _advice(self, position: Position) -> str:
        if self.starter not in (None, position.starts):
            return f" If {self.starter} moves first, add --starts {self.starter}."
        board = self._key(position)
        for entry in self._entries.get(board, []):
            if entry.applies_to(position) and not entry.moves and not entry.scores:
                return f" On {entry.place}, the move is blank."
        images = set(self._game.images(board)) - {board}
        if not self._symmetric and any(self._entries_for(image, position) for image in images):
            return " It has that board turned or mirrored: try --symmetric."
        if position == Position.start(self._game, starts=position.starts):
            return " If the bot only ever moves second, add --side second."
        return ""

    def _has_an_opening(self, starts: str) -> bool:
        start = Position.start(self._game, starts=starts)
        return any(start.play(move).board in self._entries for move in start.legal_moves)


def _turned(move: str, symmetry: Symmetry) -> str:
    """A move on a board's image, as the same move on the board."""

    def cell(number: re.Match[str]) -> str:
        return (
            str(symmetry[int(number[0]) - 1] + 1)
            if 0 < int(number[0]) <= len(symmetry)
            else number[0]
        )

    return re.sub(r"\b[0-9]{1,9}", cell, move)
