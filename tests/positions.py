"""Converts between the engine's positions and the plain solver's, whose turn is 0 or 1."""

from browser_engine.model.players import PLAYERS
from browser_engine.model.position import Position


def position_of(board, turn):
    return Position(board, PLAYERS[turn])


def plain(position):
    return position.board, PLAYERS.index(position.turn)
