"""Decides from the rules alone whether play can reach a position, by taking moves back."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count

from ...game import Game
from ...model import EMPTY, SENT, VACANT, Nesting, State

_MOVES_TO_TRY = 200_000


class Reaching:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._most_positions = _MOVES_TO_TRY // (1 + max(map(len, game.all_moves.values())))
        self._reached = {game.start}

    def may_reach(self, position: State) -> bool:
        """False only where it is proven. A position that is too hard to trace back is allowed."""
        if not self._is_plausible(position):
            return False
        if self._game.traits.is_positional:
            return self._has_a_last_move(position)
        if self._is_traced_greedily(position):
            return True
        later, order = {position: position}, count()
        nearest = [(0, next(order), position)]
        for _ in range(self._most_positions):
            if not nearest:
                return False
            *_, found = heappop(nearest)
            if found in self._reached:
                self._remember(found, later)
                break
            for parent in self._game.parents(found):
                if parent not in later and self._is_plausible(parent):
                    later[parent] = found
                    heappush(nearest, (self._distance(parent), next(order), parent))
        return True

    def _is_traced_greedily(self, position: State) -> bool:
        """Usually the first way back that is found will do, and a page asks this of every move."""
        for _ in range(2 * self._game.topology.size):
            if not (distance := self._distance(position)):
                return True
            parents = filter(self._is_plausible, self._game.parents(position))
            if not (parent := next((p for p in parents if self._distance(p) <= distance), None)):
                break
            position = parent
        return False

    def _is_plausible(self, position: State) -> bool:
        traits, nesting = self._game.traits, self._game.nesting
        if nesting and traits.sends and not _sends_add_up(nesting, position, self._game.start):
            return False
        return not traits.has_floating_piece(position.board) and traits.counts_can_arise(position)

    def _has_a_last_move(self, position: State) -> bool:
        """Marks can be placed in any order, so only the move that made a line matters."""
        board, turn = position
        waiting, moved = (self._game.lines_of(board, each.mark) for each in (turn, turn.other))
        return not waiting and (not moved or bool(set.intersection(*map(set, moved))))

    def _distance(self, position: State) -> int:
        if position in self._reached:
            return 0
        board = position.board.replace(SENT, EMPTY)
        return 1 + sum(map(str.__ne__, board, self._game.start.board))

    def _remember(self, found: State, later: dict[State, State]) -> None:
        if len(self._reached) > 50_000:
            self._reached = {self._game.start}
        while later[found] != found:
            found = later[found]
            self._reached.add(found)


def _sends_add_up(nesting: Nesting, position: State, start: State) -> bool:
    """Whether each open board has had a move for every time that a player was sent to it.

    Any further moves were free ones: the game's first, or one after a send to a closed board.
    """
    board = position.board
    played = [n for n, held in enumerate(board) if held not in VACANT and start.board[n] == EMPTY]
    waiting = Counter(cell % nesting.size for cell in played)
    waiting.subtract(cell // nesting.size for cell in played)
    is_open = [status == EMPTY for status in nesting.summary(board)]
    if (sent := nesting.sent_to(board)) is not None:
        waiting[sent] -= 1
    elif played and all(is_open[cell % nesting.size] for cell in played):
        return False
    return all(waiting[number] <= 0 for number in waiting if is_open[number])
