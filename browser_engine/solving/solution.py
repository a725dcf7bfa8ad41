"""A solution: the value of every position of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..model.moves import Move
from ..model.players import PLAYERS, Player, Result
from ..model.position import DRAW, FINISHED_DRAW, Position, Value
from .budget import Effort
from .sweep.board_sets import BoardNumbering, BoardSet, add, number_at, size
from .sweep.passes import Progress, sweep

LONGEST_DRAWN_PLAY = 30


class Lookahead(NamedTuple):
    """What can be seen by looking one move ahead for each player."""

    wins: list[Move]
    """The moves that win at once."""
    safe: list[Move]
    """The moves that neither lose at once nor let the opponent win at once."""


class Solution(ABC):
    """What perfect play gives. `positions`, `result` and `plies` are public API."""

    positions: int | None = None
    """How many positions can be reached, or None for a game that is searched, not swept."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.best_move = lru_cache(maxsize=1 << 16)(self._first_best_move)

    @property
    def result(self) -> Result:
        """The result of the empty board: "first", "second", "draw" or "unknown"."""
        return self.value(self.game.start).result

    @property
    def plies(self) -> int | None:
        """How many plies that result takes, or None if nobody wins."""
        return self.value(self.game.start).plies

    @abstractmethod
    def reaches(self, position: Position) -> bool:
        """Whether legal play can lead to this position."""

    @abstractmethod
    def value(self, position: Position) -> Value:
        """The value of a reachable position."""

    @abstractmethod
    def move_values(self, position: Position) -> list[tuple[Move, Value]]:
        """Each legal move, with the value that the position has if that move is played."""

    @abstractmethod
    def look_ahead(self, position: Position) -> Lookahead:
        """The moves that matter to a player who looks no further than the reply."""

    def with_effort(self, effort: Effort) -> "Solution":
        """The same solution, searching this hard. It makes no difference to a swept game."""
        return self

    def refutation(self, position: Position, move: Move) -> Move | None:
        """The reply that punishes a losing move."""
        return self.best_move(self.game.play(position, move))

    def is_over(self, position: Position) -> bool:
        return self.game.outcome(position) is not None

    def moves(self, position: Position) -> list[Move]:
        return [] if self.is_over(position) else self.game.open_moves(position)

    def strongest_moves(self, position: Position) -> list[Move]:
        """What to play. These are the best moves, wherever those are known."""
        return self.best_moves(position)

    def best_moves(self, position: Position) -> list[Move]:
        """The moves that win fastest, or else draw, or else lose most slowly."""
        merits = [(move, value.merit(position.turn)) for move, value in self.move_values(position)]
        best = max((merit for _, merit in merits), default=0)
        return [move for move, merit in merits if merit == best]

    def _first_best_move(self, position: Position) -> Move | None:
        return next(iter(self.best_moves(position)), None)

    def best_play(self, position: Position) -> list[tuple[Move, Position]]:
        """Best play to the end. A draw that could go on for ever stops when it repeats."""
        played: list[tuple[Move, Position]] = []
        seen = set()
        while position not in seen and (move := self.best_move(position)):
            seen.add(position)
            position = self.game.play(position, move)
            played.append((move, position))
            if len(played) >= LONGEST_DRAWN_PLAY and self.value(position).winner is None:
                break
        return played


class SweptSolution(Solution):
    """A solution held in full. Each value has a code, kept as one set of boards for each bit."""

    positions: int

    def __init__(self, game: Game, progress: Progress) -> None:
        super().__init__(game)
        self._numbering = BoardNumbering(game)
        self._planes: dict[Player, list[BoardSet]] = {turn: [] for turn in PLAYERS}
        self.counts: dict[Value, int] = {}
        """How many positions have each value, with finished draws apart as FINISHED_DRAW."""
        layers = sweep(self._numbering, progress)
        for code, (value, pair) in enumerate(layers, 1):  # 0 is unreachable.
            self.counts[value] = sum(map(size, pair.values()))
            for turn, boards in pair.items():
                planes = self._planes[turn]
                planes += [{} for _ in range(code.bit_length() - len(planes))]
                for plane in (plane for bit, plane in enumerate(planes) if code >> bit & 1):
                    for head, chunk in boards.items():
                        add(plane, head, chunk)
        self.positions = sum(self.counts.values())
        self._values = [DRAW if value == FINISHED_DRAW else value for value in self.counts]
        self._move_values = [value.earlier() for value in self._values]
        self._finished = {code for code, value in enumerate(self.counts, 1) if value.plies == 0}
        self._recent_moves = lru_cache(maxsize=4096)(self._probe_moves)
        self._chunks = lru_cache(maxsize=4096)(self._readable_chunks)

    def _readable_chunks(self, head: int, turn: Player) -> list[bytes]:
        return [self._numbering.as_bytes(plane.get(head, 0)) for plane in self._planes[turn][::-1]]

    def code(self, board: str, turn: Player) -> int:
        """The place of a position's value in `counts`, from 1; or 0 if it cannot be reached."""
        head, tail = self._numbering.locate(board)
        return number_at(tail, self._chunks(head, turn))

    def reaches(self, position: Position) -> bool:
        return self.code(*position) > 0

    def value(self, position: Position) -> Value:
        if code := self.code(*position):
            return self._values[code - 1]
        raise ValueError(f"{position} cannot be reached")

    def is_over(self, position: Position) -> bool:
        return self.code(*position) in self._finished

    def _probe_moves(self, position: Position) -> list[tuple[Move, Value]]:
        return [
            (
                move,
                self._move_values[self.code(move.apply(position.board), position.turn.other) - 1],
            )
            for move in self.moves(position)
        ]

    def move_values(self, position: Position) -> list[tuple[Move, Value]]:
        return self._recent_moves(position)

    def look_ahead(self, position: Position) -> Lookahead:
        wins, safe, mover = [], [], position.turn.win
        for move, (result, plies) in self.move_values(position):
            if result == mover and plies == 1:
                wins.append(move)
            if result == mover or plies is None or plies > 2:
                safe.append(move)
        return Lookahead(wins, safe)

    def positions_of(self, value: Value) -> Iterator[Position]:
        """Every position that `counts` has under this value."""
        code = list(self.counts).index(value) + 1 if value in self.counts else 0
        for turn, planes in self._planes.items() if code else ():
            for head in sorted(planes[code.bit_length() - 1]):
                chunk = self._numbering.everything
                for bit, plane in enumerate(planes):
                    held = chunk & plane.get(head, 0)
                    chunk = held if code >> bit & 1 else chunk ^ held
                for board in self._numbering.boards(head, chunk):
                    yield Position(board, turn)
