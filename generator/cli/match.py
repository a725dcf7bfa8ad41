"""`oxo match`"""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from browser_engine import Game, Solution
from browser_engine.api import as_names, as_opponent
from browser_engine.english import counted, listed, quoted
from browser_engine.model import Result
from browser_engine.play import OPPONENTS, Opponent
from browser_engine.solving import (
    REPEATABLE_EFFORT,
    complete_solution,
    estimate_positions,
    is_searched,
    unsolved,
)
from browser_engine.stats import MOST_GRAPHED, Tally, can_count_games, exact_odds, play_games
from generator.cli.bot_options import Bots, bot_options
from generator.cli.options import game_options, json_option
from generator.cli.progress import ProgressBar, say, solved, solved_if_possible
from generator.cli.text import table

_RESULTS = {"wins": Result.FIRST, "draws": Result.DRAW, "losses": Result.SECOND}
_QUICKLY_EXACT = 250_000
"""The exact odds of a game with more positions take seconds, so they wait to be asked for."""
_BENEFIT_OF_DOUBT = 3
"""How far wrong an estimate of a game's positions may be."""
_PROGRAMS = ("run:", "function:")
_BOTS = (*_PROGRAMS, "table:")
_CHOICES = listed([*OPPONENTS, "sees-N", "run:COMMAND", "function:FILE:NAME", "table:FILE"], "or")


def _checked_players(
    _: click.Context, __: click.Parameter, players: Sequence[str]
) -> Sequence[str]:
    for player in players:
        if player not in OPPONENTS and not player.startswith(_BOTS):
            raise click.BadParameter(f"{quoted(player)} is not one of {_CHOICES}.")
    return players


@click.command()
@click.option(
    "--players",
    nargs=2,
    required=True,
    callback=_checked_players,
    metavar="A B",
    help=f"A moves first. Each is {_CHOICES}.",
)
@game_options
@click.option(
    "--games",
    type=click.IntRange(min=1),
    help="How many to play.  [default: 10,000; 100 with a program; 10 of a searched game]",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--exact", is_flag=True, help="Compute the exact odds of a large game too.")
@bot_options
@json_option
def match(
    players: tuple[str, str],
    game: Game,
    games: int | None,
    seed: int,
    exact: bool,
    bots: Bots,
    as_json: bool,
) -> None:
    """Play two opponents against each other, and report A's wins, draws and losses.

    A program, a function or a table plays as it does in `oxo grade`.
    """
    solution = _solution(game, players, exact).with_effort(REPEATABLE_EFFORT)
    has_program = any(player.startswith(_PROGRAMS) for player in players)
    if not games:
        games = _usual_games(solution, players)
    tally = Tally(Counter())
    with ProgressBar() as bar, bots:
        first, second = (_opponent(player, game, bots) for player in players)
        results = play_games(solution, first, second, games, seed, remember=not has_program)
        for played, result in enumerate(results, 1):
            tally.results[result] += 1
            bar(f"Playing {counted(games, 'game')}", played / games)
    odds = _odds(solution, players, exact)
    record: dict[str, Any] = {"game": game.id, "players": players, "games": games, "seed": seed}
    record |= {name: tally.results[result] for name, result in _RESULTS.items()}
    record["intervals"] = {name: tally.interval(result) for name, result in _RESULTS.items()}
    record["exact"] = odds and {name: odds[result] for name, result in _RESULTS.items()}
    print(json.dumps(record) if as_json else _report(game, record))


def _solution(game: Game, players: tuple[str, str], exact: bool) -> Solution:
    """Random players need only the rules, unless the game is small enough for exact odds."""
    most = _BENEFIT_OF_DOUBT * (MOST_GRAPHED if exact else _QUICKLY_EXACT)
    are_random = set(players) <= {"random", "sees-0"}
    if not (exact or are_random):
        return solved(game)
    if not game.traits.can_repeat and estimate_positions(game, most) <= most:
        return solved_if_possible(game)
    return unsolved(game) if are_random else solved(game)


def _usual_games(solution: Solution, players: tuple[str, str]) -> int:
    are_random = set(players) <= {"random", "sees-0"}
    if is_searched(solution.game) if are_random else solution.is_searched:
        return 10
    return 100 if any(player.startswith(_PROGRAMS) for player in players) else 10_000


def _opponent(player: str, game: Game, bots: Bots) -> Opponent:
    if player in OPPONENTS:
        return OPPONENTS[player]
    kind, _, source = player.partition(":")
    if kind == "table":
        bot = bots.table(Path(source).expanduser(), game)
    else:
        bot = bots.program(source) if kind == "run" else bots.function(source)
    return as_opponent(bot, as_names(game, bots.starts))


def _odds(solution: Solution, players: tuple[str, str], asked: bool) -> dict[Result, float] | None:
    if any(player not in OPPONENTS for player in players):
        if asked:
            say("There are exact odds only between the built-in opponents.")
        return None
    complete = None if solution.is_searched else complete_solution(solution.game)
    if not complete or not can_count_games(complete):
        if asked:
            say("There are no exact odds: this game is too large, or can go on for ever.")
        return None
    if complete.positions > _QUICKLY_EXACT and not asked:
        say("Add --exact for the exact odds, which take a few seconds more.")
        return None
    odds = exact_odds(complete, *(OPPONENTS[name] for name in players))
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
