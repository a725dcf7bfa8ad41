"""The public position: a `State` together with its game and the mark that started."""

from typing import Any, Self

from ..analysis import Analysis, Reading, read_move, read_position
from ..game import Game, shared_game
from ..model import Mark, Player, Result, State
from ..solving import solution_for
from ..text import names_of, with_flags
from .arguments import BoardLike, GameLike, MoveLike, as_code, as_game, as_names, as_text, as_word


class Position:
    """A point that play can reach in a game. It never changes: `play` gives another.

    The manual lists which attributes are public API.
    """

    __slots__ = ("_reading",)
    _reading: Reading

    def __init__(
        self,
        board: BoardLike,
        game: GameLike,
        *,
        starts: str | None = None,
        turn: str | None = None,
    ) -> None:
        """Read a board as `analyse` does. To know that play can reach it, this solves the game."""
        text, game = as_text(board), as_game(game)
        starts, turn = as_word("starts", starts), as_word("turn", turn)
        self._reading = read_position(text, game, solution_for(game), starts, turn)

    @classmethod
    def start(cls, game: GameLike, *, starts: str = "O") -> Self:
        """Where a game begins."""
        names = as_names(game, starts)
        return cls.of(Reading(names.game.start, names))

    @classmethod
    def of(cls, reading: Reading) -> Self:
        position = cls.__new__(cls)
        position._reading = reading
        return position

    @property
    def reading(self) -> Reading:
        return self._reading

    @property
    def game(self) -> Game:
        return self._reading.names.game

    @property
    def board(self) -> str:
        """The cells in reading order, with a dot for an empty one."""
        return self._reading.board

    @property
    def starts(self) -> Mark:
        """The first player's mark."""
        return self._reading.names.starts

    @property
    def turn(self) -> Player:
        """Who moves next, or would if the game were not over."""
        return self._reading.position.turn

    @property
    def mark(self) -> Mark:
        """That player's mark."""
        return self.starts if self.turn is Player.FIRST else self.starts.other

    @property
    def outcome(self) -> Result | None:
        """Who has won, or "draw"; None while the game goes on."""
        outcome = self.game.outcome(self._reading.position)
        return outcome.result if outcome else None

    @property
    def legal_moves(self) -> list[str]:
        """In order of cell, and written as in a shared link. A finished game has none."""
        return [move.code for move in self.game.moves(self._reading.position)]

    def play(self, *moves: MoveLike) -> Self:
        """The position after these moves."""
        position, names = self._reading
        for move in moves:
            position = Game.play(position, read_move(as_code(move), Reading(position, names)))
        return self.of(Reading(position, names))

    def svg(self, *, values: bool = False) -> str:
        """A picture that stands alone. Showing each move's value solves the game."""
        from ..view import standalone_svg  # With Jinja2, it takes longer to import than all else.

        return standalone_svg(
            Analysis(self._reading, solution_for(self.game)) if values else self.reading
        )

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        """Text that reads back as this position. Unlike `copy_text`, it needs no solving."""
        position, names = self._reading
        flags: dict[str, str] = {"starts": self.starts} if names.swapped else {}
        if self.turn is Player.SECOND and self.game.traits.counts_can_arise(position.passed):
            flags["turn"] = self.turn
        return with_flags(names.written(position.board), flags)

    def __repr__(self) -> str:
        return f"Position({str(self)!r}, {self.game.id!r})"

    @property
    def _key(self) -> tuple[str, str, Mark, str, Player]:
        return self.game.toml, self.game.id, self.starts, *self._reading.position

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, self._key


def _unpickle(toml: str, id: str, starts: Mark, board: str, turn: Player) -> Position:
    names = names_of(shared_game(toml, id), starts)
    return Position.of(Reading(State(board, turn), names))
