"""Tells a game's rules in plain words."""

from collections.abc import Iterator

from ..english import counted, listed, sentence
from ..game import Game
from .schema import MoveRules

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


def describe_rules(game: Game) -> list[str]:
    """One sentence for each rule."""
    return [*_board(game), *_moves(game), *_endings(game)]


def _board(game: Game) -> Iterator[str]:
    mechanics = game.mechanics
    marks = ", the first as O and the second as X" * game.owns_marks
    yield f"Two players take turns on a {game.topology.name} board{marks}."
    kinds = [f"{mechanics.in_a_row} in a row, straight or diagonal"] * (
        mechanics.in_a_row <= max(mechanics.grid)
    )
    kinds += [f"cells {listed(cell + 1 for cell in line)}" for line in mechanics.extra_lines]
    yield f"A line is one mark filling {'; or '.join(kinds)}."


def _moves(game: Game) -> Iterator[str]:
    first, second = game.mechanics.moves
    if first == second:
        yield f"On your turn, {_options(first)}."
    else:
        yield f"As the first player, {_options(first)}."
        yield f"As the second player, {_options(second)}."
    if "corrupt" in game.kinds:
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


def _endings(game: Game) -> Iterator[str]:
    rules = game.mechanics.endings
    if "corrupt" not in game.kinds or rules.clean_line == rules.corrupted_line:
        yield f"A line {_RESULTS[rules.clean_line]}."
    else:
        yield f"A line with no corrupted piece {_RESULTS[rules.clean_line]}."
        yield f"A line with a corrupted piece {_RESULTS[rules.corrupted_line]}."
        if rules.clash:
            settled = "it is a draw" if rules.clash == "draw" else f"the {rules.clash} counts"
            yield f"If one move makes both kinds, and they disagree, {settled}."
    limited = any(moves.pieces or not moves.place for moves in game.mechanics.moves)
    yield f"A full board with no line {_RESULTS[rules.full_board]}."
    if limited or rules.full_board == "play on":
        subject = "a player who cannot move" if "stuck" in rules.no_move else "having no move"
        yield sentence(f"{subject} {_RESULTS[rules.no_move]}.")
    if "slide" in game.kinds:
        yield "Play that goes on for ever is a draw."
