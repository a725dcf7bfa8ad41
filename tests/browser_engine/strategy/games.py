"""The games that strategies are tested on."""

import random
from functools import cache

from browser_engine import Game, RulesError, game_ids, load_game, solve
from browser_engine.solving import is_searched
from tests.browser_engine.solving.test_wider_rules import random_rules
from tests.plain_player import Sight

SOLVED = [id for id in game_ids() if not is_searched(load_game(id))]

UNUSUAL = {
    "words": 'labels = ["a", "an", "or", "corner", "that", "if", "and", "line", "take"]',
    "numbers with no sum": "rows = 2\nlabels = [1, 2, 4, 8, 16, -32]",
    "sliding numbers": "labels = [2, 7, 6, 9, 5, 1, 4, 3, 8]\n"
    '[moves]\npieces = 3\nslide = "anywhere"',
    "labels on a board": 'rows = 2\nlabels = ["a", "b", "c", 1, 2, 3]\n[moves]\nplace = "either"',
    "a hole in the middle": "rows = 3\ncolumns = 4\nmissing = [6]",
    "no corners": "rows = 4\ncolumns = 4\nmissing = [1, 4, 13, 16]",
    "a wrapped board with a hole": "rows = 3\ncolumns = 4\nwrap = true\nmissing = [1]",
    "two layers": "layers = 2\nrows = 2\ncolumns = 3",
    "a wide board": "rows = 3\ncolumns = 5",
    "one row": "rows = 1\ncolumns = 8",
    "one column": "rows = 7\ncolumns = 1\n[moves]\ngravity = true",
    "sizes": "rows = 1\nin_a_row = 2\nmoves.sizes = [1, 1, 1]",
    "numbers": "rows = 2\nline_sum = 12\nmoves = {first.numbers = [1, 7], second.numbers = [4, 6]}",
    "nested": "rows = 1\nnested = true\nin_a_row = 2\nmoves.send = true",
    "the pie rule": "moves.swap = true",
    "a start": 'start = "O.X......"',
    "gravity with a hole": "rows = 4\nmissing = [8]\n[moves]\ngravity = true",
    "one side corrupts": '[moves.second]\ncorrupt = "any"\n[endings]\ncorrupted_line = "mark loses"'
    '\nclash = "clean line"',
    "only corrupting": 'start = "OX.XO.XOX"\n[moves.second]\nplace = []\ncorrupt = "any"',
    "either mark, as one's own": 'rows = 2\n[moves]\nplace = "either"',
    "wild corrupting": 'rows = 2\n[moves]\nplace = "either"\ncorrupt = "any"\n'
    '[endings]\nline = "mover wins"',
    "wild blocks": 'rows = 2\n[moves]\nplace = ["either", "block"]\n[endings]\nline = "mover wins"',
    "sliding on two boards": "rows = 1\ncolumns = 5\nboards = 2\n[moves]\npieces = 4\n"
    'slide = "any neighbour"\n[endings]\nline = "mover loses"',
}
"""Each has something that the words of a rule could get wrong."""


@cache
def game_called(name):
    return Game(UNUSUAL[name]) if name in UNUSUAL else load_game(name)


@cache
def sight_of(game):
    return Sight(game.toml)


def random_games(seed, count):
    """From rule files that use every key, passing over those that are refused."""
    chance, games = random.Random(seed), []
    while len(games) < count:
        try:
            solve(game := Game(random_rules(chance)))
        except RulesError:
            continue
        games.append(game)
    return games
