"""Loads the games that a command or a build asks for."""

from collections.abc import Sequence
from pathlib import Path

from browser_engine import Game, RulesError, game_ids, load_game
from browser_engine.english import quoted
from browser_engine.rules import MAX_RULE_CHARACTERS
from browser_engine.solving import check_fits_browser
from generator.errors import BuildError
from generator.text_files import open_text


def load_rules(path: Path, for_browser: bool = False) -> Game:
    """The game in a rule file. Its ID is the file's stem."""
    with open_text(path) as file:
        toml = file.read(MAX_RULE_CHARACTERS + 1)
    try:
        game = Game(toml, "".join(c if c.isprintable() else "?" for c in path.stem))
        if for_browser:
            check_fits_browser(game)
        return game
    except RulesError as error:
        raise type(error)(f"{path}: {error}") from None


def games_for_site(ids: Sequence[str], rules: Sequence[Path]) -> list[Game]:
    """The built-in games named, or all of them, in the guide's order; then the rule files'."""
    named = [load_game(id) for id in ids]
    games = [game for game in map(load_game, game_ids()) if game in named or not named]
    owners = dict.fromkeys(game_ids(), "a built-in game")
    for path in dict.fromkeys(rules):
        game = load_rules(path, for_browser=True)
        if owner := owners.get(game.id.casefold()):
            raise BuildError(
                f"{path} would have the ID {quoted(game.id)}, which belongs to {owner}. "
                "Rename the file."
            )
        owners[game.id.casefold()] = str(path)
        games.append(game)
    return games
