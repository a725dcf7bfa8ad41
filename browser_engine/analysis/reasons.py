"""Says why a move has its value, from the rules alone: nothing here knows any one game."""

from functools import lru_cache

from ..english import listed, sentence
from ..model import EMPTY, Cause, Move, Outcome, Pattern, Payoff, Player, Position, Value
from ..solving import Solution
from ..text import Names

_EFFECTS = {Payoff.WIN: "wins at once", Payoff.DRAW: "draws", Payoff.LOSS: "loses at once"}


def explain(names: Names, solution: Solution, position: Position, move: Move, value: Value) -> str:
    """One sentence on a move, whose `value` is the position's if it is played."""
    game, player = names.game, position.turn
    after = game.play(position, move)
    opponent = names.players[after.turn]
    if value.plies in (1, None) and (outcome := game.outcome(after)):
        return _ending(names, outcome, player, opponent)
    payoff = value.payoff(player)
    if payoff is Payoff.LOSS and value.plies == 2:
        return _loses_next_move(names, solution, after)
    clauses = []
    if danger := game.winning_moves(Position(position.board, after.turn)):
        blocks = any(move.cell == threat.cell and move.before == EMPTY for threat, _ in danger)
        verb = "blocks" if blocks else f"stops {opponent}'s win with"
        clauses.append(f"{verb} {_lines(names, danger)}")
    threats = game.winning_moves(Position(after.board, player))
    if payoff is Payoff.WIN and value.plies == 3 and _is_double(threats):
        clauses.append(f"makes a double threat: {_lines(names, threats)}")
        return sentence(f"{listed(clauses)}.")
    if threats:
        clauses.append(f"threatens to win with {_lines(names, threats)}")
    done = listed(clauses)
    if payoff is Payoff.LOSS:
        allows = _allows(names, solution.refutation(position, move), after, value)
        return sentence(f"{done}, but {allows}." if done else f"{allows}.")
    if payoff is Payoff.WIN:
        win = _win(names, solution, after, value)
        return sentence(f"{listed([*clauses, win])}.")
    if payoff is Payoff.DRAW and solution.value(position).winner is player:
        return sentence(f"{done}, but gives up the win." if done else "gives up the win.")
    quiet = "nothing is proven about this move" if payoff is Payoff.UNKNOWN else "keeps the draw"
    return sentence(f"{done or quiet}.")


def _is_double(threats: list[tuple[Move, Outcome]]) -> bool:
    return len({move.cell for move, _ in threats}) > 1


def _lines(names: Names, wins: list[tuple[Move, Outcome]]) -> str:
    return listed(dict.fromkeys(_line(names, outcome) for _, outcome in wins))


def _line(names: Names, outcome: Outcome) -> str:
    """A special line is named as one, since it may be of the other player's mark."""
    name = names.lines[outcome.line] if outcome.line else names.a_line
    if outcome.pattern and outcome.pattern.name:
        return f"{name} ({names.pattern(outcome.pattern)})"
    return name


def _ending(names: Names, outcome: Outcome, player: Player, opponent: str) -> str:
    effect = _EFFECTS[outcome.result.payoff(player)]
    if outcome.ending.cause is Cause.LINE and outcome.line is None:
        return f"Kills the last board, and {effect}."
    if outcome.line is None or outcome.pattern is None:
        if outcome.ending.cause is Cause.NO_MOVE:
            return f"Leaves {opponent} with no move, and {effect}."
        return f"{'Takes the last one' if names.by_label else 'Fills the board'}, and {effect}."
    line = names.lines[outcome.line]
    if outcome.pattern.name:
        return f"Makes {line} {names.pattern(outcome.pattern)}, and {effect}."
    return f"Completes {line}, and {effect}."


def _loses_next_move(names: Names, solution: Solution, after: Position) -> str:
    opponent = names.players[after.turn]
    if wins := names.game.winning_moves(after):
        reply = names.move(wins[0][0])
        return f"Allows {opponent} to win by {reply}, which makes {_lines(names, wins[:1])}."
    reply = names.move(solution.best_moves(after)[0])
    return f"Allows {opponent} to win at once by {reply}."


def _allows(names: Names, reply: Move | None, after: Position, value: Value) -> str:
    """The reply that punishes a losing move."""
    game, opponent = names.game, names.players[after.turn]
    if reply is None:
        return f"allows {opponent} to force a win"
    by = names.move(reply)
    threats = game.winning_moves(Position(reply.apply(after.board), after.turn))
    if _is_double(threats) and value.plies == 4:
        return f"allows {opponent} to make a double threat by {by}"
    return f"allows {opponent} to force a win by {by}"


def _win(names: Names, solution: Solution, after: Position, value: Value) -> str:
    """How a winning move wins."""
    opponent = names.players[after.turn]
    is_provable = names.game.traits.has_special_lines and value.plies is not None
    if is_provable and (pattern := _special_ending(solution, after)):
        return f"forces {names.pattern(pattern)} against the best defence"
    if value.plies == 2:
        return f"leaves {opponent} only moves that lose at once"
    if value.plies == 3:
        return "wins next move, whatever the reply"
    return f"leaves {opponent} no way to hold out"


@lru_cache(maxsize=1 << 16)
def _special_ending(solution: Solution, position: Position) -> Pattern | None:
    """The special line that ends a won position however best play goes, if there is one."""
    game = solution.game
    if outcome := game.outcome(position):
        return outcome.pattern if outcome.pattern and outcome.pattern.name else None
    endings = (
        _special_ending(solution, game.play(position, move))
        for move in solution.best_moves(position)
    )
    first = next(endings)
    return first if first and all(each == first for each in endings) else None
