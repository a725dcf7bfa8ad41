"""A game at `play/`, as its address describes it."""

from ...analysis import Reading, query_of
from ...english import sentence
from ...model import PLAYERS, Mark, Move, Player
from ...play import OPPONENTS, History
from ...view import encode
from ..parameters import without_blanks
from ..request import Request

HUMAN = "human"
CARRIED = ("values", "reveal", "tool", "scored")
"""Parameters that last from move to move. `scored` marks a game that the score already counts."""


class LiveGame:
    def __init__(self, request: Request) -> None:
        self.start = request.reading()
        self.names = self.start.names
        self.opponent = request.parameters.choice("opponent", (*OPPONENTS, HUMAN), "perfect")
        self.side = request.parameters.choice("side", PLAYERS, self.start.position.turn)
        self.history = History.read(
            request.game, self.start.position, request.parameters.get("moves", "")
        )
        self.at = request.parameters.number("at", len(self.history.moves), len(self.history.moves))
        self.shown = self.history.up_to(self.at)
        self.settings = query_of(self.start, request.solution) | request.links.extra
        if self.start.position == request.game.start:
            del self.settings["board"]
        self.settings |= {"side": self.side, "opponent": self.opponent}
        self.settings |= {name: request.parameters.get(name, "") for name in CARRIED}

    def query(self, history: History | None = None, **changes: object) -> str:
        """The address of this view, or of the end of another history, with some changes."""
        at = self.at if history is None and not self.at_end else ""
        return without_blanks(
            self.settings | {"moves": str(history or self.history), "at": at} | changes
        )

    def jump(self, ply: int) -> str:
        return self.query(at=ply if ply < len(self.history.moves) else "")

    def after(self, move: Move) -> str:
        return self.query(self.shown.after(move))

    @property
    def again(self) -> str:
        return self.query(self.history.up_to(0), scored="")

    @property
    def reading(self) -> Reading:
        return Reading(self.shown.position, self.names)

    @property
    def at_end(self) -> bool:
        return self.at == len(self.history.moves)

    @property
    def two_people(self) -> bool:
        return self.opponent == HUMAN

    def is_human(self, player: Player) -> bool:
        return self.two_people or player == self.side

    def name(self, player: Player) -> str:
        return sentence(self.names.players[player])

    @property
    def undo(self) -> str:
        """Back to the reader's last turn, or "" if there was none."""
        return next((self.jump(ply) for ply in reversed(self._stops) if ply < self.at), "")

    @property
    def redo(self) -> str:
        stops = [*self._stops, len(self.history.moves)]
        return next((self.jump(ply) for ply in stops if ply > self.at), "")

    @property
    def _stops(self) -> list[int]:
        return [ply for ply, each in enumerate(self.history.positions) if self.is_human(each.turn)]


def from_form(request: Request) -> Request:
    """Turn the settings form, which speaks of "you", into the address of a new game."""
    form = dict(request.parameters)
    board, was = form.get("board", ""), form.pop("was", "")
    if board and was.endswith(f" {board}") and was != f"{request.game.id} {board}":
        del form["board"]  # The game was changed, and this board belongs to the old one.
    reader_opens = form.pop("opener", "you") == "you"
    mark = Mark.NOUGHT if form.pop("mark", Mark.NOUGHT) == Mark.NOUGHT else Mark.CROSS
    if "board" not in form:
        form["starts"] = mark if reader_opens else mark.other
    opener = request.redirected(encode(form)).reading().position.turn
    return request.redirected(encode(form | {"side": opener if reader_opens else opener.other}))
