"""Tries each single change to a game's rules, a few at a time, to find those that are fairer."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...errors import RulesError
from ...game import Game
from ...model import MoveKind, Result
from ...rules import controls_for
from ...rules.sketch import Tool
from ...solving import Progress, is_searched, solution_for
from ...stats import Balance
from ...text import names_of
from ..play.pace import Pace
from .drawing import Drawing
from .report import balance_in_page

_MOST_LISTED = 5
_SECONDS_A_REPLY = 0.5
_MOSTLY_DRAWN = 0.5


class Change(NamedTuple):
    label: str
    parameters: dict[str, str]
    """Those of the lab's address that make it."""
    game: Game


class Finding(NamedTuple):
    change: Change
    result: Result
    balance: Balance

    @property
    def most_draws(self) -> float:
        return max(match.draws for match in self.balance.by_level.values())

    def rank(self) -> tuple[bool, float]:
        """A game that is mostly drawn has little edge, but is no mended game."""
        return self.most_draws > _MOSTLY_DRAWN, self.balance.worst_edge


class Search(NamedTuple):
    worst_edge: float
    """That of the rules as they are."""
    best: list[Finding]
    tried: int
    changes: int

    @property
    def is_finished(self) -> bool:
        return self.tried == self.changes


def search_for_fairer(game: Game, progress: Progress | None) -> Search:
    """What is known so far. Each call takes it further."""
    changes, pace, tried = _changes(game), Pace(_SECONDS_A_REPLY), 0
    worst_edge, findings = balance_in_page(solution_for(game)).worst_edge, []
    for change in changes:
        measured = pace.do(_measure, change.game)
        if pace.is_behind:
            break
        tried += 1
        if measured and measured[1].worst_edge < worst_edge:
            findings.append(Finding(change, *measured))
    if progress:
        progress("Trying each change", tried / max(1, len(changes)))
    return Search(
        worst_edge, sorted(findings, key=Finding.rank)[:_MOST_LISTED], tried, len(changes)
    )


def _measure(game: Game) -> tuple[Result, Balance] | None:
    """None if the rules are refused, or too large to solve in full."""
    with suppress(RulesError):
        if not is_searched(game) and not (solution := solution_for(game)).is_searched:
            return solution.result, balance_in_page(solution)
    return None


@lru_cache(maxsize=1)
def _changes(game: Game) -> list[Change]:
    """Each gives a different game. Those on the smallest boards come first, as they are quick."""
    changes = {game.mechanics: Change("", {}, game)}
    for label, parameters in (*_barred_openings(game), *_menu_choices(game.toml)):
        with suppress(RulesError):
            drawing = Drawing(game.toml)
            drawing.apply(parameters.get("draw", ""))
            drawing.choose(parameters)
            changed = Game(drawing.toml)
            if changed.moves(changed.start):
                changes.setdefault(changed.mechanics, Change(label, parameters, changed))
    del changes[game.mechanics]
    return sorted(changes.values(), key=lambda change: change.game.topology.size)


def _menu_choices(toml: str) -> Iterator[tuple[str, dict[str, str]]]:
    for menu in (menu for group in controls_for(toml).values() for menu in group):
        for value, text in menu.choices:
            if value and value != menu.value:
                yield f"{menu.label}: {text}", {menu.name: value}


def _barred_openings(game: Game) -> Iterator[tuple[str, dict[str, str]]]:
    """One for each set of first moves that a symmetry makes alike."""
    cells = {move.cell for move in game.moves(game.start) if move.kind is MoveKind.PLACE}
    for alike in sorted({tuple(sorted({each[n] for each in game.symmetries})) for n in cells}):
        name = names_of(game).cells[alike[0]]
        label = f"No first move in {name}{', or any cell like it' if alike[1:] else ''}"
        yield label, {"draw": " ".join([Tool.NOT_FIRST, *(str(cell + 1) for cell in alike)])}
