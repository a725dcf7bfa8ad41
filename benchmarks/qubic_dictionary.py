"""Checks the threat search against Oren Patashnik's dictionary of strategic Qubic moves.

Usage: python -m benchmarks.qubic_dictionary FILE [EVERY]

After each of its moves and any reply that makes no threat, the position must be in the dictionary
or have a forced win. Each win found is replayed by the tests' plain checker. EVERY takes only every
nth line.
"""

import re
import sys
import time
from contextlib import suppress
from operator import itemgetter
from pathlib import Path

from browser_engine import load_game
from browser_engine.model import Player, Position
from browser_engine.solving import Effort
from browser_engine.solving.budget import Budget, OutOfBudget
from browser_engine.solving.search.bitboards import Bitboards, bits, index
from browser_engine.solving.search.position_search import PositionSearch
from browser_engine.solving.search.threats import ThreatSearch
from tests.plain_search import PlainGame

GAME = load_game("qubic")
BITBOARDS = Bitboards(GAME)
TURNERS = [itemgetter(*symmetry) for symmetry in BITBOARDS.symmetries]
EFFORT = Effort(seconds=2)


def read_dictionary(path: Path) -> list[tuple[str, int]]:
    """Each board, with the first player as O, and its move."""
    entries = []
    for line in path.read_text().partition("-" * 40 + "\n")[2].splitlines():
        packed, move = line.split(" ")
        cells = re.sub(r"\d+", lambda run: "." * int(run[0]), packed)
        entries.append((cells.translate(str.maketrans("xo", "OX")).ljust(64, "."), int(move)))
    return entries


def put(board: str, cell: int, mark: str) -> str:
    return board[:cell] + mark + board[cell + 1 :]


def main(path: Path, every: int) -> None:
    entries, plain = read_dictionary(path), PlainGame(4)
    listed = {"".join(turn(board)) for board, _ in entries for turn in TURNERS}
    wrong, missed, found, visited, slowest, searching = [], [], 0, 0, 0.0, 0.0
    for board, move in entries[::every]:
        if PositionSearch(BITBOARDS, Position(board, Player.FIRST), EFFORT).value.result in (
            "second",
            "draw",
        ):
            wrong.append(board)
        after = put(board, move, "O")
        state = BITBOARDS.state(Position(after, Player.SECOND))
        for reply in bits(state.empty & ~BITBOARDS.gaps(state.mine, state.empty, needs=2)):
            if (position := put(after, index(reply), "X")) in listed:
                continue
            line, started = None, time.perf_counter()
            with Budget(EFFORT) as budget, suppress(OutOfBudget):
                line = ThreatSearch(BITBOARDS, budget).forced_win(BITBOARDS.play(state, reply))
            seconds = time.perf_counter() - started
            slowest, searching = max(slowest, seconds), searching + seconds
            visited += budget.positions
            if line and plain.is_forced_win(position, [index(cell) for cell in line]):
                found += 1
            else:
                missed.append(position)
    print(f"{len(entries[::every]):,} entries, of which {len(wrong)} are called lost or drawn")
    print(f"{found:,} forced wins found and replayed; {len(missed)} missed", *missed, sep="\n")
    print(f"Slowest: {slowest:.2f} s. {visited / searching:,.0f} positions a second")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1)
