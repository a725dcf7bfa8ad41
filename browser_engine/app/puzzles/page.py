"""Answers a request for `puzzles/`: chooses a puzzle, or draws the attempt at it."""

from ...analysis import Analysis, Reading
from ...english import sentence
from ...model import Move
from ...text import why_it_ended
from ...view import encode, render
from ..picker import Picker
from ..reply import Reply
from ..request import Cause, Request
from .attempt import Attempt
from .puzzle_set import PuzzleSet


def puzzles(request: Request) -> Reply:
    request = request.with_chosen_game().with_a_game()
    chosen = PuzzleSet(request)
    title = f"Puzzles · {request.game.name}"
    if "board" not in request.parameters:
        if chosen.unsolved:
            return puzzles(request.redirected(chosen.query_after(None)))
        html = render("puzzles.html", request=request, chosen=chosen, attempt=None)
        said = "You have solved this whole set." if chosen.puzzles else "There are no puzzles here."
        return Reply(html, title, encode(chosen.settings), said)
    attempt = Attempt(request, chosen)
    history = attempt.history
    won = attempt.goal.winner is None or not history.endless
    if attempt.solved and won and not attempt.helped and request.cause is Cause.MOVE:
        chosen.mark_solved(attempt.start.position)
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
    message = _message(attempt, analysis, hint, won)
    if attempt.solved and chosen.is_complete:
        message += " This set is complete."
    html = render(
        "puzzles.html",
        request=request,
        chosen=chosen,
        attempt=attempt,
        analysis=analysis,
        picker=picker,
        message=message,
    )
    return Reply(html, title, attempt.query(), message or attempt.task)


def _message(attempt: Attempt, analysis: Analysis, hint: Move | None, won: bool) -> str:
    names, history = attempt.names, attempt.history
    if attempt.solved and not won:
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
