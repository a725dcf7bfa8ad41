"""Finds what a drawing move is good for, or what it throws away."""

from collections import Counter

from ..game import Game
from ..model import Move, State
from ..solving import Solution
from .facts import GivesUpWin, LimitsChoice, NoTrap, OnlyDraw, OnlySafeMove, Outlook, Trap
from .tactics import Finish, finish_by, threats_against


def outlook_of_draw(
    solution: Solution, position: State, move: Move, is_quiet: bool
) -> Outlook | None:
    """Traps are sought only after a quiet move, since any other has its effects to explain it.

    They take the value of every reply, which a search cannot afford.
    """
    if solution.value(position).winner is position.turn:
        return _win_given_up(solution, position, move)
    if solution.is_searched:
        return None
    is_threatened = threats_against(solution.game, position)
    if not is_threatened and (only := _only_draw(solution, position)):
        return only
    return _trap(solution, Game.play(position, move)) if is_quiet else None


def _win_given_up(solution: Solution, position: State, move: Move) -> GivesUpWin:
    best = solution.best_move(position)
    assert best
    if solution.is_searched:
        return GivesUpWin(best, [], others_lose=False)
    escapes, losing = _drawing_and_losing(solution, Game.play(position, move))
    return GivesUpWin(best, escapes, others_lose=bool(losing))


def _only_draw(solution: Solution, position: State) -> OnlyDraw | OnlySafeMove | None:
    """If only one move draws, what is wrong with the others."""
    drawing, losing = _drawing_and_losing(solution, position)
    if len(drawing) > 1 or not losing:
        return None
    punished = Counter(
        reply for move in losing for reply in solution.best_moves(Game.play(position, move))
    )
    if not punished:
        return OnlySafeMove(_losing_at_once(solution.game, position, losing[0]))
    [(reply, times)] = punished.most_common(1)
    return OnlyDraw(len(losing), reply, times)


def _trap(solution: Solution, position: State) -> Trap | LimitsChoice | NoTrap | None:
    """How the player to move could go wrong."""
    drawing, losing = _drawing_and_losing(solution, position)
    if not losing:
        # Where marks only pile up, the lines tell more than a look ahead, and far sooner.
        return None if solution.game.traits.is_positional else _sharpest_reply(solution, position)
    losses = [(move, value) for move, value in solution.move_values(position) if value.winner]
    subtlest, _ = max(losses, key=lambda loss: loss[1].merit(position.turn))
    if answer := solution.best_move(Game.play(position, subtlest)):
        return Trap(drawing, subtlest, answer)
    return LimitsChoice(_losing_at_once(solution.game, position, subtlest))


def _sharpest_reply(solution: Solution, position: State) -> NoTrap | None:
    """Where every reply draws, the one that leaves most ways to go wrong, if any does."""
    answers = {
        reply: _drawing_and_losing(solution, Game.play(position, reply))
        for reply in solution.moves(position)
    }
    reply = max(answers, key=lambda reply: len(answers[reply][1]))
    drawing, losing = answers[reply]
    return NoTrap(reply, drawing, losing[0]) if losing else None


def _drawing_and_losing(solution: Solution, position: State) -> tuple[list[Move], list[Move]]:
    """The moves of a drawn position."""
    drawing: list[Move] = []
    losing: list[Move] = []
    for move, value in solution.move_values(position):
        (losing if value.winner else drawing).append(move)
    return drawing, losing


def _losing_at_once(game: Game, position: State, move: Move) -> Finish:
    finish = finish_by(game, position, move)
    assert finish
    return finish
