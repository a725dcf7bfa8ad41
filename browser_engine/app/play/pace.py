"""Spreads the searches of a whole game over several replies, so that none waits for them all."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any, TypeVar

Answer = TypeVar("Answer")

_MOST_KEPT = 10_000
"""Enough for the longest game, so that its review always comes to an end."""
_answers: dict[Hashable, Any] = {}
"""The oldest first."""


class Pace:
    """Begins new work until it has spent so many seconds. With None, it is too quick to keep."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds_left = seconds
        self.is_behind = False
        """Whether anything has been left for a later reply."""

    def do(self, work: Callable[..., Answer], *arguments: Hashable) -> Answer | None:
        """What the work gives, or None if it is new and there is no time left for it."""
        if self._seconds_left is None:
            return work(*arguments)
        if (key := (work, arguments)) not in _answers:
            if self._seconds_left <= 0:
                self.is_behind = True
                return None
            began = monotonic()
            _answers[key] = work(*arguments)
            self._seconds_left -= monotonic() - began
            if len(_answers) > _MOST_KEPT:
                del _answers[next(iter(_answers))]
        answer: Answer = _answers[key]
        return answer
