"""The one door between the browser's worker and the engine: JSON in, JSON out."""

import json
from collections.abc import Callable
from importlib import import_module

from ..archives import ArchiveNeeded
from ..errors import OxoError
from ..solving import Effort, Progress, with_time_left
from .lab_rules import with_lab_rules
from .refusal import refusal
from .reply import Reply
from .request import BRISK_EFFORT, Request
from .saved import Saved
from .site import Site

PAGES = (
    "lookup",
    "play",
    "puzzles",
    "lab",
    "read",
    "restore",
    "why",
    "embed",
    "draw",
    "worksheets",
    "drill",
    "daily",
    "progress",
)
"""Each is imported from here when it is first needed, and has a function of the same name."""
_SHOW_A_GAME = ("lookup", "why", "play", "puzzles", "drill")


class Bridge:
    def __init__(
        self, site_json: str, progress: Progress | None = None, effort: Effort = BRISK_EFFORT
    ) -> None:
        site = json.loads(site_json)
        games = {game["id"]: game for game in site["games"]}
        self._site = Site(games, site["index"], site.get("taught", {}))
        self._progress, self._effort = progress, effort

    def answer(self, message_json: str) -> str:
        """Answer `{"page", "query", "saved", "file", "today"}` with the fields of a `Reply`.

        The answer `{"needs": NAME}` tells the worker to add that archive, and to ask again.
        """
        message = json.loads(message_json)
        name = PAGES[PAGES.index(message["page"])]
        progress = with_time_left(self._progress) if self._progress else None
        request = Request(self._site, message["query"], progress, Saved(message.get("saved")))
        request.file, request.effort = message.get("file", ""), self._effort
        request.today = message.get("today", "")
        try:
            page: Callable[[Request], Reply] = getattr(import_module(f".{name}", __package__), name)
            reply = page(request)._replace(saved=request.saved.changes or None)
            if name in _SHOW_A_GAME:
                reply = with_lab_rules(reply, self._site)
        except ArchiveNeeded as archive:
            return json.dumps({"needs": str(archive)})
        except OxoError as error:
            reply = refusal(name, request, error)
        return json.dumps(reply._asdict())
