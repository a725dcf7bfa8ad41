"""Finds the quickest way to make play repeat."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from math import inf

from ..model import State

Graph = Mapping[State, Sequence[State]]
"""Each position, with those that one move leads to."""


def nearest_loop(graph: Graph, distance: Callable[[State], int], laps: int) -> list[State]:
    """The loop that takes fewest moves to reach and then go round `laps` times, or [].

    `graph` lists its positions by their `distance`. The loop ends with the one where it is entered.
    """
    candidates = _before_a_loop(graph) & _before_a_loop(_reversed(graph))
    best: list[State] = []
    fewest = inf
    for entry in filter(candidates.__contains__, graph):
        if loop := _shortest_loop(graph, entry, candidates, (fewest - distance(entry)) / laps):
            best, fewest = loop, distance(entry) + laps * len(loop)
        candidates.remove(entry)  # A loop is best entered at its nearest position.
    return best


def _before_a_loop(graph: Graph) -> set[State]:
    """The positions from which play can go on for ever."""
    sorter, left = TopologicalSorter(graph), set(graph)
    with suppress(CycleError):
        sorter.prepare()
    while dead_ends := sorter.get_ready():
        sorter.done(*dead_ends)
        left.difference_update(dead_ends)
    return left


def _reversed(graph: Graph) -> Graph:
    earlier = defaultdict(list)
    for position, following in graph.items():
        for later in following:
            earlier[later].append(position)
    return earlier


def _shortest_loop(
    graph: Graph, entry: State, within: set[State], shorter_than: float
) -> list[State]:
    ways: dict[State, list[State]] = {}
    layer: dict[State, list[State]] = {entry: []}
    length = 1
    while layer and length < shorter_than and entry not in ways:
        layer = {
            later: [*way, later]
            for position, way in layer.items()
            for later in graph[position]
            if later in within and later not in ways
        }
        ways |= layer
        length += 1
    return ways.get(entry, [])
