"""Reads a file as `oxo lookup --file` does, without starting the command."""

import io
from pathlib import Path

from browser_engine import BoardError, load_game, solve
from browser_engine.analysis import read_position
from generator.data.rows import read_rows

MANUAL = Path(__file__).parents[3] / "docs/manual/data-files.md"


def read(text, game="classic"):
    """Each row's board, or its number if it is refused; and what was said."""
    game, said, boards = load_game(game), [], []
    for row in read_rows(io.StringIO(text) if isinstance(text, str) else text, game, said.append):
        try:
            boards.append(
                row.number if row.fault else read_position(row.text, game, solve(game)).board
            )
        except BoardError:
            boards.append(row.number)
    return boards, said
