"""`oxo games`"""

import json

import click

from browser_engine import game_ids, load_game
from generator.cli.options import json_option
from generator.cli.text import table


@click.command()
@json_option
def games(as_json: bool) -> None:
    """List the built-in games."""
    rows = [(game.id, game.name, game.description) for game in map(load_game, game_ids())]
    if as_json:
        for row in rows:
            click.echo(json.dumps(dict(zip(("game", "name", "description"), row, strict=True))))
    else:
        click.echo(table(rows))
