"""`oxo solve`"""

import json
from typing import Any

import click

from browser_engine import Analysis, Game, Solution
from browser_engine.analysis import how_answered
from browser_engine.english import counted, listed
from browser_engine.model import Result
from browser_engine.solving import Effort, complete_solution
from browser_engine.stats import can_count_games, count_games, take_census
from generator.cli.options import game_options, json_option, seconds_option
from generator.cli.progress import searching, solved_if_possible

_STATISTICS = (
    "positions_up_to_symmetry",
    "results_up_to_symmetry",
    "finished_up_to_symmetry",
    "longest_win_plies",
    "games",
)
"""The keys for each field of a `Census`, and then for the number of games."""


@click.command()
@game_options
@click.option("--stats", is_flag=True, help="Add slower counts, such as the number of games.")
@seconds_option(10, "How long to search a game that is too large to solve in full.")
@json_option
def solve(game: Game, stats: bool, seconds: float, as_json: bool) -> None:
    """Solve a game, and give the value of its starting position."""
    solution = solved_if_possible(game).with_effort(Effort(seconds))
    with searching(seconds):
        start = Analysis.of(game.start, game, solution)
    counts = _statistics(solution) if stats else {}
    if as_json:
        value = {"result": start.result, "plies": start.plies, "method": solution.method}
        print(json.dumps({"game": game.id, "positions": solution.positions, **value, **counts}))
        return
    print(f"{game.name}: {start.verdict_with_plies}.")
    if solution.positions is not None:
        print(f"{counted(solution.positions, 'position')} can arise.")
    print(how_answered(solution))
    if start.result is Result.UNKNOWN:
        print(
            f"The search proved nothing with --seconds {seconds:g}. The game can still be played, "
            "and `oxo lookup` estimates each move."
        )
    for name, count in counts.items():
        if isinstance(count, dict):
            print(f"{_heading(name)}: {listed(f'{n:,} {result}' for result, n in count.items())}")
        elif count is not None:
            print(f"{_heading(name)}: {count:,}")


def _heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _statistics(solution: Solution) -> dict[str, Any]:
    if solution.is_searched:
        return dict.fromkeys(_STATISTICS)
    solution = complete_solution(solution.game)
    games = count_games(solution).total() if can_count_games(solution) else None
    return dict(zip(_STATISTICS, (*take_census(solution), games), strict=True))
