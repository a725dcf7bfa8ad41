"""Finds what a move does on the board, from the rules alone."""

from collections.abc import Mapping, Sequence

from ..game import Game
from ..model import EMPTY, MARKS, Line, Mark, Move, MoveKind, State
from .facts import (
    Blocks,
    Covers,
    Decides,
    Effect,
    LockedPair,
    Sends,
    Stops,
    Sums,
    Swaps,
    TakesBoard,
    Threatens,
    Touch,
    Touches,
    Turncoat,
    Uncovers,
)
from .lines import lines_from
from .tactics import (
    Finish,
    locked_lines,
    plain_lines,
    threats_against,
    turncoat_line,
    wins_at_once,
)


def tactics(game: Game, position: State, move: Move, decides: bool = False) -> list[Effect]:
    """The threats that a move stops and makes. It must not allow a win at once.

    With `decides`, it is known to leave the opponent no safe reply.
    """
    dangers = threats_against(game, position)
    threats = threats_against(game, game.play(position, move))
    effects = _side_effects(game, position, move)
    if dangers and (turncoat := turncoat_line(game, position, move)):
        effects.append(Turncoat(turncoat))
        dangers = [danger for danger in dangers if danger.line != turncoat]
        if not decides:
            threats = [threat for threat in threats if threat.line != turncoat]
    if dangers:
        effects.append(_defence(move, dangers))
    if decides:
        return [*effects, Decides(threats, _new(game, position, threats) == threats)]
    if locked := locked_lines(game, position, move):
        effects.append(LockedPair(locked))
    if threats and (new := _new(game, position, threats)):
        effects.append(Threatens(new))
    return effects


def _side_effects(game: Game, position: State, move: Move) -> list[Effect]:
    """What a move does besides putting a piece in a cell."""
    effects: list[Effect] = []
    if move.kind is MoveKind.SWAP:
        return [Swaps(move.cell)]
    if game.pieces.can_pile:
        left = [change.after for change in move.other_changes if change.after != EMPTY]
        effects += [Uncovers(game.pieces[each].top.symbol) for each in left]
        effects += [] if move.before == EMPTY else [Covers(game.pieces[move.before].top.symbol)]
    if nesting := game.nesting:
        board, number = move.apply(position.board), move.cell // nesting.size
        if (status := nesting.summary(board)[number]) in MARKS:
            effects.append(TakesBoard(number, Mark(status)))
        if move.sends:
            effects.append(Sends(nesting.sent_to(board)))
    return effects


def _defence(move: Move, dangers: list[Finish]) -> Blocks | Stops:
    lines = plain_lines(dangers)
    if lines and move.before == EMPTY and all(move.cell == each.move.cell for each in dangers):
        return Blocks(lines)
    return Stops(dangers)


def _new(game: Game, position: State, threats: list[Finish]) -> list[Finish]:
    """The threats that the player to move could not carry out already."""
    had = {win.line or win.move for win in wins_at_once(game, position)}
    return [threat for threat in threats if (threat.line or threat.move) not in had]


def line_play(game: Game, position: State, move: Move) -> list[Effect]:
    """What a quiet move does to the lines through its cell."""
    board, mark = move.apply(position.board), game.pieces[move.piece].mark
    if game.traits.line_sum is not None:
        through = lines_from(game, board, move.cell)
        gaps = min((rest.gaps for rest in through if rest.gaps), default=0)
        return [Sums([rest.line for rest in through if rest.gaps == gaps], gaps)]
    if side_effects := _side_effects(game, position, move):
        return side_effects
    by_marks: dict[frozenset[Mark | None], dict[Line, int]] = {}
    slid_along = []
    for rest in lines_from(game, board, move.cell):
        if move.source in rest.line:
            slid_along.append(rest.line)
        else:
            by_marks.setdefault(rest.marks, {})[rest.line] = rest.pieces
    effects: list[Effect] = []
    for held in MARKS:
        if pieces_in := by_marks.get(frozenset([held])):
            lines = _fullest(pieces_in)
            how = Touch.ADDS_TO if held is mark else _harm_to(game, board, lines)
            effects.append(Touches(how, lines, held))
    if effects:
        return effects
    if empty := by_marks.get(frozenset()):
        return [Touches(Touch.STARTS if mark else Touch.SPOILS, list(empty))]
    if slid_along:
        return [Touches(Touch.MOVES_ALONG, slid_along)]
    if lines := [line for pieces_in in by_marks.values() for line in pieces_in]:
        how = Touch.ONLY_SPOILT if _are_spoilt(game, board, lines) else Touch.ONLY_OBSTRUCTED
        return [Touches(how, lines)]
    return [Touches(Touch.NO_LINE, [])]


def _fullest(pieces_in: Mapping[Line, int]) -> list[Line]:
    most = max(pieces_in.values())
    return [line for line, pieces in pieces_in.items() if pieces == most]


def _harm_to(game: Game, board: str, lines: Sequence[Line]) -> Touch:
    """For lines of one mark, in which some other piece has just been put."""
    if game.traits.lines_are_sought:
        return Touch.HINDERS
    return Touch.SPOILS if _are_spoilt(game, board, lines) else Touch.OBSTRUCTS


def _are_spoilt(game: Game, board: str, lines: Sequence[Line]) -> bool:
    return all(game.traits.is_spoilt([board[cell] for cell in line]) for line in lines)
