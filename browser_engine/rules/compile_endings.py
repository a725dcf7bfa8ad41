"""Compiles the `[endings]` of a rule file."""

from ..model import (
    EMPTY,
    MARKS,
    PLAYERS,
    Cause,
    Ending,
    Mark,
    Pattern,
    PieceSet,
    Player,
    Result,
    Topology,
)
from .pieces import CORRUPTED
from .schema import EndingRules

_UNSETTLED_CLASH = (
    "`endings.clash`: {where} one move has made a clean line and a corrupted line, and they give "
    'different results. Say which counts: clash = "clean line", "corrupted line" or "draw".'
)


def compile_endings(
    rules: EndingRules, pieces: PieceSet, topology: Topology, line_sum: int | None
) -> tuple[Ending, ...]:
    marks = tuple(mark for mark in MARKS if pieces.counting_as[mark])
    if line_sum is not None:
        numbers = Pattern((), pieces.symbols.replace(EMPTY, ""), total=line_sum)
        endings = [_ending(Cause.LINE, rules.clean_line, numbers)]
    elif (
        topology.parts and not topology.nesting
    ):  # Every board must have a line, of whichever mark.
        symbols = "".join(pieces.counting_as.values())
        patterns = [Pattern(marks, symbols, within=board) for board in topology.parts]
        endings = [_ending(Cause.LINE, rules.clean_line, *patterns)] if marks else []
    else:
        endings = [ending for mark in marks for ending in _line_endings(rules, pieces, mark)]
    if rules.both_lines and pieces.can_pile:
        each_mark = (ending.patterns[0] for ending in endings)
        endings.insert(0, _ending(Cause.LINE, rules.both_lines, *each_mark))
    if rules.full_board != "play on":
        endings.append(_ending(Cause.FULL_BOARD, rules.full_board))
    return (*endings, _ending(Cause.NO_MOVE, rules.no_move))


def _line_endings(rules: EndingRules, pieces: PieceSet, mark: Mark) -> list[Ending]:
    """The endings by a line of one mark, in the order that they are tested."""
    special = CORRUPTED[mark].symbol
    plain = pieces.counting_as[mark].replace(special, "")
    clean = _ending(Cause.LINE, rules.clean_line, Pattern((mark,), plain))
    if set(CORRUPTED.values()) & set(pieces.in_play):
        clean = clean._replace(detail=" with no corrupted piece in it")
    if CORRUPTED[mark] not in pieces.in_play:
        return [clean]
    pattern = Pattern((mark,), plain + special, special, "a corrupted line of {mark}")
    corrupted = _ending(Cause.LINE, rules.corrupted_line, pattern)
    corrupted = corrupted._replace(detail=" with a corrupted piece in it")
    if rules.clash == "corrupted line":
        return [corrupted, clean]
    if rules.clash == "clean line" or all(clean.result(p) is corrupted.result(p) for p in PLAYERS):
        return [clean, corrupted]
    return [_clash(clean, corrupted, rules), clean, corrupted]


def _clash(clean: Ending, corrupted: Ending, rules: EndingRules) -> Ending:
    """Both kinds of line at once. Whether they disagree can depend on who made them."""

    def result(turn: Player) -> Result:
        if clean.result(turn) is corrupted.result(turn):
            return clean.result(turn)
        return Result.DRAW if rules.clash == "draw" else Result.UNKNOWN

    return Ending(
        Cause.LINE,
        result(Player.FIRST),
        result(Player.SECOND),
        clean.patterns + corrupted.patterns,
        detail=f"{clean.detail}, and a corrupted line too",
        refusal=_UNSETTLED_CLASH,
    )


def _ending(cause: Cause, phrase: str, *patterns: Pattern) -> Ending:
    def result(turn: Player) -> Result:
        if phrase == "draw":
            return Result.DRAW
        subject, verb = phrase.rsplit(" ", 1)
        if subject == "mark":
            player = patterns[0].marks[0].player
        else:
            player = {"mover": turn.other, "stuck player": turn}.get(subject) or Player(subject)
        return player.win if verb == "wins" else player.other.win

    return Ending(cause, result(Player.FIRST), result(Player.SECOND), patterns)
