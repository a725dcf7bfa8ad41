"""`oxo compare`, for one variant of Corrupted at a time, so that it uses one core."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.measure import OXO, YARDSTICK, Row, run
from benchmarks.solving import beside_yardstick

_CHANGES = (
    'moves.corrupt=["any"]',
    'moves.corrupt=["own"]',
    'moves.corrupt=["opponent"]',
    "moves.swap=[true]",
)


def comparing(scratch: Path) -> Iterator[Row]:
    """The yardstick runs just after each variant, so that a slow spell falls on both."""
    for change in _CHANGES:
        empty_cache = f"OXO_CACHE_DIR={mkdtemp(dir=scratch)}"
        ours = run("env", empty_cache, *OXO, "compare", "--game", "corrupted", "--vary", change)
        yield beside_yardstick(f"oxo compare, Corrupted with {change}", ours, run(*YARDSTICK))
