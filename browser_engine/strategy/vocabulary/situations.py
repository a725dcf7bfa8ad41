"""Terms for what stands on the board, whatever the move."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...game import Game
from ...model import EMPTY, VACANT, Piece, Player
from ...text import names_of
from ..candidate import Candidate
from ..terms import Part, Term, with_denial
from .cells import cell_kinds, centres
from .effects import can_threaten
from .nouns import nouns_of

_COUNTS = ("no", "one", "two", "three", "four", "five", "six")

_OfBoard = Callable[[Candidate, range], int]


def situation_terms(game: Game, side: Player) -> Iterator[Term]:
    if can_threaten(game, side.other):
        words = "you are threatened"
        term = Term("threatened", Part.SITUATION, words, Candidate.answers_a_threat, 2, ("threat",))
        yield from with_denial(term, "you are not threatened")
    for count in range(len(_COUNTS)):
        yield _counting(game, count)
    if game.topology.parts and not game.nesting and not names_of(game).by_label:
        yield from _on_several_boards(game)
    for kind in cell_kinds(game):
        if len(kind.cells) == 1 and kind.effort == 1:
            yield from _holding(game, side, kind.name, kind.words, *kind.cells)


def _counting(game: Game, count: int) -> Term:
    noun = nouns_of(game).piece
    where = "on the boards" if game.topology.parts else "on the board"
    if names_of(game).by_label:
        where = "taken"
    words = f"exactly {_COUNTS[count]} {noun}s are {where}"
    if count < 2:
        words = f"{'only one' if count else 'no'} {noun} is {where}"

    def holds(each: Candidate) -> bool:
        return each.pieces_down() == count

    return Term(f"pieces-{count}", Part.SITUATION, words, holds, 2 + min(count, 4))


def _holding(game: Game, side: Player, name: str, cell_words: str, cell: int) -> Iterator[Term]:
    def term(state: str, words: str, test: Callable[[Piece], object]) -> Term:
        def holds(each: Candidate) -> bool:
            return bool(test(game.pieces[each.before.board[cell]]))

        return Term(f"{name}-{state}", Part.SITUATION, words, holds, 3)

    yield term("free", f"{cell_words} is free", lambda piece: piece.symbol in VACANT)
    yield term("taken", f"{cell_words} is taken", lambda piece: piece.symbol not in VACANT)
    if game.owns_marks:
        yield term("yours", f"you hold {cell_words}", lambda piece: piece.mark is side.mark)
        words = f"your opponent holds {cell_words}"
        yield term("theirs", words, lambda piece: piece.mark is side.other.mark)
    if game.traits.can_convert:
        yield term("corrupted", f"{cell_words} is corrupted", lambda piece: piece.adjective)


def _on_several_boards(game: Game) -> Iterator[Term]:
    parts, middles = game.topology.parts, centres(game)

    def live_boards(each: Candidate) -> list[range]:
        dead = {line[0] for line in game.filled_lines(each.before.board)}
        return [part for part in parts if dead.isdisjoint(part)]

    def own_board(each: Candidate) -> range:
        return next(part for part in parts if each.move.cell in part)

    def pieces_on(each: Candidate, part: range) -> int:
        return sum(each.before.board[cell] != EMPTY for cell in part)

    def has_centre(each: Candidate, part: range) -> bool:
        return any(each.before.board[cell] != EMPTY for cell in middles.intersection(part))

    def is_last(each: Candidate) -> bool:
        return len(live_boards(each)) == 1

    def on_board(name: str, words: str, test: _OfBoard, effort: int) -> Term:
        jargon = ("on a board",)
        return Term(name, Part.RELATION, words, lambda c: test(c, own_board(c)), effort, jargon)

    term = Term("last-board", Part.SITUATION, "only one board is alive", is_last, 2, ("alive",))
    yield from with_denial(term, "more than one board is alive")
    yield on_board("empty-board", "on an empty board", lambda c, part: not pieces_on(c, part), 2)
    term = on_board("odd-board", "on an odd board", lambda c, part: pieces_on(c, part) % 2, 4)
    yield from with_denial(replace(term, jargon=("odd or even board",)), "on an even board", 0)
    if len(middles) == len(parts) == len(game.topology.panels):
        term = on_board("centre-here", "on a board whose centre is taken", has_centre, 3)
        yield from with_denial(term, "on a board whose centre is free", 0)

        def elsewhere(each: Candidate) -> bool:
            return any(has_centre(each, b) for b in live_boards(each) if b != own_board(each))

        words = "leave another live board with its centre taken"
        term = Term("centre-elsewhere", Part.EFFECT, words, elsewhere, 4, ("alive",))
        yield from with_denial(term)
