"""Adds an estimate of the time left to reports of progress."""

from collections.abc import Callable
from math import ceil, inf
from time import monotonic

from .solution import Progress

_FEWEST_SECONDS, _LEAST_DONE = 2, 0.01
"""With less to go on, there is no estimate."""


class TimeLeft:
    """Times one piece of work after another. A new one has begun when the fraction done falls."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._done = clock, inf
        self._began_at = self._began_with = 0.0

    def added_to(self, stage: str, done: float) -> str:
        now = self._clock()
        if done < self._done:
            self._began_at, self._began_with = now, done
        self._done, elapsed, gained = done, now - self._began_at, done - self._began_with
        if elapsed < _FEWEST_SECONDS or gained < _LEAST_DONE or done >= 1:
            return stage
        seconds = elapsed * (1 - done) / gained
        if seconds > 90:
            return f"{stage}, about {round(seconds / 60)} minutes left"
        return f"{stage}, about {5 * ceil(seconds / 5)} seconds left"


def with_time_left(progress: Progress) -> Progress:
    time_left = TimeLeft()
    return lambda stage, done: progress(time_left.added_to(stage, done), done)
