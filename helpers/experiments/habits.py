"""Tests the rules of thumb that people have proposed."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from browser_engine import Game
from browser_engine.model import MoveKind, Result, State
from browser_engine.play import blocked_pairs
from browser_engine.solving import CompleteSolution
from browser_engine.stats import graph_of


class Share(NamedTuple):
    """How many positions, up to symmetry, bear something out."""

    found: int
    total: int

    @property
    def share(self) -> float:
        return self.found / self.total


def own_corruption_when_blocked(solution: CompleteSolution) -> dict[str, Share]:
    """How often corrupting one of a blocked pair is a best move, and how often it keeps a win."""
    nodes = graph_of(solution)
    best = keeps = total = winning = 0
    for position, value, moves, children in nodes:
        if moves and (pair := blocked_pairs(solution.game, position)):
            values = [
                nodes[child].value.earlier()
                for move, child in zip(moves, children, strict=True)
                if move.kind is MoveKind.CONVERT and move.cell in pair
            ]
            total += 1
            if value in values:
                best += 1
            if value.winner == position.turn:
                winning += 1
                if any(each.result is value.result for each in values):
                    keeps += 1
    return {"best": Share(best, total), "keeps_win": Share(keeps, winning)}


def always_corrupting(game: Game) -> Counter[Result]:
    """The results of every game in which the second player corrupts the piece just placed."""

    @cache
    def following(position: State) -> Counter[Result]:
        if outcome := game.outcome(position):
            return Counter([outcome.result])
        moves = game.moves(position)
        if position.turn is not game.start.turn:  # Only that piece is still clean.
            moves = [move for move in moves if move.kind is MoveKind.CONVERT]
        return sum((following(game.play(position, move)) for move in moves), Counter())

    return following(game.start)


def several_best_moves(solution: CompleteSolution) -> Share:
    """The positions with best moves that differ by more than symmetry, of those with a choice.

    Positions that are won at once, or lost next move whatever is done, are left out as trivial.
    """
    nodes = graph_of(solution)
    counts = [
        sum(nodes[child].value.earlier() == value for child in set(children))
        for _, value, _, children in nodes
        if len(set(children)) > 1 and value.plies not in (1, 2)
    ]
    return Share(sum(count > 1 for count in counts), len(counts))


def block_beats_own_mark(solution: CompleteSolution) -> Share:
    """The cells where a block is worth more than the mover's own mark, of all empty cells."""
    nodes = graph_of(solution)
    better = total = 0
    for (_, turn), _, moves, children in nodes:
        merits = {
            (move.cell, move.piece): nodes[child].value.merit(turn)
            for move, child in zip(moves, children, strict=True)
        }
        for cell in {move.cell for move in moves}:
            total += 1
            if merits[cell, "#"] > merits[cell, turn.mark]:
                better += 1
    return Share(better, total)
