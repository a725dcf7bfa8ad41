"""Answers a request for `daily/`."""

from datetime import date

from ...english import counted, quoted
from ...errors import AddressError
from ...play import PuzzleKind
from ...view import encode, render
from ..brief import brief_of
from ..puzzles.attempt import Attempt
from ..puzzles.scene import scene_of
from ..reply import Reply
from ..request import Cause, Request
from .choosing import puzzle_for
from .record import DAY, Record, records, streak

_TITLE = "The daily puzzle"
_PLAYING = ("moves", "by", "hint", "helped", "tool", "pick", "reveal")
"""The parameters that are heeded, besides `date`."""


def daily(request: Request) -> Reply:
    today = today_of(request)
    day = _day_asked_for(request, today)
    if not (puzzle := puzzle_for(day, request.site, request.progress)):
        raise AddressError("This guide's games have no puzzle for that day.")
    board, turn = puzzle.position
    query = {name: value for name, value in request.parameters.items() if name in _PLAYING}
    query |= {"game": puzzle.game.id, "board": board, "starts": "O", "turn": turn}
    playing = request.redirected(encode(query))
    attempt = Attempt(playing, PuzzleKind.WIN, {"date": str(day)})
    record = _keep(playing, attempt, day, today)
    picker, message = scene_of(playing, attempt)
    brief, days = brief_of(playing), streak(request.saved, today)
    result = f"Daily puzzle, {day}: {brief.name}. {record.words}." if record.is_solved else ""
    html = render(
        "daily.html",
        request=playing,
        brief=brief,
        attempt=attempt,
        picker=picker,
        message=message,
        level=puzzle.level,
        day=day,
        today=today,
        record=record,
        streak=days,
        result=result + (f" Streak: {counted(days, 'day')}." if result and day == today else ""),
    )
    # Left bare, the address can be bookmarked, and has a new puzzle tomorrow.
    address = attempt.query() if request.query else ""
    return Reply(html, _TITLE, address, message or attempt.task)


def today_of(request: Request) -> date:
    """The reader's own date, which their browser gives."""
    return date.fromisoformat(request.today) if request.today else date.today()


def _day_asked_for(request: Request, today: date) -> date:
    """Tomorrow's is allowed, as it is today for a friend further east."""
    text = request.parameters.get("date", str(today))
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise AddressError(f"`date` must be a date such as {today}, not {quoted(text)}.") from None
    if day > today + DAY:
        raise AddressError(f"The puzzle for {day} is not out yet.")
    return day


def _keep(request: Request, attempt: Attempt, day: date, today: date) -> Record:
    """Only today's puzzle counts, or yesterday's if it was begun in time, and only once."""
    kept = records(request.saved).get(day)
    record = kept or Record()
    counts = day == today or (kept is not None and day == today - DAY)
    has_moved = request.cause is Cause.MOVE
    if counts and not record.is_solved and (has_moved or attempt.helped):
        wrong_moves = record.wrong_moves + (1 if has_moved and attempt.objection else 0)
        record = Record(
            has_moved and attempt.solved, wrong_moves, record.had_hint or attempt.helped
        )
        request.saved.set_daily(str(day), str(record))
    return record
