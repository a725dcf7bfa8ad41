"""Games that are too large to solve in full: proving their results, and playing them."""

import json
import random
import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.measure import OXO, YARDSTICK, Row, run_in_turn, spread, timed
from benchmarks.solving import beside_yardstick
from browser_engine import Game
from browser_engine.app.request import BRISK_EFFORT
from browser_engine.play import OPPONENTS, History
from browser_engine.solving import solution_for
from tests.large_games import LARGE_GAMES

_PUBLISHED = {
    (5, 4, True): "draw",
    (5, 5, True): "draw",
    (6, 4, True): "second",
    (5, 5, False): "draw",
    (6, 5, False): "first",
}
"""The result of four in a row, by columns, rows and gravity."""
_SECONDS = 120
"""Far more than is needed, so that a slow proof is timed and not cut off."""
_MOVES = 12
_NO_STORED_PROOF = 'endings.no_move = "first wins"\n'
"""It never applies, but sets 5 by 5 apart from the built-in game, whose result is stored."""


def published_results(scratch: Path) -> Iterator[Row]:
    for (columns, rows, gravity), published in _PUBLISHED.items():
        toml = f"columns = {columns}\nrows = {rows}\nin_a_row = 4\n"
        toml += _NO_STORED_PROOF
        (rules := scratch / "published.toml").write_text(toml + "moves.gravity = true" * gravity)
        solve = (*OXO, "solve", "--rules", str(rules), "--seconds", str(_SECONDS), "--json")
        record = json.loads(subprocess.check_output(solve, stderr=subprocess.DEVNULL))
        work = f"oxo solve, {columns} columns by {rows}{' with gravity' if gravity else ''}"
        row = beside_yardstick(work, *run_in_turn([solve, YARDSTICK], 3))
        agrees = "as published" if record["result"] == published else f"NOT {published}"
        yield row._replace(note=f"{row.note}; {record['result']} by {record['method']}, {agrees}")


def large_moves(scratch: Path) -> Iterator[Row]:
    for name, toml in LARGE_GAMES.items():
        times = list(islice(_move_times(Game(toml)), _MOVES))
        yield Row(f"A move in CPython, {name}", median(times), note=spread(times))


def _move_times(game: Game) -> Iterator[float]:
    """Of `perfect`, with the effort that the pages give it, in game after game with `careful`."""
    solution, chance = solution_for(game).with_effort(BRISK_EFFORT), random.Random(0)

    def play(opponent: str) -> None:
        history.add(chance.choice(OPPONENTS[opponent](solution, history.position)))

    while True:
        history = History(game, game.start)
        while history.legal_moves:
            play("careful")
            if history.legal_moves:
                yield timed(partial(play, "perfect"))
