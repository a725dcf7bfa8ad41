"""Runs the checker on every core, and says what it found."""

from collections.abc import Callable
from typing import NamedTuple

from browser_engine.english import counted, listed
from browser_engine.model import EMPTY, MARKS
from browser_engine.solving import Progress
from generator.proofs.checker import Lines, Play, follow, gaps, has_forced_win
from generator.proofs.proof_file import Proof
from generator.site.workers import run_in_workers

_PLAYS_PER_TASK = 500
_MOST_NAMED = 10


class Report(NamedTuple):
    proof: Proof
    unused: list[int]
    """The rows that no defence leads to."""
    forced_wins: int
    """How many were found."""
    unanswered: Play | None

    @property
    def is_proof(self) -> bool:
        return self.unanswered is None

    def __str__(self) -> str:
        if self.unanswered is not None:
            return f"This is not a proof. {_fault(self.proof, self.unanswered)}"
        moves = counted(len(self.proof.rows) - len(self.unused), "strategic move")
        verdict = (
            f"This is a proof: the first player wins {self.proof.game.name} against every "
            f"defence, by {moves} and {counted(self.forced_wins, 'forced win')}."
        )
        return f"{verdict}\n{_never_reached(self.unused)}" if self.unused else verdict


def check_proof(
    proof: Proof,
    progress: Progress = lambda stage, done: None,
    choose: Callable[[list[Play]], list[Play]] = list,
) -> Report:
    """`choose` picks the plays after which to look for a forced win. A full check takes all."""
    lines = _lines(proof)
    progress("Following the strategy against every defence", 0)
    used, ends = follow(lines, proof.game.topology.cells, proof.listed)
    unused, ends = [row for row in proof.rows if row not in used], choose(ends)
    tasks = [ends[n : n + _PLAYS_PER_TASK] for n in range(0, len(ends), _PLAYS_PER_TASK)]
    for number, unanswered in enumerate(run_in_workers(_first_unanswered, lines, tasks)):
        if unanswered is not None:
            return Report(proof, unused, ends.index(unanswered), unanswered)
        done = number / len(tasks)
        progress(f"Finding {counted(len(ends), 'forced win')}: {int(done * 10) * 10}%", done)
    return Report(proof, unused, len(ends), None)


def _lines(proof: Proof) -> Lines:
    return [sum(1 << cell for cell in line) for line in proof.game.lines]


def _first_unanswered(lines: Lines, plays: list[Play]) -> Play | None:
    return next((play for play in plays if not has_forced_win(lines, play)), None)


def _fault(proof: Proof, play: Play) -> str:
    if not play.cells:
        return "It has no move for the empty board, where O has no forced win."
    board = [EMPTY] * proof.game.topology.size
    for ply, cell in enumerate(play.cells):
        board[cell.bit_length() - 1] = MARKS[ply % 2]
    if len(play.cells) == len(proof.game.topology.cells):
        fault = "the game is drawn"
    elif gaps(_lines(proof), play.crosses, play.noughts):
        fault = "X has two threats, and wins"
    else:
        fault = "no move is listed, and O has no forced win"
    moves = ".".join(str(cell.bit_length()) for cell in play.cells)
    return f"After {moves}, {fault}:\n{''.join(board)}{_last_row(proof, play)}"


def _last_row(proof: Proof, play: Play) -> str:
    """The row that a writer would look at first. It may show the board turned."""
    earlier, row = Play(), None
    for cell in play.cells:
        listed_row, move = proof.listed.get((earlier.noughts, earlier.crosses), (None, None))
        row = listed_row if move == cell else row
        earlier = earlier.then(cell)
    return f"\nThe last strategic move on the way is that of line {row:,}." if row else ""


def _never_reached(rows: list[int]) -> str:
    named = [f"{row}" for row in rows[:_MOST_NAMED]]
    if len(rows) > _MOST_NAMED:
        named.append(f"{len(rows) - _MOST_NAMED:,} more")
    if len(rows) == 1:
        return f"Line {named[0]} is never reached, and so was not checked."
    return f"Lines {listed(named)} are never reached, and so were not checked."
