"""Asks the engine whether some text is a board. No layout reads a cell for itself."""

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.text import read_cells, read_labels, split_flags, takes_labels


def cells_of(text: str, game: Game) -> str | None:
    """The cells that the text spells: "" if it spells several boards, and None if none."""
    if not text.strip():
        return None
    for read in (read_cells, read_labels) if takes_labels(game) else (read_cells,):
        try:
            return read(split_flags(text)[0], game)
        except MalformedBoardError:
            continue
        except BoardError:
            return ""
    return None


def spells_board(text: str, game: Game) -> bool:
    return cells_of(text, game) is not None


def is_written_in_full(text: str, game: Game) -> bool:
    """Whether a board has a character for every cell. One row of a grid, padded, may spell a
    board too, but only if its spaces are taken for cells."""
    return len("".join(text.split())) >= game.topology.size


def why_no_board(text: str, game: Game) -> str:
    """The engine's reason for refusing the text, or "" if it has none."""
    try:
        read_cells(split_flags(text)[0], game)
    except BoardError as error:
        return str(error)
    return ""
