"""Tells the reader of each choice that was made in reading a board."""

from typing import NamedTuple

from ..model import MARKS, PLAYERS
from ..solving import Solution
from ..text import case_slip
from .reading import Reading, legal_reading


class Note(NamedTuple):
    """Something the reader should know about how a board was read, and the other way to read it."""

    text: str
    offer: str = ""
    other: Reading | None = None
    flag: str = ""
    """How to ask for the other reading away from a page."""

    def __str__(self) -> str:
        return f"{self.text} {self.offer}{self.flag}." if self.other else self.text


def note_on_start(reading: Reading, other: Reading | None) -> Note | None:
    """`other` is the same board with the other mark starting, if that is legal."""
    names = reading.names
    if names.by_label:
        return None
    if other:
        mark = other.names.starts
        offer = f"Read it with {mark} starting"
        return Note(f"Read with {names.starts} starting.", offer, other, f": --starts {mark}")
    if names.swapped:
        return Note("Read with X starting: this board cannot arise if O starts.")
    return None


def note_on_turn(reading: Reading, solution: Solution) -> Note | None:
    position, names = reading
    if not solution.reaches(position.passed):
        return None
    mover, other = position.turn, position.turn.other
    role = "next in turn" if names.game.outcome(position.passed) else "to move"
    return Note(
        f"Read with {names.players[mover]} {role}.",
        f"Give the turn to {names.players[other]}",
        Reading(position.passed, names),
        f": --turn {other}",
    )


def note_on_case(reading: Reading, solution: Solution) -> Note | None:
    game = reading.names.game
    if not (slip := case_slip(reading.board, game)):
        return None
    meant = legal_reading(slip.upper_case, game, solution, MARKS, PLAYERS)
    text = f"Lower case means {slip.meaning}, so every piece here is {slip.meaning}."
    return Note(text, f"Look up “{slip.upper_case}” instead", meant)
