"""Finds the position that a list of moves reaches, such as `5.1.9`."""

import re
from collections.abc import Iterator
from functools import reduce

from ..english import listed, quoted
from ..errors import IllegalMoveError, ImpossibleBoardError, MalformedBoardError, MalformedMoveError
from ..game import Game
from ..model import EMPTY, Mark, Move, MoveKind
from ..solving import DEFAULT_EFFORT, Effort, solution_for
from ..text import Names, names_of
from .analysis import Analysis
from .interpreting import checked_starter
from .reading import Reading

MAX_MOVES = 2_000


def analyse_moves(
    moves: str, game: Game, *, starts: str | None = None, seconds: float = DEFAULT_EFFORT.seconds
) -> Analysis:
    """As `analyse`, for the position that these moves reach from the start."""
    start = Reading(game.start, names_of(game, checked_starter(starts, game) or Mark.NOUGHT))
    solution = solution_for(game).with_effort(Effort(seconds))
    return Analysis(after_moves(start, moves), solution, starter_is_known=True)


def after_moves(start: Reading, moves: str) -> Reading:
    return Reading(reduce(Game.play, moves_played(start, moves), start.position), start.names)


def moves_played(start: Reading, moves: str) -> Iterator[Move]:
    """The moves are codes, as in a shared link, between dots, commas or spaces."""
    position, names = start
    listed_moves = moves.strip().lower().removeprefix("[").removesuffix("]").strip()
    codes = re.split(r"\s*[.,]\s*|\s+", listed_moves, maxsplit=MAX_MOVES) if listed_moves else []
    if len(codes) > MAX_MOVES:
        raise MalformedBoardError(f"A list may have at most {MAX_MOVES:,} moves.")
    for number, code in enumerate(codes, 1):
        legal = {move.code: move for move in names.game.moves(position)}
        if code not in legal:
            reason = _why_illegal(code, Reading(position, names), list(legal.values()))
            raise ImpossibleBoardError(f"Move {number}, {quoted(code)}, {reason}.")
        position = names.game.play(position, legal[code])
        yield legal[code]


def read_move(text: str, reading: Reading) -> Move:
    """The legal move that has this code."""
    game, code = reading.names.game, text.strip().lower()
    legal = game.moves(reading.position)
    if move := next((move for move in legal if move.code == code), None):
        return move
    is_a_move = any(move.code == code for moves in game.all_moves.values() for move in moves)
    error = IllegalMoveError if is_a_move else MalformedMoveError
    raise error(f"{quoted(text)} {_why_illegal(code, reading, legal)}.")


def _why_illegal(code: str, reading: Reading, legal: list[Move]) -> str:
    (board, turn), names = reading
    if not legal:
        return "comes after the end of the game"
    meant = [move for move in names.game.all_moves[turn] if move.code == code]
    if meant:
        return f"is not legal: {_unmet(meant, board, names)}"
    number = re.match(r"[0-9]{1,9}", code)
    if number and not 1 <= int(number[0]) <= len(board):
        return f"names no cell: they are numbered from 1 to {len(board)}"
    near = [move for move in legal if number and int(number[0]) - 1 in (move.cell, move.source)]
    examples = listed((move.code for move in (near or legal)[:3]), "or")
    return f"is not a move in this game: write one such as {examples}"


def _unmet(meant: list[Move], board: str, names: Names) -> str:
    """What stops the moves that share a code. They differ only in which pieces they act on."""
    for move in meant:
        if all(board[cell] == before for cell, before, _ in move.changes):
            return next(guard.objection for guard in move.guards if not guard.holds(board))
    if meant[0].kind is MoveKind.SWAP:
        return meant[0].guards[0].objection
    cell, source, pieces = meant[0].cell, meant[0].source, names.game.pieces
    if meant[0].before == EMPTY and board[cell] not in {move.before for move in meant}:
        return f"cell {cell + 1} is taken"
    at = cell if source is None else source
    needed = [before for move in meant for each, before, _ in move.changes if each == at]
    if board[at] in needed:
        return f"cell {cell + 1} holds a piece that is no smaller"
    if pieces.can_pile:
        return f"cell {at + 1} shows no {names.piece(needed[0]).mark}"
    return (
        f"cell {at + 1} holds no {listed(dict.fromkeys(names.piece(s).name for s in needed), 'or')}"
    )
