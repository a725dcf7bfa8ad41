"""Terms for the kinds of move, in a game that has more than one."""

from collections.abc import Callable, Iterator

from ...game import Game
from ...model import Move, MoveKind, Player
from ..candidate import Candidate
from ..terms import Part, Term


def action_terms(game: Game, side: Player) -> Iterator[Term]:
    moves = game.all_moves[side]
    seen = {(), moves}
    for name, words, test in _actions(game, side):
        if (chosen := tuple(filter(test, moves))) not in seen:
            seen.add(chosen)
            yield Term(name, Part.ACTION, words, _of_candidate(test), 1)


def _of_candidate(test: Callable[[Move], bool]) -> Callable[[Candidate], bool]:
    return lambda each: test(each.move)


def _actions(game: Game, side: Player) -> Iterator[tuple[str, str, Callable[[Move], bool]]]:
    """The more general comes first, and so names a kind of move that two of these describe."""
    yield "place", "place a piece| in", lambda move: move.kind is MoveKind.PLACE
    yield "slide", "slide a piece| to", lambda move: move.kind is MoveKind.SLIDE
    yield "corrupt", "corrupt a piece| in", lambda move: move.kind is MoveKind.CONVERT
    for piece in game.pieces.in_play[1:]:
        if piece.mark is None:
            name, placed, held = "block", "a block", ""
        elif not game.owns_marks:
            name, placed, held = piece.mark.lower(), f"an {piece.mark}", f"an {piece.mark}"
        elif piece.mark is side.mark:
            name, placed, held = "yours", "your own mark", "one of your pieces"
        else:
            name, placed, held = "theirs", "your opponent's mark", "one of your opponent's pieces"
        yield f"place-{name}", f"place {placed}| in", _places(piece.symbol)
        yield f"corrupt-{name}", f"corrupt {held}| in", _converts(piece.symbol)


def _places(symbol: str) -> Callable[[Move], bool]:
    return lambda move: move.kind is MoveKind.PLACE and move.piece == symbol


def _converts(symbol: str) -> Callable[[Move], bool]:
    return lambda move: move.kind is MoveKind.CONVERT and move.before == symbol
