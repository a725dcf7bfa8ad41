"""Lists O's most promising moves in a position: those whose defences look cheapest to answer."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from browser_engine import Game
from browser_engine.model import Player, State
from browser_engine.solving import Bitboards, BitState, bits, index
from generator.prover.boards import BoardNumbers
from generator.prover.defences import Defence, DefenceFinder, RefutedError

_FOR_A_THREAT = 1.5
"""A handicap. A threat has one defence at most, so it looks cheap even if it achieves nothing."""
_IN_THE_OPENING = {1: 200, 2: 8}
"""The least that a position is guessed to cost, by the moves that O has made. Later it is 1."""
_MOST_FOR_DANGER = 30


class Question(NamedTuple):
    board: int
    """By its number."""
    width: int
    """How many moves to list."""


class Answer(NamedTuple):
    moves: list[tuple[int, list[tuple[int, float]]]]
    """Each move's cell from 0, and its defences: their boards, and a guess at each one's cost."""
    rest: float
    """A guess at what the defences to any other move would cost. Infinite if none is of use."""


class MoveLister:
    """A *cost* is a number of strategic moves. An answer depends on nothing but its question."""

    def __init__(self, game: Game) -> None:
        self._bitboards = Bitboards(game)
        self.numbers = BoardNumbers(self._bitboards)

    def answer(self, question: Question) -> Answer:
        """A race: the move that has cost least so far is the next to be asked for a defence.

        So the cheapest finish first, and most of the others' defences are never looked for.
        """
        bitboards, noughts = self._bitboards, self.numbers.noughts(question.board)
        position = State(self.numbers.board(question.board), Player.FIRST)
        state = bitboards.state(position)
        if wins := bitboards.gaps(state.mine, state.empty):
            return Answer([(index(wins), [])], inf)
        finder, threats = DefenceFinder(bitboards), bitboards.gaps(state.mine, state.empty, needs=2)
        cells = list(self._distinct_moves(state, position.board))
        defences = [finder.defences(bitboards.play(state, c), noughts | c) for c in cells]
        found: list[dict[int, float]] = [{} for _ in cells]
        race = [(_FOR_A_THREAT if cell & threats else 0.0, n) for n, cell in enumerate(cells)]
        heapify(race)
        moves: list[tuple[int, list[tuple[int, float]]]] = []
        while race and len(moves) < question.width:
            cost, n = heappop(race)
            try:
                defence = next(defences[n], None)
            except RefutedError:
                continue
            if defence:
                board = self.numbers.number(defence.noughts, defence.state.empty)
                if board not in found[n]:
                    found[n][board] = self._guess(defence)
                    cost += found[n][board]
                heappush(race, (cost, n))
            elif found[n]:
                moves.append((index(cells[n]), list(found[n].items())))
            else:
                return Answer([(index(cells[n]), [])], inf)
        return Answer(moves, race[0][0] if race else inf)

    def _distinct_moves(self, state: BitState, board: str) -> Iterator[int]:
        """The likeliest first, and one of each set of symmetric moves."""
        bitboards = self._bitboards
        mirrors = bitboards.symmetries_of(board)
        for cell in sorted(bits(state.empty), key=lambda cell: -bitboards.promise(state, cell)):
            if all(mirror[index(cell)] >= index(cell) for mirror in mirrors):
                yield cell

    def _guess(self, defence: Defence) -> float:
        """The weights were fitted to the costs of positions in earlier runs on Qubic."""
        state, moves, count = defence.state, defence.noughts.bit_count(), self._bitboards.count
        danger = (
            32
            + 6 * moves
            + 10 * count(state.theirs, needs=2)
            + 3 * count(state.theirs, needs=3)
            - 18 * count(state.mine, needs=2)
            - 4 * count(state.mine, needs=3)
        )
        # Rounded, since the last digit of a power may differ from one machine to another.
        return _IN_THE_OPENING.get(moves, 1) + round(min(1.05**danger, _MOST_FOR_DANGER), 3)
