"""Takes the engine's turn, and offers the reader theirs."""

import random

from ...analysis import Analysis
from ...play import OPPONENTS
from ..picker import Hint, Picker
from ..request import Request
from .climb import with_ladders_opponent
from .coach import best_hint
from .live_game import LiveGame


def with_engines_move(request: Request) -> tuple[Request, LiveGame]:
    """The request and its game, once the engine has made any move that is due.

    A search takes long enough that the reader's own move is shown first: it waits for `reply`.
    """
    request = with_ladders_opponent(request)
    live, solution = LiveGame(request), request.solution
    if live.awaits_engine and (not solution.is_searched or request.parameters.switch("reply")):
        moves = OPPONENTS[live.opponent](solution, live.history.position)
        request = request.redirected(live.after(random.choice(moves)))
        live = LiveGame(request)
    return request, live


def hint_for(request: Request, live: LiveGame, analysis: Analysis) -> Hint:
    """The best move for `hint=1`, and the strategy's rule for `hint=rule`."""
    kind = request.parameters.choice("hint", ("0", "1", "rule"), "0") if live.can_move else "0"
    if kind == "rule":
        from ..strategies import which_rule  # A browser downloads this only now.

        return which_rule(request, live.shown, live.names)
    return best_hint(analysis) if kind == "1" else Hint("", [])


def picker_for(request: Request, live: LiveGame, analysis: Analysis, hint: Hint) -> Picker:
    moves = live.shown.legal_moves if live.can_move else []
    last = live.shown.moves[-1] if live.shown.moves else None
    return Picker(
        request, analysis, moves, play=live.after, view=live.query, last=last, hints=hint.moves
    )
