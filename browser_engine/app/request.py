"""What a live page is asked: an address, and the game and position that it names."""

from enum import StrEnum
from functools import cached_property
from zlib import crc32

from ..analysis import Reading, read_position, start_board
from ..errors import OxoError
from ..game import Game
from ..solving import REPEATABLE_EFFORT, Progress, Solution, solution_for
from ..view import Links, encode
from .parameters import Parameters
from .saved import Saved
from .site import Site, game_from

BRISK_EFFORT = REPEATABLE_EFFORT._replace(seconds=0.4)
"""One reply in a searched game asks up to three questions, and should come within two seconds."""


class Cause(StrEnum):
    """What the reader did. Controls give it as `by`, which the address shown never keeps."""

    LINK = "link"
    MOVE = "move"
    JUMP = "jump"
    """Went to another point of the game, by a control that may be far from the board."""


class Request:
    def __init__(
        self, site: Site, query: str, progress: Progress | None = None, saved: Saved | None = None
    ) -> None:
        self.site, self.query, self.progress = site, query.removeprefix("?"), progress
        self.saved = saved or Saved(None)
        self.effort = BRISK_EFFORT
        self.file = ""
        """The text of a file that the reader has chosen."""
        self.today = ""
        """The reader's date, as in 2027-01-31."""

    def redirected(self, query: str) -> "Request":
        return Request(self.site, query, self.progress, self.saved)

    def with_chosen_game(self) -> "Request":
        """The Game menu sends a lab game's rules as `lab`, and `game` only to leave that game."""
        if "lab" not in self.parameters:
            return self
        form = dict(self.parameters)
        rules = form.pop("lab")
        return self.redirected(encode(form if "game" in form else form | {"rules": rules}))

    def with_a_game(self) -> "Request":
        """An address that names neither a game nor a board is about the game last played."""
        if self.parameters.keys() & {"game", "rules", "board"}:
            return self
        latest = self.redirected(self.saved.latest)
        try:
            game = {"game": latest.game.id} | latest.extra
        except OxoError:  # The saved game is damaged, or is of a game that this guide lacks.
            return self
        return self.redirected(f"{encode(game)}&{self.query}")

    @property
    def cause(self) -> Cause:
        return self.parameters.choice("by", list(Cause), Cause.LINK)

    @cached_property
    def parameters(self) -> Parameters:
        return Parameters(self.query)

    @cached_property
    def game(self) -> Game:
        """The game in `rules`, which the lab's links carry, or else the one that `game` names."""
        return game_from(self.parameters["rules"]) if self.extra else self.named_game

    @property
    def extra(self) -> dict[str, str]:
        """What every address for this game must carry."""
        return {"rules": self.parameters["rules"]} if "rules" in self.parameters else {}

    @cached_property
    def named_game(self) -> Game:
        return self.site.game(self.parameters.get("game", self.site.default_id))

    @property
    def saved_name(self) -> str:
        """What this game's scores and puzzles are kept under."""
        if self.extra:
            return f"rules {crc32(self.game.toml.encode(errors='replace')):08x}"
        return self.game.id

    @cached_property
    def solution(self) -> Solution:
        return solution_for(self.game, self.progress).with_effort(self.effort)

    @cached_property
    def links(self) -> Links:
        site = self.site
        return Links(
            self.solution, "../", index=site.index_file, extra=self.extra, taught=site.taught
        )

    def reading(self) -> Reading:
        """The position named by `board`, `starts` and `turn`; by default the game's start."""
        get = self.parameters.get
        board = get("board") or start_board(self.game, get("starts"))
        return read_position(board, self.game, self.solution, get("starts"), get("turn"))
