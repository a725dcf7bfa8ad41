"""What is said about one position."""

from .analysis import Analysis, MoveAnalysis, analyse
from .explaining import describe_any_move, describe_move, describe_winning_move, explain
from .glossary import glossary_for
from .interpreting import checked_starter, interpret, read_position, start_board
from .lines import RestOfLine, lines_from
from .methods import how_answered
from .mistake_kinds import MistakeKind, kind_of_mistake
from .move_lists import after_moves, analyse_moves, moves_played, read_move
from .proof import Branch, branches
from .reading import Reading, flags_of, query_of
from .steps import best_steps, is_run_of_threats
from .tactics import Tactic, is_double, locked_lines, threats_against, turncoat_line, wins_at_once

__all__ = [
    "Analysis",
    "Branch",
    "MistakeKind",
    "MoveAnalysis",
    "Reading",
    "RestOfLine",
    "Tactic",
    "after_moves",
    "analyse",
    "analyse_moves",
    "best_steps",
    "branches",
    "checked_starter",
    "describe_any_move",
    "describe_move",
    "describe_winning_move",
    "explain",
    "flags_of",
    "glossary_for",
    "how_answered",
    "interpret",
    "is_double",
    "is_run_of_threats",
    "kind_of_mistake",
    "lines_from",
    "locked_lines",
    "moves_played",
    "query_of",
    "read_move",
    "read_position",
    "start_board",
    "threats_against",
    "turncoat_line",
    "wins_at_once",
]
