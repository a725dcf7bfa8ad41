"""What is said about a whole game: its counts, its exact odds and its simulated matches."""

from .balance import IN_FULL, Balance, Match, balance_of, can_be_drawn, match_between
from .census import MOST_GRAPHED, Census, can_count_games, count_games, take_census
from .drawn_board import find_drawn_board
from .edge import first_players_edge
from .endings import unreached_endings
from .graph import Node, graph_of, listing, walk
from .odds import LEVELS, STRONGER, WEAKER, best_chance, exact_odds
from .simulation import Tally, play_games

__all__ = [
    "IN_FULL",
    "LEVELS",
    "MOST_GRAPHED",
    "STRONGER",
    "WEAKER",
    "Balance",
    "Census",
    "Match",
    "Node",
    "Tally",
    "balance_of",
    "best_chance",
    "can_be_drawn",
    "can_count_games",
    "count_games",
    "exact_odds",
    "find_drawn_board",
    "first_players_edge",
    "graph_of",
    "listing",
    "match_between",
    "play_games",
    "take_census",
    "unreached_endings",
    "walk",
]
