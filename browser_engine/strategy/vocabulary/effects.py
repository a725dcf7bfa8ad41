"""Terms for what a move does: its tactics, and what it does to the lines through its cell."""

from collections.abc import Callable, Iterator

from ...game import Game
from ...model import MoveKind, Player
from ..candidate import Candidate
from ..terms import Part, Term, with_denial
from .nouns import nouns_of

_Fact = Callable[[Candidate], int]


def effect_terms(game: Game, side: Player) -> Iterator[Term]:
    yield from _tactics(game, side)
    yield from _line_play(game)
    yield from _mobility(game)


def _effect(name: str, words: str, fact: _Fact, effort: int, *jargon: str) -> Term:
    return Term(name, Part.EFFECT, words, fact, effort, jargon)


def can_threaten(game: Game, side: Player) -> bool:
    """Whether the rules let this side's own move win the game, wherever the other has played."""
    can_win = any(ending.result(turn=side.other) is side.win for ending in game.endings)
    return can_win and not game.traits.sends


def _tactics(game: Game, side: Player) -> Iterator[Term]:
    decides, allows = Candidate.leaves_no_safe_move, Candidate.allows_no_safe_move
    if game.traits.is_positional:  # Only a double threat leaves no safe move.
        yield _effect(
            "double-threat", "make a double threat", decides, 1, "double threat", "threat"
        )
        words = "allow a double threat"
        allowing = _effect("allows-decider", words, allows, 2, "double threat", "threat")
    else:
        yield _effect("decider", "leave your opponent no safe move", decides, 3, "no safe move")
        words = "allow a reply that leaves you no safe move"
        allowing = _effect("allows-decider", words, allows, 9, "no safe move")
    _, not_allowing = with_denial(allowing)
    yield not_allowing
    if not can_threaten(game, side):
        return
    yield from with_denial(
        _effect("threat", "make a threat", Candidate.threatens, 1, "threat"), "", 3
    )
    words = "make a threat that allows no counter-threat"
    jargon = "threat", "counter-threat", "safe move"
    yield _effect("safe-threat", words, Candidate.threatens_safely, 3, *jargon)
    if not game.traits.is_positional:
        fact = Candidate.is_double_threat
        yield _effect("double-threat", "make a double threat", fact, 1, "double threat", "threat")
        words = "make a threat that cannot be safely stopped"
        yield _effect(
            "winning-threat", words, Candidate.is_winning_threat, 2, "threat", "safely stopped"
        )
        jargon = "squeeze", "threat", "no safe move"
        yield _effect("squeeze", "make a squeeze", Candidate.is_squeeze, 3, *jargon)
    if poisons := _poisons(game, side):
        if _poisons(game, side.other):
            fact = Candidate.is_turncoat
            yield _effect("turncoat", "make a turncoat", fact, 3, "turncoat", "threat")
        if all(map(game.traits.is_permanent, poisons)):
            fact = Candidate.locks_a_pair
            yield _effect("locked-pair", "make a locked pair", fact, 2, "locked pair")


def _poisons(game: Game, side: Player) -> set[str]:
    """The pieces of the opponent's mark that this side makes by converting, and can win with."""
    if not game.owns_marks:
        return set()
    return {
        move.piece
        for move in game.all_moves[side]
        if move.kind is MoveKind.CONVERT
        for ending in game.endings
        if ending.result(turn=side.other) is side.win
        for pattern in ending.patterns[:1]
        if pattern.marks == (side.other.mark,) and move.piece in pattern.allowed
    }


def _line_play(game: Game) -> Iterator[Term]:
    line = nouns_of(game).line
    if not any(game.pieces.counting_as.values()):
        return
    if game.nesting:
        words = "make a line on a small board"
        yield from with_denial(_effect("win-board", words, Candidate.completes_a_line, 1))
        if game.traits.sends:
            words = "send your opponent to a closed board"
            yield from with_denial(_effect("free-move", words, Candidate.gives_a_free_move, 2))
    elif game.topology.parts:
        yield from with_denial(
            _effect("kill", "kill a board", Candidate.completes_a_line, 1, "alive")
        )
    fact: _Fact = Candidate.lines_one_short
    if {len(each) for each in game.lines} == {3}:
        one, several, jargon = "make a pair", "make as {} pairs as you can", "pair"
    else:
        one, several = f"make a {line} one short", f"make as {{}} {line}s one short as you can"
        jargon = "one short"
    yield from with_denial(_effect("pair", one, fact, 3, jargon))
    yield from _rankings("pairs", several, fact, 7, jargon)
    words = f"join as {{}} open {line}s as you can"
    yield from _rankings("open-lines", words, Candidate.open_lines, 7, "open line")
    words = f"start as {{}} empty {line}s as you can"
    yield from _rankings("new-lines", words, Candidate.empty_lines, 9, "empty line")
    if all(game.pieces.counting_as.values()):
        fact = Candidate.blocked_lines
        yield from with_denial(_effect("block", f"block a {line}", fact, 3, "block"))
        words = f"block at least two {line}s"
        yield _effect("double-block", words, lambda each: each.blocked_lines() > 1, 3, "block")
        yield from _rankings("blocks", f"block as {{}} {line}s as you can", fact, 7, "block")
    if game.traits.lines_are_sought:
        words = "remove as much danger as you can"
        yield Term("most-danger", Part.MOST, words, Candidate.danger, 26, ("danger",))


def _mobility(game: Game) -> Iterator[Term]:
    words = "leave your opponent as few safe moves as you can"
    jargon = "safe move", "counting moves"
    yield Term("fewest-safe-replies", Part.FEWEST, words, Candidate.safe_replies, 24, jargon)
    if not game.traits.lines_are_sought:
        words = "leave your opponent an even number of safe moves"
        yield _effect("even-safe-replies", words, lambda c: c.safe_replies() % 2 == 0, 14, *jargon)
        words = "leave your opponent an odd number of safe moves"
        yield _effect("odd-safe-replies", words, lambda c: c.safe_replies() % 2 == 1, 14, *jargon)
    if any(move.kind is MoveKind.SLIDE for moves in game.all_moves.values() for move in moves):
        words = "leave your opponent as few moves as you can"
        yield Term("fewest-replies", Part.FEWEST, words, Candidate.replies, 11, ("counting moves",))


def _rankings(name: str, words: str, fact: _Fact, effort: int, jargon: str) -> Iterator[Term]:
    yield Term(f"most-{name}", Part.MOST, words.format("many"), fact, effort, (jargon,))
    yield Term(f"fewest-{name}", Part.FEWEST, words.format("few"), fact, effort + 1, (jargon,))
