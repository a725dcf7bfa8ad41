"""What `oxo lookup` printed: each report begins with its board, and the rest is about that."""

from collections.abc import Iterator

from browser_engine import Game
from browser_engine.text import after_name
from generator.data.layouts.boards import spells_board
from generator.data.layouts.lines import Source
from generator.data.layouts.row import Row


def read_reports(source: Source, game: Game) -> Iterator[Row] | None:
    if not spells_board(after_name(source.filled[0], game) or "", game):
        return None
    # Every line of a report has a space in it, so any other has been added.
    boards = ((n, after_name(text, game) if " " in text else text) for n, text in source)
    return (Row(number, board) for number, board in boards if board)
