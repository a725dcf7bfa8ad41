"""The moves that a learner's program means by a number, a row and a column, or some scores."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..english import counted, quoted
from ..errors import MalformedMoveError
from ..game import Game
from .position import Position

_PAIR = re.compile(r"[(\[]?\s*([0-9]{1,3})\s*,\s*([0-9]{1,3})\s*[)\]]?")


@lru_cache(maxsize=32)
def actions_of(game: Game) -> list[str]:
    """The moves that a list of scores is for. If a move is only a cell, every cell has a place."""
    codes = list(dict.fromkeys(move.code for moves in game.all_moves.values() for move in moves))
    if all(map(str.isdigit, codes)):
        return [str(cell + 1) for cell in range(game.topology.size)]
    return codes


def code_of(move: str, game: Game, from_zero: bool) -> str:
    """A move as we write it, from a code or from “(row, column)”. It need not be one."""
    if pair := _PAIR.fullmatch(move.strip()):
        row, column = (int(number) - (not from_zero) for number in pair.groups())
        width = game.topology.row_length
        is_on_board = 0 <= row < game.topology.row_count and 0 <= column < width
        return str(row * width + column + 1) if is_on_board else move
    return re.sub(r"\b[0-9]{1,9}", lambda n: str(int(n[0]) + 1), move) if from_zero else move


def highest_scoring(scores: Mapping[str, float], position: Position) -> list[str]:
    """Every legal move that ties for the top score. NaN is no score."""
    legal = [move for move in position.legal_moves if not math.isnan(scores.get(move, math.nan))]
    top = max((scores[move] for move in legal), default=None)
    return [move for move in legal if scores[move] == top]


def moves_meant(answer: Any, position: Position, from_zero: bool) -> list[str]:
    """`answer` is a move, a row and a column, some moves' codes, or scores in a list or a dict."""
    game, answer = position.game, _plain(answer)
    match answer:
        case {"row": row, "col": column} | {"row": row, "column": column}:
            return moves_meant([row, column], position, from_zero)
        case {"move": move} | {"index": move}:
            return moves_meant(move, position, from_zero)
        case dict():
            scores = {code_of(_text(key), game, from_zero): each for key, each in answer.items()}
        case list() if len(each_action := _flat(answer)) == len(actions_of(game)) != 2:
            if all(isinstance(each, str) for each in answer):
                return [code_of(each, game, from_zero) for each in answer]
            scores = dict(zip(actions_of(game), each_action, strict=True))
        case [int() | float(), int() | float()]:
            return [code_of(_text(answer), game, from_zero)]
        case [only]:
            return moves_meant(only, position, from_zero)
        case [str(), *_]:
            return [code_of(_text(each), game, from_zero) for each in answer]
        case list():
            raise MalformedMoveError(
                f"It gave a list of {counted(len(_flat(answer)), 'value')}. A row and a column "
                f"are 2, and a score for each move would be {len(actions_of(game))}."
            )
        case _:
            return [code_of(_text(answer), game, from_zero)]
    if best := highest_scoring(_checked(scores, game), position):
        return best
    raise MalformedMoveError("It gave no score to any legal move.")


def _checked(scores: Mapping[str, object], game: Game) -> dict[str, float]:
    """Passing over a score for no move would hide that the bot numbers its cells otherwise."""
    numbers = {}
    for move, score in scores.items():
        if move not in actions_of(game):
            raise MalformedMoveError(f"It scored {quoted(move)}, which is not a move.")
        if not isinstance(score, int | float | None):
            raise MalformedMoveError(f"It gave {quoted(str(score))} as a score.")
        numbers[move] = math.nan if score is None else score
    return numbers


def _plain(value: Any) -> Any:
    """Arrays and tuples as lists, and NumPy's numbers as Python's."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def _flat(values: Sequence[Any]) -> list[Any]:
    return [each for v in values for each in (_flat(v) if isinstance(v, list) else [v])]


def _text(move: Any) -> str:
    if isinstance(move := _plain(move), list):
        return f"({', '.join(map(_text, move))})"
    return f"{move:g}" if isinstance(move, float) else str(move)
