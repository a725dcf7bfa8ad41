"""Recognises tactics as patterns of play, in any game whose rules allow them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..model import EMPTY, VACANT, Line, Move, MoveKind, Outcome, Payoff, State
from ..solving import Solution


class Tactic(StrEnum):
    """Each is the name that reasons use, and that a chapter may teach."""

    DOUBLE_THREAT = "double threat"
    """Two threats that no one move stops."""
    POISON = "poison"
    """Winning by converting a piece, to complete a special line of the opponent's mark."""
    TURNCOAT = "turncoat"
    """Converting a piece in a line that was about to be poisoned, so as to poison it back."""
    LOCKED_PAIR = "locked pair"
    """Two converted pieces in a line with a gap, which the player can fill and then poison."""
    SQUEEZE = "squeeze"
    """A move that threatens nothing, but leaves the opponent no safe move."""
    MIRROR = "mirror"
    """Keeping the board symmetrical about its centre, where that can be kept up."""


class Finish(NamedTuple):
    """A move that ends the game."""

    move: Move
    outcome: Outcome
    line: Line | None
    """The line that it completes, if that is how."""
    is_poison: bool


def finish_by(game: Game, position: State, move: Move) -> Finish | None:
    outcome = game.outcome(game.play(position, move))
    return _finish(game, position, move, outcome) if outcome else None


def _finish(game: Game, position: State, move: Move, outcome: Outcome) -> Finish:
    line, pattern, turn = outcome.line, outcome.pattern, position.turn
    if pattern and not line:  # Each of several boards has a line, and this move made the last.
        filled = game.filled_lines(move.apply(position.board))
        line = next(line for line in filled if move.cell in line)
    is_theirs = pattern is not None and pattern.marks == (turn.other.mark,)
    is_poison = is_theirs and move.kind is MoveKind.CONVERT and outcome.result is turn.win
    return Finish(move, outcome, line, is_poison)


@lru_cache(maxsize=1 << 15)
def wins_at_once(game: Game, position: State) -> list[Finish]:
    if game.traits.only_lines_win:
        return [_finish(game, position, *win) for win in game.winning_moves(position)]
    finishes = (finish_by(game, position, move) for move in game.open_moves(position))
    return [each for each in finishes if each and each.outcome.result is position.turn.win]


def threats_against(game: Game, position: State) -> list[Finish]:
    """The ways in which the player to move would lose at once, if they could pass.

    There are none where each move names the board of the next, as a pass would name no board.
    """
    return [] if game.traits.sends else wins_at_once(game, position.passed)


def is_double(threats: Sequence[Finish]) -> bool:
    return len({threat.move.cell for threat in threats}) > 1


def plain_lines(wins: Sequence[Finish]) -> list[Line]:
    """The lines of these moves, if each simply completes one. Otherwise there are none."""
    lines = [win.line for win in wins if win.line and not win.is_poison]
    return lines if len(lines) == len(wins) else []


def still_wins(game: Game, position: State, threat: Finish) -> bool:
    """Whether the player to move can carry out a threat that they made a move ago."""
    return any(
        threat.line in (win.line, *game.filled_lines(win.move.apply(position.board)))
        if threat.line
        else win.move == threat.move
        for win in wins_at_once(game, position)
    )


def _poisoned_lines(game: Game, position: State) -> set[Line]:
    """Every line that the player to move can win by poisoning. One move may complete several."""
    poisons = (win.move for win in wins_at_once(game, position) if win.is_poison)
    mark = position.turn.other.mark
    return {line for move in poisons for line in game.lines_of(move.apply(position.board), mark)}


def turncoat_line(game: Game, position: State, move: Move) -> Line | None:
    """The line in which a move is a turncoat."""
    theirs = [line for line in _poisoned_lines(game, position.passed) if move.cell in line]
    mine = _poisoned_lines(game, game.play(position, move).passed) if theirs else set()
    return min(mine.intersection(theirs), default=None)


def locked_lines(game: Game, position: State, move: Move) -> list[Line]:
    """The lines in which a move makes a locked pair."""
    if move.kind is not MoveKind.CONVERT or not game.traits.is_permanent(move.piece):
        return []
    board, turn = move.apply(position.board), position.turn
    locked = []
    for line in game.topology.lines_through[move.cell]:
        held = [board[cell] for cell in line]
        if sorted(held) == sorted([move.piece, move.piece, EMPTY]):
            gap, again = line[held.index(EMPTY)], State(board, turn)
            fills = (each for each in game.open_moves(again) if each.cell == gap)
            filled = (State(fill.apply(board), turn) for fill in fills)
            if any(line in _poisoned_lines(game, each) for each in filled):
                locked.append(line)
    return locked


def mirrored_cell(solution: Solution, position: State, move: Move, payoff: Payoff) -> int | None:
    """The cell that a move mirrors, if any reply can be mirrored in turn with no worse result."""
    game = solution.game
    opposite = game.topology.size - 1 - move.cell
    if move.kind is not MoveKind.PLACE or position.board[opposite] in VACANT:
        return None
    after = game.play(position, move)
    swapping = game.pieces.swap_marks(move.piece) == after.board[opposite]

    def is_symmetrical(board: str) -> bool:
        half = len(board) // 2
        turned = board[::-1][:half]
        return board[:half] == (game.pieces.swap_marks(turned) if swapping else turned)

    def can_mirror(replied: State) -> bool:
        return any(
            is_symmetrical(answer.apply(replied.board))
            and not value.payoff(replied.turn).is_worse_than(payoff)
            for answer, value in solution.move_values(replied)
        )

    if solution.is_searched or not is_symmetrical(after.board) or not _has_half_turn(game):
        return None
    replies = [game.play(after, reply) for reply in solution.moves(after)]
    going_on = [each for each in replies if not solution.is_over(each)]
    return opposite if going_on and all(map(can_mirror, going_on)) else None


def _has_half_turn(game: Game) -> bool:
    return tuple(reversed(range(game.topology.size))) in game.symmetries
