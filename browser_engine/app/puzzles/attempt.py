"""One puzzle being played."""

from ...analysis import explain
from ...english import quoted, sentence
from ...errors import AddressError
from ...model import Move, Payoff, Result
from ...play import History, PuzzleKind, answers, has_one_save, trappy
from ..parameters import without_blanks
from ..request import Cause, Request
from .task import winning_task

_HELD_FOR = 12
"""A draw that could go on for ever is saved once it has lasted this many plies."""


class Attempt:
    """The reader's way through one puzzle. A wrong move is explained, and not played."""

    def __init__(self, request: Request, kind: PuzzleKind, settings: dict[str, str]) -> None:
        """`settings` are what the puzzle's address has before any move."""
        self.solution, self.kind = request.solution, kind
        self.start = request.reading()
        self.side, self.names = self.start.position.turn, self.start.names
        self.goal = self.solution.value(self.start.position)
        possible = {Payoff.WIN} if self.kind is PuzzleKind.WIN else {Payoff.WIN, Payoff.DRAW}
        if self.goal.payoff(self.side) not in possible or self.solution.is_over(
            self.start.position
        ):
            raise AddressError(f"{quoted(self.start.board)} is not a puzzle of this kind.")
        carried = {name: request.parameters.get(name, "") for name in ("tool", "reveal")}
        self.settings = settings | carried
        self.helped = request.parameters.switch("helped") or request.parameters.switch("hint")
        self.history, self.objection = History(request.game, self.start.position), ""
        for move in History.read(
            request.game, self.start.position, request.parameters.get("moves", "")
        ).moves:
            self.objection = self._objection(move)
            if self.objection:
                break
            self.history.add(move)
        if not self.solved and self.history.position.turn != self.side:
            self.history.add(trappy(self.solution, self.history.position)[0])

    def _objection(self, move: Move) -> str:
        position = self.history.position
        if position.turn != self.side or move in self.right:
            return ""
        value = dict(self.solution.move_values(position))[move]
        if value.result is Result.UNKNOWN:
            goal = "forced win" if self.goal.winner else "proof of a draw"
            return f"The search finds no {goal} after that. Try again."
        if value.result == self.goal.result:
            return "That wins too, but more slowly. Try again."
        why = explain(self.names, self.solution, position, move, value)
        return f"No: {self.names.move(move)} fails. {why} Try again."

    @property
    def right(self) -> list[Move]:
        return answers(self.solution, self.kind, self.history.position)

    @property
    def solved(self) -> bool:
        endless = self.goal.winner is None and self.history.game.traits.can_repeat
        held = endless and len(self.history.moves) >= _HELD_FOR
        return held or not self.history.legal_moves

    @property
    def went_round(self) -> bool:
        """Whether a win has been played out to a draw by repetition."""
        return self.goal.winner is not None and self.history.endless

    @property
    def task(self) -> str:
        player = self.names.players[self.side]
        if self.kind is PuzzleKind.SAVE and has_one_save(self.solution, self.start.position):
            does = "wins for" if self.goal.winner is self.side else "saves"
            return f"Find the only move that {does} {player}"
        if self.kind is not PuzzleKind.WIN:
            return sentence(f"{player} to move and {'draw' if self.goal.winner is None else 'win'}")
        return winning_task(self.names, self.side, self.goal)

    def query(self, history: History | None = None, **changes: object) -> str:
        query = self.settings | {
            "moves": str(history or self.history),
            "helped": "1" if self.helped else "",
        }
        return without_blanks(query | changes)

    def after(self, move: Move) -> str:
        return self.query(self.history.after(move), by=Cause.MOVE)
