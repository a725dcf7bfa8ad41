"""Loads the games that a command or a build asks for."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from browser_engine import Game, RulesError, game_ids, load_game
from browser_engine.english import quoted
from browser_engine.rules import MAX_RULE_CHARACTERS, start_warnings
from browser_engine.solving import check_fits_browser
from generator.errors import BuildError
from generator.text_files import open_text

_ONCE_FREE = ("5x5", "gobblers", "numerical", "order-and-chaos", "ultimate")


def load_rules(path: Path, for_browser: bool = False) -> Game:
    """The game in a rule file. Its ID is the file's stem."""
    with open_text(path) as file:
        toml = file.read(MAX_RULE_CHARACTERS + 1)
    try:
        game = Game(toml, id_of(path))
        if for_browser:
            check_fits_browser(game)
        return game
    except RulesError as error:
        raise type(error)(f"{path}: {error}") from None


def games_for_site(ids: Iterable[str], own: Sequence[Path], added: Sequence[Path]) -> list[Game]:
    """A project's `own` games, the built-in ones named in the guide's order, and those `added`.

    One of its own may have a built-in game's ID, and then takes that game's place. So may one that
    is added, if a release has allowed that ID.
    """
    owners: dict[str, str] = {}
    first = _with_free_ids(own, owners)
    reserved = (id for id in game_ids() if id not in _ONCE_FREE)
    last = _with_free_ids(added, dict.fromkeys(reserved, "a built-in game") | owners)
    taken = {game.id.casefold() for game in last} | {game.id for game in first}
    named = {load_game(id).id for id in ids if id not in taken}
    return [*first, *(load_game(id) for id in game_ids() if id in named), *last]


def warn_about(games: Iterable[Game], say: Callable[[str], object]) -> None:
    """Point out whatever in these games' rules is allowed, but is probably a slip."""
    for game in games:
        for warning in start_warnings(game.toml):
            say(f"Warning: {game.id}: {warning}")


def id_of(path: Path) -> str:
    return "".join(c if c.isprintable() else "?" for c in path.stem)


def _with_free_ids(paths: Sequence[Path], owners: dict[str, str]) -> list[Game]:
    """Load these rule files, and enter each as the owner of its ID."""
    games = []
    for path in dict.fromkeys(paths):
        game = load_rules(path, for_browser=True)
        if owner := owners.get(game.id.casefold()):
            raise BuildError(
                f"{path} would have the ID {quoted(game.id)}, which belongs to {owner}. "
                "Rename the file."
            )
        owners[game.id.casefold()] = str(path)
        games.append(game)
    return games
