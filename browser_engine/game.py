"""A game: its compiled rules, applied to one position at a time."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from .errors import wrong_type
from .model import (
    EMPTY,
    MARKS,
    Cause,
    Ending,
    Line,
    LineFinder,
    Mark,
    Move,
    MoveFinder,
    Outcome,
    Player,
    State,
    Symmetry,
    Traits,
)
from .rules import compile_rules, read_rules


class Game:
    """The rules of one game. Only `id`, `name` and `description` are public API."""

    def __init__(self, toml: str, id: str = "custom") -> None:
        if not isinstance(toml, str):
            raise wrong_type("The rules", "the text of a rule file", toml)
        rules = read_rules(toml)
        self.id, self.toml = id, toml
        self.name, self.description, self.labels = rules.name or id, rules.description, rules.labels
        self.mechanics = mechanics = compile_rules(rules)
        self.topology, self.lines = mechanics.topology, mechanics.topology.lines
        self.pieces, self.start = mechanics.pieces, mechanics.start
        self.all_moves, self.endings = mechanics.moves, mechanics.endings
        self.owns_marks, self.traits = mechanics.owns_marks, Traits(mechanics)
        self.nesting = nesting = self.topology.nesting
        self._lines = LineFinder(self.lines, self.pieces)
        self._deciding_lines = LineFinder(nesting.lines, self.pieces) if nesting else self._lines

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.toml, self.id) == (other.toml, other.id)

    def __hash__(self) -> int:
        return hash((self.toml, self.id))

    def __reduce__(self) -> tuple[Callable[[str, str], "Game"], tuple[str, str]]:
        return shared_game, (self.toml, self.id)

    # Moves

    def moves(self, position: State) -> list[Move]:
        """The legal moves, in order of cell. A finished game has none."""
        return [] if self.outcome(position) else self.open_moves(position)

    def open_moves(self, position: State) -> list[Move]:
        """The moves that fit the board, without asking whether the game is over."""
        finder = self.move_finders[position.turn]
        return list(finder.listed(finder.fitting(position.board)))

    @cached_property
    def move_finders(self) -> dict[Player, MoveFinder]:
        return {
            player: MoveFinder(moves, self.topology, self.pieces.symbols)
            for player, moves in self.all_moves.items()
        }

    def is_board(self, board: str) -> bool:
        """Whether this has one of the game's pieces for each cell, and none on a missing one."""
        return (
            len(board) == self.topology.size
            and self.pieces.can_make(board)
            and all(board[cell] == EMPTY for cell in self.topology.missing)
        )

    @staticmethod
    def play(position: State, move: Move) -> State:
        return State(move.apply(position.board), position.turn.other)

    def parents(self, position: State) -> Iterator[State]:
        """The unfinished positions, reachable or not, from which one move leads here."""
        board, mover = position.board, position.turn.other
        for move in self.all_moves[mover]:
            for earlier in move.undo(board) if board[move.cell] == move.piece else ():
                parent = State(earlier, mover)
                if not self.outcome(parent):
                    yield parent

    # Endings

    def outcome(self, position: State) -> Outcome | None:
        """How the game has ended, or None if it goes on."""
        board, turn = position
        judged = self.nesting.summary(board) if self.nesting else board
        matching = self._deciding_lines.matching
        for ending in self._line_endings:
            lines = matching(judged, ending.patterns[0])
            if lines and all(matching(judged, each) for each in ending.patterns[1:]):
                if len(ending.patterns) > 1:
                    lines = matching(judged, ending.deciding_pattern(turn))
                line = lines[0] if self.traits.ends_at_first_line else None
                if self.nesting:
                    line = self.nesting.spanning(lines[0])
                return Outcome(ending.result(turn), ending, line)
        is_full = judged.count(EMPTY) == len(self.topology.missing)
        if is_full and (ending_when_full := self._other_endings.get(Cause.FULL_BOARD)):
            return Outcome(ending_when_full.result(turn), ending_when_full)
        if not self.move_finders[turn].fitting(board):
            ending = self._other_endings[Cause.NO_MOVE]
            return Outcome(ending.result(turn), ending)
        return None

    @cached_property
    def _line_endings(self) -> list[Ending]:
        return [ending for ending in self.endings if ending.cause is Cause.LINE]

    @cached_property
    def _other_endings(self) -> dict[Cause, Ending]:
        return {ending.cause: ending for ending in self.endings if ending.cause is not Cause.LINE}

    def lines_of(self, board: str, mark: Mark) -> list[Line]:
        """The lines that pieces of this mark fill."""
        return self._lines.scan(board, self.pieces.counting_as[mark]).filled

    def filled_lines(self, board: str) -> list[Line]:
        return [line for mark in MARKS for line in self.lines_of(board, mark)]

    def last_cells(self, board: str, symbols: str) -> list[int]:
        """The cells that alone keep some line from being filled with these pieces."""
        return self._lines.scan(board, symbols).last_cells

    def winning_moves(self, position: State) -> list[tuple[Move, Outcome]]:
        """The moves that win at once by making a line, on a board where play goes on."""
        board, turn = position
        finder, wins = self.move_finders[turn], []
        gaps = self._gaps(board)
        untried = finder.fitting(board) if gaps else 0
        for cell, symbols in gaps:
            if filling := untried & finder.writing(cell, symbols):
                untried ^= filling
                for move in finder.listed(filling):
                    outcome = self.outcome(self.play(position, move))
                    if outcome and outcome.pattern and outcome.result is turn.win:
                        wins.append((move, outcome))
        return wins

    def _gaps(self, board: str) -> list[tuple[int, str]]:
        """Cells, each with the pieces that might complete a deciding line there."""
        if not self.nesting:
            return self._lines.gaps(board, self.traits.line_sum)
        boards = self._deciding_lines.gaps(self.nesting.summary(board), None)
        return [(cell, symbols) for n, symbols in boards for cell in self.nesting.cells_of(n)]

    def cells_left(self, board: str) -> int:
        """How many empty cells may yet be played in."""
        return len(self.nesting.open_cells(board)) if self.nesting else board.count(EMPTY)

    # Symmetry

    @property
    def symmetries(self) -> list[Symmetry]:
        return self.mechanics.symmetries

    @cached_property
    def _image_cells(self) -> str:
        """The cells of each image as character codes, with one cell too many between images."""
        return chr(self.topology.size).join("".join(map(chr, each)) for each in self.symmetries)

    def images(self, board: str) -> list[str]:
        """The board under each symmetry, in the order of `symmetries`."""
        return self._image_cells.translate(f"{board}/").split("/")

    def canonical(self, position: State) -> State:
        """One fixed representative of the positions that are this one turned or mirrored."""
        return State(max(self.images(position.board)), position.turn)


@lru_cache(maxsize=32)
def shared_game(toml: str, id: str) -> Game:
    """Objects that are unpickled one at a time still share their game, which is compiled once."""
    return Game(toml, id)
