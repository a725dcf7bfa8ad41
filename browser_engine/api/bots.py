"""Bots, which are functions from a position to a move, and matches between them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from .. import play
from ..analysis import Reading, read_move
from ..errors import MoveError, OxoError, wrong_type
from ..model import Move, Result, State
from ..solving import REPEATABLE_EFFORT, Solution, solution_for
from ..stats import play_games
from ..text import Names
from .arguments import GameLike, MoveLike, as_code, as_names
from .position import Position

_Answer = MoveLike | list[Any] | set[Any]
Bot = Callable[[Position], _Answer]
"""Given an unfinished position, it returns its move, or a list of those that it might make."""


class BotError(OxoError):
    """A bot gave no legal move."""

    def __init__(self, position: Position, reason: str) -> None:
        super().__init__(position, reason)
        self.position, self.reason = position, reason

    def __str__(self) -> str:
        asked = f"{self.position.board} {self.position.mark}"
        return f"The bot gave no legal move for “{asked}”. {self.reason}"


class GapError(BotError):
    """A table has nothing for a position. A match ends there, but a grade can go on."""


@dataclass(frozen=True)
class _BuiltIn:
    name: str

    def __call__(self, position: Position) -> list[str]:
        if not isinstance(position, Position):
            raise wrong_type("What a bot is given", "a Position", position)
        if position.outcome:
            return []
        solution = solution_for(position.game).with_effort(REPEATABLE_EFFORT)
        moves = play.OPPONENTS[self.name](solution, position.reading.position)
        return [move.code for move in moves]

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


class _BuiltIns(Mapping[str, Callable[[Position], list[str]]]):
    def __getitem__(self, name: str) -> _BuiltIn:
        if name not in play.OPPONENTS:
            raise KeyError(name)
        return _BuiltIn(name)

    def __iter__(self) -> Iterator[str]:
        return iter(play.OPPONENTS)

    def __len__(self) -> int:
        return len(play.OPPONENTS)

    def __repr__(self) -> str:
        return repr(dict(self))


OPPONENTS: Mapping[str, Callable[[Position], list[str]]] = _BuiltIns()


def as_opponent(bot: Bot, names: Names) -> play.Opponent:
    """The bot as the engine plays it. Whatever goes wrong, the error has the position."""
    if not callable(bot):
        raise wrong_type("A bot", 'a function, such as OPPONENTS["perfect"]', bot)

    def opponent(solution: Solution, bare: State) -> list[Move]:
        position = Position.of(Reading(bare, names))
        try:
            answer = bot(position)
        except Exception as error:
            error.add_note(f"The bot was given {position!r}.")
            raise
        try:
            return _moves_in(answer, position)
        except (MoveError, TypeError) as error:
            raise BotError(position, str(error)) from error

    return opponent


def _moves_in(answer: _Answer, position: Position) -> list[Move]:
    # A tuple is refused: it is far likelier to be a row and a column than two moves.
    moves = answer if isinstance(answer, list | set) else [answer]
    if not moves:
        raise MoveError("Its list of moves is empty.")
    return [read_move(code, position.reading) for code in sorted(set(map(as_code, moves)))]


class Score(NamedTuple):
    """How a match went for the player who moved first."""

    wins: int
    draws: int
    losses: int


def play_match(
    first: Bot, second: Bot, game: GameLike, *, games: int = 100, seed: int = 0, starts: str = "O"
) -> Score:
    """Play games between two bots. Where one lists several moves, `seed` decides which it makes."""
    if games < 0:
        raise ValueError(f"`games` cannot be {games}.")
    names = as_names(game, starts)
    players = as_opponent(first, names), as_opponent(second, names)
    results = Counter(play_games(solution_for(names.game), *players, games, seed, remember=False))
    return Score(results[Result.FIRST], results[Result.DRAW], results[Result.SECOND])
