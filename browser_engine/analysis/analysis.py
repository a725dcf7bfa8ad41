"""Everything the guide says about one position. Pages, play and the command played all use it."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from ..english import counted, listed, sentence
from ..game import Game
from ..model import Move, Payoff, Result, State, Value
from ..play import best_trap
from ..solving import DEFAULT_EFFORT, Effort, Solution, solution_for, solve_with
from ..text import names_of, short_value, verdict, why_it_ended, with_flags
from .explaining import explain
from .interpreting import interpret
from .notes import Note, note_on_case, note_on_start, note_on_turn
from .reading import Reading, flags_of, with_other_start

if TYPE_CHECKING:
    from .. import api


class Analysis:
    """A position's value, moves and best play, in the reader's own orientation and marks.

    The manual lists which attributes are public API.
    """

    def __init__(
        self, reading: Reading, solution: Solution, starter_is_known: bool = False, remark: str = ""
    ) -> None:
        """The last two are as in an `Interpretation`."""
        self._starter_is_known, self._remark = starter_is_known, remark
        self.reading, self.solution, self._effort = reading, solution, solution.effort
        self.state, self.names = reading
        self.game = self.names.game
        self.board = reading.board
        self.starts = self.names.starts
        self.outcome = self.game.outcome(self.state)
        self.to_move = None if self.outcome else self.state.turn
        self.value = solution.value(self.state)
        self.result, self.plies = self.value

    @classmethod
    def of(cls, position: State, game: Game, solution: Solution) -> Self:
        """The analysis of one of the engine's own positions, in which O started."""
        return cls(Reading(position, names_of(game)), solution)

    def __repr__(self) -> str:
        return f"<Analysis {self.game.id} {self.board}: {self.verdict}>"

    def __getstate__(self) -> dict[str, Any]:
        """A full solution gives the rest again on demand, but a search might answer otherwise."""
        searched = ("moves", "_best_play", "_other_start_as_json") if self._effort else ()
        state = {name: getattr(self, name) for name in (*vars(self), *searched)}
        return {
            name: each for name, each in state.items() if name not in ("solution", "other_start")
        }

    @cached_property
    def solution(self) -> Solution:
        """Only an analysis that has been unpickled lacks it."""
        return solve_with(self.game, self._effort)

    @property
    def verdict(self) -> str:
        return verdict(self.names, self.state, self.value)

    @property
    def verdict_with_plies(self) -> str:
        if not self.plies:
            return self.verdict
        return f"{self.verdict} ({counted(self.plies, 'ply', 'plies')})"

    @cached_property
    def moves(self) -> list["MoveAnalysis"]:
        """Every legal move: the fastest wins first, and the fastest losses last."""
        values = self.solution.move_values(self.state)
        moves = [
            MoveAnalysis(self, move, value, self._is_best(move, value)) for move, value in values
        ]
        return sorted(moves, key=MoveAnalysis.rank)

    def _is_best(self, move: Move, value: Value) -> bool:
        """Wins of unproven length cannot be ranked, so only the proof's own move is singled out."""
        if value != self.value or value.result is Result.UNKNOWN:
            return False
        return not value.length_unproven or move == self.solution.best_move(self.state)

    @cached_property
    def _best_play(self) -> list[tuple[Move, State]]:
        return self.solution.best_play(self.state)

    @property
    def best_line(self) -> list[str]:
        """The boards of best play from here to the end."""
        return [self.names.marks(after.board) for _, after in self._best_play]

    @property
    def play_ends(self) -> bool:
        """Whether best play finishes the game."""
        played = self._best_play
        return self.game.outcome(played[-1][1] if played else self.state) is not None

    @property
    def play_is_endless(self) -> bool:
        """Whether best play goes round for ever."""
        return self.result is Result.DRAW and not self.play_ends and self.game.traits.can_repeat

    @property
    def play_stops_short(self) -> bool:
        """Whether a search knows how best play begins, but not how it ends."""
        return self.solution.is_searched and bool(self._best_play) and not self.play_ends

    @property
    def situation(self) -> str:
        """How the game ended, or else who is to move."""
        if self.outcome:
            return why_it_ended(self.names, self.state, self.outcome)
        return sentence(f"{self.names.players[self.state.turn]} is to move.")

    @property
    def copy_text(self) -> str:
        """The board string, with the flags that say so if `starts` or `turn` is not the default."""
        written = self.names.written(self.state.board)
        return with_flags(written, flags_of(self.reading, self.solution))

    @cached_property
    def parents(self) -> list[State]:
        """The positions from which one legal move leads here."""
        return [each for each in self.game.parents(self.state) if self.solution.reaches(each)]

    @cached_property
    def notes(self) -> list[Note]:
        """Every choice that was made in reading the board."""
        notes = [
            Note(self._remark) if self._remark else None,
            note_on_start(self.reading, self._other_reading),
            note_on_turn(self.reading, self.solution),
            note_on_case(self.reading, self.solution),
        ]
        return [note for note in notes if note]

    @cached_property
    def _other_reading(self) -> Reading | None:
        return with_other_start(self.reading, self.solution)

    @cached_property
    def other_start(self) -> "Analysis | None":
        """The same board with the other mark starting, if that is legal too."""
        other = self._other_reading
        return Analysis(other, self.solution, starter_is_known=True) if other else None

    @property
    def other_verdict(self) -> "Analysis | None":
        """`other_start`, where the reader may have meant it and it gives another verdict."""
        if self._starter_is_known or not self._starter_matters:
            return None
        other = self.other_start
        return other if other and other.verdict != self.verdict else None

    @property
    def _starter_matters(self) -> bool:
        """On a board with no marks, and in a game of labels, it only changes the players' names."""
        return not self.names.by_label and self.game.pieces.swap_marks(self.board) != self.board

    @property
    def notes_to_show(self) -> list[Note]:
        """`notes`, less one on who started that changes nothing or that two verdicts replace."""
        other = self.other_start
        if other is None:
            return self.notes
        same_words = (other.verdict, other.situation) == (self.verdict, self.situation)
        if self.other_verdict or same_words or not self._starter_matters:
            return [note for note in self.notes if note.other != other.reading]
        return self.notes

    @property
    def trap(self) -> str:
        """Which move is likeliest to draw a mistake, in words; "" if that cannot be said."""
        if self.outcome or self.solution.is_searched:
            return ""
        turn = self.state.turn
        if self.value.winner is turn:
            return sentence(f"{self.names.players[turn]} is winning already, and needs no trap.")
        if not (trap := best_trap(self.solution, self.state)):
            return "No move sets a trap for a careful opponent."
        moves = listed((self.names.move(move) for move in trap.moves), "or")
        return (
            f"The best trap is {moves}: a careful opponent goes wrong "
            f"{counted(trap.mistakes, 'time')} in {trap.replies}."
        )

    def as_json(self) -> dict[str, Any]:
        """The record that `oxo lookup --json` prints."""
        record: dict[str, Any] = {
            "game": self.game.id,
            "board": self.board,
            **self._value_as_json(),
            "moves": [move.as_json() for move in self.moves],
            "notes": [str(note) for note in self.notes],
        }
        if self._other_start_as_json:
            record["other_start"] = dict(self._other_start_as_json)
        if self.solution.is_searched:
            record["line"] = [move.cell + 1 for move, _ in self._best_play]
        return record

    @cached_property
    def _other_start_as_json(self) -> dict[str, Any]:
        return self.other_start._value_as_json() if self.other_start else {}

    def _value_as_json(self) -> dict[str, Any]:
        return {
            "starts": str(self.starts),
            "to_move": str(self.to_move) if self.to_move else None,
            "result": str(self.result),
            "plies": self.plies,
        }


