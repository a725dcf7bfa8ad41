"""A position as its reader sees it, and the address that names it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import Game
from ..model import Mark, Player, State
from ..solving import Solution
from ..text import Names, names_of


class Reading(NamedTuple):
    """A legal position, and the names that give it back in the reader's marks."""

    position: State
    names: Names

    @property
    def board(self) -> str:
        return self.names.marks(self.position.board)


def legal_reading(
    board: str, game: Game, solution: Solution, starters: Sequence[Mark], turns: Sequence[Player]
) -> Reading | None:
    """The first way, in the order given, that play can reach a board in the reader's marks."""
    for starts in starters:
        names = names_of(game, starts)
        cells = names.marks(board)
        if game.is_board(cells):
            for turn in turns:
                if solution.reaches(position := State(cells, turn)):
                    return Reading(position, names)
    return None


def with_other_start(reading: Reading, solution: Solution) -> Reading | None:
    """The same board, had the other mark started, if that is possible."""
    (_, turn), names = reading
    if not names.game.owns_marks:
        return None
    starters, turns = [names.starts.other], [turn, turn.other]
    return legal_reading(reading.board, names.game, solution, starters, turns)


def query_of(reading: Reading, solution: Solution) -> dict[str, str]:
    """The address parameters that name a reading, leaving out whatever is the default."""
    return {"game": reading.names.game.id, "board": reading.board} | flags_of(reading, solution)


def flags_of(reading: Reading, solution: Solution) -> dict[str, str]:
    """`starts` and `turn`, where they are not the default."""
    position, names = reading
    flags: dict[str, str] = {}
    if names.swapped:
        flags["starts"] = names.starts
    if position.turn is Player.SECOND and solution.reaches(position.passed):
        flags["turn"] = position.turn
    return flags
