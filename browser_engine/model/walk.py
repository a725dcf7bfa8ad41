"""The one breadth-first walk."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Frontier(Generic[Item]):
    """A queue that takes one item for each key, and numbers the keys from 0 as it meets them.

    Iterate over it, and add what each item leads to along the way.
    """

    def __init__(self, key: Hashable, start: Item) -> None:
        self._numbers = {key: 0}
        self._queue = deque([start])

    def __iter__(self) -> Iterator[Item]:
        while self._queue:
            yield self._queue.popleft()

    def number_of(self, key: Hashable) -> int | None:
        return self._numbers.get(key)

    def add(self, key: Hashable, item: Item) -> int:
        """Queue the item unless its key has been met, and return the key's number."""
        met = len(self._numbers)
        number = self._numbers.setdefault(key, met)
        if number == met:
            self._queue.append(item)
        return number


def breadth_first(
    start: Item,
    following: Callable[[Item], Iterable[Item]],
    key: Callable[[Item], Hashable] = lambda item: item,
) -> Iterator[Item]:
    """All that `start` leads to, nearest first. Of items that share a key, only the first comes."""
    frontier = Frontier(key(start), start)
    for item in frontier:
        yield item
        for later in following(item):
            frontier.add(key(later), later)
