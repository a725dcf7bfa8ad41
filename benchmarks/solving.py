"""The solver and the command line."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import OXO, YARDSTICK, Row, Run, run, run_in_turn, timed
from browser_engine import Game, load_game, solve
from browser_engine.solving.sweep.solution import SweptSolution
from browser_engine.stats import graph_of

_FOUR_BY_FOUR = "rows = 4\ncolumns = 4\nin_a_row = 4\n"
_SQUARES = [[n, n + 1, n + 4, n + 5] for n in range(1, 12) if n % 4]
_FOUR_SQUARE = f"{_FOUR_BY_FOUR}extra_lines = {[*_SQUARES, [1, 4, 13, 16]]}\n"
_CONNECT_FOUR = "rows = 5\ncolumns = 4\nin_a_row = 4\n[moves]\ngravity = true\n"
_SLIDING = f'{_FOUR_BY_FOUR}[moves]\npieces = 4\nslide = "anywhere"\n'
_SLIDING_GAMES = 100


def beside_yardstick(work: str, ours: Run, yardstick: Run) -> Row:
    note = f"{ours.megabytes:.0f} MB against {yardstick.megabytes:.0f} MB"
    return Row(work, ours.seconds, "the yardstick", yardstick.seconds, note)


def _alone(work: str, ours: Run) -> Row:
    return Row(work, ours.seconds, note=f"{ours.megabytes:.0f} MB")


def _solve_afresh(id: str) -> None:
    SweptSolution(Game(load_game(id).toml), lambda stage, done: None)


def _open_spiel() -> float | None:
    try:
        import pyspiel
        from open_spiel.python.algorithms.value_iteration import value_iteration
    except ImportError:
        return None
    return timed(lambda: value_iteration(pyspiel.load_game("tic_tac_toe"), -1, 0.01))


def solving(scratch: Path) -> Iterator[Row]:
    four, yardstick = run_in_turn([(*OXO, "solve", "--game", "4x4"), YARDSTICK], 7)
    classic = timed(lambda: _solve_afresh("classic"), 21)
    yield Row("Solve classic", classic, "OpenSpiel's value iteration", _open_spiel())
    corrupted = timed(lambda: _solve_afresh("corrupted"), 7)
    yield Row("Solve Corrupted", corrupted, "the yardstick", yardstick.seconds)
    yield beside_yardstick("oxo solve --game 4x4", four, yardstick)

    rules = scratch / "3x6.toml"
    rules.write_text("rows = 3\ncolumns = 6\nin_a_row = 4\n")
    large = run(*OXO, "solve", "--rules", rules)
    sizes = [solve(game).positions or 0 for game in (Game(rules.read_text()), load_game("4x4"))]
    each = large.seconds / sizes[0] / (four.seconds / sizes[1])
    note = f"{sizes[0]:,} positions, {large.megabytes:.0f} MB, {each:.2f} times 4x4's time for each"
    yield Row("oxo solve, 3 by 6, four in a row", large.seconds, note=note)


def commands(scratch: Path) -> Iterator[Row]:
    pair = [(sys.executable, "-c", "pass"), (*OXO, "lookup", "OO...X...")]
    bare, one = (each.seconds for each in run_in_turn(pair, 15))
    yield Row("oxo lookup, one board", one, "python -c pass", bare, f"{one - bare:.3f} s more")

    boards = [node.position.board for node in graph_of(solve(load_game("classic")))]
    runs = []
    for count in (10_000, 100_000):
        (file := scratch / "boards.txt").write_text(
            "\n".join(random.Random(0).choices(boards, k=count))
        )
        runs.append(run(*OXO, "lookup", "--json", "--file", file))
    few, many = runs
    note = f"{many.megabytes:.0f} MB against {few.megabytes:.0f} MB"
    yield Row("oxo lookup --file, 100,000 boards", many.seconds, "10,000 boards", few.seconds, note)

    match = run(*OXO, "match", "--game", "corrupted", "--players", "careful", "careful")
    yield Row("oxo match, 10,000 Corrupted games", match.seconds)


def wider_solving(scratch: Path) -> Iterator[Row]:
    (rules := scratch / "four-square.toml").write_text(_FOUR_SQUARE)
    (dropping := scratch / "connect-four.toml").write_text(_CONNECT_FOUR)
    games = [("--rules", rules), ("--rules", dropping), ("--game", "vanishing")]
    solves = [(*OXO, "solve", *game) for game in games]
    four_square, connect_four, vanishing, yardstick = run_in_turn([*solves, YARDSTICK], 7)
    yield beside_yardstick("oxo solve, Four Square", four_square, yardstick)
    yield beside_yardstick("oxo solve, Connect Four on 4 columns of 5", connect_four, yardstick)
    yield beside_yardstick("oxo solve --game vanishing", vanishing, yardstick)


def exporting(scratch: Path) -> Iterator[Row]:
    yield _alone("oxo export --game 4x4", run(*OXO, "export", "--game", "4x4"))


def sliding_match(scratch: Path) -> Iterator[Row]:
    """The whole command, and then what each further game adds to it once the game is solved."""
    (rules := scratch / "sliding.toml").write_text(_SLIDING)
    match = ("match", "--rules", rules, "--players", "perfect", "perfect", "--games")
    one, many = run(*OXO, *match, 1), run(*OXO, *match, _SLIDING_GAMES)
    yield _alone(f"oxo match, {_SLIDING_GAMES} sliding games", many)
    yield Row("Each further game", (many.seconds - one.seconds) / (_SLIDING_GAMES - 1))
