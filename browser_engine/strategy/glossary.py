"""Explains the words that a strategy's rules use, exactly as the code means them."""

from collections.abc import Iterable, Iterator

from ..game import Game
from ..model import MoveKind, Player
from ..text import names_of
from .terms import Part, Rule, Term
from .vocabulary import nouns_of

_TACTICS = {
    "threat": (
        "A way in which a player could win at once, if it were their turn again. You are "
        "threatened when your opponent has one."
    ),
    "double threat": (
        "Threats to win with two different {cell}s, where every reply still allows a win at once."
    ),
    "counter-threat": "A reply to your threat that is a safe move, and makes a threat of its own.",
    "safe move": "A move that does not lose at once, and does not allow a win at once.",
    "no safe move": "The game goes on, but every move loses at once or allows a win at once.",
    "safely stopped": "A threat cannot be safely stopped if every reply allows a win at once.",
    "squeeze": "A move that makes no threat, but leaves your opponent no safe move.",
    "turncoat": (
        "Your opponent threatens to win by corrupting a piece so that a line is all your mark. "
        "You corrupt a piece in that line, and so threaten to win by making it all theirs."
    ),
    "locked pair": (
        "A line with one free {cell}, and two corrupted pieces that show your opponent's mark. You "
        "make one by corrupting. Later you place a piece in that {cell}, and corrupt it to win."
    ),
    "counting moves": "Count every move, even one that mirrors another.",
    "as many as you can": (
        "Among the moves that the rest of the rule allows, play one with the highest count. If "
        "that is zero, go on to the next rule."
    ),
    "as few as you can": (
        "Among the moves that the rest of the rule allows, play one with the lowest count, which "
        "may be zero."
    ),
}
_LINES = {
    "pair": "A line through the {cell} that you play, left with {own} twice and one free {cell}.",
    "one short": (
        "A line through the {cell} that you play, left with one free {cell} and {own} in all "
        "the others."
    ),
    "open line": (
        "A line that is empty, or holds only {own}. To join it is to put that mark in it."
    ),
    "empty line": "To start an empty line is to play in a line whose other {cell}s are all free.",
    "block": (
        "To block a line is to play in it when it holds {rival} at least once, and its other "
        "{cell}s are free."
    ),
    "danger": (
        "Take each line through your move whose other {cell}s are free or hold your opponent's "
        "mark. It counts 1, doubled for each of those marks. The total is the danger removed."
    ),
}
_LINES_OF_LABELS = {
    "pair": "A {line} with the {cell} that you take, one other of yours, and one that is free.",
    "one short": "A {line} with the {cell} that you take, one that is free, and the rest yours.",
    "open line": "A {line} with none of your opponent's {cell}s. Taking one of it joins it.",
    "empty line": "To start an empty {line} is to take a {cell} of it when all of them are free.",
    "block": (
        "To block a {line} is to take a {cell} of it when your opponent holds at least one of the "
        "others, and you hold none."
    ),
    "danger": (
        "Take each {line} with the {cell} that you take, in which you hold no other. It counts 1, "
        "doubled for each {cell} of it that your opponent holds. The total is the danger removed."
    ),
}
"""In place of those, for a reader who sees no board."""
_PLACES = {
    "edge cell": "A cell on the border of the grid that is not a corner.",
    "inner cell": "A cell that is not on the border of the grid.",
    "middle cell": "One of the cells nearest the middle of the grid.",
    "in line": (
        "Two {cell}s are in line if some line holds both, whatever else stands in it. A {cell} may "
        "be in line with two {piece}s along different lines."
    ),
    "directly opposite": "Straight across the middle of the board, and as far from it.",
    "side by side": "In the next cell up, down, left or right.",
    "touching": "In the next cell up, down, left, right or diagonally.",
    "knight's move": "Two cells along and one across, in any direction.",
    "symmetrical": (
        "After your move, every {piece} outside the very centre has another directly opposite. "
        "The two are alike, unless the rule says “with O opposite X”."
    ),
    "alive": "A board is alive, or live, until a move kills it by completing a line on it.",
    "on a board": "Look at that board as it stands before your move.",
    "odd or even board": "One that has an odd or an even number of {piece}s, before your move.",
}
_MEANINGS = _TACTICS | _LINES | _PLACES


