"""What has been proven so far about the moves of one position."""

from ...model import DRAW, UNKNOWN, Move, Player, Result, Value


class Findings:
    def __init__(self, turn: Player, moves: list[Move]) -> None:
        self.turn = turn
        self.values = dict.fromkeys(moves, UNKNOWN)
        """The position's value if each move is played."""
        self.cannot_win: set[Move] = set()
        """Moves that are known not to win, though they may still draw or lose."""
        self.lines: dict[Move, list[Move]] = {}
        """For each move that threats have decided, the moves to the end."""

    def add_line(self, line: list[Move]) -> None:
        if self.values[line[0]] == UNKNOWN:
            winner = self.turn if len(line) % 2 else self.turn.other
            self.values[line[0]], self.lines[line[0]] = Value(winner.win), line

    def worth(self, value: Value) -> list[Move]:
        return [move for move, own in self.values.items() if own == value]

    @property
    def value(self) -> Value:
        """The position's. It is unknown while an unknown move might be better than the rest."""
        decided = [value for value in self.values.values() if value != UNKNOWN]
        best = max(decided, key=lambda value: value.merit(self.turn), default=UNKNOWN)
        unknown = self.worth(UNKNOWN)
        if best.winner is self.turn or not unknown:
            return best
        return DRAW if best == DRAW and self.cannot_win.issuperset(unknown) else UNKNOWN

    @property
    def is_settled(self) -> bool:
        return self.value.result is not Result.UNKNOWN

    @property
    def best_move(self) -> Move | None:
        """With no length proven, the winner takes the shortest line and the loser the longest."""
        if not self.is_settled:
            return None
        moves = self.worth(self.value)
        if with_lines := [
            move for move in moves if self.value.plies is None and move in self.lines
        ]:
            choose = min if self.value.winner is self.turn else max
            return choose(with_lines, key=lambda move: len(self.lines[move]))
        return moves[0]
