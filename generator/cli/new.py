"""`oxo new`"""

from functools import partial
from pathlib import Path

import click

from browser_engine import load_game
from generator.cli.options import PATH
from generator.games import load_rules, warn_about
from generator.starter import sample_game, write_project


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--game", "ids", multiple=True, metavar="ID", help="Copy a built-in game's rules.")
@click.option("--rules", multiple=True, type=PATH, metavar="FILE", help="Copy a rule file.")
def new(folder: Path, ids: tuple[str, ...], rules: tuple[Path, ...]) -> None:
    """Start a guide of your own in DIR. With no game, it has a sample to edit."""
    games = [load_rules(path, for_browser=True) for path in dict.fromkeys(rules)]
    warn_about(games, partial(click.echo, err=True))
    games += map(load_game, dict.fromkeys(ids))
    for path in write_project(folder, games or [sample_game()]):
        click.echo(folder / path)
    click.echo(f"In {folder}, `mkdocs serve` shows the guide and `oxo build` builds it.", err=True)
