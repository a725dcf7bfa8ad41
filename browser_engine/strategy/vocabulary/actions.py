"""Terms for the kinds of move, in a game that has more than one."""

from collections.abc import Callable, Iterator

from ...game import Game
from ...model import VACANT, Move, MoveKind, Piece, Player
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
    yield "swap", "swap the opening piece| in", lambda move: move.kind is MoveKind.SWAP
    if game.pieces.has_hands:
        yield from _from_a_hand(game, side)
        return
    for piece in (each for each in game.pieces.in_play if each.symbol not in VACANT):
        if piece.is_block:
            name, placed, held = "block", "a block", ""
        elif not game.owns_marks:
            name, placed, held = str(piece.mark).lower(), f"an {piece.mark}", f"an {piece.mark}"
        elif piece.mark is side.mark:
            name, placed, held = "yours", "your own mark", "one of your pieces"
        else:
            name, placed, held = "theirs", "your opponent's mark", "one of your opponent's pieces"
        yield f"place-{name}", f"place {placed}| in", _places(piece.symbol)
        yield f"corrupt-{name}", f"corrupt {held}| in", _converts(piece.symbol)


def _from_a_hand(game: Game, side: Player) -> Iterator[tuple[str, str, Callable[[Move], bool]]]:
    for piece in game.pieces.in_play:
        if piece.supply and piece.supply.owner is side:
            kind = piece.name.removesuffix(f" {piece.mark}")
            words = f"your {kind}" if piece.size is None else f"a {kind} piece"
            yield f"place-{kind}", f"place {words}| in", _puts_down(game, piece)
    for name, owner in (("yours", side), ("theirs", side.other)):
        whose = "your own" if owner is side else "your opponent's"
        yield f"cover-{name}", f"cover one of {whose} pieces| in", _covers(game, owner)


def _puts_down(game: Game, piece: Piece) -> Callable[[Move], bool]:
    return lambda move: move.kind is MoveKind.PLACE and game.pieces[move.piece].top == piece


def _covers(game: Game, owner: Player) -> Callable[[Move], bool]:
    return lambda move: (
        bool(game.pieces[move.piece].pile) and game.pieces[move.before].mark is owner.mark
    )


def _places(symbol: str) -> Callable[[Move], bool]:
    return lambda move: move.kind is MoveKind.PLACE and move.piece == symbol


def _converts(symbol: str) -> Callable[[Move], bool]:
    return lambda move: move.kind is MoveKind.CONVERT and move.before == symbol
