"""One round of the drill, as its address describes it."""

from ...model import Move
from ...play import History
from ..parameters import without_blanks
from ..request import Cause, Request
from .defence import defence, opening
from .mastery import Mastery


class Round:
    """A game that keeps to the strategy. A move that breaks a rule is noted, and not played."""

    def __init__(self, request: Request, mastery: Mastery, settings: dict[str, str]) -> None:
        parameters, game = request.parameters, request.game
        self._mastery, self._syllabus, self._settings = mastery, mastery.syllabus, settings
        self._side = self._syllabus.strategy.side
        asked = History.read(game, game.start, parameters.get("moves", "")).moves
        self.given = parameters.number("from", len(asked), 0)
        """How many moves were made for the reader, before the round began."""
        self.history = History(game, game.start)
        self.tried: Move | None = None
        """The move that has just broken a rule."""
        self._follow(asked)
        self.is_helped = parameters.switch("helped")
        """Whether the reader has had a hint, or an earlier try, in this position."""
        may_stop = self._syllabus.is_endless and not self._is_readers_turn
        self.is_stopped = parameters.switch("stop") and may_stop
        self.was_right = False
        if request.cause is Cause.MOVE and asked:
            self._mark()
        elif not asked and not parameters.keys() & {"from", "hint"}:
            self.history = opening(self._syllabus, mastery.due()[0])
            self.given = len(self.history.moves)
        self.is_helped |= bool(self.tried) or parameters.switch("hint")
        if not self.is_over and not self._is_readers_turn:
            self._defend(request)

    def _follow(self, moves: list[Move]) -> None:
        for move in moves:
            if self._has_run_out:
                break
            position = self.history.position
            if self._is_readers_turn and move not in self._syllabus.advice(position).moves:
                self.tried = move
                break
            self.history.add(move)
        self.given = min(self.given, len(self.history.moves))

    def _mark(self) -> None:
        if self.tried:
            self._mastery.note_wrong(self.history)
        elif self.history.moves and not self._is_readers_turn:
            if not self.is_helped:
                self._mastery.note_right(self.history.positions[-2])
            self.was_right, self.is_helped = True, False

    def _defend(self, request: Request) -> None:
        due = self._mastery.due()
        if move := defence(self._syllabus, due, self.history, self.given, request.solution):
            self.history.add(move)
        else:
            self.is_stopped = True

    @property
    def _is_readers_turn(self) -> bool:
        return self.history.position.turn is self._side

    @property
    def _has_run_out(self) -> bool:
        """Whether the reader has made every move that incomplete rules are proven for."""
        made = sum(position.turn is self._side for position in self.history.positions[:-1])
        return not self._syllabus.covers(made)

    @property
    def is_over(self) -> bool:
        return self.is_stopped or self._has_run_out or not self.history.legal_moves

    def query(self, **changes: object) -> str:
        """The address of this view, with some changes."""
        history = self.history.after(self.tried) if self.tried else self.history
        place = {
            "moves": str(history),
            "from": self.given,
            "helped": "1" if self.is_helped else "",
            "stop": "1" if self.is_stopped else "",
        }
        return without_blanks(self._settings | place | changes)

    def after(self, move: Move) -> str:
        return self.query(moves=self.history.after(move), by=Cause.MOVE)
