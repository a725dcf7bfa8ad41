"""A function as a bot. A small program of ours calls it, so it is treated as any program is."""

import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from browser_engine import BotError, OxoError, Position
from browser_engine.english import quoted
from browser_engine.model import Player
from generator.bots.program import Program
from generator.data.training import piece_numbers
from generator.errors import FileError

_CALLERS = Path(__file__).parent / "callers"
_JAVASCRIPT = (".js", ".mjs", ".cjs")
_NAME = re.compile(r"[^\W\d][\w$]*(\.[\w$]+)*")


def _rows(position: Position) -> list[list[str]]:
    board, width = position.board, position.game.topology.row_length
    return [list(board[at : at + width]) for at in range(0, len(board), width)]


def _numbers(position: Position) -> list[int]:
    """Where the players share the marks, O is always 1."""
    game, (board, turn) = position.game, position.reading.position
    if game.owns_marks and turn is Player.SECOND:
        board = game.pieces.swap_marks(board)
    return [piece_numbers(game)[symbol] for symbol in board]


BOARD_FORMS: dict[str, Callable[[Position], object]] = {
    "string": lambda position: position.board,
    "list": lambda position: list(position.board),
    "rows": _rows,
    "numbers": _numbers,
}


def function_program(
    source: str, board_as: str, interpreter: str | None, timeout: float, say: Callable[[str], None]
) -> Program:
    """`source` is FILE:NAME."""
    file, _, name = source.rpartition(":")
    if not file or not _NAME.fullmatch(name):
        raise OxoError(f"{quoted(source, 200)} must be FILE:NAME, as in bot.py:choose_move.")
    path = Path(file).expanduser()
    if not path.is_file():
        raise FileError(f"There is no file {path}.")
    if path.suffix.lower() == ".py":
        command = [interpreter or sys.executable, "-B", str(_CALLERS / "call.py")]
    elif path.suffix.lower() in _JAVASCRIPT:
        command = [interpreter or "node", str(_CALLERS / "call.mjs")]
    else:
        raise OxoError(f"{path} must end in .py, .js, .mjs or .cjs. For any other, use --run.")
    if not shutil.which(command[0]):
        raise OxoError(f"{path} needs {quoted(command[0], 200)}, which was not found.")

    def question(position: Position) -> str:
        return json.dumps([BOARD_FORMS[board_as](position), position.mark])

    return Program([*command, str(path), name], timeout, say, question)


def returned(line: str, position: Position) -> Any:
    try:
        value = json.loads(line)
    except ValueError:
        raise BotError(position, f"It wrote {quoted(line)} straight to its output.") from None
    if value is None:
        raise BotError(position, "It returned nothing. It must return its move, and not play it.")
    return value
