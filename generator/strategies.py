"""Gives a game's strategies. Finding or proving one takes seconds, so they are kept on disk."""

import hashlib
import json
from functools import cache
from typing import NamedTuple

from browser_engine import Game
from browser_engine.analysis import read_move, read_position
from browser_engine.model import Player
from browser_engine.solving import Progress, solution_for
from browser_engine.strategy import Diagram, Strategy, find_strategy, stated_strategy
from generator.project import ENGINE, read_tree
from generator.runtime import cached

_KEPT = 400
_LAYERS_ABOVE = ("api/", "app/", "view/")


class StatedRule(NamedTuple):
    terms: str
    why: str = ""


class StatedDiagram(NamedTuple):
    board: str
    move: str
    why: str = ""


class Statement(NamedTuple):
    """One side's strategy, as an author wrote it."""

    path: str
    rules: tuple[StatedRule, ...]
    diagrams: tuple[StatedDiagram, ...] = ()


def strategy_for(
    game: Game, side: Player, progress: Progress | None = None, stated: Statement | None = None
) -> Strategy:
    """The strategy that is stated, once it is proven, or else the one that the search finds."""

    def make() -> dict[str, bytes]:
        strategy = _proven(game, side, stated) if stated else find_strategy(game, side, progress)
        return {"strategy.json": json.dumps(strategy.as_json()).encode()}

    terms = stated and [rule.terms for rule in stated.rules]
    diagrams = stated and [(each.board, each.move) for each in stated.diagrams]
    recipe = json.dumps([engine_digest(), game.toml, side, terms, diagrams]).encode()
    files = cached("strategies", recipe, make, keep=_KEPT)
    return Strategy.from_json(game, side, json.loads(files["strategy.json"]))


def _proven(game: Game, side: Player, stated: Statement) -> Strategy:
    diagrams = []
    for each in stated.diagrams:
        reading = read_position(each.board, game, solution_for(game), "O", side)
        diagrams.append(Diagram(reading.position, read_move(each.move, reading)))
    return stated_strategy(game, side, [rule.terms for rule in stated.rules], diagrams)


@cache
def engine_digest() -> str:
    """Changes with any file of the engine that a strategy or a measure could depend on."""
    digest = hashlib.sha256()
    for path, data in read_tree(ENGINE).items():
        if path.endswith(".py") and not path.startswith(_LAYERS_ABOVE):
            digest.update(path.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()
