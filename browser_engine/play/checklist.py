"""The bots that people write first: a list of rules, of which the first that applies decides."""

from ..game import Game
from ..model import Move, MoveKind, State
from ..solving import Solution


def checklist(solution: Solution, position: State) -> list[Move]:
    """Caleb Taylor's sketch where pieces can be converted, and otherwise the usual bot."""
    bot = _converting_bot if solution.game.traits.can_convert else _usual_bot
    return bot(solution, position) or solution.moves(position)


def _usual_bot(solution: Solution, position: State) -> list[Move]:
    """Win, else block, else build a line by threatening to complete it."""
    game, (board, turn) = solution.game, position
    if wins := solution.look_ahead(position).wins:
        return wins
    moves = solution.moves(position)
    threatened = {move.cell for move, _ in game.winning_moves(State(board, turn.other))}
    blocks = [move for move in moves if move.cell in threatened]
    return blocks or [m for m in moves if game.winning_moves(State(m.apply(board), turn))]


def _converting_bot(solution: Solution, position: State) -> list[Move]:
    """The chapter on opponents says how the gaps in Caleb Taylor's sketch are filled."""
    game, (board, turn) = solution.game, position
    wins, safe = solution.look_ahead(position)
    if wins:
        return [move for move in wins if move.kind is MoveKind.PLACE] or wins
    if pairs := blocked_pairs(game, position):
        conversions = [move for move in safe if move.kind is MoveKind.CONVERT]
        own = [move for move in conversions if move.cell in pairs]
        if chosen := own or [move for move in conversions if move.before != turn.mark]:
            return chosen
    if game.winning_moves(State(board, turn.other)):
        return safe
    return [move for move in safe if move.kind is MoveKind.PLACE] or safe


def blocked_pairs(game: Game, position: State) -> set[int]:
    """The mover's plain pieces that would make a line, but for one piece of the other mark."""
    board, own = position.board, position.turn.mark
    blockers = [
        cell for cell in game.last_cells(board, own) if game.pieces[board[cell]].mark is own.other
    ]
    return {
        cell
        for blocker in blockers
        for line in game.lines
        if blocker in line and all(board[each] == own for each in line if each != blocker)
        for cell in line
        if cell != blocker
    }
