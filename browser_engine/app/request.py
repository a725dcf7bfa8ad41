"""What a live page is asked, and what it answers."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl
from zlib import crc32

from ..analysis.reading import Reading, read_position
from ..english import listed, quoted
from ..errors import AddressError, UnknownGameError
from ..game import Game
from ..solving.budget import REPEATABLE_EFFORT
from ..solving.choose import solve
from ..solving.solution import Progress, Solution
from ..view.links import Links, encode
from .saved import Saved

Choice = TypeVar("Choice", bound=str)

MAX_QUERY = 250_000

_BRISK = REPEATABLE_EFFORT._replace(seconds=0.5)
"""One reply in a searched game asks up to three questions, and should come within two seconds."""


class Reply(NamedTuple):
    html: str
    title: str
    query: str
    """The address to show for this view."""
    say: str = ""
    """What a screen reader should announce."""
    then_query: str | None = None
    """A query to ask next without waiting for the reader, such as for the engine's move."""
    part: str = ""
    """The ID of the only element that has changed, if the reader may be busy in the others."""
    saved: str | None = None
    """What the browser should now keep, if that has changed."""


class Site(NamedTuple):
    """What the build tells the engine about the site it runs in."""

    games: Mapping[str, Mapping[str, str]]
    """The `name` and `toml` of each game, by ID. Rules are compiled only when they are needed."""
    index_file: str = ""

    @property
    def names(self) -> list[tuple[str, str]]:
        return [(id, game["name"]) for id, game in self.games.items()]


def without_blanks(parameters: Mapping[str, object]) -> str:
    """The query for these parameters. Setting one to "" leaves it out."""
    return encode({name: str(value) for name, value in parameters.items() if value != ""})


@lru_cache(maxsize=32)
def game_from(toml: str, id: str = "custom") -> Game:
    return Game(toml, id)


class Request:
    """The parameters of an address, checked as they are used."""

    def __init__(
        self, site: Site, query: str, progress: Progress | None = None, saved: Saved | None = None
    ) -> None:
        self.site, self.query, self.progress = site, query.removeprefix("?"), progress
        self.saved = saved or Saved(None)
        self.effort = _BRISK

    def redirected(self, query: str) -> "Request":
        return Request(self.site, query, self.progress, self.saved)

    @cached_property
    def parameters(self) -> dict[str, str]:
        if len(self.query) > MAX_QUERY:
            raise AddressError(f"An address may be at most {MAX_QUERY:,} characters long.")
        parameters: dict[str, str] = {}
        for name, value in parse_qsl(self.query):
            if parameters.setdefault(name, value) != value:
                raise AddressError(f"The address gives {quoted(name)} twice, differently.")
        return parameters

    def choice(self, name: str, choices: Collection[Choice], default: Choice) -> Choice:
        value = self.parameters.get(name, default)
        for choice in choices:
            if choice == value:
                return choice
        raise AddressError(f"`{name}` must be {listed(choices, 'or')}, not {quoted(value)}.")

    def switch(self, name: str) -> bool:
        return self.choice(name, ("0", "1"), "0") == "1"

    def number(self, name: str, highest: int, default: int) -> int:
        text = self.parameters.get(name, str(default))
        if not (text.isascii() and text.isdecimal() and len(text) < 12 and int(text) <= highest):
            raise AddressError(f"`{name}` must be a number up to {highest}, not {quoted(text)}.")
        return int(text)

    @cached_property
    def game(self) -> Game:
        """The game in `rules`, which the lab's links carry, or else the one that `game` names."""
        return game_from(self.parameters["rules"]) if self._extra else self.named_game

    @property
    def _extra(self) -> dict[str, str]:
        return {"rules": self.parameters["rules"]} if "rules" in self.parameters else {}

    @cached_property
    def named_game(self) -> Game:
        games = self.site.games
        id = self.parameters.get("game", next(iter(games)))
        if id not in games:
            raise UnknownGameError(
                f"This guide has no game {quoted(id)}. Choose {listed(games, 'or')}."
            )
        return game_from(games[id]["toml"], id)

    @property
    def saved_name(self) -> str:
        """What this game's scores and puzzles are kept under."""
        if self._extra:
            return f"rules {crc32(self.game.toml.encode(errors='replace')):08x}"
        return self.game.id

    @cached_property
    def solution(self) -> Solution:
        return solve(self.game, self.progress).with_effort(self.effort)

    @cached_property
    def links(self) -> Links:
        return Links(self.solution, "../", index=self.site.index_file, extra=self._extra)

    def reading(self) -> Reading:
        """The position named by `board`, `starts` and `turn`; by default the empty board."""
        get = self.parameters.get
        board = get("board", self.game.start.board)
        return read_position(board, self.game, self.solution, get("starts"), get("turn"))
