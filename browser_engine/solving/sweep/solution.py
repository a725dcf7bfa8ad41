"""Keeps what a sweep found, and looks positions up in it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import product

from ...game import Game
from ...model import (
    DRAW,
    FINISHED_DRAW,
    PLAYERS,
    UNKNOWN,
    Move,
    Player,
    State,
    Symmetry,
    Value,
)
from ..sight import Odds, Pairing
from ..solution import CompleteSolution, Method, Progress
from .board_sets import BoardNumbering, leading_into, size
from .listing import list_positions
from .odds import odds_between
from .passes import sweep
from .tables import UNREACHABLE, Table

_CODES_IN_A_BYTE = 256
_MOST_BOARDS_PER_POSITION = 40
"""With more, a byte for every board takes more memory than remembering the positions met."""


class SweptSolution(CompleteSolution):
    """Each value has a code, and each head has a `Table` of codes for each player to move."""

    method = Method.SWEEP

    def __init__(self, game: Game, progress: Progress) -> None:
        super().__init__(game)
        self._numbering = BoardNumbering(game)
        self._tables: dict[Player, dict[int, Table]] = {
            turn: defaultdict(partial(Table, self._numbering)) for turn in PLAYERS
        }
        self.counts = {}
        for code, (value, pair) in enumerate(sweep(self._numbering, progress), UNREACHABLE + 1):
            self.counts[value] = sum(map(size, pair.values()))
            for turn, boards in pair.items():
                for head, chunk in boards.items():
                    if chunk:
                        self._tables[turn][head].add(code, chunk)
        self.positions = sum(self.counts.values())
        # These three lists are by code.
        self._counted_as = [None, *self.counts]
        self._values = [UNKNOWN, *(DRAW if each == FINISHED_DRAW else each for each in self.counts)]
        self._move_values = [value.earlier() for value in self._values]
        self._recent_moves = lru_cache(maxsize=4096)(self._probe_moves)
        self._best_targets = lru_cache(maxsize=4096)(self._find_best_targets)
        self._best_chunk = lru_cache(maxsize=4096)(self._find_best_chunk)
        self._entry = lru_cache(maxsize=64)(self._find_entry)  # Questions come a few at a time.

    def _code(self, board: str, turn: Player) -> int:
        head, tail = self._numbering.locate(board, turn)
        return self._tables[turn][head].code_at(tail)

    def _find_entry(self, position: State) -> tuple[int, int, int]:
        """A position's head, tail and code."""
        board, turn = position
        head, tail = self._numbering.locate(board, turn)
        return head, tail, self._tables[turn][head].code_at(tail)

    def counts_up_to_symmetry(self) -> Mapping[Value, int]:
        """By Burnside's lemma: the mean, over the symmetries, of the positions that each keeps.

        Few boards are symmetric, so this is far quicker than visiting every position.
        """
        symmetries = self.game.symmetries
        unchanged = Counter(
            self._counted_as[self._code(board, turn)]
            for symmetry in symmetries[1:]
            for board in _boards_unchanged_by(symmetry, self._numbering)
            for turn in PLAYERS
        )
        return {
            value: (count + unchanged[value]) // len(symmetries)
            for value, count in self.counts.items()
        }

    def reaches(self, position: State) -> bool:
        return self._code(*position) != UNREACHABLE

    def value(self, position: State) -> Value:
        code = self._code(*position)
        if code == UNREACHABLE:
            raise ValueError(f"{position} cannot be reached")
        return self._values[code]

    def is_over(self, position: State) -> bool:
        _, _, code = self._entry(position)
        value = self._counted_as[code]
        return value is not None and value.plies == 0

    def move_values(self, position: State) -> list[tuple[Move, Value]]:
        return self._recent_moves(position)

    def _probe_moves(self, position: State) -> list[tuple[Move, Value]]:
        if self.is_over(position):
            return []
        head, tail, _ = self._entry(position)
        values, tables = self._move_values, self._tables[position.turn.other]
        return [
            (move, values[tables[head + to_head].code_at(tail + to_tail)])
            for move, to_head, to_tail in self._open_offsets(position)
        ]

    def best_moves(self, position: State) -> list[Move]:
        """A best move keeps the position's value, so one set holds all that they lead to."""
        head, tail, code = self._entry(position)
        if (value := self._counted_as[code]) is None:
            return super().best_moves(position)
        if value.plies == 0:
            return []
        targets = self._best_targets(code, head, position.turn)
        return leading_into(targets, tail, self._open_offsets(position))

    def _open_offsets(self, position: State) -> Sequence[tuple[Move, int, int]]:
        """The moves that fit, each with what it adds to the head and the tail."""
        return self._selectors[position.turn](position.board)

    @cached_property
    def _selectors(self) -> dict[Player, Callable[[str], Sequence[tuple[Move, int, int]]]]:
        finders, offset = self.game.move_finders, self._numbering.offset
        return {
            turn: finders[turn].selector([(move, *offset(move)) for move in moves])
            for turn, moves in self.game.all_moves.items()
        }

    def _find_best_targets(self, code: int, head: int, turn: Player) -> dict[int, bytes]:
        """The `_best_chunk` of each head that is a move away."""
        later_heads = {step.head for step in self._numbering.steps(head, turn)}
        return {later - head: self._best_chunk(code, later, turn.other) for later in later_heads}

    def _find_best_chunk(self, code: int, head: int, turn: Player) -> bytes:
        """The tails to which a position of this code has its best moves."""
        codes = (n for n, value in enumerate(self._move_values) if value == self._values[code])
        return self._numbering.as_bytes(sum(map(self._tables[turn][head].chunk_of, codes)))

    def positions_of(self, value: Value) -> Iterator[State]:
        if value not in self.counts:
            return
        code = self._counted_as.index(value)
        for turn, tables in self._tables.items():
            for head in sorted(tables):
                for board in self._numbering.boards(head, tables[head].chunk_of(code), turn):
                    yield State(board, turn)

    def quick_listing(self) -> Iterator[tuple[State, Value]] | None:
        codes = self._code_tables()
        return list_positions(self._numbering, codes, [UNKNOWN, *self.counts]) if codes else None

    def quick_odds(self, pairings: Sequence[Pairing]) -> list[Odds] | None:
        codes, values = self._code_tables(), [UNKNOWN, *self.counts]
        return odds_between(pairings, self._numbering, codes, values) if codes else None

    def _code_tables(self) -> dict[Player, bytearray] | None:
        boards = len(PLAYERS) * self._numbering.boards_numbered
        if (
            len(self._values) > _CODES_IN_A_BYTE
            or boards > _MOST_BOARDS_PER_POSITION * self.positions
        ):
            return None
        return {turn: self._every_code(turn) for turn in PLAYERS}

    def _every_code(self, turn: Player) -> bytearray:
        codes = bytearray()
        for head in range(self._numbering.heads):
            codes += self._tables[turn][head].every_code()
        return codes


def _boards_unchanged_by(symmetry: Symmetry, numbering: BoardNumbering) -> Iterator[str]:
    """Such a board has the same pieces in every stack of a cycle. Stacks go by their bottoms."""
    cycle_of: dict[int, int] = {}
    choices: list[list[str]] = []
    for (cell, *_), contents in numbering.stacks.items():
        if cell not in cycle_of:
            while cell not in cycle_of:
                cycle_of[cell], cell = len(choices), symmetry[cell]
            choices.append(contents)
    cycles = [cycle_of[stack[0]] for stack in numbering.stacks]
    for chosen in product(*choices):
        yield numbering.board_of("".join([chosen[cycle] for cycle in cycles]))
