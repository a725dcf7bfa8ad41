"""The circuits for nested boards.

Finding afresh at each ply which boards are closed would take most of the time. So a batch holds
each board's summary as further cells after the real ones, with `SENT` in the summary alone.
"""

from collections.abc import Iterable, Sequence

from ...game import Game
from ...model import CLOSED, EMPTY, MARKS, SENT, Guard, Mark, Move, Nesting, Pattern, Player
from .circuit import ALWAYS, NEVER, Wire
from .wiring import Board, Moves, Wiring

SYMBOLS = f"{EMPTY}{''.join(MARKS)}{CLOSED}{SENT}"


def with_summary(nesting: Nesting, board: str) -> str:
    summary, sent = nesting.summary(board), nesting.sent_to(board)
    if sent is not None:
        summary = f"{summary[:sent]}{SENT}{summary[sent + 1 :]}"
    return board.replace(SENT, EMPTY) + summary


def without_summary(nesting: Nesting, held: str) -> str:
    board, summary = held[: -nesting.size], held[-nesting.size :]
    return nesting.send(board, summary.index(SENT)) if SENT in summary else board


class NestedWiring(Wiring):
    def __init__(self, game: Game, nesting: Nesting, moves: Moves, turn: Player) -> None:
        self._nesting, self._cells = nesting, game.topology.size
        # The summary says which board may be played in, so only the guards on supplies are left.
        plain = {
            player: [
                move._replace(
                    guards=tuple(g for g in move.guards if not g.cells and g.symbols != SENT)
                )
                for move in own
                if move.before == EMPTY
            ]
            for player, own in moves.items()
        }
        super().__init__(game, plain, turn, SYMBOLS, self._cells + nesting.size)

    def _fits(self, board: Board, move: Move) -> Wire:
        gates, at = self.gates, self._cells + move.cell // self._nesting.size
        is_free = gates.unless(board[EMPTY][at], gates.any(board[SENT][self._cells :]))
        return gates.both(gates.either(board[SENT][at], is_free), super()._fits(board, move))

    def _allows(self, board: Board, guard: Guard) -> Wire:
        return super()._allows(board, guard._replace(cells=self._game.topology.cells))

    def _room(self, board: Board) -> list[Wire]:
        return list(self._holding(board, EMPTY + SENT)[self._cells :])

    def after(self, board: Board, chosen: Iterable[tuple[Move, Wire]]) -> Board:
        gates, nesting, made = self.gates, self._nesting, list(chosen)
        rows = {symbol: list(row) for symbol, row in super().after(board, made).items()}
        # Looking ahead plays one move in every game, and only its own lines need wiring.
        only = made[0][0].cell if len(made) == 1 else None
        moved = gates.any(games for _, games in made)
        for number in range(nesting.size):
            at, cells = self._cells + number, nesting.cells_of(number)
            is_open = gates.either(rows[EMPTY][at], rows[SENT][at])
            if only is None or only in cells:
                won = NEVER
                for mark in (m for m in MARKS if any(move.piece == m for move, _ in made)):
                    through = None if only is None else only - cells.start
                    has_line = self._has_any_line(rows[mark][cells.start : cells.stop], through)
                    rows[mark][at] = gates.either(rows[mark][at], has_line)
                    won = gates.either(won, has_line)
                has_room = gates.any(rows[EMPTY][cell] for cell in cells)
                is_open = gates.unless(gates.both(is_open, has_room), won)
            naming = (games for m, games in made if m.sends and m.cell % nesting.size == number)
            sent = gates.either(gates.unless(rows[SENT][at], moved), gates.any(naming))
            rows[SENT][at] = gates.both(sent, is_open)
            rows[EMPTY][at] = gates.unless(is_open, sent)
        return {symbol: tuple(row) for symbol, row in rows.items()}

    def _where_lines_appear(self, move: Move) -> int:
        return move.cell // self._nesting.size

    def _has_line(self, board: Board, pattern: Pattern, mark: Mark, through: int | None) -> Wire:
        won = list(board[mark][self._cells :])
        if through is None:
            return self._has_any_line(won, None)
        if won[through] == self.board[mark][self._cells + through]:
            return NEVER  # The move is of another mark.
        # The other boards are the same for every move on this one, so they are wired once.
        wins_board, won[through] = won[through], ALWAYS
        return self.gates.both(wins_board, self._has_any_line(won, through))

    def _has_any_line(self, held: Sequence[Wire], through: int | None) -> Wire:
        lines = (line for line in self._nesting.lines if through is None or through in line)
        return self.gates.any(self.gates.all([held[cell] for cell in line]) for line in lines)
