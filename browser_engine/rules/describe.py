"""Tells a game's rules in plain words."""

from collections.abc import Iterator

from ..english import counted, listed, sentence
from ..model import Mechanics, Traits
from .compile import compile_rules
from .pieces import CORRUPTED
from .read import read_rules
from .schema import MoveRules, Rules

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


def describe_rules(toml: str) -> list[str]:
    """One sentence for each rule."""
    rules = read_rules(toml)
    mechanics = compile_rules(rules)
    return [*_board(rules, mechanics), *_moves(rules, mechanics), *_endings(rules, mechanics)]


def _has_corruption(mechanics: Mechanics) -> bool:
    return any(piece in mechanics.pieces.in_play for piece in CORRUPTED.values())


def _board(rules: Rules, mechanics: Mechanics) -> Iterator[str]:
    marks = ", the first as O and the second as X" if mechanics.owns_marks else ""
    yield f"Two players take turns on a {rules.grid} board{marks}."
    kinds = [f"cells {listed(cell + 1 for cell in line)}" for line in rules.extra_lines]
    if rules.in_a_row <= max(rules.grid):
        kinds.insert(0, f"{rules.in_a_row} in a row, straight or diagonal")
    yield f"A line is one mark filling {'; or '.join(kinds)}."


def _moves(rules: Rules, mechanics: Mechanics) -> Iterator[str]:
    first, second = rules.moves.values()
    if first == second:
        yield f"On your turn, {_options(first)}."
    else:
        yield f"As the first player, {_options(first)}."
        yield f"As the second player, {_options(second)}."
    if _has_corruption(mechanics):
        yield "A corrupted piece counts as the other mark, and cannot be corrupted again."


def _options(rules: MoveRules) -> str:
    options = []
    if rules.place:
        placed = listed((_PLACED[word] for word in rules.place), "or")
        limit = f" (your mark has {counted(rules.pieces, 'piece')})" if rules.pieces else ""
        options.append(f"place {placed} in an empty cell{limit}")
    if rules.corrupt != "none":
        options.append(f"corrupt {_CORRUPTED[rules.corrupt]}")
    if rules.slide != "none":
        options.append(f"once all your pieces are down, slide a piece {_SLID[rules.slide]}")
    return "; or ".join(options) or "you have no move"


def _endings(rules: Rules, mechanics: Mechanics) -> Iterator[str]:
    endings = rules.endings
    if not _has_corruption(mechanics) or endings.clean_line == endings.corrupted_line:
        yield f"A line {_RESULTS[endings.clean_line]}."
    else:
        yield f"A line with no corrupted piece {_RESULTS[endings.clean_line]}."
        yield f"A line with a corrupted piece {_RESULTS[endings.corrupted_line]}."
        if endings.clash:
            settled = "it is a draw" if endings.clash == "draw" else f"the {endings.clash} counts"
            yield f"If one move makes both kinds, and they disagree, {settled}."
    limited = any(moves.pieces or not moves.place for moves in rules.moves.values())
    yield f"A full board with no line {_RESULTS[endings.full_board]}."
    if limited or endings.full_board == "play on":
        subject = "a player who cannot move" if "stuck" in endings.no_move else "having no move"
        yield sentence(f"{subject} {_RESULTS[endings.no_move]}.")
    if Traits(mechanics).can_repeat:
        yield "Play that goes on for ever is a draw."
