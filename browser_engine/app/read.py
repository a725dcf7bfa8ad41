"""Tells the editor which cells some text has, so that no script reads a board."""

from ..text import read_cells
from ..view import encode
from .reply import Reply
from .request import Request


def read(request: Request) -> Reply:
    """The `query` has `cells`, a symbol for each, and is otherwise as at `lookup/`."""
    board = request.parameters.get("board", "")
    return Reply("", "", encode({"cells": read_cells(board, request.game)}))
