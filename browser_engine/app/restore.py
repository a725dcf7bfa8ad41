"""Adds a file of saved progress to what the browser keeps."""

from .play.keeping import take_over_released_game
from .reply import Reply
from .request import Request
from .saved import FORMAT, Saved, is_from_later_release, parse

_KEYS = {"latest", "unfinished", "results", "solved", "mistakes", "game", "scores"}


def restore(request: Request) -> Reply:
    """The reply has only something to `say`, and the changes."""
    data = parse(request.file)
    if is_from_later_release(data):
        said = "That file is from a later version of this guide. Nothing was changed."
    elif data.get("format") != FORMAT or not data.keys() & _KEYS:
        said = "That file holds no progress saved by this guide. Nothing was changed."
    else:
        restored = Saved(request.file)
        take_over_released_game(Request(request.site, "", saved=restored))
        request.saved.merge(restored)
        said = "Your progress is restored."
    return Reply("", "", "", said)
