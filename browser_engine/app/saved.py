"""What the browser keeps between visits: one JSON text, laid out in `docs/manual/playing.md`.

Format 1 only ever gains keys. A tab that still runs the first release reads `game` and `scores`,
which it alone writes, shares `solved` and `mistakes`, and keeps the keys that it does not know.
Whatever is damaged is read as empty, and the rest is kept.
"""

import json
from enum import StrEnum
from typing import Any

from ..model import Payoff
from .changes import Change, Operation, apply
from .saved_game import SavedGame

FORMAT = 1
MAX_ENTRIES = 1_000
"""The most that one list keeps, newest last."""
MAX_UNFINISHED = 5
"""The most games that one shelf keeps of each game."""
MAX_STRATEGIES = 20

_SCORE_ORDER = (Payoff.WIN, Payoff.DRAW, Payoff.LOSS)
_UNSCORED = "unscored"


class Listing(StrEnum):
    """The lists that are kept for each game."""

    SOLVED = "solved"
    MISTAKES = "mistakes"
    LADDER = "ladder"


class Shelf(StrEnum):
    """Where an unfinished game is kept. With two, idle taps cannot push out a game under way."""

    JUST_BEGUN = "begun"
    UNDER_WAY = "unfinished"


def parse(text: str | None) -> dict[str, Any]:
    try:
        data = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def is_from_later_release(data: dict[str, Any]) -> bool:
    return isinstance(version := data.get("format"), int) and version > FORMAT


