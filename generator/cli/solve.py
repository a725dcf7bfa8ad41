"""`oxo solve`"""

import json

import click

from browser_engine import Game
from browser_engine.voice import voice_of
from browser_engine.words import counted
from generator.cli.options import game_options, json_option
from generator.cli.progress import solved


@click.command()
@game_options
@json_option
def solve(game: Game, as_json: bool) -> None:
    """Solve a game, and give the value of its empty board."""
    solution = solved(game)
    value = solution.value(game.start)
    if as_json:
        record = {"game": game.id, "positions": solution.positions, **value._asdict()}
        click.echo(json.dumps(record))
        return
    plies = f" ({counted(value.plies, 'ply', 'plies')})" if value.plies else ""
    click.echo(f"{game.name}: {voice_of(game).verdict(game.start, value)}{plies}.")
    if solution.positions is not None:
        click.echo(f"{counted(solution.positions, 'position')} can arise.")
