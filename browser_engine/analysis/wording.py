"""Puts the facts about a move into words. Nothing here looks at a board or a solution.

`player` is always the one whose move is being described.
"""

from collections.abc import Sequence
from typing import assert_never

from ..english import listed, sentence
from ..model import Cause, Line, Move, Payoff, Player
from ..text import Names
from . import facts
from .facts import Effect, Outlook, Ply, Reason, Touch
from .tactics import Finish, Tactic, is_double, plain_lines

_FEW = 2
"""So few moves or lines can be named one by one."""
_AT_ONCE = {Payoff.WIN: "wins at once", Payoff.DRAW: "draws", Payoff.LOSS: "loses at once"}
_WITH_NO_LINE = {Cause.FULL_BOARD: "to fill the board by", Cause.NO_MOVE: "to leave no move by"}
_TO_COMPLETE, _TO_POISON = "to complete", f"to {Tactic.POISON}"
_AIMS = (_TO_COMPLETE, _TO_POISON, *_WITH_NO_LINE.values())
_TOUCHES = {
    Touch.STARTS: "starts {lines}",
    Touch.ADDS_TO: "adds to {lines}",
    Touch.HINDERS: "gets in {holder}'s way in {lines}",
    Touch.SPOILS: "spoils {lines}",
    Touch.OBSTRUCTS: "obstructs {lines} for now",
    Touch.ONLY_SPOILT: "touches only spoilt lines: {lines}",
    Touch.ONLY_OBSTRUCTED: "touches only lines that are obstructed for now: {lines}",
    Touch.MOVES_ALONG: "moves along {lines}",
    Touch.NO_LINE: "touches no line",
}


# Whole sentences


def reason_in_words(names: Names, reason: Reason) -> str:
    ply, payoff, outlook, missed = reason
    player = ply.position.turn
    said = _clauses(names, player, ply.effects)
    if outlook:
        said = _with_outlook(names, player, payoff, said, outlook)
    if missed:
        chance = f"misses the chance {_aims(names, missed)}"
        if payoff is Payoff.DRAW:
            said = _but(said, chance)
        else:
            said = _then(_but(chance, "still wins") if payoff is Payoff.WIN else chance, said)
    return sentence(f"{said}.")


def effects_in_words(names: Names, ply: Ply) -> str:
    return sentence(f"{_clauses(names, ply.position.turn, ply.effects)}.") if ply.effects else ""


def win_in_words(names: Names, ply: Ply) -> str:
    return sentence(f"{_wins_by(names, ply)}.")


def loss_in_words(names: Names, player: Player, finish: Finish) -> str:
    """For a move that has just been named."""
    return f"That {_finishing(names, player, finish)}, and {_AT_ONCE[Payoff.LOSS]}."


def _but(done: str, drawback: str) -> str:
    return f"{done}, but {drawback}" if done else drawback


def _then(done: str, another_sentence: str) -> str:
    return f"{done}. {sentence(another_sentence)}" if done else another_sentence


# What follows a move