class Saved:
    """What was stored when a request was made, and the `changes` that its reply asks for.

    `game` is a `Request.saved_name`, and `id` tells one playing of it from another.
    """

    def __init__(self, text: str | None) -> None:
        data = parse(text)
        self._data = {} if is_from_later_release(data) else data
        self.changes: list[Change] = []

    @property
    def latest(self) -> str:
        """The query of the game that `play/` opens on."""
        return self._text("latest") or self._text("game")

    def set_latest(self, query: str) -> None:
        self._put(["latest"], query)

    def offer_latest(self, query: str) -> None:
        """Make this the latest game, unless that is one which the reader has yet to finish."""
        if not any(map(self._has_latest, Shelf)):
            self._swap(["latest"], query)

    def _has_latest(self, shelf: Shelf) -> bool:
        return any(self.latest in self._texts(shelf, game).values() for game in self._table(shelf))

    def take_released_game(self) -> str:
        """The game that the first release left, or "" if it has been taken already."""
        query = self._text("game")
        if not query or query == self._text("game_taken"):
            return ""
        self._put(["game_taken"], query)
        return query

    def unfinished(self, game: str) -> dict[str, str]:
        """Queries by ID: those just begun and then those under way, each with the newest last."""
        return self._texts(Shelf.JUST_BEGUN, game) | self._texts(Shelf.UNDER_WAY, game)

    def set_unfinished(
        self, game: str, id: str, query: str | None, shelf: Shelf = Shelf.UNDER_WAY
    ) -> None:
        for each in Shelf:
            path, value = [each, game, id], query if each is shelf else None
            self._make(
                Change(operation=Operation.PUT, path=path, value=value, limit=MAX_UNFINISHED)
            )

    def score(self, game: str, opponent: str) -> dict[Payoff, int]:
        results = list(self._texts("results", game).values())
        totals = zip(_SCORE_ORDER, self._released_score(game, opponent), strict=True)
        return {payoff: total + results.count(f"{opponent} {payoff}") for payoff, total in totals}

    def _released_score(self, game: str, opponent: str) -> list[int]:
        counts = self._at("scores", game, opponent)
        sound = isinstance(counts, list) and [type(count) for count in counts] == [int, int, int]
        return counts if sound else [0, 0, 0]

    def has_played(self, game: str) -> bool:
        return any(self._at(table, game) for table in (*Listing, "results", "scores", "drill"))

    def has_result(self, game: str, id: str) -> bool:
        return id in self._texts("results", game)

    def result(self, game: str, id: str) -> Payoff | None:
        """What the game added to the score, if it has."""
        payoff = self._texts("results", game).get(id, "").rpartition(" ")[2]
        return Payoff(payoff) if payoff in _SCORE_ORDER else None

    def count(self, game: str, id: str, opponent: str, payoff: Payoff) -> None:
        """Only the first result of a game stands."""
        self._put_if_absent(["results", game, id], f"{opponent} {payoff}")

    def leave_unscored(self, game: str, id: str) -> None:
        self._put_if_absent(["results", game, id], _UNSCORED)

    def entries(self, listing: Listing, game: str) -> list[str]:
        entries = self._at(listing, game)
        return [e for e in entries if isinstance(e, str)] if isinstance(entries, list) else []

    def remember(self, listing: Listing, game: str, entry: str) -> None:
        path = [listing, game]
        self._make(Change(operation=Operation.ADD, path=path, value=entry, limit=MAX_ENTRIES))

    def forget(self, listing: Listing, game: str, entry: str) -> None:
        self._make(Change(operation=Operation.REMOVE, path=[listing, game], value=entry))

    def drilled(self, game: str) -> dict[str, str]:
        """How each position of the game's drills was last played, newest last."""
        return self._texts("drill", game)

    def set_drilled(self, game: str, position: str, entry: str | None) -> None:
        path = ["drill", game, position]
        self._make(Change(operation=Operation.PUT, path=path, value=entry, limit=MAX_ENTRIES))

    def daily(self) -> dict[str, str]:
        """How the daily puzzle has gone, by date."""
        return self._texts("daily")

    def set_daily(self, day: str, entry: str) -> None:
        path = ["daily", day]
        self._make(Change(operation=Operation.PUT, path=path, value=entry, limit=MAX_ENTRIES))

    def found_strategy(self, game: str, side: str) -> dict[str, Any]:
        """What a search in this browser found. It may be damaged."""
        return self._table("strategies", f"{game} {side}")

    def keep_found_strategy(self, game: str, side: str, record: dict[str, Any]) -> None:
        path = ["strategies", f"{game} {side}"]
        self._make(Change(operation=Operation.PUT, path=path, value=record, limit=MAX_STRATEGIES))

    def merge(self, other: "Saved") -> None:
        """Add whatever is sound in `other` and missing here."""
        self._merge_games(other)
        self._merge_scores(other)
        self._merge_texts(other, "results")
        self._merge_texts(other, "drill")
        for listing in Listing:
            self._merge_listing(other, listing)
        for day, entry in other.daily().items():
            ours = self.daily().get(day)
            if ours is None or (entry.startswith("solved") and not ours.startswith("solved")):
                self._swap(["daily", day], entry)

    def games_lacking(self, other: "Saved") -> int:
        """How many of the games under way in `other` are neither kept nor finished here."""
        return sum(
            id not in self.unfinished(game) and not self.has_result(game, id)
            for game in other._table(Shelf.UNDER_WAY)
            for id in other._texts(Shelf.UNDER_WAY, game)
        )

    def _merge_scores(self, other: "Saved") -> None:
        for game in other._table("scores"):
            for opponent in other._table("scores", game):
                ours, theirs = (each._released_score(game, opponent) for each in (self, other))
                self._swap(["scores", game, opponent], list(map(max, ours, theirs)))

    def _merge_texts(self, other: "Saved", table: str) -> None:
        for game in other._table(table):
            for key, text in other._texts(table, game).items():
                self._put_if_absent([table, game, key], text)

    def _merge_games(self, other: "Saved") -> None:
        is_busy = self._has_latest(Shelf.UNDER_WAY)
        for shelf in Shelf:
            for game in other._table(shelf):
                for id, query in other._texts(shelf, game).items():
                    self._merge_game(game, id, query, shelf)
        # The same game may have gone further in either place, and the further copy is now here.
        wanted = self.latest if is_busy else other.latest
        id = SavedGame(wanted).parameters.get("id", "")
        games = {game for shelf in Shelf for game in self._table(shelf)}
        if latest := next(filter(None, (self.unfinished(game).get(id) for game in games)), wanted):
            self._swap(["latest"], latest)

    def _merge_game(self, game: str, id: str, query: str, shelf: Shelf) -> None:
        if kept := self.unfinished(game).get(id):
            ours, theirs = SavedGame(kept), SavedGame(query)
            is_wanted = ours.shared_moves(theirs) == len(ours.moves) < len(theirs.moves)
        else:
            is_wanted = not self.has_result(game, id)
        if is_wanted and len(self._texts(shelf, game).keys() - {id}) < MAX_UNFINISHED:
            self.set_unfinished(game, id, query, shelf)

    def _merge_listing(self, other: "Saved", listing: Listing) -> None:
        for game in other._table(listing):
            known = set(self.entries(listing, game))
            missing = [entry for entry in other.entries(listing, game) if entry not in known]
            surplus = max(0, len(known) + len(missing) - MAX_ENTRIES)
            for entry in missing[surplus:]:
                self.remember(listing, game, entry)

    def _at(self, *path: str) -> Any:
        found: Any = self._data
        for key in path:
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def _text(self, key: str) -> str:
        return text if isinstance(text := self._at(key), str) else ""

    def _table(self, *path: str) -> dict[str, Any]:
        return table if isinstance(table := self._at(*path), dict) else {}

    def _texts(self, *path: str) -> dict[str, str]:
        return {key: text for key, text in self._table(*path).items() if isinstance(text, str)}

    def _put(self, path: list[str], value: str) -> None:
        self._make(Change(operation=Operation.PUT, path=path, value=value))

    def _swap(self, path: list[str], value: object) -> None:
        """Replace an entry, unless another tab has changed it since the request."""
        if value != (was := self._at(*path)):
            self._make(Change(operation=Operation.SWAP, path=path, value=value, was=was))

    def _put_if_absent(self, path: list[str], value: str) -> None:
        if not isinstance(self._at(*path), str):
            self._swap(path, value)

    def _make(self, change: Change) -> None:
        apply(change, self._data)
        self.changes.append(change)
