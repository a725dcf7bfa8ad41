"""Shares one budget between the ways of proving a position. Whatever is not proven is unknown.

    0. Whatever a stored table of moves shows.
    1. Short wins, by the exact search. Their lengths are proven.
    2. Runs of threats, in a positional game. These can be very long.
    3. The exact search to the end of the game, which alone can prove a draw.
    4. The lengths of the wins that 2 and 3 found.

It goes through these once for the position's value, and again if every move's is wanted.
"""

from collections.abc import Iterator
from math import inf, log2
from typing import Any

from ...model import UNKNOWN, Move, State, Value
from ..budget import Budget, Effort
from .forced_wins import ForcedWins
from .move_prover import MoveProver
from .searches import Searches

_SMALL_BOARD = 15_000
"""The most for short wins in a small positional game, with no clock. The cube needs far less."""
_FOR_SHORT_WINS, _FOR_LENGTHS = 6_000, 6_000
_NEAR_THE_END, _WORTH_A_WAIT = 54, 150
"""Limits on the lines of play that are left, as powers of two, for a search to the end."""


class PositionSearch:
    """The position must be unfinished. `value` and `best_move` never change once it is made."""

    def __init__(self, searches: Searches, position: State, effort: Effort) -> None:
        self._searches, self._position, self._effort = searches, position, effort
        self._budget = Budget(effort)
        self._prover: MoveProver[Any] = MoveProver(searches.tree(), position, self._budget)
        self._findings = self._prover.findings
        self._forced_wins = searches.forced_wins(position, self._budget)
        self._prover.record_endings()
        if self._findings.value.plies != 1:
            if searches.table:
                searches.table.add_to(self._findings, position)
            self._prove(every_move=False)
        self.value, self.best_move = self._findings.value, self._findings.best_move
        self._move_values: dict[Move, Value] | None = None

    def known_values(self) -> dict[Move, Value]:
        """Each move's value, as far as the search for the position's own has shown it."""
        values, turn = self._findings.values, self._position.turn
        if self.value == Value(turn.win):  # Its length is not proven, so no win may be the fastest.
            return values | {move: self.value for move in values if values[move].winner is turn}
        return dict(values)

    def move_values(self) -> dict[Move, Value]:
        """Spends the rest of the budget on them, the first time that it is asked."""
        if self._move_values is None:
            if self.value != UNKNOWN:
                self._prove(every_move=True)
            elif self._forced_wins:  # The exact search has tried every move, but threats have not.
                with self._budget:
                    self._follow_threats(self._forced_wins, every_move=True)
                    self._find_lengths(every_move=True)
            self._move_values = self.known_values()
        return self._move_values

    def _prove(self, every_move: bool) -> None:
        if self._searches.is_small:
            effort = Effort(positions=min(_SMALL_BOARD, self._effort.positions))
            self._prover.find_short_wins(every_move, Budget(effort))
        with self._budget:
            if not self._forced_wins:
                self._budget.allow(self._share(_FOR_SHORT_WINS))
                self._prover.find_short_wins(every_move, self._budget)
            elif self._is_open(every_move):
                self._follow_threats(self._forced_wins, every_move)
            if self._is_open(every_move) and self._can_reach_the_end():
                self._prover.search_to_the_end(every_move)
            self._find_lengths(every_move)

    def _find_lengths(self, every_move: bool) -> None:
        self._budget.allow(inf if self._lines_left() <= _NEAR_THE_END else _FOR_LENGTHS)
        self._prover.find_lengths(every_move)

    def _is_open(self, every_move: bool) -> bool:
        return bool(self._findings.worth(UNKNOWN)) if every_move else not self._findings.is_settled

    def _follow_threats(self, forced_wins: ForcedWins, every_move: bool) -> None:
        findings = self._findings
        for line in () if every_move else forced_wins.own_win():
            findings.add_line(line)
        if every_move or not (findings.is_settled or forced_wins.has_escape()):
            for line in forced_wins.after_each(findings.worth(UNKNOWN)):
                findings.add_line(line)

    def _share(self, positions: int) -> float:
        """Where a search to the end is no use, someone who will wait gets deeper short wins."""
        return inf if self._will_wait and not self._can_reach_the_end() else positions

    @property
    def _will_wait(self) -> bool:
        return self._effort.positions == inf

    def _can_reach_the_end(self) -> bool:
        most = _WORTH_A_WAIT + self._effort.seconds if self._will_wait else _NEAR_THE_END
        return not self._searches.game.traits.can_repeat and self._lines_left() <= most

    def _lines_left(self) -> float:
        """Roughly, as a power of two."""
        game, moves = self._searches.game, len(self._findings.values)
        if game.traits.sends and game.nesting:  # The next board may offer more, or fewer.
            moves = game.nesting.size // 2 + 1
        return game.cells_left(self._position.board) * log2(moves)

    def play_after(self, move: Move, by_promise: bool = False) -> Iterator[Move]:
        table, (result, plies) = self._searches.table, self._findings.values[move]
        after = self._searches.game.play(self._position, move)
        is_traced = plies or move in self._findings.lines
        if table and result.winner and not is_traced and (line := table.line(after, result.winner)):
            return iter(line)
        return self._prover.play_after(move, by_promise)
