"""The words that everything else uses: positions, boards, pieces, moves and endings."""

from .endings import Cause, Ending, Outcome, Pattern
from .grid import Grid
from .line_finder import LineFinder
from .mechanics import Mechanics
from .move_finder import MoveFinder
from .moves import Change, Guard, Move, MoveKind, MoveName
from .nesting import CLOSED, Nesting
from .pieces import EMPTY, NO_PIECE, SENT, SENT_HERE, VACANT, Piece, PieceSet, Supply
from .players import MARKS, PLAYERS, Mark, Payoff, Player, Result
from .points import Points
from .position import DRAW, FINISHED_DRAW, UNKNOWN, State, Value
from .stacks import Stack
from .topology import Line, Link, Look, Panel, Place, Symmetry, Topology
from .traits import Traits
from .walk import Frontier, breadth_first

__all__ = [
    "CLOSED",
    "DRAW",
    "EMPTY",
    "FINISHED_DRAW",
    "MARKS",
    "NO_PIECE",
    "PLAYERS",
    "SENT",
    "SENT_HERE",
    "UNKNOWN",
    "VACANT",
    "Cause",
    "Change",
    "Ending",
    "Frontier",
    "Grid",
    "Guard",
    "Line",
    "LineFinder",
    "Link",
    "Look",
    "Mark",
    "Mechanics",
    "Move",
    "MoveFinder",
    "MoveKind",
    "MoveName",
    "Nesting",
    "Outcome",
    "Panel",
    "Pattern",
    "Payoff",
    "Piece",
    "PieceSet",
    "Place",
    "Player",
    "Points",
    "Result",
    "Stack",
    "State",
    "Supply",
    "Symmetry",
    "Topology",
    "Traits",
    "Value",
    "breadth_first",
]
