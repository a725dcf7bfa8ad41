"""Finds why a move has its value, from the rules and the solution. Nothing here knows one game."""

from ..game import Game
from ..model import Move, Payoff, State, Value
from ..solving import Solution
from .drawing_moves import outlook_of_draw
from .effects import line_play, tactics
from .facts import (
    Allows,
    BestDefence,
    BeyondSearch,
    Effect,
    FutileStop,
    LeadsTo,
    Mirrors,
    NoSafeMove,
    Outlook,
    Ply,
    Reason,
    Unstoppable,
)
from .tactics import (
    Finish,
    finish_by,
    is_double,
    mirrored_cell,
    still_wins,
    threats_against,
    wins_at_once,
)

_Findings = tuple[list[Effect], Outlook | None]


def reason_for(solution: Solution, position: State, move: Move, value: Value) -> Reason:
    """`value` is the position's if the move is played."""
    game, payoff = solution.game, value.payoff(position.turn)
    if value.plies in (1, None) and (finish := finish_by(game, position, move)):
        effects = [] if finish.line else line_play(game, position, move)
        return Reason(Ply(position, move, effects), payoff, finish)
    if payoff is Payoff.WIN:
        effects, outlook = _of_win(solution, position, move, value)
    elif payoff is Payoff.DRAW:
        effects, outlook = _of_draw(solution, position, move)
    else:
        effects, outlook = _of_loss_or_unknown(solution, position, move, value)
    return Reason(Ply(position, move, effects), payoff, outlook, wins_at_once(game, position))


def winning_ply(solution: Solution, position: State, move: Move, plies: int | None) -> Ply:
    """What a move does that wins in so many plies. It looks ahead only from a quiet one."""
    game = solution.game
    if finish := finish_by(game, position, move):
        return _at_once(position, finish)
    effects = tactics(game, position, move, decides=plies is not None and plies <= 3)
    if effects or solution.is_searched:
        return Ply(position, move, effects)
    return _with_plan(solution, _best_play(solution, position, move))


def _of_draw(solution: Solution, position: State, move: Move) -> _Findings:
    game = solution.game
    effects = _mirroring(solution, position, move, Payoff.DRAW) + tactics(game, position, move)
    if wins_at_once(game, position):
        return effects, None
    if outlook := outlook_of_draw(solution, position, move, is_quiet=not effects):
        return effects, outlook
    return effects or line_play(game, position, move), None


def _of_loss_or_unknown(solution: Solution, position: State, move: Move, value: Value) -> _Findings:
    game, after = solution.game, Game.play(position, move)
    if value.plies in (2, None) and (wins := wins_at_once(game, after)):
        return [], Allows(_at_once(after, wins[0]))
    effects = tactics(game, position, move)
    if value.winner is None:
        return effects or line_play(game, position, move), BeyondSearch(is_won=False)
    replies = _best_play(solution, position, move)[1:]
    return effects, Allows(_with_plan(solution, replies) if replies else None)


def _of_win(solution: Solution, position: State, move: Move, value: Value) -> _Findings:
    game, play = solution.game, _best_play(solution, position, move)
    decides = _moves_to_decide(solution, play) == 0
    effects = _mirroring(solution, position, move, Payoff.WIN)
    effects += tactics(game, position, move, decides)
    if decides:
        return effects, _no_way_out(solution, play)
    if len(play) < 3:
        return effects or line_play(game, position, move), BeyondSearch(is_won=True)
    answer = _with_plan(solution, play[2:])
    return effects, BestDefence(play[1].move, answer, is_longest=value.plies is not None)


def _mirroring(solution: Solution, position: State, move: Move, payoff: Payoff) -> list[Effect]:
    cell = mirrored_cell(solution, position, move, payoff)
    return [] if cell is None else [Mirrors(cell)]


def _best_play(solution: Solution, position: State, move: Move) -> list[Ply]:
    """A decided move and best play after it, which a search may not know to the end."""
    play = [Ply(position, move)]
    before = play[0].after
    for later, after in solution.play_after(position, move):
        play.append(Ply(before, later))
        before = after
    return play


def _moves_to_decide(solution: Solution, play: list[Ply]) -> int | None:
    """How many moves the winner makes, after the first here, until the loser has no safe move."""
    return (len(play) - 2) // 2 if solution.is_over(play[-1].after) else None


def _with_plan(solution: Solution, play: list[Ply]) -> Ply:
    """The winner's first move here, what it does, and the tactic that decides the game."""
    game, (position, move, _) = solution.game, play[0]
    if len(play) == 1 and (finish := finish_by(game, position, move)):
        return _at_once(position, finish)
    moves = _moves_to_decide(solution, play)
    effects = _mirroring(solution, position, move, Payoff.WIN)
    effects += tactics(game, position, move, decides=moves == 0)
    if moves:
        deciding = play[2 * moves]
        effects.append(LeadsTo(moves, deciding.move, threats_against(game, deciding.after)))
    return Ply(position, move, effects)


def _at_once(position: State, finish: Finish) -> Ply:
    return Ply(position, finish.move, [finish])


def _no_way_out(solution: Solution, play: list[Ply]) -> Outlook | None:
    """How the loser's likeliest reply to the deciding move fails, where that is not plain."""
    game, (position, reply, _) = solution.game, play[1]
    threats = threats_against(game, position)
    if not threats:
        end = finish_by(game, position, reply) or _with_plan(solution, play[2:])
        return NoSafeMove(reply, len(game.open_moves(position)) == 1, end)
    if is_double(threats):
        return None
    for stopper in game.moves(position):
        after = game.play(position, stopper)
        wins = [] if game.outcome(after) else wins_at_once(game, after)
        if wins and not still_wins(game, after, threats[0]):
            return FutileStop(threats[0], stopper, _at_once(after, wins[0]))
    return Unstoppable(threats[0])
