"""`play/`: a game against the engine."""

import random

from ..analysis import Analysis
from ..position import PLAYERS
from ..reading import Reading, query_of
from ..view.board import Action, BoardView
from ..view.links import encode
from ..view.renderer import render
from .record import Record
from .request import Reply, Request


def play(request: Request) -> Reply:
    start = request.reading()
    side = request.choice("side", PLAYERS, PLAYERS[start.position.turn])
    record = Record.read(request.game, start.position, request.parameters.get("moves", ""))
    settings = query_of(start, request.solution) | {"side": side}
    if record.legal_moves and PLAYERS[record.position.turn] != side:
        record = record.after(random.choice(request.solution.best_moves(record.position)))
    analysis = Analysis(Reading(record.position, start.voice), request.solution)
    actions = [
        Action(move.cell, encode(settings | {"moves": str(record.after(move))}), "", move.kind)
        for move in record.legal_moves
    ]
    board = BoardView(analysis.reading, actions)
    html = render("play.html", analysis=analysis, board=board, side=side, site=request.site)
    query = encode(settings | {"moves": str(record)})
    return Reply(html, f"Play {request.game.name}", query, analysis.verdict)
