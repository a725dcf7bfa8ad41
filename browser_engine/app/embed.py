"""`embed/`: the game of `play/` with its board alone, for a frame on another site.

Nothing here reads or changes what the browser keeps.
"""

from ..analysis import Analysis
from ..view import panels_across_and_down, render
from .brief import brief_of
from .parameters import Parameters
from .play import coach
from .play.turn import hint_for, picker_for, with_engines_move
from .reply import Reply
from .request import Cause, Request


def embed(request: Request) -> Reply:
    request, live = with_engines_move(request)
    live.id = ""  # Only a game that counts towards a score needs one.
    analysis = Analysis(live.reading, request.solution)
    hint = hint_for(request, live, analysis)
    picker = picker_for(request, live, analysis, hint)
    headline, detail = coach.situation(live, analysis)
    advice, brief = hint.text, brief_of(request)
    html = render(
        "embed.html",
        live=live,
        brief=brief,
        analysis=analysis,
        picker=picker,
        headline=headline,
        detail=advice or detail,
        opens_finished=request.cause is Cause.LINK and not live.shown.legal_moves,
        panels=panels_across_and_down(request.game.topology),
        in_guide=request.links.page("play", Parameters(live.query())),
    )
    return Reply(
        html,
        f"Play {brief.name}",
        live.query(),
        advice or coach.announcement(live, analysis),
        then_query=live.query(reply=1) if live.awaits_engine else None,
    )
