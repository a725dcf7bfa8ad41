"""A plain search and a plain checker for cubes. They share no code with the engine."""

from functools import cache
from itertools import product


class PlainGame:
    """A cube with `side` cells each way, where a full line wins. O moves first."""

    def __init__(self, side):
        rising, cells = tuple(range(side)), range(side**3)
        paths = [rising, rising[::-1], *((n,) * side for n in rising)]
        lines = {
            frozenset((a * side + b) * side + c for a, b, c in zip(*axes, strict=True))
            for axes in product(paths, repeat=3)
        }
        self.lines = [line for line in lines if len(line) == side]
        self.others = [[line - {cell} for line in self.lines if cell in line] for cell in cells]
        self.wins_within = cache(self._wins_within)

    @staticmethod
    def mover(board):
        return "O" if board.count("O") == board.count("X") else "X"

    def put(self, board, cell):
        return board[:cell] + self.mover(board) + board[cell + 1 :]

    def winning_cells(self, board, mark):
        held = {cell for cell, piece in enumerate(board) if piece == mark}
        return [
            cell
            for cell, piece in enumerate(board)
            if piece == "." and any(rest <= held for rest in self.others[cell])
        ]

    def is_forced_win(self, board, cells):
        """Whether these moves end in a line, and the loser never had a better one.

        Each of the loser's moves must block a threat, at a time when the loser could not win.
        """
        winner = self.mover(board) if len(cells) % 2 else "OX".replace(self.mover(board), "")
        for number, cell in enumerate(cells, 1):
            mover, wins = self.mover(board), self.winning_cells(board, self.mover(board))
            if board[cell] != "." or (cell in wins) != (number == len(cells)):
                return False
            if mover != winner and (wins or cell not in self.winning_cells(board, winner)):
                return False
            board = self.put(board, cell)
        return bool(cells)

    def sensible(self, board):
        """Any move but a block loses at once."""
        other = "OX".replace(self.mover(board), "")
        return self.winning_cells(board, other) or [n for n, c in enumerate(board) if c == "."]

    def _wins_within(self, board, moves):
        if self.winning_cells(board, self.mover(board)):
            return True
        after = (self.put(board, cell) for cell in self.sensible(board))
        return moves > 1 and any(self.loses_within(each, moves - 1) for each in after)

    def loses_within(self, board, moves):
        if "." not in board or self.winning_cells(board, self.mover(board)):
            return False
        return all(self.wins_within(self.put(board, cell), moves) for cell in self.sensible(board))

    def move_value(self, board, cell):
        """The winner's mark and the plies to the end, counting this move; or None for a draw."""
        mover, after = self.mover(board), self.put(board, cell)
        if cell in self.winning_cells(board, mover):
            return mover, 1
        for moves in range(1, after.count(".") // 2 + 2):
            if self.wins_within(after, moves):
                return self.mover(after), 2 * moves
            if self.loses_within(after, moves):
                return mover, 2 * moves + 1
        return None
