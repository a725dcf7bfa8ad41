"""Finds the position that a board string means: who started, and whose turn it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..english import quoted
from ..errors import AmbiguousBoardError, BoardError, ImpossibleBoardError, MalformedBoardError
from ..game import Game
from ..model import MARKS, PLAYERS, Mark, Player, Position
from ..solving import Solution
from ..text import (
    MAX_CHARACTERS,
    Names,
    case_slip,
    names_of,
    normalised,
    read_cells,
    read_labels,
    takes_labels,
)
from .impossible import why_impossible


class Reading(NamedTuple):
    """A legal position, and the names that give it back in the reader's marks."""

    position: Position
    names: Names

    @property
    def board(self) -> str:
        return self.names.marks(self.position.board)


class Note(NamedTuple):
    """Something the reader should know about how a board was read, and the other way to read it."""

    text: str
    offer: str = ""
    other: Reading | None = None
    flag: str = ""
    """How to ask for the other reading away from a page."""

    def __str__(self) -> str:
        return f"{self.text} {self.offer}{self.flag}." if self.other else self.text


def read_position(
    text: str, game: Game, solution: Solution, starts: str | None = None, turn: str | None = None
) -> Reading:
    """Read a board. O starts unless only X can have; likewise the first player is to move."""
    if "--" in text and len(text) <= MAX_CHARACTERS:
        text, starts, turn = _take_flags(text, starts, turn)
    if starts is not None and starts.upper() not in MARKS:
        raise BoardError(f"`starts` must be O or X, not {quoted(starts)}.")
    if turn is not None and turn.lower() not in PLAYERS:
        raise BoardError(f"`turn` must be first or second, not {quoted(turn)}.")
    starters = [Mark(starts.upper())] if starts else MARKS
    if not game.owns_marks:
        starters = [Mark.NOUGHT]
    turns = [Player(turn.lower())] if turn else PLAYERS
    try:
        board = read_cells(text, game)
    except MalformedBoardError:
        if not takes_labels(game) or not _looks_like_labels(normalised(text)):
            raise
        starters = starters[:1]
        board = names_of(game, starters[0]).marks(read_labels(text, game))
    for reading in _legal_readings(board, game, solution, starters, turns):
        return reading
    reason = why_impossible(board, game, solution, starters, turns)
    slip = case_slip(board, game)
    if slip and _legal_readings(slip.upper_case, game, solution, starters, turns):
        reason += f" Lower case means {slip.meaning}: did you mean “{slip.upper_case}”?"
        raise ImpossibleBoardError(reason, suggestion=slip.upper_case)
    raise ImpossibleBoardError(reason)


def _looks_like_labels(text: str) -> bool:
    return text.count("/") == 1 or bool(re.search("[1-9]", text))


def _take_flags(
    text: str, starts: str | None, turn: str | None
) -> tuple[str, str | None, str | None]:
    """A copied board may end in `--starts X` or `--turn second`, and pastes back anywhere."""
    given = {"starts": starts, "turn": turn}
    while flag := re.search(r"\s--(starts|turn)[ =](\w{1,6})\s{0,9}\Z", text[-40:]):
        name, value = flag.groups()
        if (given[name] or value).lower() != value.lower():
            both = f"{quoted(given[name] or '')} and {quoted(value)}"
            raise AmbiguousBoardError(f"`{name}` is given as both {both}.")
        given[name], text = value, text.removesuffix(flag[0])
    return text, given["starts"], given["turn"]


def _legal_readings(
    board: str, game: Game, solution: Solution, starters: Sequence[Mark], turns: Sequence[Player]
) -> list[Reading]:
    readings = []
    for starts in starters:
        names = names_of(game, starts)
        cells = names.marks(board)
        if game.pieces.can_make(cells):
            positions = (Position(cells, turn) for turn in turns)
            readings += [Reading(each, names) for each in positions if solution.reaches(each)]
    return readings


def notes_on(reading: Reading, solution: Solution) -> list[Note]:
    """The choices made in reading a board, each with the alternative if there is one."""
    (cells, turn), names = reading
    game, notes = names.game, []
    if game.owns_marks and not names.by_label:
        other = names.starts.other
        if others := _legal_readings(reading.board, game, solution, [other], [turn, turn.other]):
            offer = f"Read it with {other} starting"
            text = f"Read with {names.starts} starting."
            notes.append(Note(text, offer, others[0], f": --starts {other}"))
        elif names.swapped:
            notes.append(Note("Read with X starting: this board cannot arise if O starts."))
    if solution.reaches(passed := Position(cells, turn.other)):
        moves = "to move" if not game.outcome(passed) else "next in turn"
        offer = f"Give the turn to {names.players[turn.other]}"
        text = f"Read with {names.players[turn]} {moves}."
        notes.append(Note(text, offer, Reading(passed, names), f": --turn {turn.other}"))
    if slip := case_slip(reading.board, game):
        meant = _legal_readings(slip.upper_case, game, solution, MARKS, PLAYERS)
        text = f"Lower case means {slip.meaning}, so every piece here is {slip.meaning}."
        notes.append(Note(text, f"Look up “{slip.upper_case}” instead", next(iter(meant), None)))
    return notes


def query_of(reading: Reading, solution: Solution) -> dict[str, str]:
    """The address parameters that name a reading, leaving out whatever is the default."""
    return {"game": reading.names.game.id, "board": reading.board} | flags_of(reading, solution)


def flags_of(reading: Reading, solution: Solution) -> dict[str, str]:
    """`starts` and `turn`, where the board alone would be read otherwise."""
    position, names = reading
    flags: dict[str, str] = {}
    if names.swapped:
        flags["starts"] = names.starts
    if position.turn is Player.SECOND and solution.reaches(position.passed):
        flags["turn"] = position.turn
    return flags
