"""Adds a file of saved progress to what the browser keeps."""

from ..english import counted
from .play.keeping import take_over_released_game
from .reply import Reply
from .request import Request
from .saved import FORMAT, MAX_UNFINISHED, Listing, Saved, Shelf, is_from_later_release, parse

_KEYS = {"latest", *Shelf, *Listing, "results", "game", "scores", "drill", "daily"}


def restore(request: Request) -> Reply:
    """The reply has only something to `say`, and the changes.

    Its `then_query` is the empty one, for `play/`, if that page now opens on another game.
    """
    if problem := _problem_with(request.file):
        return Reply("", "", "", f"{problem} Nothing was changed.")
    saved, restored = request.saved, Saved(request.file)
    take_over_released_game(Request(request.site, "", saved=restored))
    latest = saved.latest
    saved.merge(restored)
    said = "Your progress is restored."
    if lacking := saved.games_lacking(restored):
        said += (
            f" There was no room for {counted(lacking, 'unfinished game')}, as only"
            f" {MAX_UNFINISHED} of each game are kept. Forget some, and restore the file again."
        )
    return Reply("", "", "", said, then_query=None if saved.latest == latest else "")


def _problem_with(file: str) -> str:
    data = parse(file)
    if is_from_later_release(data):
        return "That file is from a later version of this guide."
    if data.get("format") != FORMAT or not data.keys() & _KEYS:
        return "That file holds no progress saved by this guide."
    return ""
