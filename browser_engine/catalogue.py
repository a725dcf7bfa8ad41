"""The built-in games: one rule file each, in `games/`."""

from collections.abc import Collection
from functools import cache
from pkgutil import get_data

from .english import listed, quoted
from .errors import UnknownGameError, wrong_type
from .game import Game

_FEW_GAMES = 8


def _data(path: str) -> str:
    return (get_data("browser_engine", path) or b"").decode()


def game_ids() -> list[str]:
    """The IDs of the built-in games, in the guide's order. The first is the default."""
    return [id for ids in _groups().values() for id in ids]


def _groups() -> dict[str, list[str]]:
    rows = (line.split(":") for line in _data("games/index.txt").splitlines())
    return {title: ids.split() for title, ids in rows}


def grouped(ids: Collection[str]) -> dict[str, list[str]]:
    """Some games' IDs under the headings that a menu shows, in the order given.

    So few that they need no headings are all under "".
    """
    if len(ids) <= _FEW_GAMES:
        return {"": list(ids)}
    title_of = {id: title for title, members in _groups().items() for id in members}
    groups: dict[str, list[str]] = {}
    for id in ids:
        groups.setdefault(title_of.get(id, "Your games"), []).append(id)
    return groups


@cache
def load_game(id: str) -> Game:
    """The built-in game with this ID."""
    if not isinstance(id, str):
        raise wrong_type("A game's ID", "a string", id)
    if id not in game_ids():
        raise UnknownGameError(f"There is no game {quoted(id)}. Choose {listed(game_ids(), 'or')}.")
    return Game(_data(f"games/{id}.toml"), id)
