"""Turns a board as somebody wrote it into plain cells. It never chooses between two readings."""

from ..english import listed
from ..errors import AmbiguousBoardError
from ..game import Game
from ..model import Mark
from .characters import plain_characters
from .layouts import cells_in
from .lists import without_quotes
from .symbols import with_symbols


def read_cells(text: str, game: Game) -> str:
    """The board that `text` spells, in the writer's own marks."""
    if len(text) == game.topology.size and game.pieces.can_make(text):
        return text
    text = with_symbols(plain_characters(text).replace("0", Mark.NOUGHT), game)
    return _only(cells_in([without_quotes(text)], game.topology))


def _only(boards: set[str]) -> str:
    if len(boards) > 1:
        choices = listed((f"“{board}”" for board in sorted(boards)), "or")
        raise AmbiguousBoardError(f"This could be {choices}. Write a dot for each empty cell.")
    return boards.pop()
