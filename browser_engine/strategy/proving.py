"""Proves rules that somebody has stated, or gives a game that beats them."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import StrategyError
from ..game import Game
from ..model import Move, Payoff, Player, State
from ..solving import Progress
from ..text import names_of
from .graph import Graph, Turn, Wait
from .options import MoveSet
from .rules import read_rule
from .strategy import Diagram, Strategy
from .terms import Rule
from .walk import Limits, Walk

_SAMPLES = (32, 400, sys.maxsize)
"""A mistake is usually found long before every position has been tried."""


class Failure(NamedTuple):
    """A game from the start, in which the side always follows the rules."""

    moves: list[Move]
    goes_round: bool
    """Whether it comes back to a position, perhaps turned. If not, it ends with a mistake."""


def stated_strategy(
    game: Game,
    side: Player,
    rules: Iterable[str],
    diagrams: Iterable[Diagram] = (),
    progress: Progress | None = None,
) -> Strategy:
    """The strategy with these rules, each written in terms. It is refused unless it is complete."""
    graph = _reporting_graph(game, side, progress, f"Proving the {side} player's rules")
    if graph.secures is Payoff.LOSS:
        raise StrategyError(f"The {side} player is lost from the start, so no rules can be proven.")
    read = tuple(read_rule(game, side, rule) for rule in rules)
    strategy = Strategy(game, side, graph.secures, read, tuple(diagrams))
    walk = _walk(graph, read, _diagram_moves(graph, strategy), sys.maxsize)
    if failure := _failure(graph, walk):
        raise StrategyError(_explained(strategy, failure))
    return replace(strategy, positions=walk.positions())


def failures_without_each_rule(
    strategy: Strategy, progress: Progress | None = None
) -> list[Failure | None]:
    """For each rule, a game that is thrown away if it is forgotten, or None if none is found."""
    game, side, rules = strategy.game, strategy.side, strategy.rules
    graph = _reporting_graph(game, side, progress, "Playing without each rule")
    diagrams = _diagram_moves(graph, strategy)
    return [
        _failure(graph, _walk(graph, others, diagrams, graph.work + 1_000_000))
        for others in (rules[:n] + rules[n + 1 :] for n in range(len(rules)))
    ]


def _reporting_graph(game: Game, side: Player, progress: Progress | None, stage: str) -> Graph:
    """The work is not known beforehand, so the fraction done only creeps towards 1."""
    if progress is None:
        return Graph(game, side)
    return Graph(game, side, lambda work: progress(stage, work / (work + 1_000_000)))


def _diagram_moves(graph: Graph, strategy: Strategy) -> dict[Turn, MoveSet]:
    shown = {}
    for position, move in strategy.diagrams:
        is_to_move = position.turn is graph.side and not graph.game.outcome(position)
        if not is_to_move or not graph.solution.reaches(position):
            raise StrategyError(f"The {graph.side} player never has to move in {position.board}.")
        turn = graph.turn(position.board)
        advised = strategy.advice(turn.position).moves
        if move not in strategy.advice(position).moves:
            raise StrategyError(f"In {position.board}, {move.code} breaks a standing rule.")
        shown[turn] = sum(1 << turn.moves.index(each) for each in advised)
    return shown


def _walk(graph: Graph, rules: Sequence[Rule], diagrams: dict[Turn, MoveSet], work: int) -> Walk:
    for width in _SAMPLES:
        walk = Walk(graph, rules, diagrams, Limits(width, 0, work))
        if walk.mistakes or not walk.skipped:
            break
    return walk


def _failure(graph: Graph, walk: Walk) -> Failure | None:
    if walk.mistakes:
        turn = walk.mistakes[0]
        wrong = turn.members(walk.allowed(turn) & ~turn.good)[0]
        return Failure(_moves_through(graph, [*_positions(walk.way_to(turn)), wrong.after]), False)
    if loop := walk.loop():
        way = walk.way_to(loop[0])
        for turn, later in zip(loop, [*loop[1:], loop[0]], strict=True):
            waits = graph.waits_after(turn, walk.played[turn])
            way += [next(wait for wait in waits if later in (wait.turns or ())), later]
        return Failure(_moves_through(graph, _positions(way)), True)
    return None


def _positions(way: Iterable[Turn | Wait]) -> list[State]:
    return [step.position for step in way]


def _moves_through(graph: Graph, way: list[State]) -> list[Move]:
    """Real moves from the start, through positions that are each known only up to symmetry."""
    game, position, moves = graph.game, graph.game.start, []
    for step in way[1:] if position.turn is graph.side else way:
        shape, board = graph.shape(step.board), position.board
        moves.append(next(m for m in game.moves(position) if graph.shape(m.apply(board)) == shape))
        position = game.play(position, moves[-1])
    return moves


def _explained(strategy: Strategy, failure: Failure) -> str:
    *earlier, last = failure.moves
    codes = " ".join(move.code for move in (failure.moves if failure.goes_round else earlier))
    start = f"The {strategy.side} player's rules do not secure the {strategy.secures}"
    if failure.goes_round:
        return f"{start}: play can go round for ever, as after the moves {codes}."
    where = f"after the moves {codes}" if earlier else "at the start"
    return f"{start}: {where} they allow {names_of(strategy.game).move(last)}, which gives it up."
