"""Tests the rules of thumb that people have proposed."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from browser_engine.checklist import blocked_pairs
from browser_engine.graph import graph
from browser_engine.position import BLOCK, MARKS, Position, Result
from browser_engine.solution import SweptSolution
from generator.chapters.spot import Spot


class Share(NamedTuple):
    """How many positions, up to symmetry, bear something out."""

    found: int
    total: int

    @property
    def share(self) -> float:
        return self.found / self.total


def echo_results(start: Spot) -> Counter[Result]:
    """The results of all the games in which the second player corrupts the piece just placed."""
    game, solution = start.game, start.solution

    @cache
    def results(position: Position) -> Counter[Result]:
        moves = solution.moves(position)
        if not moves:
            return Counter([solution.value(position).result])
        if position.turn:  # The piece just placed is the only one that is not yet corrupted.
            moves = [move for move in moves if move.kind == "corrupt"]
        return sum((results(game.play(position, move)) for move in moves), Counter())

    return results(start.position)


def own_corruption_when_blocked(solution: SweptSolution) -> dict[str, Share]:
    """How often corrupting one of a blocked pair is a best move, and how often it keeps a win."""
    nodes = graph(solution)
    best = keeps = total = winning = 0
    for position, value, moves, children in nodes:
        if moves and (pair := blocked_pairs(solution.game, position)):
            values = [
                nodes[child].value.earlier()
                for move, child in zip(moves, children, strict=True)
                if move.kind == "corrupt" and move.cell in pair
            ]
            total += 1
            best += value in values
            if value.winner == position.turn:
                winning += 1
                keeps += any(each.result == value.result for each in values)
    return {"best": Share(best, total), "keeps_win": Share(keeps, winning)}


def several_best_moves(solution: SweptSolution) -> Share:
    """The positions with best moves that differ by more than symmetry, of those with a choice.

    Positions that are won at once, or lost next move whatever is done, are left out as trivial.
    """
    nodes = graph(solution)
    counts = [
        sum(nodes[child].value.earlier() == value for child in set(children))
        for _, value, _, children in nodes
        if len(set(children)) > 1 and value.plies not in (1, 2)
    ]
    return Share(sum(count > 1 for count in counts), len(counts))


def block_beats_own_mark(solution: SweptSolution) -> Share:
    """The cells where a block is worth more than the mover's own mark, of all empty cells."""
    nodes = graph(solution)
    better = total = 0
    for (_, turn), _, moves, children in nodes:
        merits = {
            (move.cell, move.piece): nodes[child].value.merit(turn)
            for move, child in zip(moves, children, strict=True)
        }
        for cell in {move.cell for move in moves}:
            total += 1
            better += merits[cell, BLOCK] > merits[cell, MARKS[turn]]
    return Share(better, total)
