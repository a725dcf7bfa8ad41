"""A set of puzzles, and the reader's progress through it."""

from functools import cached_property

from ...analysis import Reading, query_of
from ...model import Position
from ...play import Level, PuzzleKind, graded_puzzles
from ...text import names_of
from ...view import encode
from ..request import Request
from ..saved import position_entry, read_position_entry


class PuzzleSet:
    """The puzzles of one game, kind and level, and which of them the reader has solved."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.kind = request.parameters.choice("kind", list(PuzzleKind), PuzzleKind.WIN)
        self.level = request.parameters.choice("level", list(Level), Level.EASY)
        self.settings = {"game": request.game.id, "kind": self.kind, "level": self.level}
        self.settings |= request.links.extra

    @cached_property
    def puzzles(self) -> list[Position]:
        request = self._request
        if self.kind is not PuzzleKind.MISTAKES:
            return graded_puzzles(request.solution, self.kind)[self.level]
        entries = request.saved.entries("mistakes", request.saved_name)
        return list(filter(self._is_playable, map(read_position_entry, reversed(entries))))

    def _is_playable(self, position: Position) -> bool:
        """Saved positions are checked, as storage can be damaged."""
        game, solution = self._request.game, self._request.solution
        sound = len(position.board) == game.topology.size and game.pieces.can_make(position.board)
        return sound and solution.reaches(position) and not solution.is_over(position)

    def _entry(self, position: Position) -> str:
        return f"{self.kind} {position_entry(self._request.game.canonical(position))}"

    def mark_solved(self, position: Position) -> None:
        self._request.saved.remember("solved", self._request.saved_name, self._entry(position))

    @property
    def unsolved(self) -> list[Position]:
        solved = set(self._request.saved.entries("solved", self._request.saved_name))
        return [each for each in self.puzzles if self._entry(each) not in solved]

    def query_after(self, position: Position | None) -> str:
        """The next puzzle, going round, and preferring one that is not yet solved."""
        every = self.puzzles
        first = every.index(position) + 1 if position in every else 0
        unsolved = set(self.unsolved)
        later = sorted(every[first:] + every[:first], key=lambda each: each not in unsolved)
        reading = Reading(later[0], names_of(self._request.game))
        return encode(self.settings | query_of(reading, self._request.solution))
