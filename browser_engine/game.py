"""A game: its rules compiled to lines, moves and endings, and applied to one position at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from .model.endings import Ending, Pattern, all_endings
from .model.moves import Move, all_moves
from .model.players import MARKS, PLAYERS, Player, Result
from .model.position import BLOCK, EMPTY, Position
from .model.topology import Line, Symmetry
from .rules.read import read_rules

ALL_PIECES = EMPTY + "OXox" + BLOCK
_AS_BITS = {
    pieces: str.maketrans({piece: "01"[piece in pieces] for piece in ALL_PIECES})
    for pieces in ("O", "X", "Oo", "Xx")
}


class Outcome(NamedTuple):
    """How a game ended."""

    result: Result
    ending: Ending
    line: Line | None = None

    @property
    def pattern(self) -> Pattern | None:
        return self.ending.patterns[0] if self.ending.patterns else None


class Game:
    """The rules of one game. Only `id`, `name` and `description` are public API."""

    def __init__(self, toml: str, id: str = "custom") -> None:
        self.id = id
        self.toml = toml
        self.name, self.description, self.labels, self.mechanics = read_rules(toml, id)
        grid, in_a_row, extra_lines, _, _ = self.mechanics
        self.topology = grid.topology(in_a_row, extra_lines)
        self.lines = self.topology.lines
        self.all_moves = {p: all_moves(self.mechanics, self.topology, p) for p in PLAYERS}
        every_move = self.all_moves[Player.FIRST] + self.all_moves[Player.SECOND]
        made = {move.piece for move in every_move if move.kind != "slide"}
        self.pieces = "".join(piece for piece in ALL_PIECES if piece == EMPTY or piece in made)
        self.kinds = {move.kind for move in every_move}
        self.has_choice_of_piece = {
            player: len({move.piece for move in moves if move.kind == "place"}) > 1
            for player, moves in self.all_moves.items()
        }
        self.endings = all_endings(self.mechanics.endings, self.pieces)
        self.start = Position(EMPTY * self.topology.size, Player.FIRST)
        self._conditional = any(move.supply for move in every_move)
        self._line_bits = {line: sum(1 << cell for cell in line) for line in self.lines}
        self._survey = lru_cache(maxsize=1 << 16)(self._survey_lines)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def __reduce__(self) -> tuple[type["Game"], tuple[str, str]]:
        return Game, (self.toml, self.id)

    @cached_property
    def owns_marks(self) -> bool:
        """Whether each player has a mark to be named by. If so, either mark may start."""
        words = {word for moves in self.mechanics.moves for word in moves.place}
        endings = self.mechanics.endings
        by_mark = endings.clean_line.startswith("mark") or bool(words & {"own", "opponent"})
        return by_mark and not words & set(MARKS)

    # Moves

    def moves(self, position: Position) -> list[Move]:
        """The legal moves, in order of cell. A finished game has none."""
        return [] if self.outcome(position) else self.open_moves(position)

    def open_moves(self, position: Position) -> list[Move]:
        """The moves that fit the board, without asking whether the game is over."""
        board, turn = position
        by_cell = map(dict.__getitem__, self._moves_by_cell[turn], board)
        moves = [move for at_cell in by_cell for move in at_cell]
        return [move for move in moves if move.fits(board)] if self._conditional else moves

    @cached_property
    def _moves_by_cell(self) -> dict[Player, list[dict[str, list[Move]]]]:
        tables: dict[Player, list[dict[str, list[Move]]]] = {}
        for player, moves in self.all_moves.items():
            tables[player] = [{piece: [] for piece in self.pieces} for _ in self.start.board]
            for move in moves:
                tables[player][move.cell][move.before].append(move)
        return tables

    @staticmethod
    def play(position: Position, move: Move) -> Position:
        return Position(move.apply(position.board), position.turn.other)

    def parents(self, position: Position) -> Iterator[Position]:
        """The unfinished positions, reachable or not, from which one move leads here."""
        board, mover = position.board, position.turn.other
        for move in self.all_moves[mover]:
            if board[move.cell] == move.piece and (earlier := move.undo(board)):
                parent = Position(earlier, mover)
                if not self.outcome(parent):
                    yield parent

    # Endings

    def outcome(self, position: Position) -> Outcome | None:
        """How the game has ended, or None if it goes on."""
        board, turn = position
        for ending in self.endings:
            line = None
            if ending.cause == "line":
                lines = self.lines_of(board, ending.patterns[0])
                if not lines or not self.lines_of(board, ending.patterns[-1]):
                    continue
                line = lines[0]
            elif EMPTY in board if ending.cause == "full board" else self._can_move(position):
                continue
            return Outcome(ending.result(turn), ending, line)
        return None

    def _can_move(self, position: Position) -> bool:
        if self._conditional:
            return bool(self.open_moves(position))
        return any(map(dict.__getitem__, self._moves_by_cell[position.turn], position.board))

    def lines_of(self, board: str, pattern: Pattern) -> list[Line]:
        mark, corrupted = pattern
        if not corrupted:
            return self._scan(board, mark)[0]
        shown = self._scan(board, mark + mark.lower())[0]
        return [line for line in shown if any(board[cell] != mark for cell in line)]

    def winning_moves(self, position: Position) -> list[tuple[Move, Outcome]]:
        """The moves that win at once by making a line, on a board that has no line yet."""
        board, turn = position
        wins = []
        for mark in MARKS:
            for cell in self.last_cells(board, mark + mark.lower()):
                for move in self._moves_by_cell[turn][cell][board[cell]]:
                    if move.piece.upper() == mark and move.fits(board):
                        outcome = self.outcome(self.play(position, move))
                        if outcome and outcome.line and outcome.result is turn.win:
                            wins.append((move, outcome))
        return wins

    def last_cells(self, board: str, pieces: str) -> list[int]:
        """The cells that alone keep some line from being all `pieces`."""
        return self._scan(board, pieces)[1]

    def _scan(self, board: str, pieces: str) -> tuple[list[Line], list[int]]:
        return self._survey(board.translate(_AS_BITS[pieces]))

    def _survey_lines(self, held: str) -> tuple[list[Line], list[int]]:
        """The lines that the cells marked 1 fill, and the single cells that would fill others."""
        absent = ~int(held[::-1], 2)
        gaps = [(line, bits & absent) for line, bits in self._line_bits.items()]
        last_cells = {gap.bit_length() - 1 for _, gap in gaps if gap.bit_count() == 1}
        return [line for line, gap in gaps if not gap], sorted(last_cells)

    # Symmetry

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The symmetries of the board that also keep the moves, the identity first."""
        return [symmetry for symmetry in self.topology.symmetries if self._keeps_moves(symmetry)]

    def _keeps_moves(self, symmetry: Symmetry) -> bool:
        for moves in self.all_moves.values():
            rewrites = {frozenset(move.changes) for move in moves}
            turned = {
                frozenset((symmetry[cell], before, after) for cell, before, after in changes)
                for changes in rewrites
            }
            if turned != rewrites:
                return False
        return True

    @cached_property
    def _turners(self) -> list[Callable[[str], Iterable[str]]]:
        return [itemgetter(*symmetry) for symmetry in self.symmetries]

    def images(self, board: str) -> list[str]:
        """The board under each symmetry, in the order of `symmetries`."""
        return ["".join(turner(board)) for turner in self._turners]

    def canonical(self, position: Position) -> Position:
        """One fixed representative of the positions that are this one turned or mirrored."""
        return Position(max(self.images(position.board)), position.turn)
