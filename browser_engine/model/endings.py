"""Endings as data: patterns on the board, and who wins by them."""

from typing import Literal, NamedTuple

from ..rules.schema import EndingRules
from .position import MARKS, PLAYERS, Result


class Pattern(NamedTuple):
    """A line that shows one mark, with or without a corrupted piece in it."""

    mark: str
    corrupted: bool


class Ending(NamedTuple):
    """One way for a game to end."""

    cause: Literal["line", "full board", "no move"]
    results: tuple[Result, Result]
    """The result when each player is next to move. Where the rules contradict themselves it is
    "unknown", and the solver refuses the game if play can reach such a board."""
    patterns: tuple[Pattern, ...] = ()
    """The lines that must all be present, the deciding one first."""


def all_endings(rules: EndingRules, pieces: str) -> tuple[Ending, ...]:
    """The endings of a game with these pieces. On any board, the first that applies decides."""
    endings = []
    for mark in (mark for mark in MARKS if mark in pieces.upper()):
        clean = Ending("line", _results(rules.clean_line, mark), (Pattern(mark, False),))
        corrupted = Ending("line", _results(rules.corrupted_line, mark), (Pattern(mark, True),))
        if mark.lower() not in pieces:
            endings.append(clean)
        elif rules.clash == "corrupted line":
            endings += [corrupted, clean]
        elif rules.clash == "clean line" or clean.results == corrupted.results:
            endings += [clean, corrupted]
        else:
            results = _clash(clean, corrupted, "draw" if rules.clash == "draw" else "unknown")
            both = Ending("line", results, clean.patterns + corrupted.patterns)
            endings += [both, clean, corrupted]
    if rules.full_board != "play on":
        endings.append(Ending("full board", _results(rules.full_board)))
    return (*endings, Ending("no move", _results(rules.no_move)))


def _clash(clean: Ending, corrupted: Ending, otherwise: Result) -> tuple[Result, Result]:
    """Whether two lines disagree can depend on who made them."""
    pairs = zip(clean.results, corrupted.results, strict=True)
    results = [one if one == other else otherwise for one, other in pairs]
    return results[0], results[1]


def _results(phrase: str, mark: str = MARKS[0]) -> tuple[Result, Result]:
    if phrase == "draw":
        return "draw", "draw"
    subject, verb = phrase.rsplit(" ", 1)
    owner = MARKS.index(mark)
    players = {
        "mark": (owner, owner),
        "mover": (1, 0),
        "stuck player": (0, 1),
        "first": (0, 0),
        "second": (1, 1),
    }[subject]
    first_to_move, second_to_move = (PLAYERS[p if verb == "wins" else 1 - p] for p in players)
    return first_to_move, second_to_move
