"""One puzzle on a worksheet, and all that a teacher needs to mark it."""

from markupsafe import Markup

from ...analysis import Analysis, Reading
from ...english import listed, sentence
from ...game import Game
from ...model import EMPTY, Look, Payoff, State
from ...play import PuzzleKind, answers
from ...solving import Solution
from ...text import cells_by_label, names_of
from ...view import BoardView, piece_icon, small_picture
from ..puzzles.task import winning_task

_MOST_NAMED = 8


class Question:
    def __init__(self, game: Game, solution: Solution, kind: PuzzleKind, position: State) -> None:
        self.analysis = analysis = Analysis.of(position, game, solution)
        self.board, self._kind = BoardView(analysis.reading), kind
        right = answers(solution, kind, position)
        self.answers = [each for each in analysis.moves if each.move in right]

    @property
    def task(self) -> str:
        names, side = self.analysis.names, self.analysis.state.turn
        if self.analysis.value.winner is side:
            return winning_task(names, side, self.analysis.value)
        return sentence(f"{names.players[side]} to move and avoid losing")

    def picture(self, *, answered: bool) -> Markup:
        reading, topology = self.analysis.reading, self.analysis.game.topology
        lit = tuple(sorted({each.move.cell for each in self.answers})) if answered else ()
        if topology.is_flat and topology.panels[0].look is Look.POINTS:
            # The number of a point that holds a piece could not be guessed from its neighbours'.
            return BoardView(reading, lit=lit).picture(topology.panels[0])
        return small_picture(reading, lit)

    @property
    def free_labels(self) -> list[str]:
        """In a game of labels, those that nobody holds."""
        game, board = self.analysis.game, self.analysis.state.board
        return [game.labels[cell] for cell in cells_by_label(game) if board[cell] == EMPTY]

    @property
    def other_moves(self) -> str:
        """What to tell a pupil whose move is not among the answers."""
        others = [each for each in self.analysis.moves if each not in self.answers]
        if self._kind is PuzzleKind.SAVE:
            return "Every other move loses."
        if self.analysis.value.length_unproven:
            return "The search proves no other win, though there may be one."
        slower = [self.analysis.names.move(e.move) for e in others if e.payoff is Payoff.WIN]
        if len(slower) > _MOST_NAMED:
            return "Many other moves win too, but more slowly."
        if slower:
            return sentence(f"{listed(slower, 'or')} wins too, but more slowly.")
        if any(each.payoff is Payoff.UNKNOWN for each in others):
            return "No other move wins as soon."
        return "No other move wins."


class FinishingMove:
    """A puzzle for a child who cannot yet read: where does this piece go, to win?"""

    def __init__(self, game: Game, position: State) -> None:
        names, [(move, _)] = names_of(game), game.winning_moves(position)
        self.before = BoardView(Reading(position, names))
        self.after = BoardView(Reading(game.play(position, move), names))
        piece = names.piece(move.piece).top
        self.piece_name, self.piece_icon = piece.indefinite_name, piece_icon(piece)
        self.question = small_picture(self.before.reading, numbers=False)
        self.answer = small_picture(self.after.reading, (move.cell,), numbers=False)
