"""`oxo match`"""

import json
from collections import Counter
from typing import Any

import click

from browser_engine import Game, Solution
from browser_engine.english import counted
from browser_engine.model import Result
from browser_engine.play import OPPONENTS
from browser_engine.solving import REPEATABLE_EFFORT, CompleteSolution
from browser_engine.stats import Tally, can_count_games, exact_odds, play_games
from generator.cli.options import game_options, json_option
from generator.cli.progress import ProgressBar, say, solved
from generator.cli.text import table

_RESULTS = {"wins": Result.FIRST, "draws": Result.DRAW, "losses": Result.SECOND}
_QUICKLY_EXACT = 250_000
"""The exact odds of a game with more positions take seconds, so they wait to be asked for."""


@click.command()
@click.option(
    "--players",
    nargs=2,
    required=True,
    type=click.Choice(list(OPPONENTS)),
    metavar="A B",
    help=f"A moves first. Each is one of: {', '.join(OPPONENTS)}.",
)
@game_options
@click.option(
    "--games",
    type=click.IntRange(min=1),
    help="How many to play.  [default: 10,000, or 10 of a searched game]",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--exact", is_flag=True, help="Compute the exact odds of a large game too.")
@json_option
def match(
    players: tuple[str, str], game: Game, games: int | None, seed: int, exact: bool, as_json: bool
) -> None:
    """Play two opponents against each other, and report A's wins, draws and losses."""
    solution = solved(game).with_effort(REPEATABLE_EFFORT)
    games = games or (10_000 if isinstance(solution, CompleteSolution) else 10)
    first, second = (OPPONENTS[name] for name in players)
    tally = Tally(Counter())
    with ProgressBar() as bar:
        for played, result in enumerate(play_games(solution, first, second, games, seed), 1):
            tally.results[result] += 1
            bar(f"Playing {counted(games, 'game')}", played / games)
    odds = _odds(solution, players, exact)
    record: dict[str, Any] = {"game": game.id, "players": players, "games": games, "seed": seed}
    record |= {name: tally.results[result] for name, result in _RESULTS.items()}
    record["intervals"] = {name: tally.interval(result) for name, result in _RESULTS.items()}
    record["exact"] = odds and {name: odds[result] for name, result in _RESULTS.items()}
    print(json.dumps(record) if as_json else _report(game, record))


def _odds(solution: Solution, players: tuple[str, str], asked: bool) -> dict[Result, float] | None:
    if not isinstance(solution, CompleteSolution) or not can_count_games(solution):
        if asked:
            say("There are no exact odds: this game is too large, or can go on for ever.")
        return None
    if solution.positions > _QUICKLY_EXACT and not asked:
        say("Add --exact for the exact odds, which take a few seconds more.")
        return None
    odds = exact_odds(solution, *(OPPONENTS[name] for name in players))
    return {result: round(chance, 12) for result, chance in odds.items()}


def _report(game: Game, record: dict[str, Any]) -> str:
    first, second = record["players"]
    rows = [(f"For {first}", "Games", "Share", "95% interval", "Exact" if record["exact"] else "")]
    for name in _RESULTS:
        low, high = record["intervals"][name]
        share = record[name] / record["games"]
        exact = f"{record['exact'][name]:.2%}" if record["exact"] else ""
        rows.append(
            (name.title(), f"{record[name]:,}", f"{share:.2%}", f"{low:.2%} to {high:.2%}", exact)
        )
    games = counted(record["games"], "game")
    title = f"{game.name}: {first} moves first against {second}; {games}, seed {record['seed']}."
    return f"{title}\n\n{table(rows)}"
