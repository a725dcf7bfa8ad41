"""What the page shows of an attempt at a puzzle."""

from typing import NamedTuple

from ...analysis import Analysis, Reading
from ...english import sentence
from ...model import Move
from ...text import why_it_ended
from ..picker import Picker
from ..request import Request
from .attempt import Attempt


class Scene(NamedTuple):
    picker: Picker
    message: str


def scene_of(request: Request, attempt: Attempt) -> Scene:
    history = attempt.history
    analysis = Analysis(Reading(history.position, attempt.names), request.solution)
    hint = None
    if request.parameters.switch("hint") and not attempt.solved:
        hint = request.solution.best_move(history.position)
    picker = Picker(
        request,
        analysis,
        [] if attempt.solved else history.legal_moves,
        play=attempt.after,
        view=attempt.query,
        last=history.moves[-1] if history.moves else None,
        hints=[hint] if hint else [],
    )
    return Scene(picker, _message(attempt, analysis, hint))


def _message(attempt: Attempt, analysis: Analysis, hint: Move | None) -> str:
    names, history = attempt.names, attempt.history
    if attempt.went_round:
        return "Play went round in circles, which is a draw. Start again and look for a faster way."
    if attempt.solved:
        ending = why_it_ended(names, history.position, analysis.outcome) if analysis.outcome else ""
        solved = "Solved with help" if attempt.helped else "Solved"
        return f"{solved}. {ending or 'You have held the draw.'}"
    if hint:
        return f"Try {names.move(hint)}."
    if attempt.objection or not history.moves:
        return attempt.objection
    opponent = attempt.side.other
    reply = f"{names.players[opponent]} replies by {names.move(history.moves[-1])}"
    return f"Right. {sentence(reply)}. Keep going."
