"""Finds a strategy for one side of a solved game, and says honestly how far it goes."""

import gc

from ..game import Game
from ..model import Payoff, Player
from ..solving import Progress
from .graph import Graph
from .search import SEARCH_WORK, Search
from .strategy import Diagram, Strategy
from .walk import Limits, Walk

MOST_DIAGRAMS = 24
"""Nobody would learn more, so past this a strategy is given as incomplete."""


def find_strategy(game: Game, side: Player, progress: Progress | None = None) -> Strategy:
    gc.freeze()  # Looking for garbage among all that was there before could take seconds.
    try:
        return _search(game, side, progress)
    finally:
        gc.collect()  # The search's graph is full of cycles, and may hold hundreds of megabytes.
        gc.unfreeze()


def _search(game: Game, side: Player, progress: Progress | None) -> Strategy:
    def report(work: int) -> None:
        if progress:
            progress(f"Finding the {side} player's rules", min(0.99, work / SEARCH_WORK))

    graph = Graph(game, side, report)
    if graph.secures is Payoff.LOSS:
        return Strategy(game, side, graph.secures)
    trial = Search(graph).run()
    shown = dict(list(trial.diagrams.items())[:MOST_DIAGRAMS])
    diagrams = [Diagram(turn.position, turn.members(move)[0].move) for turn, move in shown.items()]
    found = (game, side, graph.secures, trial.rules, tuple(diagrams))
    if trial.is_proven and shown == trial.diagrams:
        return Strategy(*found, positions=trial.walk.positions())
    walk = Walk(graph, trial.rules, shown, Limits(mistakes=0, work=graph.work + 500_000))
    return Strategy(*found, proven_moves=walk.sound_moves)