def _with_outlook(names: Names, player: Player, payoff: Payoff, done: str, outlook: Outlook) -> str:
    """`done` has the move's effects, if it has any."""
    mover, opponent = names.players[player], names.players[player.other]
    match outlook:
        case facts.Allows(reply):
            how = f" by {_which(names, reply)}" if reply else ""
            return _but(done, f"allows {opponent} to win{how}")
        case Finish():
            return _then(done, f"{_finishing(names, player, outlook)}, and {_AT_ONCE[payoff]}")
        case facts.BestDefence(defence, answer, is_longest):
            by, wins = names.move(defence), _wins_by(names, answer)
            if is_longest:
                return _then(done, f"{opponent} holds out longest by {by}, but {wins}")
            return _then(done, f"if {opponent} replies by {by}, {wins}")
        case facts.NoSafeMove():
            return f"{done}: {_no_safe_move(names, player, outlook)}"
        case facts.FutileStop(_, reply, answer):
            stops = f"if {opponent} stops it by {names.move(reply)}"
            return _then(done, f"{stops}, {_wins_by(names, answer)}")
        case facts.Unstoppable():
            return f"{done}: {opponent} has no safe way to stop it"
        case facts.GivesUpWin():
            return _but(done, _gives_up_win(names, opponent, outlook))
        case facts.OnlyDraw(others, reply, punished):
            which = f"{punished} of the {others} others" if punished < others else "any other move"
            fault = f"{which} would let {opponent} win by {names.move(reply)}"
            return _then(done, f"only this draws: {fault}")
        case facts.OnlySafeMove(other):
            return _then(done, f"only this is safe: {_loses(names, player, other)}")
        case facts.LimitsChoice(reply):
            return _then(done, f"limits {opponent}'s choice: {_loses(names, player.other, reply)}")
        case facts.Trap(escapes, mistake, answer):
            trap = _draws_only_by(names, opponent, escapes) or (
                f"if {opponent} replies by {names.move(mistake)}, "
                f"{mover} wins by {names.move(answer)}"
            )
            return _then(done, f"sets a trap: {trap}")
        case facts.NoTrap(reply, escapes, mistake):
            avoid = f"{mover} must avoid {names.move(mistake)}"
            care = _draws_only_by(names, mover, escapes) or avoid
            danger = f"If {opponent} replies by {names.move(reply)}, {care}"
            return _then(done, f"sets no trap. {danger}")
        case facts.BeyondSearch(is_won):
            return _then(done, "it wins against any defence" if is_won else "nothing is proven")
    assert_never(outlook)


def _no_safe_move(names: Names, player: Player, fact: facts.NoSafeMove) -> str:
    loser, reply = names.players[player.other], names.move(fact.reply)
    if isinstance(fact.end, Finish):
        fails = _finishing(names, player.other, fact.end)
    else:
        fails = f"lets {names.players[player]} win by {_which(names, fact.end)}"
    if fact.is_only_move:
        return f"{loser}'s only move is {reply}, which {fails}"
    return _then(f"{loser} has no safe move", f"{reply}, for one, {fails}")


def _gives_up_win(names: Names, opponent: str, fact: facts.GivesUpWin) -> str:
    winning_move, escapes, others_lose = fact
    if others_lose and len(escapes) <= _FEW:
        return f"lets {opponent} escape by {_either(names, escapes)}"
    forgone = f"gives up the win that {names.move(winning_move)} would force"
    if not escapes:
        return forgone
    plainest = max(escapes, key=lambda escape: escape.cell == winning_move.cell)
    return f"{forgone}: {opponent} can draw by {names.move(plainest)}"


def _draws_only_by(names: Names, who: str, escapes: Sequence[Move]) -> str:
    """Nothing, if they are too many to name."""
    return f"{who} draws only by {_either(names, escapes)}" if len(escapes) <= _FEW else ""


def _loses(names: Names, player: Player, finish: Finish) -> str:
    return f"{names.move(finish.move)} {_finishing(names, player, finish)}, and loses"


def _wins_by(names: Names, ply: Ply) -> str:
    return f"{names.players[ply.position.turn]} wins by {_which(names, ply)}"


def _which(names: Names, ply: Ply) -> str:
    """Such as "taking the centre, which blocks the middle row"."""
    move, done = names.move(ply.move), _clauses(names, ply.position.turn, ply.effects)
    return f"{move}, which {done}" if done else move


# What a move does, as clauses that follow "it"


def _clauses(names: Names, player: Player, effects: Sequence[Effect]) -> str:
    """A comma keeps clauses apart, since each may hold a list of its own."""
    if not effects:
        return ""
    last = _clause(names, player, effects[-1])
    if len(effects) == 1:
        return last
    return f"{', '.join(_clause(names, player, each) for each in effects[:-1])}, and {last}"


