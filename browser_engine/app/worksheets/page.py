"""Answers a request for `worksheets/`. Its address settles all that is on the sheets."""

from collections.abc import Iterable
from functools import cache, partial

from ...analysis import Tactic, glossary_for
from ...english import counted
from ...errors import AddressError
from ...play import Level, PuzzleKind, graded_puzzles
from ...rules import describe_rules
from ...solving import REPEATABLE_EFFORT
from ...stats import unreached_endings
from ...text import names_of
from ...view import render
from ..brief import brief_of
from ..parameters import without_blanks
from ..reply import Reply
from ..request import Request
from .question import FinishingMove, Question
from .sheets import LAST_SEED, YOUNG, class_set, room_on_a_sheet

MOST_COPIES = 40


def worksheets(request: Request) -> Reply:
    request = request.with_chosen_game()
    game, parameters = request.game, request.parameters
    level: str = parameters.choice("level", [*Level, YOUNG], Level.EASY)
    seed = parameters.number("seed", LAST_SEED, 1)
    if not (copies := parameters.number("copies", MOST_COPIES, 1)):
        raise AddressError("`copies` must be at least 1.")
    # Series 1 shuffles afresh for each sheet. Its addresses name no series, and have been printed.
    series = parameters.choice("series", ("1", "2"), "1" if "seed" in parameters else "2")
    with_answers = parameters.choice("answers", ("0", "1"), "1") == "1"
    # With a clock, a search would prove more on a faster machine.
    solution = request.solution.with_effort(REPEATABLE_EFFORT)
    if level != YOUNG:
        for kind in (PuzzleKind.WIN, PuzzleKind.SAVE):  # They are kept, so this only adds progress.
            graded_puzzles(solution, kind, request.progress)
    sheets = class_set(solution, level, series, seed, copies)
    question = cache(partial(Question, game, solution))
    # Such a game is played without its board, which the rules in full would give away.
    names, brief = names_of(game), brief_of(request)
    by_sums = names.by_label and names.total is not None and bool(game.description)

    def query(**changes: object) -> str:
        settings = {"game": game.id, "level": level, "series": series, "seed": seed} | request.extra
        options = {"answers": "" if with_answers else 0, "copies": copies if copies > 1 else ""}
        return without_blanks(settings | options | changes)

    puzzles = len(sheets[0].puzzles)
    html = render(
        "worksheets.html",
        request=request,
        brief=brief,
        level=level,
        is_young=level == YOUNG,
        series=series,
        seed=seed,
        last_seed=LAST_SEED,
        copies=copies,
        most_copies=MOST_COPIES,
        with_answers=with_answers,
        by_sums=by_sums,
        rules=[brief.text] if by_sums else describe_rules(game.toml, unreached_endings(solution)),
        sheets=sheets if puzzles else [],
        questions_on=lambda sheet: [question(*puzzle) for puzzle in sheet.puzzles],
        finishing_moves_on=lambda sheet: [FinishingMove(game, each) for _, each in sheet.puzzles],
        glossary_of=_glossary_of,
        puzzles=puzzles,
        is_short=puzzles < room_on_a_sheet(solution),
        query=query,
    )
    title = f"{brief.name} · {level} worksheet {seed}"
    which = f"Sheet {seed}" if len(sheets) == 1 else f"{len(sheets)} sheets, each"
    return Reply(html, title, query(), f"{which}: {counted(puzzles, 'puzzle')}.")


def _glossary_of(questions: Iterable[Question]) -> dict[Tactic, str]:
    return glossary_for(" ".join(answer.reason for each in questions for answer in each.answers))
