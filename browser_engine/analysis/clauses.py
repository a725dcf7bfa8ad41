"""What a move does on the board, as clauses that follow "it": "blocks the top row"."""

from collections.abc import Iterable, Mapping, Sequence

from ..english import listed
from ..model import EMPTY, MARKS, Cause, Line, Mark, Move, Position
from ..text import Names
from .lines import lines_from
from .tactics import (
    Finish,
    Tactic,
    is_double,
    locked_lines,
    threats_against,
    turncoat_line,
    wins_at_once,
)

_MOST_LINES = 2
"""How many lines a clause names, of those that a quiet move touches."""
_WITH_NO_LINE = {Cause.FULL_BOARD: "to fill the board by", Cause.NO_MOVE: "to leave no move by"}


def joined(clauses: Sequence[str]) -> str:
    """A comma keeps clauses apart, since each may hold a list of its own."""
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if clauses[1:] else "".join(clauses)


def finishing(names: Names, position: Position, finish: Finish) -> str:
    """How a move ends the game."""
    pattern = finish.outcome.pattern
    if finish.line is None or pattern is None:
        if finish.outcome.ending.cause is Cause.NO_MOVE:
            return f"leaves {names.players[position.turn.other]} with no move"
        return "takes the last one" if names.by_label else "fills the board"
    line = names.lines[finish.line]
    if finish.is_poison:
        return f"{Tactic.POISON}s {line}"
    if finish.outcome.line is None:
        return f"kills the last board with {line}"
    return f"makes {line} {names.pattern(pattern)}" if pattern.name else f"completes {line}"


def aims(names: Names, wins: Sequence[Finish]) -> str:
    """What winning moves would do: "to complete the top row and to poison the left column"."""
    ways = {
        "to complete": [names.lines[w.line] for w in wins if w.line and not w.is_poison],
        f"to {Tactic.POISON}": [names.lines[w.line] for w in wins if w.line and w.is_poison],
    }
    for cause, verb in _WITH_NO_LINE.items():
        ways[verb] = [names.move(w.move) for w in wins if w.outcome.ending.cause is cause]
    return listed(f"{verb} {_each_once(what)}" for verb, what in ways.items() if what)


def _each_once(words: Iterable[str]) -> str:
    return listed(dict.fromkeys(words))


def winning_threat(names: Names, threats: Sequence[Finish]) -> str:
    """Threats that cannot be met, as a noun: "a double threat on the top row and ..."."""
    kind = Tactic.DOUBLE_THREAT if is_double(threats) else "winning threat"
    lines = _plain_lines(names, threats)
    return f"a {kind} on {lines}" if lines else f"a {kind} {aims(names, threats)}"


def _plain_lines(names: Names, wins: Sequence[Finish]) -> str:
    """The lines, if each of these moves simply completes one."""
    lines = [names.lines[win.line] for win in wins if win.line and not win.is_poison]
    return _each_once(lines) if len(lines) == len(wins) else ""


def tactics(names: Names, position: Position, move: Move, decides: bool = False) -> list[str]:
    """The threats that a move stops and makes. It must not allow a win at once.

    With `decides`, it is known that its threats cannot be met.
    """
    game = names.game
    dangers = threats_against(game, position)
    threats = threats_against(game, game.play(position, move))
    clauses = []
    if turncoat := turncoat_line(move, dangers, threats):
        clauses.append(f"makes a {Tactic.TURNCOAT} in {names.lines[turncoat]}")
        dangers = [danger for danger in dangers if danger.line != turncoat]
        if not decides:
            threats = [threat for threat in threats if threat.line != turncoat]
    if dangers:
        clauses.append(_defence(names, position, move, dangers))
    if not decides and (locked := locked_lines(game, position, move)):
        clauses.append(f"makes a {Tactic.LOCKED_PAIR} in {listed(map(names.lines.get, locked))}")
    had = {win.line or win.move for win in wins_at_once(game, position)}
    new = [threat for threat in threats if (threat.line or threat.move) not in had]
    if threats and decides:
        verb = "makes" if new == threats else "keeps"
        clauses.append(f"{verb} {winning_threat(names, threats)}")
    elif new:
        clauses.append(f"threatens {_plain_lines(names, new) or aims(names, new)}")
    return clauses


def missed_chance(names: Names, position: Position) -> str:
    """For a move that does not win at once: what it passes over, if any other move would."""
    wins = wins_at_once(names.game, position)
    return f"misses the chance {aims(names, wins)}" if wins else ""


def _defence(names: Names, position: Position, move: Move, dangers: Sequence[Finish]) -> str:
    lines = _plain_lines(names, dangers)
    if lines and move.before == EMPTY and all(move.cell == each.move.cell for each in dangers):
        return f"blocks {lines}"
    return f"stops {names.players[position.turn.other]}'s threat {aims(names, dangers)}"


def line_play(names: Names, position: Position, move: Move) -> str:
    """What a quiet move does to the lines through its cell."""
    game, board = names.game, move.apply(position.board)
    mark = game.pieces[move.piece].mark
    by_marks: dict[frozenset[Mark | None], dict[Line, int]] = {}
    for rest in lines_from(game, board, move.cell):
        by_marks.setdefault(rest.marks, {})[rest.line] = rest.pieces

    def are_spoilt(lines: Mapping[Line, int]) -> bool:
        most = max(lines.values())
        fullest = (line for line, pieces in lines.items() if pieces == most)
        return all(game.traits.is_spoilt([board[cell] for cell in line]) for line in fullest)

    clauses = []
    for held in MARKS:
        if lines := by_marks.get(frozenset([held])):
            named = _fullest(names, lines)
            if held is mark:
                clauses.append(f"adds to {named}")
            elif game.traits.lines_are_sought:
                clauses.append(f"gets in {names.players[held.player]}'s way in {named}")
            elif are_spoilt(lines):
                clauses.append(f"spoils {named}")
            else:
                clauses.append(f"obstructs {named} for now")
    if clauses:
        return joined(clauses)
    if empty := by_marks.get(frozenset()):
        return f"{'starts' if mark else 'spoils'} {_fullest(names, empty)}"
    if not (mixed := {line: 0 for lines in by_marks.values() for line in lines}):
        return "touches no line"
    kind = "spoilt lines" if are_spoilt(mixed) else "lines that are obstructed for now"
    return f"touches only {kind}: {_fullest(names, mixed)}"


def _fullest(names: Names, pieces_in: Mapping[Line, int]) -> str:
    most = max(pieces_in.values())
    lines = [names.lines[line] for line, pieces in pieces_in.items() if pieces == most]
    shown, rest = lines[:_MOST_LINES], lines[_MOST_LINES:]
    return listed([*shown, f"{len(rest)} more"] if rest else shown)
