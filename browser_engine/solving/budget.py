"""Limits on a search."""

from math import inf
from time import monotonic
from typing import NamedTuple, Self

_CLOCK_EVERY = 256


class Effort(NamedTuple):
    """How much one question may cost. Limited by positions alone, its answer always repeats."""

    seconds: float = inf
    positions: float = inf


DEFAULT_EFFORT = Effort(seconds=2)
REPEATABLE_EFFORT = Effort(positions=30_000)
"""With no clock, builds and seeded matches come out the same on any machine."""


class OutOfBudget(Exception):  # noqa: N818 (it is no error)
    """Unwinds a search that has reached its limit."""


class Budget:
    """An effort being spent. Its clock runs only inside `with`."""

    def __init__(self, effort: Effort) -> None:
        self.positions = 0
        """How many have been visited."""
        self._seconds, self._most = effort
        self._limit, self._deadline, self._next_check = self._most, inf, 0.0

    def __enter__(self) -> Self:
        self._deadline = monotonic() + self._seconds
        return self

    def __exit__(self, *_: object) -> None:
        self._seconds = self._deadline - monotonic()

    def allow(self, positions: float = inf) -> None:
        """Stop the next piece of work after this many positions, if the whole lasts that long."""
        self._limit, self._next_check = min(self._most, self.positions + positions), 0

    @property
    def spent(self) -> bool:
        return self.positions >= self._most or monotonic() >= self._deadline

    def visit(self, positions: int = 1) -> None:
        self.positions += positions
        if self.positions >= self._next_check:
            if self.positions > self._limit or monotonic() >= self._deadline:
                raise OutOfBudget
            self._next_check = min(self._limit + 1, self.positions + _CLOCK_EVERY)
