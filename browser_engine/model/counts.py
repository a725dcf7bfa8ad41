"""A game played on the counts of its pieces alone, as if any piece could stand on any cell.

That game is usually tiny, and whatever cannot happen in it cannot happen in the real one. Its
boards are the real ones, sorted. Piles are taken apart, and then there is always room for a piece.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import NamedTuple, Self

from .mechanics import Mechanics
from .moves import Guard, Move, MoveKind
from .pieces import EMPTY, SENT
from .players import PLAYERS, Player
from .position import State
from .walk import breadth_first

_MOST_LISTED = 5_000
"""A large board with many kinds of piece can have millions of counts."""


class Effect(NamedTuple):
    """What a move does to the counts."""

    taken: str
    given: str
    guards: tuple[Guard, ...]
    succession: str

    @classmethod
    def of(cls, move: Move, counted: Callable[[Iterable[str]], str]) -> Self:
        _, before, after = zip(*move.changes, strict=True)
        on_whole_board = tuple(guard for guard in move.guards if guard.cells is None)
        return cls(counted(before), counted(after), on_whole_board, move.succession)

    @property
    def may_keep_counts(self) -> bool:
        return self.taken == self.given or bool(self.succession)

    def fits(self, board: str) -> bool:
        enough = all(board.count(symbol) >= self.taken.count(symbol) for symbol in self.taken)
        return enough and all(guard.holds(board) for guard in self.guards)

    def apply(self, board: str) -> str:
        for symbol in self.taken:
            board = board.replace(symbol, "", 1)
        board = board.translate(str.maketrans(self.succession[:-1], self.succession[1:]))
        return _sorted(board + self.given)


class CountGame:
    """Each answer is False only where that is certain."""

    def __init__(self, mechanics: Mechanics) -> None:
        pieces = mechanics.pieces
        piles = {
            p.symbol: "".join(each.symbol for each in p.pile) for p in pieces.in_play if p.pile
        }
        self._counted_as = str.maketrans({**piles, EMPTY: ""} if piles else {SENT: EMPTY})
        self.start, self._holes = self.of(mechanics.start), len(mechanics.topology.missing)
        self._symbols = pieces.symbols
        # A move on or off a pile changes the counts just as one on bare cells does.
        self.effects = {
            turn: {
                Effect.of(move, self._counted)
                for move in moves
                if not any(old in piles or new in piles for _, old, new in move.changes)
            }
            for turn, moves in mechanics.moves.items()
        }
        swaps = (move for move in mechanics.moves[Player.SECOND] if move.kind is MoveKind.SWAP)
        self._swaps = {Effect.of(move, self._counted) for move in swaps}
        self._other_mark = str.maketrans({each.symbol: each.swapped for each in pieces.in_play})
        self.following = cache(self._find_following)

    def of(self, position: State) -> State:
        return State(self._counted(position.board), position.turn)

    def _counted(self, symbols: Iterable[str]) -> str:
        return _sorted("".join(symbols).translate(self._counted_as))

    def _find_following(self, counts: State) -> list[State]:
        board, turn = counts
        boards = {each.apply(board) for each in self.effects[turn] if each.fits(board)}
        return [State(each, turn.other) for each in sorted(boards)]

    def __iter__(self) -> Iterator[State]:
        """The counts that can arise, the earliest first."""
        return breadth_first(self.start, self.following)

    @cached_property
    def _listed(self) -> set[State] | None:
        """All the counts that can arise, unless there are too many."""
        found = set(islice(self, _MOST_LISTED))
        return found if len(found) < _MOST_LISTED else None

    def may_repeat(self) -> bool:
        if not all(any(each.may_keep_counts for each in own) for own in self.effects.values()):
            return False  # Every move of one player uses something up.
        if self._listed is None:
            return True
        try:
            TopologicalSorter({each: self.following(each) for each in self._listed}).prepare()
        except CycleError:
            return True
        return False

    def may_fill(self) -> bool:
        listed = self._listed
        return listed is None or any(each.board.count(EMPTY) <= self._holes for each in listed)

    def may_arise(self, position: State) -> bool:
        if self._listed is not None:
            return self.of(position) in self._listed
        ways = [position]
        if self._swaps:  # After a swap, it is as if the second player had started.
            ways.append(State(position.board.translate(self._other_mark), position.turn.other))
        is_known = not position.board.strip(self._symbols)
        return is_known and any(self._adds_up(self.of(each)) for each in ways)

    def _adds_up(self, position: State) -> bool:
        """Whether the moves that made these pieces can be shared out between alternate turns."""
        board, turn = position
        made = {symbol: self._times_made(symbol, board) for symbol in self._lasting}
        if min(made.values(), default=0) < 0:
            return False
        first, second = ({each.given for each in self._making(p)} for p in PLAYERS)
        total = sum(made.values())
        only_first = sum(made[symbol] for symbol in made.keys() - second)
        only_second = sum(made[symbol] for symbol in made.keys() - first)
        if any(made[symbol] for symbol in made.keys() - first - second):
            return False
        # How many more turns the first player has had, and how many more pieces they may have made.
        lead = 0 if turn is Player.FIRST else 1
        leads = range(2 * only_first - total, total - 2 * only_second + 1, 2)
        return (
            lead in leads
            or (leads[0] < lead and self._may_have_idled(Player.FIRST, board))
            or (leads[-1] > lead and self._may_have_idled(Player.SECOND, board))
        )

    @cached_property
    def _lasting(self) -> set[str]:
        """The pieces that never age."""
        effects = set().union(*self.effects.values())
        return set(self._symbols) - {EMPTY}.union(*(each.succession for each in effects))

    def _making(self, player: Player) -> list[Effect]:
        return [each for each in self.effects[player] - self._swaps if not each.may_keep_counts]

    def _times_made(self, symbol: str, board: str) -> int:
        """How many moves have made this piece, including those that have since been converted."""
        later = {each.given for p in PLAYERS for each in self._making(p) if each.taken == symbol}
        gained = board.count(symbol) - self.start.board.count(symbol)
        return gained + sum(self._times_made(each, board) for each in later)

    def _may_have_idled(self, player: Player, board: str) -> bool:
        """Whether a player may by now make a move that adds no lasting piece, such as a slide."""
        idle = (each for each in self.effects[player] if each.may_keep_counts)
        return any(all(guard.holds(board) for guard in each.guards) for each in idle)


def _sorted(symbols: Iterable[str]) -> str:
    return "".join(sorted(symbols))
