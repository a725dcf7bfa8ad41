"""Plays a strategy, as it is printed, against every defence in the plain solver."""

from graphlib import CycleError, TopologicalSorter

from browser_engine.model import PLAYERS
from tests import plain_solver
from tests.browser_engine.strategy.games import sight_of
from tests.plain_player import Player


def plain_player(strategy):
    """It is given the sentences and the diagrams, each turned in every way."""
    game, diagrams = strategy.game, {}
    for (board, _), move in strategy.diagrams:
        for before, after in zip(game.images(board), game.images(move.apply(board)), strict=True):
            diagrams.setdefault(before, set()).add(after)
    return Player(sight_of(game), PLAYERS.index(strategy.side), strategy.sentences, diagrams)


def play_out(player, shape=str):
    """Each position that can arise, and those that can follow it. `shape` may merge boards."""
    sight, following = player.sight, {}
    waiting = [(shape(sight.rules.start[0]), 0)]
    while waiting:
        board, turn = position = waiting.pop()
        if position not in following:
            is_asked = turn == player.turn and not sight.ending(board, turn)
            boards = player.allowed(board) if is_asked else sight.moves(board, turn)
            following[position] = {(shape(after), 1 - turn) for after in boards}
            waiting += following[position]
    return following


def worst_result(player, following):
    """Play that can go on for ever is a draw."""
    endings = {player.sight.ending(*position) for position in following}
    if plain_solver.PLAYERS[1 - player.turn] in endings:
        return "loss"
    try:
        TopologicalSorter(following).prepare()
    except CycleError:
        return "draw"
    return "draw" if "draw" in endings else "win"


def payoff(result, turn):
    return "draw" if result == "draw" else "win" if result == plain_solver.PLAYERS[turn] else "loss"


def assert_proven(strategy, shape=str):
    player = plain_player(strategy)
    following = play_out(player, shape)
    assert worst_result(player, following) == strategy.secures, strategy.game.toml
    met = (board for (board, turn), later in following.items() if later and turn == player.turn)
    assert strategy.positions == len({min(strategy.game.images(board)) for board in met})


def sound_moves(strategy):
    """For how many of its first moves the strategy keeps its result, or None if it always does."""
    player = plain_player(strategy)
    sight, turn = player.sight, player.turn
    values = plain_solver.solve(sight.rules)
    start = sight.rules.start[0]
    boards, seen, count = set(sight.moves(start, 0) if turn else [start]), set(), 0
    enough = {"win", strategy.secures}
    while boards := {board for board in boards - seen if not sight.ending(board, turn)}:
        seen |= boards
        played = {after for board in boards for after in player.allowed(board)}
        if any(payoff(values[after, 1 - turn][0], turn) not in enough for after in played):
            return count
        boards, count = {b for after in played for b in sight.moves(after, 1 - turn)}, count + 1
    return None
