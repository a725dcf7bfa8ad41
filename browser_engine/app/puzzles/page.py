"""Answers a request for `puzzles/`: chooses a puzzle, or draws the attempt at it."""

from ...analysis import query_of
from ...view import encode, render
from ..brief import brief_of
from ..reply import Reply
from ..request import Cause, Request
from .attempt import Attempt
from .puzzle_set import PuzzleSet
from .scene import scene_of


def puzzles(request: Request) -> Reply:
    request = request.with_chosen_game().with_a_game()
    chosen, brief = PuzzleSet(request), brief_of(request)
    title = f"Puzzles · {brief.name}"
    if "board" not in request.parameters:
        if chosen.unsolved:
            return puzzles(request.redirected(chosen.query_after(None)))
        html = render("puzzles.html", request=request, brief=brief, chosen=chosen, attempt=None)
        said = "You have solved this whole set." if chosen.puzzles else "There are no puzzles here."
        return Reply(html, title, encode(chosen.settings), said)
    settings = chosen.settings | query_of(request.reading(), request.solution)
    attempt = Attempt(request, chosen.kind, settings)
    is_unaided = attempt.solved and not attempt.went_round and not attempt.helped
    if is_unaided and request.cause is Cause.MOVE:
        chosen.mark_solved(attempt.start.position)
    picker, message = scene_of(request, attempt)
    if attempt.solved and chosen.is_complete:
        message += " This set is complete."
    html = render(
        "puzzles.html",
        request=request,
        brief=brief,
        chosen=chosen,
        attempt=attempt,
        analysis=picker.analysis,
        picker=picker,
        message=message,
    )
    return Reply(html, title, attempt.query(), message or attempt.task)
