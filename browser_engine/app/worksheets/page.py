"""Answers a request for `worksheets/`. Its address settles all that is on the sheet."""

from ...analysis import glossary_for
from ...english import counted
from ...play import Level, PuzzleKind, dealt_puzzles, graded_puzzles, shuffled_puzzles
from ...rules import describe_rules
from ...solving import REPEATABLE_EFFORT
from ...stats import unreached_endings
from ...text import names_of
from ...view import render
from ..parameters import without_blanks
from ..reply import Reply
from ..request import Request
from .question import Question

LAST_SEED = 999_999_999


def worksheets(request: Request) -> Reply:
    request = request.with_chosen_game()
    game, parameters = request.game, request.parameters
    level = parameters.choice("level", list(Level), Level.EASY)
    seed = parameters.number("seed", LAST_SEED, 1)
    # Series 1 shuffles afresh for each sheet. Its addresses name no series, and have been printed.
    series = parameters.choice("series", ("1", "2"), "1" if "seed" in parameters else "2")
    with_answers = parameters.choice("answers", ("0", "1"), "1") == "1"
    # With a clock, a search would prove more on a faster machine.
    solution = request.solution.with_effort(REPEATABLE_EFFORT)
    for kind in (PuzzleKind.WIN, PuzzleKind.SAVE):  # They are kept, so this only adds the progress.
        graded_puzzles(solution, kind, request.progress)
    room = 6 if game.topology.is_flat else 4
    if series == "1":
        puzzles = shuffled_puzzles(solution, level, seed)[:room]
    else:
        puzzles = dealt_puzzles(solution, level, seed, room)
    questions = [Question(game, solution, kind, position) for kind, position in puzzles]
    reasons = (answer.reason for question in questions for answer in question.answers)
    # Such a game is played without its board, which the rules in full would give away.
    names = names_of(game)
    by_sums = names.by_label and names.total is not None and bool(game.description)

    def query(**changes: object) -> str:
        settings = {"game": game.id, "level": level, "series": series, "seed": seed} | request.extra
        return without_blanks(settings | {"answers": "" if with_answers else 0} | changes)

    html = render(
        "worksheets.html",
        request=request,
        level=level,
        series=series,
        seed=seed,
        last_seed=LAST_SEED,
        with_answers=with_answers,
        by_sums=by_sums,
        rules=[game.description]
        if by_sums
        else describe_rules(game.toml, unreached_endings(solution)),
        questions=questions,
        glossary=glossary_for(" ".join(reasons)),
        is_short=len(questions) < room,
        query=query,
    )
    title = f"{game.name} · {level} worksheet {seed}"
    return Reply(html, title, query(), f"Sheet {seed}: {counted(len(questions), 'puzzle')}.")
