"""Converts between the engine's positions and the plain solver's, whose turn is 0 or 1."""

from browser_engine.model import PLAYERS, State


def position_of(board, turn):
    return State(board, PLAYERS[turn])


def plain(position):
    return position.board, PLAYERS.index(position.turn)


def o_started(board):
    """The position, in a game where O starts and each move adds the mover's own mark."""
    return position_of(board, board.count("O") - board.count("X"))
