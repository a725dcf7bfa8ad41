"""A game in progress, and how its moves are written in an address: `5.1.5c`."""

from collections.abc import Sequence

from ..english import quoted
from ..errors import AddressError
from ..game import Game
from ..model import Move, State

MAX_PLIES = 2_000
REPETITIONS = 3
"""A position that occurs this often shows that play is endless, and the game is drawn."""


class History:
    """The moves of a game and the positions between them. Every move in it is legal."""

    def __init__(self, game: Game, start: State, moves: Sequence[Move] = ()) -> None:
        self.game, self.position = game, start
        self.moves: list[Move] = []
        self.positions = [start]
        self._visits = {start: 1}
        for move in moves:
            self.add(move)

    def add(self, move: Move) -> None:
        self.position = position = self.game.play(self.position, move)
        self.moves.append(move)
        self.positions.append(position)
        self._visits[position] = self._visits.get(position, 0) + 1

    @classmethod
    def read(cls, game: Game, start: State, codes: str) -> "History":
        history = cls(game, start)
        for number, code in enumerate(codes.split(".") if codes else (), 1):
            legal = {move.code: move for move in history.legal_moves}
            if code not in legal:
                why = "is not legal there" if legal else "comes after the end of the game"
                raise AddressError(f"Move {number} of this game, {quoted(code)}, {why}.")
            history.add(legal[code])
        return history

    def __str__(self) -> str:
        return ".".join(move.code for move in self.moves)

    @property
    def repeats(self) -> bool:
        return self._visits[self.position] >= REPETITIONS or len(self.moves) >= MAX_PLIES

    @property
    def endless(self) -> bool:
        return self.repeats and not self.game.outcome(self.position)

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.endless else self.game.moves(self.position)

    def up_to(self, ply: int) -> "History":
        return History(self.game, self.positions[0], self.moves[:ply])

    def after(self, move: Move) -> "History":
        return History(self.game, self.positions[0], [*self.moves, move])
