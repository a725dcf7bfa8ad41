"""A game's moves, guards and endings, as circuits that apply them to a whole batch of boards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ...game import Game
from ...model import EMPTY, Cause, Ending, Guard, Line, Mark, Move, Pattern, Player, Result
from .circuit import ALWAYS, NEVER, Circuit, CircuitBuilder, Wire

Row = tuple[Wire, ...]
"""For each cell, whether it holds some piece."""
Board = dict[str, Row]
Moves = Mapping[Player, Sequence[Move]]


class Style(Enum):
    """Which of the legal moves a player draws from."""

    RANDOM = auto()
    KEEN = auto()
    """Make a line that wins, else avoid making one that loses, else anything."""
    CAREFUL = auto()
    """Win, else avoid losing by this move or the reply, else anything."""


class Turn(NamedTuple):
    """One player's circuits. Each is given the games that are to move, and then the boards."""

    look: Circuit
    """Gives the games that are over with each `Result`, then those that may make each move."""
    play: Circuit
    """Is also given the games that make each move, and gives the new boards."""


class Wiring:
    """Builds one player's circuits, for boards that have `size` cells and these symbols."""

    def __init__(self, game: Game, moves: Moves, turn: Player, symbols: str, size: int) -> None:
        self._game, self._moves, self._turn = game, moves, turn
        self.gates = CircuitBuilder(1 + size * len(symbols) + len(moves[turn]))
        self._moving, *inputs = self.gates.inputs
        self.board = {s: tuple(inputs[n * size : (n + 1) * size]) for n, s in enumerate(symbols)}
        self.chosen = inputs[size * len(symbols) :]
        # Looking ahead asks about many boards, most of whose rows are the same.
        self._union, self._filled = cache(self._wire_union), cache(self._wire_filled)
        self._at_least = cache(self.gates.at_least)

    def circuits(self, style: Style) -> Turn:
        look = Circuit(self.gates, self.look(style))
        after = self.after(self.board, zip(self._moves[self._turn], self.chosen, strict=True))
        return Turn(look, Circuit(self.gates, [wire for row in after.values() for wire in row]))

    # Choosing

    def look(self, style: Style) -> list[Wire]:
        gates, board, turn = self.gates, self.board, self._turn
        results = [self._ends_in(each, board, turn, self._game.endings) for each in Result]
        results = [gates.both(self._moving, games) for games in results]
        goes_on = gates.unless(self._moving, gates.any(results))
        options = [gates.both(goes_on, self._fits(board, move)) for move in self._moves[turn]]
        if style is not Style.RANDOM:
            judged = [self._wins_and_loses(move, style) for move in self._moves[turn]]
            pairs = list(zip(options, judged, strict=True))
            wins = [gates.both(legal, win) for legal, (win, _) in pairs]
            safe = [gates.unless(legal, loss) for legal, (_, loss) in pairs]
            options = self._prefer(wins, self._prefer(safe, options))
        return [*results, *options]

    def _prefer(self, better: list[Wire], others: list[Wire]) -> list[Wire]:
        if better == others:
            return others
        gates = self.gates
        has_none = gates.unless(ALWAYS, gates.any(better))
        pairs = zip(better, others, strict=True)
        return [gates.either(one, gates.both(other, has_none)) for one, other in pairs]

    def _wins_and_loses(self, move: Move, style: Style) -> tuple[Wire, Wire]:
        gates, mover, rival = self.gates, self._turn, self._turn.other
        endings = self._game.endings
        if style is Style.KEEN:
            endings = tuple(ending for ending in endings if ending.cause is Cause.LINE)
        board = self.after(self.board, [(move, ALWAYS)])
        wins = self._ends_in(mover.win, board, rival, endings, move)
        loses = self._ends_in(rival.win, board, rival, endings, move)
        if style is Style.CAREFUL:
            punished = gates.any(self._reply_wins(board, reply) for reply in self._moves[rival])
            others = [Result.DRAW, Result.UNKNOWN]
            is_drawn = gates.any(self._ends_in(r, board, rival, endings, move) for r in others)
            loses = gates.either(loses, gates.unless(punished, is_drawn))
        return wins, loses

    def _reply_wins(self, board: Board, reply: Move) -> Wire:
        if (fits := self._fits(board, reply)) == NEVER:
            return NEVER
        turn, later = self._turn, self.after(board, [(reply, ALWAYS)])
        wins = self._ends_in(turn.other.win, later, turn, self._game.endings, reply)
        return self.gates.both(fits, wins)

    # Moves

    def _fits(self, board: Board, move: Move) -> Wire:
        needs = [self._allows(board, guard) for guard in move.guards]
        return self.gates.all(needs + [board[before][cell] for cell, before, _ in move.changes])

    def _allows(self, board: Board, guard: Guard) -> Wire:
        row = self._holding(board, guard.symbols)
        if guard.cells is not None:
            row = tuple([row[cell] for cell in guard.cells])
        enough = self._at_least(guard.counts.start, row)
        return self.gates.unless(enough, self._at_least(guard.counts.stop, row))

    def after(self, board: Board, chosen: Iterable[tuple[Move, Wire]]) -> Board:
        """The board once each move has been made, in the games that its wire gives."""
        gates = self.gates
        ageing: defaultdict[str, Wire] = defaultdict(int)
        leaving: defaultdict[tuple[str, int], Wire] = defaultdict(int)
        arriving: defaultdict[tuple[str, int], Wire] = defaultdict(int)
        for move, games in chosen:
            if move.succession:
                ageing[move.succession] = gates.either(ageing[move.succession], games)
            for cell, old, new in move.changes:
                leaving[old, cell] = gates.either(leaving[old, cell], games)
                arriving[new, cell] = gates.either(arriving[new, cell], games)
        for succession, games in ageing.items():
            for old, new in pairwise(succession):
                for cell, held in enumerate(board[old]):
                    aged = gates.both(held, games)
                    leaving[old, cell] = gates.either(leaving[old, cell], aged)
                    arriving[new, cell] = gates.either(arriving[new, cell], aged)
        rows = {symbol: list(board[symbol]) for symbol, _ in (*leaving, *arriving)}
        for (symbol, cell), games in leaving.items():
            rows[symbol][cell] = gates.unless(rows[symbol][cell], games)
        for (symbol, cell), games in arriving.items():
            rows[symbol][cell] = gates.either(rows[symbol][cell], games)
        return board | {symbol: tuple(row) for symbol, row in rows.items()}

    # Endings

    def _ends_in(
        self,
        result: Result,
        board: Board,
        turn: Player,
        endings: Sequence[Ending],
        last: Move | None = None,
    ) -> Wire:
        """Whether the first ending that applies has this result."""
        through = self._where_lines_appear(last) if last else None
        wire = NEVER
        for ending in reversed(endings):
            if ending.result(turn) is result:
                wire = self.gates.either(wire, self._applies(ending, board, turn, through))
            elif wire != NEVER:
                wire = self.gates.unless(wire, self._applies(ending, board, turn, through))
        return wire

    def _where_lines_appear(self, move: Move) -> int | None:
        """The one cell through which a move can make a deciding line, if there is just one."""
        uncovers = any(change.after != EMPTY for change in move.other_changes)
        return move.cell if self._game.traits.ends_at_first_line and not uncovers else None

    def _applies(self, ending: Ending, board: Board, turn: Player, through: int | None) -> Wire:
        gates = self.gates
        if ending.cause is Cause.LINE:
            return gates.all(self._has_pattern(board, each, through) for each in ending.patterns)
        if ending.cause is Cause.FULL_BOARD:
            ways_on = self._room(board)
        else:
            ways_on = [self._fits(board, move) for move in self._moves[turn]]
        return gates.unless(ALWAYS, gates.any(ways_on))

    def _room(self, board: Board) -> list[Wire]:
        """The board is full unless one of these holds."""
        return [board[EMPTY][cell] for cell in self._game.topology.cells]

    def _has_pattern(self, board: Board, pattern: Pattern, through: int | None) -> Wire:
        if pattern.total is None:
            return self.gates.any(self._has_line(board, pattern, m, through) for m in pattern.marks)
        game = self._game
        lines = game.lines if through is None else game.topology.lines_through[through]
        return self.gates.any(self._adds_up(board, line, pattern.total, through) for line in lines)

    def _adds_up(self, board: Board, line: Line, total: int, last: int | None) -> Wire:
        gates, sums = self.gates, {0: ALWAYS}
        numbers = {p.symbol: p.number for p in self._game.pieces.in_play if p.number is not None}
        for cell in sorted(line, key=lambda cell: cell == last):
            later: defaultdict[int, Wire] = defaultdict(int)
            for symbol in (each for each in numbers if board[each][cell] != NEVER):
                for so_far, games in sums.items():
                    if (reached := so_far + numbers[symbol]) <= total:
                        reaching = gates.both(games, board[symbol][cell])
                        later[reached] = gates.either(later[reached], reaching)
            sums = later
        return sums.get(total, NEVER)

    def _has_line(self, board: Board, pattern: Pattern, mark: Mark, through: int | None) -> Wire:
        symbols = [each for each in self._game.pieces.counting_as[mark] if each in pattern.allowed]
        allowed = self._holding(board, symbols)
        if through is not None and allowed[through] == NEVER:
            return NEVER
        needed = self._holding(board, pattern.needed) if pattern.needed else None
        return self._filled(pattern, allowed, needed, through)

    def _wire_filled(
        self, pattern: Pattern, allowed: Row, needed: Row | None, through: int | None
    ) -> Wire:
        gates, game = self.gates, self._game
        lines = game.lines if through is None else game.topology.lines_through[through]
        found = NEVER
        for line in filter(pattern.covers, lines):
            filled = gates.all([allowed[cell] for cell in line])
            if needed:
                filled = gates.both(filled, gates.any([needed[cell] for cell in line]))
            found = gates.either(found, filled)
        return found

    def _holding(self, board: Board, symbols: Iterable[str]) -> Row:
        rows = [board[symbol] for symbol in symbols if symbol in board]
        return rows[0] if len(rows) == 1 else self._union(*rows)

    def _wire_union(self, *rows: Row) -> Row:
        cells = range(len(self.board[EMPTY]))
        return tuple([self.gates.any([row[cell] for row in rows]) for cell in cells])
