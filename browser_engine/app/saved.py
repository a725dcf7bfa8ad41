"""What the browser keeps between visits, as one JSON text.

    {"format": 1,
     "game": QUERY,                                     the latest game at `play/`
     "scores": {GAME: {OPPONENT: [wins, draws, losses]}},
     "solved": {GAME: ["KIND BOARD TURN", ...]},        puzzles, up to symmetry
     "mistakes": {GAME: ["BOARD TURN", ...]}}           where the reader went wrong

TURN is 0 for the first player, and 1 for the second.
Whatever is damaged is read as empty, and the rest is kept.
"""

import json
from typing import Any

from ..model import PLAYERS, Payoff, Player, Position

FORMAT = 1
MAX_ENTRIES = 1_000
"""The most that one list keeps, newest last."""

_SCORE_ORDER = (Payoff.WIN, Payoff.DRAW, Payoff.LOSS)


def position_entry(position: Position) -> str:
    return f"{position.board} {PLAYERS.index(position.turn)}"


def read_position_entry(entry: str) -> Position:
    """The position may be nonsense, if the entry was damaged."""
    board, _, turn = entry.rpartition(" ")
    return Position(board, Player.SECOND if turn == "1" else Player.FIRST)


class Saved:
    def __init__(self, text: str | None) -> None:
        try:
            data = json.loads(text or "{}")
        except (ValueError, RecursionError):
            data = {}
        self._data: dict[str, Any] = data if isinstance(data, dict) else {}
        version = self._data.get("format")
        self._writable = not (isinstance(version, int) and version > FORMAT)
        if not self._writable:  # A later release wrote this, and will want it back as it was.
            self._data = {}
        self._changed = False

    @property
    def text(self) -> str | None:
        """What to store, or None if nothing has changed."""
        changed = self._changed and self._writable
        return json.dumps(self._data | {"format": FORMAT}) if changed else None

    @property
    def game(self) -> str:
        query = self._data.get("game")
        return query if isinstance(query, str) else ""

    @game.setter
    def game(self, query: str) -> None:
        self._changed |= query != self.game
        self._data["game"] = query

    def score(self, game: str, opponent: str) -> dict[Payoff, int]:
        counts = _table(_table(self._data, "scores"), game).get(opponent)
        if not isinstance(counts, list) or [type(count) for count in counts] != [int, int, int]:
            return dict.fromkeys(_SCORE_ORDER, 0)
        return dict(zip(_SCORE_ORDER, counts, strict=True))

    def count(self, game: str, opponent: str, payoff: Payoff) -> None:
        score = self.score(game, opponent)
        score[payoff] += 1
        _table(_table(self._data, "scores"), game)[opponent] = list(score.values())
        self._changed = True

    def entries(self, name: str, game: str) -> list[str]:
        entries = _table(self._data, name).get(game)
        return [e for e in entries if isinstance(e, str)] if isinstance(entries, list) else []

    def remember(self, name: str, game: str, entry: str) -> None:
        if entry not in (entries := self.entries(name, game)):
            _table(self._data, name)[game] = [*entries, entry][-MAX_ENTRIES:]
            self._changed = True


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(table := parent.get(key), dict):
        table = parent[key] = {}
    return table
