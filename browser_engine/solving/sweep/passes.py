"""Solves a game by sweeping whole sets of boards: forwards to find them, backwards to value them.

Every set comes in a pair, with one for each player to move. `board_sets` explains the sets.
"""

from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush
from operator import and_, or_

from ...errors import RulesError
from ...model import DRAW, FINISHED_DRAW, PLAYERS, Cause, Player, Result, Value
from ..solution import Progress
from .board_sets import BoardNumbering, BoardSet, TailMasks, add, without

Pair = dict[Player, BoardSet]


def _empty_pair() -> Pair:
    return {turn: {} for turn in PLAYERS}


def sweep(numbering: BoardNumbering, progress: Progress) -> Iterator[tuple[Value, Pair]]:
    """Yield every reachable position once, in layers of equal value."""
    # Only for reporting progress: how the time is usually shared, and how long wins usually get.
    cells = len(numbering.game.topology.cells)
    exploring, longest = (0.1, 3 * cells) if numbering.game.traits.can_repeat else (0.4, cells - 4)
    reached, undecided, finished = _explore(
        numbering, lambda stage, done: progress(stage, exploring * done)
    )
    numbering.forget_masks()
    for players_done, winner in enumerate(PLAYERS):
        layer, plies = finished.pop(winner.win), 0
        while any(layer.values()):
            done = (players_done + plies / max(longest, plies + 3)) / len(PLAYERS)
            progress(f"Finding the {winner} player's wins", exploring + (1 - exploring) * done)
            yield Value(winner.win, plies), layer
            # Of the positions with the winner to move, those not yet won are the loser's escapes.
            layer = _one_ply_earlier(numbering, winner, layer, undecided, escapes=reached[winner])
            plies += 1
        reached[winner].clear()
    yield FINISHED_DRAW, finished[Result.DRAW]
    yield DRAW, undecided  # Neither player can force a win, whether play ends or goes round.


def _explore(
    numbering: BoardNumbering, progress: Progress
) -> tuple[Pair, Pair, dict[Result, Pair]]:
    """Find the reachable positions: all of them, the unfinished, and the finished by result.

    Heads are taken smallest first. Placing a piece raises a head's number, so a head has usually
    had all its arrivals before its turn comes, and is worked through only once. A
    move to a smaller head waits for the next round, by when more will have joined it.
    """
    reached, unfinished = _empty_pair(), _empty_pair()
    finished = {result: _empty_pair() for result in (Result.FIRST, Result.SECOND, Result.DRAW)}
    start = numbering.game.start
    head, tail = numbering.locate(*start)
    arrivals = {head: {start.turn: 1 << tail, start.turn.other: 0}}
    queue = [(0, head)]
    furthest = 0
    while queue:
        round_number, head = heappop(queue)
        furthest = max(furthest, head)
        progress("Finding every position", furthest / numbering.heads)
        arriving = arrivals.pop(head)
        endings = _Endings(numbering, head)
        seen = {turn: boards.get(head, 0) for turn, boards in reached.items()}
        live = dict.fromkeys(PLAYERS, 0)
        while any(arriving.values()):  # Follow the moves that stay within this head.
            for turn in PLAYERS:
                new, arriving[turn] = without(arriving[turn], seen[turn]), 0
                if new:
                    seen[turn] |= new
                    new &= endings.going_on[turn]
                    live[turn] |= new
                    for step in numbering.steps(head, turn):
                        if step.head == head:
                            arriving[turn.other] |= step.forwards(new)
        for turn in PLAYERS:
            for step in numbering.steps(head, turn):
                if step.head != head and (after := step.forwards(live[turn])):
                    if step.head not in arrivals:
                        arrivals[step.head] = dict.fromkeys(PLAYERS, 0)
                        due = round_number if step.head > head else round_number + 1
                        heappush(queue, (due, step.head))
                    arrivals[step.head][turn.other] |= after
            add(reached[turn], head, seen[turn])
            add(unfinished[turn], head, live[turn])
            for result, chunk in endings.by_result(turn, seen[turn]):
                add(finished[result][turn], head, chunk)
    return reached, unfinished, finished


class _Endings:
    """The game's endings, as masks on the chunk of one head."""

    def __init__(self, numbering: BoardNumbering, head: int) -> None:
        self._numbering, self._head = numbering, head
        self._pieces = numbering.head_pieces(head)
        tails = {turn: numbering.masks(self._pieces, turn) for turn in PLAYERS}
        found = {each: self._find_masks(each) for each in set(tails.values())}
        self._masks = {turn: found[tails[turn]] for turn in PLAYERS}
        self.going_on = {
            turn: without(self._movable(turn), reduce(or_, self._masks[turn], 0))
            for turn in PLAYERS
        }

    def _find_masks(self, tails: TailMasks) -> list[int]:
        """One for each ending but the last, which is having no move."""
        endings, pieces = self._numbering.game.endings, self._pieces
        patterns = {p: tails.with_pattern(pieces, p) for e in endings for p in e.patterns}
        return [
            reduce(and_, (patterns[each] for each in ending.patterns))
            if ending.cause is Cause.LINE
            else tails.full(pieces)
            for ending in endings[:-1]
        ]

    def _movable(self, turn: Player) -> int:
        masks = [step.mask for step in self._numbering.steps(self._head, turn)]
        if -1 in masks:
            return self._numbering.everything
        movable = 0
        for mask in masks:
            movable |= mask
        return movable

    def by_result(self, turn: Player, chunk: int) -> Iterator[tuple[Result, int]]:
        """Sort the finished boards of a chunk by the first ending that applies."""
        rest = without(chunk, self.going_on[turn])
        masks = [*self._masks[turn], rest]
        for ending, mask in zip(self._numbering.game.endings, masks, strict=True):
            if ended := rest & mask:
                if ending.result(turn) is Result.UNKNOWN:
                    board = next(self._numbering.boards(self._head, ended, turn))
                    raise RulesError(ending.refusal.format(where=f"on the board {board}"))
                yield ending.result(turn), ended
                rest ^= ended


def _one_ply_earlier(
    numbering: BoardNumbering, winner: Player, layer: Pair, undecided: Pair, escapes: BoardSet
) -> Pair:
    """The positions that `winner` wins one ply more slowly than those of `layer`.

    They leave `undecided`. The winner needs some move into the layer. The loser, who delays, joins
    it only when its last escape has just gone. To save memory, `layer` is used up on the way.
    """
    loser = winner.other
    for head, chunk in layer[winner].items():
        escapes[head] ^= chunk
    earlier = _empty_pair()
    for turn, targets in ((winner, layer[loser]), (loser, escapes)):
        changed = layer[turn.other]
        for head in sorted(undecided[turn]) if changed else ():
            changed.pop(head - numbering.furthest_back - 1, None)  # No later head leads to it.
            chunk, steps = undecided[turn][head], numbering.steps(head, turn)
            if not chunk or not any(step.head in changed for step in steps):
                continue
            can_reach = 0
            for step in steps:
                if target := targets.get(step.head):
                    can_reach |= step.backwards(target)
            can_reach &= chunk
            if decided := can_reach if turn == winner else chunk ^ can_reach:
                earlier[turn][head] = decided
                undecided[turn][head] = chunk ^ decided
    return earlier
