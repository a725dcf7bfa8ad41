"""Refuses keys that make no sense together, by name."""

from collections.abc import Iterator

from ..errors import RulesError
from ..model import EMPTY, Player, Points
from .pieces import MOST_KEPT
from .schema import Rules


def check_combinations(rules: Rules) -> None:
    for clash in _clashes(rules):
        raise RulesError(clash)


def _clashes(rules: Rules) -> Iterator[str]:
    players, first = rules.moves.values(), rules.moves[Player.FIRST]
    slides = {moves.slide for moves in players} - {"none"}
    corrupts = any(moves.corrupt != "none" for moves in players)
    keeps = [moves.keep for moves in players if moves.keep]
    is_set_up = bool(rules.start.strip(EMPTY))
    has_points = isinstance(rules.board.shape, Points)

    if not first.place and not is_set_up:
        yield "`moves.place`: expected something for the first player to place."
    if "along links" in slides and not rules.board.links:
        yield '`moves.slide = "along links"` needs `links`.'
    if "rows and columns" in slides and has_points:
        yield '`moves.slide`: `points` have no rows and columns. Try "along links".'
    if first.not_first and is_set_up and (slides or corrupts or keeps):
        yield "`moves.not_first` with a `start` needs a game in which every move fills a cell."
    if any(moves.gravity for moves in players):
        if has_points:
            yield "`moves.gravity` needs columns, and `points` have none."
        if slides or keeps:
            key = "slide" if slides else "keep"
            yield f"`moves.gravity` cannot go with `moves.{key}`, as pieces would float."
    if keeps:
        yield from _clashes_with_keep(rules, max(keeps), corrupts)
    if rules.board.copies > 1:
        yield from _clashes_with_boards(rules, slides, corrupts)


def _clashes_with_keep(rules: Rules, most_kept: int, corrupts: bool) -> Iterator[str]:
    if most_kept > MOST_KEPT:
        yield f"`moves.keep`: expected at most {MOST_KEPT}, but found {most_kept}."
    if corrupts:
        yield "`moves.keep` cannot go with `moves.corrupt`: a corrupted piece changes hands."
    if rules.board.copies > 1:
        yield "`moves.keep` cannot go with `boards`: a dead board would come back to life."
    for player, moves in rules.moves.items():
        if moves.keep and moves.pieces:
            yield "`moves.keep` cannot go with `moves.pieces`: the marks never run out."
        if set(moves.place) - {"own", player.mark, "block"}:
            yield "`moves.keep` needs `moves.place` to give each player only their own mark."


def _clashes_with_boards(rules: Rules, slides: set[str], corrupts: bool) -> Iterator[str]:
    endings = rules.endings
    if endings.clean_line.startswith("mark"):
        yield (
            f'`boards` cannot go with `endings.line = "{endings.clean_line}"`, as each board '
            'may show another mark. Try "mover loses".'
        )
    if corrupts and endings.clean_line != endings.corrupted_line:
        yield "`boards` cannot go with `endings.corrupted_line`: any line kills a board."
    if "anywhere" in slides:
        yield '`boards` cannot go with `moves.slide = "anywhere"`: a piece stays on its board.'
