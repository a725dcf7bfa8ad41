"""Facts about a game that follow from its mechanics, so that no code need guess them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from sys import maxsize

from .counts import CountGame
from .endings import Cause, Ending
from .mechanics import Mechanics
from .moves import Change, MoveKind
from .pieces import EMPTY, SENT, VACANT
from .players import PLAYERS, Player, Result
from .position import State
from .stacks import Stack, find_stacks


class Traits:
    def __init__(self, mechanics: Mechanics) -> None:
        self._mechanics = mechanics
        self._moves = [move for moves in mechanics.moves.values() for move in moves]

    @cached_property
    def turn_follows_from_board(self) -> bool:
        """Whether every move changes which pieces are there, so that they show whose turn it is."""
        effects = (each for own in self.counts.effects.values() for each in own)
        return not self.can_swap and not any(each.may_keep_counts for each in effects)

    @cached_property
    def can_swap(self) -> bool:
        return any(move.kind is MoveKind.SWAP for move in self._moves)

    @cached_property
    def moves_are_local(self) -> bool:
        """Whether each move changes only cells that it names."""
        return not any(move.succession for move in self._moves) and not self.sends

    @property
    def can_be_swept(self) -> bool:
        """Whether moves are local, and a line is one mark in some cells."""
        is_nested = self._mechanics.topology.nesting is not None
        return self.moves_are_local and self.line_sum is None and not is_nested

    @cached_property
    def sends(self) -> bool:
        """Whether a move names the board of the next."""
        return any(move.sends for move in self._moves)

    @cached_property
    def line_sum(self) -> int | None:
        """What a line must add up to, if the pieces are numbers."""
        return next((p.total for each in self._mechanics.endings for p in each.patterns), None)

    @cached_property
    def stacks(self) -> list[Stack]:
        return find_stacks(self._mechanics)

    def has_floating_piece(self, board: str) -> bool:
        """Whether a piece is above an empty cell of its stack, as it never is in play."""
        pairs = self._resting
        return bool(pairs) and any(board[lower] == EMPTY != board[upper] for lower, upper in pairs)

    @cached_property
    def _resting(self) -> list[tuple[int, int]]:
        return [pair for stack in self.stacks for pair in pairwise(stack)]

    @property
    def ends_at_first_line(self) -> bool:
        return not self._mechanics.topology.parts

    @cached_property
    def can_repeat(self) -> bool:
        """Whether a position might come up twice in one game. If not, every game ends."""
        return self.counts.may_repeat()

    @cached_property
    def can_convert(self) -> bool:
        """Whether a piece can be changed where it stands."""
        return any(move.kind is MoveKind.CONVERT for move in self._moves)

    def is_permanent(self, symbol: str) -> bool:
        """Whether a piece can never slide, age or be converted."""
        return len(self._later_pieces[symbol]) == 1

    def is_spoilt(self, symbols: Sequence[str]) -> bool:
        """Whether no moves could ever make a line that holds these pieces all one mark."""
        return not any(
            all(not self._later_pieces[symbol].isdisjoint(of_one_mark) for symbol in symbols)
            for of_one_mark in self._mechanics.pieces.counting_as.values()
        )

    @cached_property
    def _later_pieces(self) -> dict[str, set[str]]:
        """For each piece that is not alone, all that its cell might hold from now on."""
        moves = (move for move in self._moves if move.kind is not MoveKind.SWAP)
        changes = {(before, after) for move in moves for _, before, after in move.changes}
        changes |= {(EMPTY, SENT)} if self.sends else set()
        changes |= {pair for move in self._moves for pair in pairwise(move.succession)}
        later = {symbol: {symbol} for symbol in self._mechanics.pieces.symbols}
        for _ in range(len(later)):  # Each round follows the changes one step further.
            for before, after in changes:
                later[before] |= later[after]
        return later

    @cached_property
    def only_lines_win(self) -> bool:
        """Whether every other ending, such as a full board, is a draw."""
        others = [each for each in self._mechanics.endings if each.cause is not Cause.LINE]
        return all(each.result(turn) is Result.DRAW for each in others for turn in PLAYERS)

    @cached_property
    def lines_are_sought(self) -> bool:
        """Whether each player has a mark of their own, and some line of it wins for them."""
        by_line = (each for each in self._mechanics.endings if each.cause is Cause.LINE)
        return self._mechanics.owns_marks and any(map(_wins_for_its_maker, by_line))

    @cached_property
    def mover_can_win(self) -> bool:
        """Whether any ending is a win for the player who has just moved."""
        endings = self._mechanics.endings
        return any(each.result(turn) is turn.other.win for each in endings for turn in PLAYERS)

    @cached_property
    def plies_between_wins(self) -> int:
        """2 if a game can be won only by the winner's own move, and otherwise 1."""
        for mover, moves in self._mechanics.moves.items():
            made = {after for move in moves for _, _, after in move.changes}
            for ending in self._mechanics.endings:
                can_cause = not ending.patterns or any(
                    made & set(p.allowed) for p in ending.patterns
                )
                if can_cause and ending.result(mover.other) is mover.other.win:
                    return 1
        return 2

    @cached_property
    def longest_game(self) -> int:
        """No fewer plies than any game takes. It is huge if a move need not fill a cell."""
        others = (move for move in self._moves if move.kind is not MoveKind.SWAP)
        if all(m.before in VACANT and not (m.other_changes or m.succession) for m in others):
            return self._mechanics.topology.size + (1 if self.can_swap else 0)
        return maxsize

    @cached_property
    def is_race_for_lines(self) -> bool:
        """Whether players only add their own marks to an empty board, to win by a line or draw.

        A mark may go in any empty cell, or else under gravity in any lowest one.
        """
        by_line = [ending for ending in self._mechanics.endings if ending.cause is Cause.LINE]
        when_full = next(each for each in self._mechanics.endings if each.cause is not Cause.LINE)
        first, second = (
            [(move.cell, move.guards) for move in self._mechanics.moves[player]]
            for player in PLAYERS
        )
        return (
            not self._mechanics.start.board.strip(EMPTY)
            and self.moves_are_local
            and self.ends_at_first_line
            and all(map(self._only_places_own_mark, PLAYERS))
            and first == second
            and all(guard.cells for _, guards in first for guard in guards)
            and all(map(_wins_for_its_maker, by_line))
            and all(when_full.result(turn) is Result.DRAW for turn in PLAYERS)
        )

    @cached_property
    def is_positional(self) -> bool:
        """Whether it is such a race, with no gravity.

        In such a game a move is never worse than none, which a search of threats relies on.
        """
        return self.is_race_for_lines and not any(move.guards for move in self._moves)

    def _only_places_own_mark(self, player: Player) -> bool:
        plain = [(Change(cell, EMPTY, player.mark),) for cell in self._mechanics.topology.cells]
        return [move.changes for move in self._mechanics.moves[player]] == plain

    def counts_can_arise(self, position: State) -> bool:
        """Whether taking turns can give this many of each piece, wherever they stand."""
        return self.counts.may_arise(position)

    @cached_property
    def counts(self) -> CountGame:
        return CountGame(self._mechanics)


def _wins_for_its_maker(ending: Ending) -> bool:
    maker = ending.patterns[0].marks[0].player
    return ending.result(turn=maker.other) is maker.win
