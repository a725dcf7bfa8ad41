"""What a game at `play/` leaves in the browser: itself, its result and the reader's mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...analysis import Reading
from ...english import counted
from ...errors import OxoError
from ...model import Payoff, Player
from ...play import History, PuzzleKind, find_mistakes
from ...view import encode
from ..entries import mistake_entry, solved_entry
from ..request import Request
from ..saved import Listing, Shelf
from ..saved_game import SavedGame
from .coach import final_value
from .identity import link_id
from .live_game import HUMAN, LiveGame, opponent_name


class Unfinished(NamedTuple):
    id: str
    query: str
    description: str


def keep(request: Request, live: LiveGame) -> None:
    """Only progress in their own game changes what the reader has. Looking at one never does."""
    saved, game = request.saved, request.saved_name
    if "forget" in request.parameters:
        saved.set_unfinished(game, request.parameters["forget"], None)
    if not live.is_own_progress:
        saved.offer_latest(live.query())
        if live.is_record:  # So that undoing its last move does not make it count.
            saved.leave_unscored(game, live.id)
        return
    saved.set_latest(live.query())
    # Between two people, even one move may have been sent and be awaiting its reply.
    shelf = Shelf.JUST_BEGUN if live.is_just_begun and not live.two_people else Shelf.UNDER_WAY
    saved.set_unfinished(game, live.id, None if live.is_finished else live.query(), shelf)
    if live.is_played:
        _keep_mistake(request, live)
    if live.is_finished:
        saved.count(game, live.id, live.opponent, _payoff(request, live))


def why_it_will_not_count(request: Request, live: LiveGame) -> str:
    """A sentence, or "" if the game counts as it stands. To be asked before `keep`."""
    saved, game = request.saved, request.saved_name
    if result := saved.result(game, live.id):
        if live.is_record and live.at_end and result is _payoff(request, live):
            return ""
        return "This game has counted once already, so it will not change your score again."
    if live.is_record or saved.has_result(game, live.id):
        return "This game was already over when you opened it, so it will not change your score."
    return ""


def _payoff(request: Request, live: LiveGame) -> Payoff:
    scorer = Player.FIRST if live.two_people else live.side
    return final_value(live, request.solution).payoff(scorer)


def _keep_mistake(request: Request, live: LiveGame) -> None:
    """Only the move just made is known to be the reader's. Earlier ones may have come by link."""
    saved, game, ply = request.saved, request.saved_name, live.last_human_ply or 0
    position, move = live.history.positions[ply], live.history.moves[ply]
    if find_mistakes(History(request.game, position, [move]), request.solution):
        saved.remember(Listing.MISTAKES, game, mistake_entry(Reading(position, live.names)))
        solved = solved_entry(PuzzleKind.MISTAKES, position, request.game)
        saved.forget(Listing.SOLVED, game, solved)


def take_over_released_game(request: Request) -> None:
    """The first release kept one game, with no ID, and with `scored` once it had been counted."""
    saved = request.saved
    if not (query := saved.take_released_game()):
        return
    with suppress(OxoError):  # It is damaged, or is of a game that this guide lacks.
        released = request.redirected(query)
        game, parameters = released.saved_name, released.parameters
        if "moves" in parameters:
            id = link_id(parameters)
            query = encode(parameters | {"id": id})
            if "scored" in parameters:
                saved.leave_unscored(game, id)
            else:
                saved.set_unfinished(game, id, query)
        saved.offer_latest(query)


def other_unfinished(request: Request, live: LiveGame) -> Iterator[Unfinished]:
    """The reader's other unfinished games of this game, the likeliest to be wanted first."""
    guesses = request.solution.is_searched
    for id, query in reversed(request.saved.unfinished(request.saved_name).items()):
        if id != live.id:
            kept = SavedGame(query)
            opponent = kept.parameters.get("opponent", HUMAN)
            against = "another person" if opponent == HUMAN else opponent_name(opponent, guesses)
            moves = counted(kept.moves_shown, "move")
            yield Unfinished(id, query, f"Unfinished: {moves} against {against}")
