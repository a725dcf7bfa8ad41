"""`progress/`: the reader's streak, and in each game their ladder, strategies and mistakes."""

from typing import NamedTuple

from ..game import Game
from ..play import LEVELS, PuzzleKind
from ..view import LADDER, encode, render
from .daily.page import today_of
from .daily.record import records, streak
from .entries import read_mistake_entry, solved_entry
from .play.climb import level_reached, levels_passed
from .reply import Reply
from .request import Request
from .saved import Listing, Saved

_TITLE = "Your progress"


class Standing(NamedTuple):
    """The reader's in one game."""

    id: str
    name: str
    levels_passed: list[int]
    level_reached: int
    mistakes_due: int
    has_drilled: bool


def progress(request: Request) -> Reply:
    saved, site = request.saved, request.site
    drilled = [id for id in site.games if saved.drilled(id)]
    if "drill" in request.parameters:
        return _mastery_part(request, request.parameters["drill"], drilled)
    today = today_of(request)
    days = records(saved)
    html = render(
        "progress.html",
        index=site.index_file,
        streak=streak(saved, today),
        days_solved=sum(record.is_solved for record in days.values()),
        is_today_solved=today in days and days[today].is_solved,
        standings=[_standing(saved, site.game(id)) for id in site.games if saved.has_played(id)],
        first_game=encode({"game": site.default_id, "opponent": LADDER}),
        levels=LEVELS,
        encode=encode,
    )
    return Reply(html, _TITLE, "", fill_query=_query_for_first(drilled))


def _standing(saved: Saved, game: Game) -> Standing:
    id = game.id
    return Standing(
        id,
        game.name,
        levels_passed(saved, id),
        level_reached(saved, id),
        _mistakes_due(saved, game),
        bool(saved.drilled(id)),
    )


def _mistakes_due(saved: Saved, game: Game) -> int:
    entries = saved.entries(Listing.MISTAKES, game.id)
    positions = (read_mistake_entry(entry, game).position for entry in entries)
    sound = (each for each in positions if game.is_board(each.board) and not game.outcome(each))
    made = {solved_entry(PuzzleKind.MISTAKES, position, game) for position in sound}
    return len(made.difference(saved.entries(Listing.SOLVED, game.id)))


def _mastery_part(request: Request, id: str, drilled: list[str]) -> Reply:
    """Each game must be solved to count its drill, so they are filled in one at a time."""
    from .drill import tallies_by_side  # A browser downloads this only now.

    html = render(
        "progress_mastery.html",
        id=id,
        index=request.site.index_file,
        tallies=tallies_by_side(request.redirected(encode({"game": id}))),
        encode=encode,
    )
    later = drilled[drilled.index(id) + 1 :] if id in drilled else []
    return Reply(html, _TITLE, "", fill_query=_query_for_first(later))


def _query_for_first(ids: list[str]) -> str | None:
    return encode({"drill": ids[0]}) if ids else None