class MoveAnalysis:
    """One legal move. `result` and `plies` are the position's if the move is played."""

    def __init__(self, analysis: Analysis, move: Move, value: Value, best: bool) -> None:
        self._analysis, self._names = analysis, analysis.names
        self._player = analysis.state.turn
        self.move, self.value, self.best = move, value, best
        self.result, self.plies = value
        self.after = Game.play(analysis.state, move)
        self.cell = move.cell + 1
        self.from_cell = None if move.source is None else move.source + 1

    def __repr__(self) -> str:
        return f"<Move {self.title}: {self.short_value}>"

    def __getstate__(self) -> dict[str, Any]:
        """As for an `Analysis`, what rests on a search is worked out now."""
        searched = ("reason", "estimate") if self._analysis._effort else ()
        return vars(self) | {name: getattr(self, name) for name in searched}

    def rank(self) -> tuple[int, bool, float]:
        """Lower for a better move. A proven draw ranks as an even estimate."""
        return -self.value.merit(self._player), not self.best, -(self.shown_estimate or 0)

    @cached_property
    def estimate(self) -> float | None:
        """A guess at a move whose result is unknown, from -1 to 1 for its player."""
        if self.result is not Result.UNKNOWN:
            return None
        analysis = self._analysis
        estimate = analysis.solution.estimates(analysis.state).get(self.move)
        return None if estimate is None else round(estimate, 2)

    @property
    def shown_estimate(self) -> float | None:
        """None where the position is proven, as a guess would only distract from the best move."""
        return self.estimate if self._analysis.result is Result.UNKNOWN else None

    @property
    def board(self) -> str:
        return self._names.marks(self.after.board)

    @property
    def code(self) -> str:
        return self.move.code

    @property
    def position(self) -> "api.Position":
        """`after`, as the public API gives it."""
        from .. import api  # It is built on this module.

        return api.Position.of(Reading(self.after, self._names))

    @property
    def payoff(self) -> Payoff:
        return self.value.payoff(self._player)

    @property
    def title(self) -> str:
        return self._names.move_title(self.move)

    @property
    def short_value(self) -> str:
        return short_value(self.value, self._player, self.shown_estimate)

    @cached_property
    def reason(self) -> str:
        analysis = self._analysis
        return explain(self._names, analysis.solution, analysis.state, self.move, self.value)

    def as_json(self) -> dict[str, Any]:
        record: dict[str, Any] = {"cell": self.cell}
        if self.from_cell is not None:
            record["from"] = self.from_cell
        if labels := self._names.game.labels:
            record["label"] = labels[self.move.cell]
        if self.estimate is not None:
            record["estimate"] = self.estimate
        return record | {
            "board": self.board,
            "result": str(self.result),
            "plies": self.plies,
            "best": self.best,
            "title": self.title,
            "reason": self.reason,
        }


def analyse(
    board: str,
    game: Game,
    *,
    starts: str | None = None,
    turn: str | None = None,
    seconds: float = DEFAULT_EFFORT.seconds,
) -> Analysis:
    """Read a board string and analyse it, solving the game first if need be.

    `seconds` limits the search in a game that is too large to sweep.
    """
    solution = solution_for(game).with_effort(Effort(seconds))
    reading, starter_is_known, remark = interpret(board, game, solution, starts, turn)
    return Analysis(reading, solution, starter_is_known, remark)
