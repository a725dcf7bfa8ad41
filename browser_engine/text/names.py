"""What a game's players, cells, lines and moves are called: in the reader's marks or labels."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ..english import listed, sentence
from ..game import Game
from ..model import PLAYERS, Line, Mark, Move, Pattern, Piece, Player
from .labels import hands, takes_labels, target_sum, write_labels


class Names:
    """Names for the players, cells, lines and moves of one game, given who started."""

    def __init__(self, game: Game, starts: Mark) -> None:
        self.game, self.starts = game, starts
        self.swapped = starts is Mark.CROSS and game.owns_marks
        self.by_label = takes_labels(game)
        by_mark = game.owns_marks and not self.by_label
        self.players = {
            player: self.marks(player.mark) if by_mark else f"the {player} player"
            for player in PLAYERS
        }
        self.cells = list(game.labels or map(game.topology.cell_name, range(game.topology.size)))
        self.by_number = game.topology.is_numbered and not game.labels
        self.total = target_sum(game) if game.labels else game.traits.line_sum
        self.lines = {line: game.topology.line_name(line) for line in game.lines}
        if game.labels:
            self.lines = {line: self._labels_of(line) for line in game.lines}
        self.lines |= game.topology.lines_of_boards
        self.a_line = f"a sum of {self.total}" if self.total is not None else "a line"
        self.move, self.move_title = cache(self._move), cache(self._move_title)

    def __reduce__(self) -> tuple[object, ...]:
        return names_of, (self.game, self.starts)

    def marks(self, board: str) -> str:
        """The engine's pieces as the reader sees them, and equally the reverse."""
        return self.game.pieces.swap_marks(board) if self.swapped else board

    def written(self, board: str) -> str:
        """The string that a reader would type for this board."""
        if self.by_label:
            return write_labels(board, self.game)
        if not any(piece.spelling for piece in self.game.pieces.in_play):
            return self.marks(board)
        cells, width = self.spelt(board), self.game.topology.row_length
        return "/".join(",".join(cells[at : at + width]) for at in range(0, len(cells), width))

    def spelt(self, board: str) -> list[str]:
        """What a reader would write for each cell."""
        return [each.spelling or each.symbol for each in self.game.pieces.on(self.marks(board))]

    def in_hand(self, board: str, player: Player) -> list[Piece]:
        return [self.piece(each.symbol) for each in self.game.pieces.in_hand(board, player)]

    def holdings(self, board: str) -> str:
        """Each player's labels, in words."""
        first, second = (listed(hand) or "nothing" for hand in hands(board, self.game).values())
        return f"The first player holds {first}; the second holds {second}."

    def _labels_of(self, line: Line) -> str:
        labels = [self.game.labels[cell] for cell in line]
        return listed(labels) if self.total is None else f"{' + '.join(labels)} = {self.total}"

    def piece(self, symbol: str) -> Piece:
        """The piece that the reader sees for one of the engine's symbols."""
        return self.game.pieces[self.marks(symbol)]

    def contents(self, symbol: str) -> str:
        """What is on a cell, in words."""
        mark = self.game.pieces[symbol].mark
        if self.by_label and mark:
            return f"held by {self.players[mark.player]}"
        return self.piece(symbol).name

    def pattern(self, pattern: Pattern) -> str:
        """What a line of this pattern is called, or "" if it is a plain one."""
        return pattern.name.format(mark=self.marks(pattern.marks[0]))

    def _move(self, move: Move) -> str:
        """A move as something done: "taking the centre"."""
        return self._filled_in(move.name.doing, move, self.cells)

    def _move_title(self, move: Move) -> str:
        """A move as a short heading: "Top left"."""
        title = move.name.title or ("Take {cell}" if self.game.labels else "{cell}")
        cells = [name.removeprefix("the ") for name in self.cells]
        return sentence(self._filled_in(title, move, cells))

    def _filled_in(self, words: str, move: Move, cells: Sequence[str]) -> str:
        piece = self.piece(move.piece).top
        if piece.mark and piece.lasts:  # A mark that is being placed is always the newest.
            piece = piece._replace(name=piece.mark)
        return words.format(
            cell=cells[move.cell],
            source=None if move.source is None else cells[move.source],
            piece=piece.name,
            a_piece=piece.indefinite_name,
        )


@lru_cache(maxsize=64)
def names_of(game: Game, starts: Mark = Mark.NOUGHT) -> Names:
    return Names(game, starts)
