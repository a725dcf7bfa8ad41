"""How a mistake and a solved puzzle are written in what the browser keeps."""

from ..analysis import Reading
from ..game import Game
from ..model import PLAYERS, Mark, Player, State
from ..play import PuzzleKind
from ..text import names_of

_X_STARTED = f" {Mark.CROSS}"


def solved_entry(kind: PuzzleKind, position: State, game: Game) -> str:
    return f"{kind} {_position_entry(game.canonical(position))}"


def mistake_entry(reading: Reading) -> str:
    return _position_entry(reading.position) + (_X_STARTED if reading.names.swapped else "")


def read_mistake_entry(entry: str, game: Game) -> Reading:
    """The position may be nonsense, if the entry was damaged."""
    board, _, turn = entry.removesuffix(_X_STARTED).rpartition(" ")
    position = State(board, Player.SECOND if turn == "1" else Player.FIRST)
    starts = Mark.CROSS if entry.endswith(_X_STARTED) else Mark.NOUGHT
    return Reading(position, names_of(game, starts))


def _position_entry(position: State) -> str:
    return f"{position.board} {PLAYERS.index(position.turn)}"
