"""Endings as data: patterns on the board, and who wins by them."""

from typing import Literal, NamedTuple

from ..rules.schema import EndingRules
from .players import MARKS, Mark, Player, Result


class Pattern(NamedTuple):
    """A line that shows one mark, with or without a corrupted piece in it."""

    mark: Mark
    corrupted: bool


class Ending(NamedTuple):
    """One way for a game to end."""

    cause: Literal["line", "full board", "no move"]
    results: tuple[Result, Result]
    """The result when each player is next to move. Where the rules contradict themselves it is
    "unknown", and the solver refuses the game if play can reach such a board."""
    patterns: tuple[Pattern, ...] = ()
    """The lines that must all be present, the deciding one first."""

    def result(self, turn: Player) -> Result:
        return self.results[0] if turn is Player.FIRST else self.results[1]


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
            results = _clash(
                clean, corrupted, Result.DRAW if rules.clash == "draw" else Result.UNKNOWN
            )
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


def _results(phrase: str, mark: Mark = Mark.NOUGHT) -> tuple[Result, Result]:
    return _result(phrase, mark, Player.FIRST), _result(phrase, mark, Player.SECOND)


def _result(phrase: str, mark: Mark, turn: Player) -> Result:
    if phrase == "draw":
        return Result.DRAW
    subject, verb = phrase.rsplit(" ", 1)
    player = {
        "mark": mark.player,
        "mover": turn.other,
        "stuck player": turn,
        "first": Player.FIRST,
        "second": Player.SECOND,
    }[subject]
    return player.win if verb == "wins" else player.other.win
