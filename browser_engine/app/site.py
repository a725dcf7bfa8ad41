"""What the build tells the engine about the site that it runs in."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..catalogue import grouped
from ..english import listed, quoted
from ..errors import UnknownGameError
from ..game import Game


class Site(NamedTuple):
    games: Mapping[str, Mapping[str, str]]
    """The `name`, `toml` and `home` of each game, by ID. The last is its chapter's address, if it
    has one. Rules are compiled only when they are needed."""
    index_file: str = ""
    taught: Mapping[str, str] = {}
    """Where each tactic is taught, if anywhere."""

    @property
    def default_id(self) -> str:
        return next(iter(self.games))

    @property
    def names(self) -> list[tuple[str, str]]:
        return [(id, game["name"]) for id, game in self.games.items()]

    @property
    def menu(self) -> dict[str, list[tuple[str, str]]]:
        """As `names`, under headings."""
        groups = grouped(self.games)
        return {
            title: [(id, self.games[id]["name"]) for id in ids] for title, ids in groups.items()
        }

    def game(self, id: str) -> Game:
        if id not in self.games:
            raise UnknownGameError(
                f"This guide has no game {quoted(id)}. Choose {listed(self.games, 'or')}."
            )
        return game_from(self.games[id]["toml"], id)


@lru_cache(maxsize=32)
def game_from(toml: str, id: str = "custom") -> Game:
    return Game(toml, id)
