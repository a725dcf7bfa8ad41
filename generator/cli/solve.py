"""`oxo solve`"""

import json
from typing import Any

import click

from browser_engine import Game
from browser_engine.english import counted, listed
from browser_engine.solving.solution import SweptSolution
from browser_engine.stats.census import can_count_games, census, count_games
from browser_engine.text.names import names_of
from generator.cli.options import game_options, json_option
from generator.cli.progress import solved


@click.command()
@game_options
@click.option("--stats", is_flag=True, help="Add slower counts, such as the number of games.")
@json_option
def solve(game: Game, stats: bool, as_json: bool) -> None:
    """Solve a game, and give the value of its empty board."""
    solution = solved(game)
    value = solution.value(game.start)
    counts = _statistics(solution) if stats and isinstance(solution, SweptSolution) else {}
    if as_json:
        record = {"game": game.id, "positions": solution.positions, **value._asdict()}
        print(json.dumps(record | counts))
        return
    plies = f" ({counted(value.plies, 'ply', 'plies')})" if value.plies else ""
    print(f"{game.name}: {names_of(game).verdict(game.start, value)}{plies}.")
    if solution.positions is not None:
        print(f"{counted(solution.positions, 'position')} can arise.")
    else:
        print("This game is searched one position at a time, and only what is proven is reported.")
    for name, count in counts.items():
        if isinstance(count, dict):
            print(f"{_heading(name)}: {listed(f'{n:,} {result}' for result, n in count.items())}")
        elif count is not None:
            print(f"{_heading(name)}: {count:,}")


def _heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _statistics(solution: SweptSolution) -> dict[str, Any]:
    counts = census(solution)
    return {
        "positions_up_to_symmetry": counts.positions,
        "results_up_to_symmetry": counts.results,
        "finished_up_to_symmetry": counts.finished,
        "longest_win_plies": counts.longest_win,
        "games": count_games(solution).total() if can_count_games(solution) else None,
    }
