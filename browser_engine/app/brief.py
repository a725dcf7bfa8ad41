"""What a live page says of a game beside its board: its name, its goal and its special rule."""

from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..rules import describe_rules
from ..view import encode
from .request import Request
from .site import Site


class Brief(NamedTuple):
    name: str
    text: str
    rules_href: str
    """Where the rules are told in full."""


def brief_of(request: Request) -> Brief:
    """A game from the lab may still have the name and description of the one that it came from."""
    game, site = request.game, request.site
    is_changed = all(each["toml"] != game.toml for each in site.games.values())
    has_old_name = is_changed and game.name in dict(site.names).values()
    name = f"A variant of {game.name}" if has_old_name else game.name
    is_described = bool(game.description) and not (is_changed and _is_borrowed(game, site))
    text = game.description if is_described else _what_is_special(game.toml)
    home = "" if request.extra else site.games[game.id].get("home")
    lab = f"lab/{site.index_file}?{encode(request.extra or {'game': game.id})}"
    return Brief(name, text, f"../{home or lab}")


def _is_borrowed(game: Game, site: Site) -> bool:
    return any(game.description in each["toml"] for each in site.games.values())


@lru_cache(maxsize=8)
def _what_is_special(toml: str) -> str:
    """What makes a line and what it does, and every other rule that the classic game lacks."""
    usual = describe_rules("")
    _, *rules = describe_rules(toml)  # The first only describes the board.
    return " ".join(rule for rule in rules if rule.startswith("A line") or rule not in usual)