def glossary_of(game: Game, side: Player, rules: Iterable[Rule]) -> dict[str, str]:
    """Each word that needs it, in the order that the rules use them, and then any fine points."""
    terms = [term for rule in rules for term in rule]
    nouns, pieces = nouns_of(game), game.pieces
    meanings = _MEANINGS | _LINES_OF_LABELS if names_of(game).by_label else _MEANINGS
    marks = {pieces[move.piece].mark for move in game.all_moves[side]} - {None}
    own, rival = "the mark that you play", "the mark that you are not playing"
    if game.owns_marks and marks == {side.mark}:
        own, rival = "your mark", "your opponent's mark"
    entries = {
        word.replace("line", nouns.line): meanings[word].format(
            **nouns._asdict(), own=own, rival=rival
        )
        for term in terms
        for word in _jargon(term)
    }
    return entries | dict(_notes_on_boards(game, terms)) | dict(_notes_on_moves(game, side, terms))


def _jargon(term: Term) -> tuple[str, ...]:
    ranking = {Part.MOST: ("as many as you can",), Part.FEWEST: ("as few as you can",)}
    return term.jargon + ranking.get(term.part, ())


def _counts_lines(terms: list[Term]) -> bool:
    return any(word in _LINES for term in terms for word in term.jargon)


def _can_lose_at_once(game: Game, side: Player) -> bool:
    played = {move.piece for move in game.all_moves[side]}
    return any(
        all(played.intersection(pattern.allowed) for pattern in ending.patterns)
        for ending in game.endings
        if ending.result(turn=side.other) is side.other.win
    )


def _notes_on_boards(game: Game, terms: list[Term]) -> Iterator[tuple[str, str]]:
    names, topology = names_of(game), game.topology
    if names.by_label:
        if names.total is not None and _counts_lines(terms):
            yield "sum", f"One of the game's sets of numbers that add up to {names.total}."
    elif terms and not topology.is_flat:
        yield "grids", "Each grid that is drawn has its own corners, edges, middle and neighbours."
    if topology.missing and any(term.part is Part.CELL for term in terms) and not names.by_label:
        yield "gaps", "Corners, edges and the middle are where they would be with nothing missing."


def _notes_on_moves(game: Game, side: Player, terms: list[Term]) -> Iterator[tuple[str, str]]:
    moves, pieces = game.all_moves[side], game.pieces
    looks_round = _counts_lines(terms) or any(term.part is Part.RELATION for term in terms)
    says_where = looks_round or any(term.part is Part.CELL for term in terms)
    if _can_lose_at_once(game, side):
        yield (
            "losing at once",
            "The second standing rule also bars a move by which you lose at once.",
        )
    if says_where and any(move.kind is MoveKind.SLIDE for move in moves):
        words = "Judge a slide at the {0} where it ends, and treat the {0} where it began as free."
        if pieces.can_pile:
            words = "Judge a slide at the {0} where it ends, as if it had been made."
        yield "sliding", words.format(nouns_of(game).cell)
    if says_where and any(move.kind is MoveKind.SWAP for move in moves):
        yield "swapping", "A swap counts as playing your own piece where the opening piece stands."
    if looks_round and pieces.can_pile:
        yield "piles", "Only the top piece of a pile counts."
    if _counts_lines(terms) and game.nesting:
        yield "lines", "These are the lines of the small board that you play on."
    if looks_round and any(move.succession for move in moves):
        yield "vanishing", "Judge a move as if any mark that it removes had already gone."
    if terms and game.traits.can_convert:
        words = "A corrupted piece counts as the mark that it now shows, whoever played it. "
        yield "corrupted", words + "Corrupting a piece counts as playing its new mark there."
        yield "winning by corrupting", "A win at once, and so a threat, may be made by corrupting."
    if terms and any(piece.is_block for piece in pieces.in_play):
        words = "A block is a piece, but no mark, and it is nobody's. Placing one can block a line "
        yield "blocks", words + "of either mark, even your own."
