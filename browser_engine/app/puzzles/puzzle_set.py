"""A set of puzzles, and the reader's progress through it."""

from functools import cached_property

from ...analysis import Reading, query_of
from ...model import State
from ...play import Level, PuzzleKind, graded_puzzles
from ...text import names_of
from ...view import encode
from ..entries import read_mistake_entry, solved_entry
from ..request import Request
from ..saved import Listing


class PuzzleSet:
    """The puzzles of one game, kind and level, and which of them the reader has solved."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.kind = request.parameters.choice("kind", list(PuzzleKind), PuzzleKind.WIN)
        self.level = request.parameters.choice("level", list(Level), Level.EASY)
        self.settings = {"game": request.game.id, "kind": self.kind, "level": self.level}
        self.settings |= request.extra

    def query(self, **changes: str) -> str:
        return encode(self.settings | changes)

    @cached_property
    def puzzles(self) -> dict[State, Reading]:
        """Each position in order, and how it is shown: a mistake, in the marks it was made in."""
        request = self._request
        if self.kind is not PuzzleKind.MISTAKES:
            positions = graded_puzzles(request.solution, self.kind, request.progress)[self.level]
            return {each: Reading(each, names_of(request.game)) for each in positions}
        mistakes: dict[State, Reading] = {}  # The latest of each set of mirror images.
        for entry in reversed(request.saved.entries(Listing.MISTAKES, request.saved_name)):
            reading = read_mistake_entry(entry, request.game)
            if self._is_playable(reading.position):
                mistakes.setdefault(request.game.canonical(reading.position), reading)
        return {reading.position: reading for reading in mistakes.values()}

    def _is_playable(self, position: State) -> bool:
        """Saved positions are checked, as storage can be damaged."""
        game, solution = self._request.game, self._request.solution
        sound = len(position.board) == game.topology.size and game.pieces.can_make(position.board)
        return sound and solution.reaches(position) and not solution.is_over(position)

    def _entry(self, position: State) -> str:
        return solved_entry(self.kind, position, self._request.game)

    def mark_solved(self, position: State) -> None:
        request = self._request
        request.saved.remember(Listing.SOLVED, request.saved_name, self._entry(position))

    @property
    def unsolved(self) -> list[State]:
        solved = set(self._request.saved.entries(Listing.SOLVED, self._request.saved_name))
        return [each for each in self.puzzles if self._entry(each) not in solved]

    @property
    def is_complete(self) -> bool:
        return bool(self.puzzles) and not self.unsolved

    def query_after(self, position: State | None) -> str:
        """The next puzzle, going round, and preferring one that is not yet solved."""
        every = list(self.puzzles)
        first = every.index(position) + 1 if position in every else 0
        unsolved = set(self.unsolved)
        later = sorted(every[first:] + every[:first], key=lambda each: each not in unsolved)
        return self.query(**query_of(self.puzzles[later[0]], self._request.solution))

    @property
    def following(self) -> "PuzzleSet | None":
        """The easiest set of this kind that has a puzzle left to solve."""
        sets = (PuzzleSet(self._request.redirected(self.query(level=level))) for level in Level)
        return next((each for each in sets if each.unsolved), None)

    @property
    def other_games_with_mistakes(self) -> list[tuple[str, str]]:
        """The name of each, and the query for its mistakes."""
        request = self._request
        return [
            (name, encode({"game": id, "kind": PuzzleKind.MISTAKES}))
            for id, name in request.site.names
            if id != request.saved_name and request.saved.entries(Listing.MISTAKES, id)
        ]
