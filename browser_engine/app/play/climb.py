"""The reader's climb up a game's ladder of opponents."""

from typing import NamedTuple

from ...model import Payoff
from ...play import LEVELS, ladder, passes
from ...view import LADDER, encode
from ..request import Request
from ..saved import Listing, Saved
from .coach import final_value
from .live_game import LiveGame

_HABITS = {
    "random": "moves at random",
    "sees-1": "takes a win when it has one",
    "sees-2": "looks out for your next move",
    "sees-4": "looks two moves ahead",
    "sees-6": "looks three moves ahead",
    "careful": "looks out for your next move",
    "checklist": "wins, blocks or makes a threat",
    "perfect": "never makes a mistake",
    "trappy": "never makes a mistake, and sets traps",
}
_WHEN_GUESSING = "plays as well as the engine can"


class Rung(NamedTuple):
    level: int
    habit: str
    query: str
    is_passed: bool


def levels_passed(saved: Saved, game: str) -> list[int]:
    entries = saved.entries(Listing.LADDER, game)
    return [level for level in LEVELS if str(level) in entries]


def level_reached(saved: Saved, game: str) -> int:
    """The one above the highest that the reader has passed, or else the top."""
    return min(max(levels_passed(saved, game), default=0) + 1, LEVELS[-1])


def with_ladders_opponent(request: Request) -> Request:
    """`opponent=ladder` stands for the opponent at the level that the reader has reached."""
    if request.parameters.get("opponent") != LADDER:
        return request
    opponent = ladder(request.solution)[level_reached(request.saved, request.saved_name)]
    return request.redirected(encode(request.parameters | {"opponent": opponent}))


class Climb:
    def __init__(self, request: Request, live: LiveGame) -> None:
        self._request, self._live, self._opponents = request, live, ladder(request.solution)
        levels = {opponent: level for level, opponent in self._opponents.items()}
        self.level = levels.get(live.opponent)
        """That of the present opponent, if it is on the ladder."""
        self._counts = live.is_finished and live.start.position == request.game.start
        self._payoff = (
            final_value(live, request.solution).payoff(live.side) if self._counts else None
        )

    @property
    def has_passed(self) -> bool:
        if not self.level or not self._payoff:
            return False
        return passes(self._request.solution, self.level, self._live.side, self._payoff)

    def keep(self) -> None:
        if self._live.is_own_progress and self.has_passed:
            self._request.saved.remember(Listing.LADDER, self._request.saved_name, str(self.level))

    def habit(self, opponent: str, guesses: bool) -> str:
        if guesses and opponent in ("perfect", "trappy"):
            return _WHEN_GUESSING
        return _HABITS.get(opponent) or f"sees {opponent.removeprefix('sees-')} plies ahead"

    @property
    def rungs(self) -> list[Rung]:
        passed = levels_passed(self._request.saved, self._request.saved_name)
        guesses = self._request.solution.is_searched
        return [
            Rung(level, self.habit(opponent, guesses), self._query(level), level in passed)
            for level, opponent in self._opponents.items()
        ]

    @property
    def next_query(self) -> str:
        """That of the next level, if this game has just earned it."""
        is_earned = self._live.at_end and not self._live.is_record and self.has_passed
        following = (self.level or 0) + 1
        return self._query(following) if is_earned and following in LEVELS else ""

    @property
    def words(self) -> str:
        """What a finished game means for the climb."""
        live = self._live
        if not self.level or not self._payoff or not live.at_end or live.is_record:
            return ""
        is_draw = self._payoff is Payoff.DRAW
        if not self.has_passed:
            return f"It takes a win to pass level {self.level}." if is_draw else ""
        enough = "A draw is enough against this opponent. " if is_draw else ""
        top = ", the top of the ladder" if self.level == LEVELS[-1] else ""
        return f"{enough}You have passed level {self.level}{top}."

    def _query(self, level: int) -> str:
        """A new game on the same side, unless that opponent would be sure to win it."""
        live, solution, opponent = self._live, self._request.solution, self._opponents[level]
        is_hopeless = (
            opponent in ("perfect", "trappy")
            and not solution.is_searched
            and solution.result is live.side.other.win
        )
        side = live.side.other if is_hopeless else live.side
        start = {"game": self._request.game.id} | ({"starts": "X"} if live.names.swapped else {})
        return encode(start | self._request.extra | {"side": side, "opponent": opponent})