def _clause(names: Names, player: Player, effect: Effect) -> str:
    match effect:
        case Finish():
            return _finishing(names, player, effect)
        case facts.Blocks(lines):
            return f"blocks {_lines(names, lines)}"
        case facts.Stops(threats):
            return f"stops {names.players[player.other]}'s threat {_aims(names, threats)}"
        case facts.Threatens(threats):
            return f"threatens {_lines(names, plain_lines(threats)) or _aims(names, threats)}"
        case facts.Decides(threats, all_new):
            return f"{'makes' if all_new else 'keeps'} {_deciding_tactic(names, threats)}"
        case facts.LeadsTo(moves, deciding_move, threats):
            goal = _deciding_tactic(names, threats)
            if not threats:
                goal += f" by {names.move(deciding_move)}"
            return f"sets up {goal}" if moves == 1 else f"leads in {moves} moves to {goal}"
        case facts.Turncoat(line):
            return f"makes a {Tactic.TURNCOAT} in {names.lines[line]}"
        case facts.LockedPair(lines):
            return f"makes a {Tactic.LOCKED_PAIR} in {_lines(names, lines)}"
        case facts.Mirrors(cell):
            return f"{Tactic.MIRROR}s {names.cells[cell]}"
        case facts.Covers(piece):
            return f"covers {names.piece(piece).indefinite_name}"
        case facts.Uncovers(piece):
            return f"uncovers {names.piece(piece).indefinite_name}"
        case facts.Swaps(cell):
            return f"takes over {names.players[player.other]}'s opening, {names.cells[cell]}"
        case facts.TakesBoard(board, mark):
            return f"wins {names.game.topology.part_names[board]} for {names.marks(mark)}"
        case facts.Sends(board):
            if board is None:
                return f"lets {names.players[player.other]} play in any open board"
            return f"sends {names.players[player.other]} to {names.game.topology.part_names[board]}"
        case facts.Sums(lines, 0):
            return f"fills {_a_few_lines(names, lines)}" if lines else "lies in no line"
        case facts.Sums(lines, gaps):
            left = "one gap" if gaps == 1 else f"{gaps} gaps"
            return f"leaves {left} in {_a_few_lines(names, lines)}"
        case facts.Touches(how, lines, held):
            holder = names.players[held.player] if held else None
            return _TOUCHES[how].format(lines=_a_few_lines(names, lines), holder=holder)
    assert_never(effect)


def _finishing(names: Names, player: Player, finish: Finish) -> str:
    """How a move ends the game."""
    pattern = finish.outcome.pattern
    if finish.line is None or pattern is None:
        if finish.outcome.ending.cause is Cause.NO_MOVE:
            return f"leaves {names.players[player.other]} with no move"
        if names.game.nesting:
            return "closes the last board"
        return "takes the last one" if names.by_label else "fills the board"
    line = names.lines[finish.line]
    if finish.outcome.ending.is_of_both_marks:
        return "leaves both marks with a line"
    if finish.move.cell not in finish.line:
        return f"uncovers {line}"
    if pattern.total is not None:
        return f"makes {line} add up to {pattern.total}"
    if finish.is_poison:
        return f"{Tactic.POISON}s {line}"
    if finish.outcome.line is None:
        return f"kills the last board with {line}"
    return f"makes {line} {names.pattern(pattern)}" if pattern.name else f"completes {line}"


def _deciding_tactic(names: Names, threats: Sequence[Finish]) -> str:
    """Such as "a double threat on the top row and the left column"."""
    if not threats:
        return f"a {Tactic.SQUEEZE}"
    kind = Tactic.DOUBLE_THREAT if is_double(threats) else "winning threat"
    lines = _lines(names, plain_lines(threats))
    return f"a {kind} on {lines}" if lines else f"a {kind} {_aims(names, threats)}"


def _aims(names: Names, wins: Sequence[Finish]) -> str:
    """What winning moves would do: "to complete the top row and to poison the left column"."""
    ways: dict[str, list[str]] = {verb: [] for verb in _AIMS}
    for win in wins:
        if win.line:
            ways[_TO_POISON if win.is_poison else _TO_COMPLETE].append(names.lines[win.line])
        else:
            ways[_WITH_NO_LINE[win.outcome.ending.cause]].append(names.move(win.move))
    return listed([f"{verb} {_each_once(what)}" for verb, what in ways.items() if what])


# Lists


def _lines(names: Names, lines: Sequence[Line]) -> str:
    return _each_once([names.lines[line] for line in lines])


def _a_few_lines(names: Names, lines: Sequence[Line]) -> str:
    shown, rest = [names.lines[line] for line in lines[:_FEW]], lines[_FEW:]
    return listed([*shown, f"{len(rest)} more"] if rest else shown)


def _either(names: Names, moves: Sequence[Move]) -> str:
    return listed(map(names.move, moves), "or")


def _each_once(words: Sequence[str]) -> str:
    return words[0] if len(words) == 1 else listed(dict.fromkeys(words))
