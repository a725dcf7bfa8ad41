"""A game at `play/`, as its address describes it."""

from ...analysis import Reading, query_of
from ...english import sentence
from ...model import PLAYERS, Move, Player
from ...play import OPPONENTS, History
from ..parameters import without_blanks
from ..request import Cause, Request
from ..saved_game import SavedGame
from .identity import id_of, link_id

HUMAN = "human"
ON_THE_MENU = (*OPPONENTS, "sees-1", "sees-2", "sees-3", "sees-4", "sees-6")
CARRIED = ("values", "reveal", "tool")
"""Parameters that last from move to move."""


def opponent_name(opponent: str, guesses: bool) -> str:
    """What the pages call an opponent, which is not "perfect" if it may have to guess."""
    return "strong" if opponent == "perfect" and guesses else opponent


class LiveGame:
    def __init__(self, request: Request) -> None:
        self.start = request.reading()
        self.names = self.start.names
        self.opponent = request.parameters.get("opponent", "")
        if self.opponent not in OPPONENTS:
            self.opponent = request.parameters.choice("opponent", (*ON_THE_MENU, HUMAN), "perfect")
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
        self.id = id_of(request.parameters, self.history)
        self.is_played = request.cause is Cause.MOVE and self.last_human_ply is not None
        """Whether a move here led to this view, as opposed to a link, a reload or Back."""
        has_result = request.saved.has_result(request.saved_name, self.id)
        self.is_own_progress = self.is_played
        """Whether this view is how one of the reader's own games now stands."""
        if kept := request.saved.unfinished(request.saved_name).get(self.id):
            self.is_own_progress |= self._follows(SavedGame(kept), request.cause, has_result)
        if self.is_record and not has_result:
            # The reader may be playing the same game still, which a friend has finished.
            self.id = link_id(request.parameters)

    def _follows(self, kept: SavedGame, cause: Cause, has_result: bool) -> bool:
        """Whether this is the kept game after Undo or Redo, or with another person's reply.

        An older link to the game is neither, and must not replace it.
        """
        plies, shared = len(self.history.moves), kept.shared_moves(SavedGame(self.query()))
        if cause is Cause.JUMP:
            return shared == plies == len(kept.moves)
        # The reader may have tried other replies while waiting for the one that ends the game.
        is_news = not has_result if self.is_finished else plies > len(kept.moves)
        return self.two_people and is_news and shared == plies - 1

    def query(self, history: History | None = None, **changes: object) -> str:
        """The address of this view, or of the end of another history, with some changes."""
        at = self.at if history is None and not self.at_end else ""
        place = {"moves": str(history or self.history), "at": at, "id": self.id}
        return without_blanks(self.settings | place | changes)

    def jump(self, ply: int) -> str:
        return self.query(at=ply if ply < len(self.history.moves) else "", by=Cause.JUMP)

    def retry(self, ply: int) -> str:
        """The same game, without the moves from this one on."""
        return self.query(self.history.up_to(ply), by=Cause.JUMP)

    def after(self, move: Move) -> str:
        return self.query(self.shown.after(move), by=Cause.MOVE)

    @property
    def again(self) -> str:
        return self.query(self.history.up_to(0), id="")

    @property
    def reading(self) -> Reading:
        return Reading(self.shown.position, self.names)

    @property
    def at_end(self) -> bool:
        return self.at == len(self.history.moves)

    @property
    def is_finished(self) -> bool:
        return not self.history.legal_moves

    @property
    def is_just_begun(self) -> bool:
        """Whether neither side has moved twice, as after a tap on the home page's board."""
        return len(self.history.moves) <= len(PLAYERS)

    @property
    def can_move(self) -> bool:
        return bool(self.shown.legal_moves) and self.is_human(self.shown.position.turn)

    @property
    def awaits_engine(self) -> bool:
        return self.at_end and not self.is_finished and not self.can_move

    @property
    def is_record(self) -> bool:
        """Whether this is a finished game that is only being looked at."""
        return self.is_finished and bool(self.history.moves) and not self.is_own_progress

    @property
    def last_human_ply(self) -> int | None:
        return max((ply for ply in self._stops if ply < len(self.history.moves)), default=None)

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
