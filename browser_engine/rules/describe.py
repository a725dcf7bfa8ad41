"""Tells a game's rules in plain words."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from ..english import counted, listed, sentence
from ..model import EMPTY, MARKS, Cause, Grid, Mechanics, Points, Topology, Traits
from .compile import compile_rules
from .odd_starts import describe_odd_start
from .pieces import CORRUPTED
from .piles import SIZES
from .read import read_rules
from .schema import BoardRules, MoveRules, Rules

_PLACED = {
    "own": "your own mark",
    "opponent": "your opponent's mark",
    "either": "either mark",
    "O": "an O",
    "X": "an X",
    "block": "a block, which counts for nobody,",
}
_CORRUPTED = {"own": "one of your own pieces", "opponent": "an opposing piece", "any": "any piece"}
_SLID = {
    "along lines": "one step along a line, to an empty cell",
    "rows and columns": "one step across or down, to an empty cell",
    "any neighbour": "one step in any direction, to an empty cell",
    "along links": "along a link, to an empty cell",
    "anywhere": "to any empty cell",
}
_RESULTS = {
    "mark wins": "wins for the player whose mark it shows",
    "mark loses": "loses for the player whose mark it shows",
    "mover wins": "wins for whoever made the last move",
    "mover loses": "loses for whoever made the last move",
    "first wins": "wins for the first player",
    "second wins": "wins for the second player",
    "stuck player loses": "loses",
    "stuck player wins": "wins",
    "draw": "is a draw",
    "play on": "does not end the game",
}
_ALL_BOARDS_FULL = "Filling every cell, on dead boards too, while some board has no line"


def describe_rules(toml: str, unreached: Collection[Cause] = ()) -> list[str]:
    """One sentence for each rule, but none for a full board or no move that is `unreached`."""
    rules = read_rules(toml)
    mechanics = compile_rules(rules)
    endings = _endings(rules, mechanics, unreached)
    return [*_board(rules, mechanics), *_moves(rules, mechanics), *endings]


def _has_corruption(mechanics: Mechanics) -> bool:
    return any(piece in mechanics.pieces.in_play for piece in CORRUPTED.values())


def _board(rules: Rules, mechanics: Mechanics) -> Iterator[str]:
    marks = ", the first as O and the second as X" if mechanics.owns_marks else ""
    board, topology = rules.board, mechanics.topology
    where = f"a {board.shape} board"
    if board.nested:
        where = f"a {board.shape} grid of small {board.shape} boards"
    elif board.copies > 1:
        where = f"{board.copies} copies of {where}"
    yield f"Two players take turns on {where}{marks}."
    if rules.labels:
        labels = listed(rules.labels[cell] for cell in topology.cells)
        yield f"In reading order, its {topology.noun}s are called {labels}."
    if isinstance(board.shape, Points) and board.shape.links:
        links = listed(f"{one + 1}–{other + 1}" for one, other in board.shape.links)
        yield f"These points are linked: {links}."
    if board.missing:
        verb = "is" if len(board.missing) == 1 else "are"
        yield sentence(f"{_cells(topology, board.missing)} {verb} missing.")
    if isinstance(board.shape, Grid) and board.shape.wrap:
        yield "The board wraps: what runs off one edge comes back at the opposite one."
    if rules.start.strip(EMPTY):
        yield f"The board starts with {'; and '.join(_pieces_on(mechanics, rules.start))}."
        yield from describe_odd_start(rules, topology)
    kinds = [_cells(topology, line) for line in (*(board.lines or ()), *board.extra_lines)]
    if board.lines is None and (straight := _straight_lines(board)):
        kinds.insert(0, straight)
    filler = "one mark" if board.line_sum is None else "numbers"
    yield f"A line is {filler} filling {'; or '.join(kinds)}."
    if board.line_sum is not None:
        yield f"It counts only if they add up to {board.line_sum}, whoever placed them."


def _pieces_on(mechanics: Mechanics, board: str) -> Iterator[str]:
    for symbol in dict.fromkeys(board.replace(EMPTY, "")):
        cells = [cell for cell, held in enumerate(board) if held == symbol]
        piece = mechanics.pieces[symbol]
        name = piece.indefinite_name if piece.spelling else symbol
        yield f"{name} on {_cells(mechanics.topology, cells)}"


def _cells(topology: Topology, cells: Collection[int], last: str = "and") -> str:
    if not topology.is_numbered:
        return listed(map(topology.cell_name, sorted(cells)), last)
    noun = topology.noun if len(cells) == 1 or last == "or" else f"{topology.noun}s"
    return f"{noun} {listed((cell + 1 for cell in sorted(cells)), last)}"


def _straight_lines(board: BoardRules) -> str:
    if isinstance(board.shape, Points):
        return f"{board.in_a_row} linked points in a straight row"
    if board.in_a_row > max(board.shape.sides):
        return ""
    ways = "straight or diagonal" if board.shape.diagonals else "but not diagonally"
    return f"{board.in_a_row} in a row, {ways}"


def _moves(rules: Rules, mechanics: Mechanics) -> Iterator[str]:
    topology, (first, second) = mechanics.topology, rules.moves.values()
    all_down = all(
        rules.start.count(player.mark) == moves.pieces for player, moves in rules.moves.items()
    )
    if first == second:
        yield f"On your turn, {_options(topology, first, all_down)}."
    else:
        yield f"As the first player, {_options(topology, first, all_down)}."
        yield f"As the second player, {_options(topology, second, all_down)}."
    if first.not_first:
        yield f"The first move may not be in {_cells(topology, first.not_first, 'or')}."
    if second.swap:
        yield (
            "As their first move, the second player may instead swap: the opening piece becomes "
            "theirs, and the first player moves again."
        )
    if "along lines" in (first.slide, second.slide) and (
        apart := _apart_in_a_line(rules, topology)
    ):
        yield (
            "A step goes only to a neighbour that is in the same line, so there is no step "
            f"between {_cells(topology, apart)}."
        )
    if first.send:
        yield "Your cell sends your opponent to the board in the same place in the grid."
        yield "They must play there or, if that board is closed, in any that is open."
    if mechanics.pieces.can_pile:
        yield "A piece may cover any smaller one, yours or not. Only the top of a pile counts."
        if first.slide != "none" or second.slide != "none":
            yield "Only a top piece can move. Lines are judged once it has landed."
    if first.keep or second.keep:
        yield "The new mark needs an empty cell. Then the old one goes, and then lines are judged."
    if _has_corruption(mechanics):
        yield "A corrupted piece counts as the other mark, and cannot be corrupted again."
        yield "It is drawn as the mark that it now counts as, inside a square."


def _apart_in_a_line(rules: Rules, topology: Topology) -> tuple[int, int] | None:
    """Two cells that follow one another in a listed line, and yet are not neighbours."""
    listed_lines = (*(rules.board.lines or ()), *rules.board.extra_lines)
    neighbours = set(map(frozenset, topology.links))
    pairs = (pair for line in listed_lines for pair in pairwise(line))
    return next((pair for pair in pairs if frozenset(pair) not in neighbours), None)


def _options(topology: Topology, rules: MoveRules, all_down: bool) -> str:
    """`all_down` is whether the game starts with every piece on the board."""
    options, can_cover = [], len(rules.sizes) > 1
    if rules.place:
        placed = _choice_of_pieces(rules)
        limit = f" (your mark has {counted(rules.pieces, 'piece')})" if rules.pieces else ""
        where = "the lowest empty cell of a column" if rules.gravity else "an empty cell"
        where += " or over a smaller piece" if can_cover else ""
        if rules.not_on:
            where += f", but not in {_cells(topology, rules.not_on, 'or')}"
        if rules.keep:
            limit = f" (you keep {counted(rules.keep, 'mark')}: one more, and your oldest vanishes)"
        options.append(f"place {placed} in {where}{limit}")
    if rules.corrupt != "none":
        options.append(f"corrupt {_CORRUPTED[rules.corrupt]}")
    if rules.slide != "none":
        when = "" if all_down or rules.slide_early else "once all your pieces are down, "
        verb = "move one of your pieces" if rules.sizes else "slide a piece"
        over = " or over a smaller piece" if can_cover else ""
        options.append(f"{when}{verb} {_SLID[rules.slide]}{over}")
    return "; or ".join(options) or "you have no move"


def _choice_of_pieces(rules: MoveRules) -> str:
    if rules.numbers:
        return f"one of your unused numbers ({listed(rules.numbers, 'or')})"
    if rules.sizes:
        sizes = (
            f"{count} {size}" for count, size in zip(rules.sizes, SIZES, strict=False) if count
        )
        return f"one of your pieces (you have {listed(sizes)})"
    return listed((_PLACED[word] for word in rules.place), "or")


def _may_fill_with_no_line(rules: Rules, mechanics: Mechanics) -> bool:
    """False where the pieces rule it out: they are all alike, or there are too few."""
    pieces = {move.piece for moves in mechanics.moves.values() for move in moves}
    pieces.update(rules.start.replace(EMPTY, ""))
    if len(pieces) == 1 and pieces <= set(MARKS) and mechanics.topology.lines:
        return False
    if not any(moves.pieces or moves.keep or moves.numbers for moves in rules.moves.values()):
        return True
    return Traits(mechanics).counts.may_fill()


def _endings(rules: Rules, mechanics: Mechanics, unreached: Collection[Cause]) -> Iterator[str]:
    endings = rules.endings
    if rules.board.nested:
        yield "A line wins its small board. A board that is won or full is closed to play."
        yield f"A line of boards that one mark has won {_RESULTS[endings.clean_line]}."
    elif rules.board.copies > 1:
        yield "A board with a line is dead, and nobody may play on it."
        yield f"Killing the last board {_RESULTS[endings.clean_line]}."
    elif not _has_corruption(mechanics) or endings.clean_line == endings.corrupted_line:
        yield f"A line {_RESULTS[endings.clean_line]}."
    else:
        yield f"A line with no corrupted piece {_RESULTS[endings.clean_line]}."
        yield f"A line with a corrupted piece {_RESULTS[endings.corrupted_line]}."
        if endings.clash:
            settled = "it is a draw" if endings.clash == "draw" else f"the {endings.clash} counts"
            yield f"If one move makes both kinds, and they disagree, {settled}."
    if any(ending.is_of_both_marks for ending in mechanics.endings) and endings.both_lines:
        yield f"Leaving both marks with a line {_RESULTS[endings.both_lines]}."
    limited = any(
        moves.pieces or moves.sizes or moves.numbers or moves.not_on or not moves.place
        for moves in rules.moves.values()
    )
    may_fill = _may_fill_with_no_line(rules, mechanics)
    plays_on = endings.full_board == "play on"
    has_copies = rules.board.copies > 1 and not rules.board.nested
    if may_fill and (plays_on or Cause.FULL_BOARD not in unreached):
        full = _ALL_BOARDS_FULL if has_copies else "A full board with no line"
        if rules.board.nested:
            full = "Closing every board, with no line of them,"
        yield f"{full} {_RESULTS[endings.full_board]}."
    if (limited or (may_fill and (plays_on or has_copies))) and Cause.NO_MOVE not in unreached:
        subject = "a player who cannot move" if "stuck" in endings.no_move else "having no move"
        if may_fill and has_copies:
            subject += ", as may happen when the only empty cells are on dead boards,"
        yield sentence(f"{subject} {_RESULTS[endings.no_move]}.")
    if Traits(mechanics).can_repeat:
        yield "Play that goes on for ever is a draw."
