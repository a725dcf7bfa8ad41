"""The addresses of positions. Every link is relative, so the site works under any path."""

import re
import zlib
from collections.abc import Container, Mapping
from functools import lru_cache
from urllib.parse import quote

from ..analysis import Reading, query_of
from ..game import Game
from ..model import Player, State
from ..solving import Solution

LADDER = "ladder"
"""As a game's `opponent`, whichever is at the level that the reader has reached."""

_SECOND_TO_MOVE = "_2"
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|shell|index")
_quote = lru_cache(maxsize=1024)(quote)


def encode(query: Mapping[str, str]) -> str:
    return "&".join([f"{_quote(key, '')}={_quote(value, '')}" for key, value in query.items()])


@lru_cache(maxsize=64)
def folder_name(game_id: str) -> str:
    """A game's ID as a file name that is safe everywhere, and that no other ID shares."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", game_id) and not _RESERVED.fullmatch(game_id):
        return game_id
    plain = "-".join(re.findall(r"[a-z0-9]+", game_id.lower()))[:40] or "game"
    return f"{plain}-{zlib.crc32(game_id.encode(errors='replace')):08x}"


def page_name(position: State, solution: Solution) -> str:
    """The name of a position's file, without its folder or `.html`.

    With no dots and no capitals, names survive Windows and macOS.
    """
    name = position.board.translate(_letters(solution.game))
    needs_turn = position.turn is Player.SECOND and solution.reaches(position.passed)
    return name + _SECOND_TO_MOVE if needs_turn else name


@lru_cache(maxsize=64)
def _letters(game: Game) -> dict[int, str]:
    return {ord(piece.symbol): piece.letter for piece in game.pieces.in_play}


def read_page_name(name: str, game: Game) -> tuple[str, Player | None]:
    """The board and `turn` that a file's name stands for."""
    symbols = {ord(piece.letter): piece.symbol for piece in game.pieces.in_play}
    board = name.removesuffix(_SECOND_TO_MOVE).translate(symbols)
    return board, Player.SECOND if name.endswith(_SECOND_TO_MOVE) else None


class Links:
    """Makes the links for one game's positions, from a page that is `root` below the site."""

    def __init__(
        self,
        solution: Solution,
        root: str,
        *,
        files: Container[State] = (),
        beside_files: bool = False,
        may_turn: bool = False,
        index: str = "",
        extra: Mapping[str, str] | None = None,
        taught: Mapping[str, str] | None = None,
    ) -> None:
        """`files` have pages of their own, which with `may_turn` stand in for their mirror images.

        `index` is "index.html" where no server supplies it, and `extra` goes in every query.
        `taught` gives each tactic's place in a chapter, from the top of the site.
        """
        self.solution, self.root, self.files, self.index = solution, root, files, index
        self.beside_files, self.may_turn = beside_files, may_turn
        self._canonical = lru_cache(maxsize=4096)(solution.game.canonical)
        self.extra, self.taught = dict(extra or {}), taught or {}

    def page(self, name: str, query: Mapping[str, str]) -> str:
        return f"{self.root}{name}/{self.index}?{encode({**query, **self.extra})}"

    def lookup(self, reading: Reading, **settings: str) -> str:
        return self.page("lookup", query_of(reading, self.solution) | settings)

    def play(self, reading: Reading, **settings: str) -> str:
        return self.page("play", query_of(reading, self.solution) | settings)

    def why(self, reading: Reading) -> str:
        return self.page("why", query_of(reading, self.solution))

    def position(self, reading: Reading) -> str:
        """The position's file if it has one, and otherwise its address at `lookup/`."""
        if not (position := self.file_for(reading)):
            return self.lookup(reading)
        folder = folder_name(reading.names.game.id)
        path = "" if self.beside_files else f"{self.root}positions/{folder}/"
        return f"{path}{page_name(position, self.solution)}.html"

    def turns(self, reading: Reading) -> bool:
        """Whether following the link to this position turns or mirrors the board."""
        return self.may_turn and self.file_for(reading) not in (None, reading.position)

    def file_for(self, reading: Reading) -> State | None:
        position, names = reading
        if names.swapped:
            return None
        if position not in self.files and self.may_turn:
            position = self._canonical(position)
        return position if position in self.files else None
