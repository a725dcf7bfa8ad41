"""`oxo solve`"""

import json
from typing import Any

import click

from browser_engine import Analysis, Game, Solution
from browser_engine.english import counted, listed
from browser_engine.solving import CompleteSolution
from browser_engine.stats import can_count_games, count_games, take_census
from generator.cli.options import game_options, json_option
from generator.cli.progress import solved_if_possible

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
@json_option
def solve(game: Game, stats: bool, as_json: bool) -> None:
    """Solve a game, and give the value of its starting position."""
    solution = solved_if_possible(game)
    counts = _statistics(solution) if stats else {}
    if as_json:
        value = {"result": solution.result, "plies": solution.plies}
        print(json.dumps({"game": game.id, "positions": solution.positions, **value, **counts}))
        return
    print(f"{game.name}: {Analysis.of(game.start, game, solution).verdict_with_plies}.")
    if isinstance(solution, CompleteSolution):
        print(f"{counted(solution.positions, 'position')} can arise.")
    else:
        print("This game is searched one position at a time, so its positions are not counted.")
    for name, count in counts.items():
        if isinstance(count, dict):
            print(f"{_heading(name)}: {listed(f'{n:,} {result}' for result, n in count.items())}")
        elif count is not None:
            print(f"{_heading(name)}: {count:,}")


def _heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _statistics(solution: Solution) -> dict[str, Any]:
    if not isinstance(solution, CompleteSolution):
        return dict.fromkeys(_STATISTICS)
    games = count_games(solution).total() if can_count_games(solution) else None
    return dict(zip(_STATISTICS, (*take_census(solution), games), strict=True))
