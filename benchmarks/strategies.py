"""`oxo strategy`, for each side of each game that is solved in full."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.measure import OXO, YARDSTICK, Row, run
from browser_engine import Game, game_ids, load_game, solve
from browser_engine.english import counted
from browser_engine.model import PLAYERS, Payoff, Player
from browser_engine.solving import is_searched

_MOST_YARDSTICKS = 3


def strategies(scratch: Path) -> Iterator[Row]:
    """The yardstick runs just before each game, so that a slow spell falls on both."""
    for game in map(load_game, game_ids()):
        if not is_searched(game):
            yardstick = run(*YARDSTICK).seconds
            for side in PLAYERS:
                if solve(game).result.payoff(side) is not Payoff.LOSS:
                    yield _one_side(game, side, yardstick, mkdtemp(dir=scratch))


def _one_side(game: Game, side: Player, yardstick: float, empty_cache: str) -> Row:
    arguments = ("strategy", "--game", game.id, "--side", side)
    command = ("env", f"OXO_CACHE_DIR={empty_cache}", *OXO, *arguments, "--json")
    finding = run(*command)
    found = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))[side]
    notes = (
        f"{finding.seconds / yardstick:.1f} yardsticks, of at most {_MOST_YARDSTICKS}",
        f"{finding.megabytes:.0f} MB",
        counted(len(found["rules"]), "rule"),
        counted(len(found["diagrams"]), "diagram"),
        "complete" if found["complete"] else "incomplete",
    )
    work = " ".join(("oxo", *arguments))
    return Row(work, finding.seconds, "the yardstick", yardstick, ", ".join(notes))
