"""Why a tap on a cell does nothing."""

from functools import lru_cache
from typing import NamedTuple

from ..english import sentence
from ..game import Game
from ..model import VACANT, Move, MoveKind, Player, State


class Options(NamedTuple):
    """What the reader may do in a position."""

    game: Game
    position: State
    moves: list[Move]
    has_picked_up: bool


def why_not(options: Options, cell: int) -> str:
    """For a cell that offers no move, and no piece to pick up."""
    game, position, moves, has_picked_up = options
    if not moves:
        return "The game is over." if game.outcome(position) else "There is no move to make now."
    if position.board[cell] not in VACANT:
        return _why_not_on_a_piece(options, cell)
    if has_picked_up:
        return "That piece cannot reach there in one move."
    if not any(move.kind is MoveKind.PLACE for move in moves):
        return f"Choose a piece to {moves[0].name.verb} first."
    for move in _placings(game, position.turn).get(cell, ()):
        if move.before == position.board[cell]:
            for guard in reversed(move.guards):  # The cell's own come after the piece's.
                if not guard.holds(position.board):
                    return sentence(f"{guard.objection}.")
    return "The rules bar placing a piece there."


def _why_not_on_a_piece(options: Options, cell: int) -> str:
    game, position, moves, has_picked_up = options
    piece, verbs = game.pieces[position.board[cell]], {move.kind: move.name.verb for move in moves}
    if game.pieces.can_pile:
        return "A piece can cover only a smaller one."
    if MoveKind.SLIDE in verbs and not has_picked_up:
        is_own = piece.mark is position.turn.mark
        return "That piece cannot move." if is_own else "That piece is not yours."
    if piece.adjective and not has_picked_up:
        return f"That piece is {piece.adjective} already."
    if MoveKind.CONVERT in verbs and not has_picked_up:
        return f"You may not {verbs[MoveKind.CONVERT]} that piece."
    return "That is taken."


@lru_cache(maxsize=16)
def _placings(game: Game, player: Player) -> dict[int, list[Move]]:
    by_cell: dict[int, list[Move]] = {}
    for move in game.all_moves[player]:
        if move.kind is MoveKind.PLACE:
            by_cell.setdefault(move.cell, []).append(move)
    return by_cell
