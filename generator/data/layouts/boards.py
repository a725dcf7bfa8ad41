"""Asks the engine whether some text is a board. No layout reads a cell for itself."""

from functools import lru_cache

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.text import read_board, split_flags


@lru_cache(maxsize=4096)  # Every layout asks about the same few lines.
def cells_of(text: str, game: Game) -> str | None:
    """The cells that the text spells: "" if it spells several boards, and None if none."""
    try:
        return read_board(split_flags(text)[0], game).cells if text.strip() else None
    except MalformedBoardError:
        return None
    except BoardError:
        return ""


def spells_board(text: str, game: Game) -> bool:
    return cells_of(text, game) is not None


def is_written_in_full(text: str, game: Game) -> bool:
    """Whether a board does without spaces for its cells. With them, one row may spell a board."""
    return len("".join(text.split())) >= len(game.topology.cells)


def why_no_board(text: str, game: Game) -> str:
    """The engine's reason for refusing the text, or "" if it has none."""
    try:
        read_board(split_flags(text)[0], game)
    except BoardError as error:
        return str(error)
    return ""
