"""What a person can see of a move that they might make. Every rule is built from these facts."""

from ..analysis import (
    RestOfLine,
    is_double,
    lines_from,
    locked_lines,
    threats_against,
    turncoat_line,
)
from ..model import SENT, VACANT, Mark, Move, State
from .foresight import Foresight


class Candidate:
    """A legal move in a position. "You" are its player."""

    __slots__ = ("_foresight", "_lines", "after", "before", "game", "move")

    def __init__(self, foresight: Foresight, before: State, move: Move) -> None:
        self._foresight, self.game = foresight, foresight.game
        self.before, self.move, self.after = before, move, self.game.play(before, move)
        self._lines: list[RestOfLine] | None = None

    # Looking ahead

    def leaves_no_safe_move(self) -> bool:
        return self._foresight.forces(self.after, self.before.turn, 2)

    def allows_no_safe_move(self) -> bool:
        """Whether some reply would leave you with no safe move."""
        return self._foresight.forces(self.after, self.after.turn, 3)

    def replies(self) -> int:
        return len(self.game.moves(self.after))

    def safe_replies(self) -> int:
        return len(self._foresight.look_ahead(self.after).safe)

    # Tactics

    def answers_a_threat(self) -> bool:
        return bool(threats_against(self.game, self.before))

    def threatens(self) -> bool:
        return bool(threats_against(self.game, self.after)) and not self.game.outcome(self.after)

    def threatens_safely(self) -> bool:
        """Whether it makes a threat, and no safe reply makes one in return."""
        return self.threatens() and not any(
            Candidate(self._foresight, self.after, reply).threatens()
            for reply in self._foresight.look_ahead(self.after).safe
        )

    def is_winning_threat(self) -> bool:
        return self.leaves_no_safe_move() and self.threatens()

    def is_double_threat(self) -> bool:
        return self.leaves_no_safe_move() and is_double(threats_against(self.game, self.after))

    def is_squeeze(self) -> bool:
        return self.leaves_no_safe_move() and not self.threatens()

    def is_turncoat(self) -> bool:
        return turncoat_line(self.game, self.before, self.move) is not None

    def locks_a_pair(self) -> bool:
        return bool(locked_lines(self.game, self.before, self.move))

    # The lines through its cell, once it is made

    @property
    def mark(self) -> Mark | None:
        """What the piece that it leaves in its cell counts as."""
        return self.game.pieces[self.move.piece].mark

    @property
    def lines(self) -> list[RestOfLine]:
        if self._lines is None:
            self._lines = lines_from(self.game, self.after.board, self.move.cell)
        return self._lines

    def open_lines(self) -> int:
        """Those that hold nothing but its mark."""
        own = {self.mark}
        return sum(rest.marks <= own for rest in self.lines) if self.mark else 0

    def empty_lines(self) -> int:
        return sum(not rest.pieces for rest in self.lines)

    def lines_one_short(self) -> int:
        """The open lines that have one empty cell left."""
        own = {self.mark}
        return sum(rest.gaps == 1 and rest.marks <= own for rest in self.lines) if self.mark else 0

    def completes_a_line(self) -> bool:
        return bool(self.mark) and any(not r.gaps and r.marks <= {self.mark} for r in self.lines)

    def blocked_lines(self) -> int:
        """Those in which another mark had pieces, and nothing else stood."""
        own = {self.mark, None}
        return sum(len(rest.marks) == 1 and rest.marks.isdisjoint(own) for rest in self.lines)

    def danger(self) -> int:
        """Erdős and Selfridge's score: 1 for each line of the opponent's, doubled by a piece."""
        theirs = {self.after.turn.mark}
        if self.mark in theirs:
            return 0
        return sum([1 << rest.pieces for rest in self.lines if rest.marks <= theirs])

    # The board

    def gives_a_free_move(self) -> bool:
        return SENT not in self.after.board

    def pieces_down(self) -> int:
        board = self.before.board
        if self.game.pieces.can_pile:
            return sum(len(each.pile) or 1 for each in self.game.pieces.on(board) if each.mark)
        return len(board) - sum(map(board.count, VACANT))
