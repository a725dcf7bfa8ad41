"""Refuses keys that make no sense together, by name."""

from collections.abc import Iterator

from ..errors import RulesError
from ..model import EMPTY, Grid, Player, Points
from .pieces import MOST_KEPT
from .schema import MoveRules, Rules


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

    yield from _clashes_with_nesting(rules)
    yield from _clashes_with_sizes(rules)
    yield from _clashes_with_numbers(rules)
    yield from _clashes_with_swap(rules)
    if any(moves.slide_early for moves in players) and not slides:
        yield "`moves.slide_early` needs `moves.slide`."
    if rules.endings.both_lines and rules.board.copies > 1:
        boards = "nested" if rules.board.nested else "boards"
        yield f"`endings.both_lines` cannot go with `{boards}`: each board has its own lines."
    if not first.place and not is_set_up:
        yield "`moves.place`: expected something for the first player to place."
    if "along links" in slides and not rules.board.links:
        yield '`moves.slide = "along links"` needs `links`.'
    if "rows and columns" in slides and has_points:
        yield '`moves.slide`: `points` have no rows and columns. Try "along links".'
    if first.not_first and is_set_up and (slides or corrupts or keeps or first.sizes):
        yield "`moves.not_first` with a `start` needs a game in which every move fills a cell."
    if any(moves.gravity for moves in players):
        if has_points:
            yield "`moves.gravity` needs columns, and `points` have none."
        if slides or keeps:
            key = "slide" if slides else "keep"
            yield f"`moves.gravity` cannot go with `moves.{key}`, as pieces would float."
    if keeps:
        yield from _clashes_with_keep(rules, max(keeps), corrupts)
    if rules.board.copies > 1 and not rules.board.nested:
        yield from _clashes_with_boards(rules, slides, corrupts)


def _used(rules: Rules, *keys: str) -> Iterator[str]:
    """Those of these keys of `[moves]` that are not as in the classic game, for either player."""
    classic = MoveRules()
    for key in keys:
        if any(getattr(moves, key) != getattr(classic, key) for moves in rules.moves.values()):
            yield f"`moves.{key}`"


def _clashes_with_nesting(rules: Rules) -> Iterator[str]:
    board, sends = rules.board, {moves.send for moves in rules.moves.values()}
    if True in sends and not board.nested:
        yield "`moves.send` needs `nested = true`, so that each cell names a board."
    if len(sends) > 1:
        yield "`moves.send` must be the same for both players."
    if board.nested:
        if (
            isinstance(board.shape, Grid)
            and board.shape.size > board.shape.rows * board.shape.columns
        ):
            yield "`nested` needs a flat grid, of only `rows` and `columns`."
        if rules.labels:
            yield "`nested` cannot go with `labels`."
        for key in _used(rules, "corrupt", "slide", "keep", "gravity", "sizes", "numbers"):
            yield f"`nested` cannot go with {key}: its boards are won by marks that stay put."


def _clashes_with_sizes(rules: Rules) -> Iterator[str]:
    players = rules.moves.values()
    if not any(moves.sizes for moves in players):
        return
    if not all(any(moves.sizes) for moves in players):
        yield "`moves.sizes`: expected at least one piece for each player."
    for key in _used(rules, "place", "pieces", "corrupt", "keep", "gravity", "numbers"):
        yield f"`moves.sizes` cannot go with {key}: it says all that a player has to place."
    if rules.board.copies > 1:
        yield "`moves.sizes` cannot go with `boards`."
    can_uncover = any(moves.slide != "none" and any(moves.sizes[1:]) for moves in players)
    if can_uncover and rules.endings.clean_line.startswith("mark") and not rules.endings.both_lines:
        yield (
            "`endings.both_lines`: a piece that slides may uncover one mark's line as it makes "
            'the other\'s. Say what happens then, such as both_lines = "mover loses".'
        )


def _clashes_with_numbers(rules: Rules) -> Iterator[str]:
    numbers = [number for moves in rules.moves.values() for number in moves.numbers]
    if rules.board.line_sum is None:
        if numbers:
            yield "`moves.numbers` needs `line_sum`, at the top of the file."
        return
    if not all(moves.numbers for moves in rules.moves.values()):
        yield "`line_sum` needs `moves.numbers` for each player."
    if twice := [number for number in numbers if numbers.count(number) > 1]:
        yield (
            f"`moves.numbers` gives {twice[0]} twice, and a board could not show whose it was. "
            "Give each player their own, under [moves.first] and [moves.second]."
        )
    for key in _used(rules, "place", "pieces", "corrupt", "keep", "slide"):
        yield f"`moves.numbers` cannot go with {key}: each number is placed once, and stays."
    if rules.board.copies > 1 or rules.labels:
        yield f"`moves.numbers` cannot go with `{'labels' if rules.labels else 'boards'}`."
    if rules.endings.clean_line.startswith("mark"):
        yield (
            f'`line_sum` cannot go with `endings.line = "{rules.endings.clean_line}"`, as numbers '
            'have no mark. Try "mover wins".'
        )


def _clashes_with_swap(rules: Rules) -> Iterator[str]:
    first, second = rules.moves[Player.FIRST], rules.moves[Player.SECOND]
    if not second.swap:
        if first.swap:
            yield "`moves.swap` is the second player's move. Put it under [moves]."
        return
    if {*first.place, *second.place} != {"own"} or first.numbers:
        yield "`moves.swap` needs each player to place only a mark of their own."
    if first._replace(not_first=second.not_first, swap=True) != second:
        yield "`moves.swap` needs both players to have the same moves."
    if rules.start.strip(EMPTY):
        yield "`moves.swap` cannot go with a `start`: the opening piece must stand alone."
    if rules.board.nested:
        yield "`moves.swap` cannot go with `nested`."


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
