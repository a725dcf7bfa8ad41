"""Rule files of several kinds that are too large to solve in full."""

from urllib.parse import urlencode

from browser_engine import load_game

CONNECT_FOUR = 'name = "Connect Four"\nrows = 6\ncolumns = 7\nin_a_row = 4\nmoves.gravity = true\n'
FIVE_BY_FIVE = "rows = 5\ncolumns = 5\n"
GOMOKU = "rows = 11\ncolumns = 11\nin_a_row = 5\n"
_SIX_BY_SIX = "rows = 6\ncolumns = 6\nin_a_row = 4\n"

LARGE_GAMES = {
    "connect-four": CONNECT_FOUR,
    "five-by-five": FIVE_BY_FIVE,
    "gomoku": GOMOKU,
    "large-misere": f'{_SIX_BY_SIX}endings.line = "mark loses"\n',
    "large-sliding": f'{_SIX_BY_SIX}[moves]\npieces = 5\nslide = "anywhere"\n',
    "large-corrupted": f"{FIVE_BY_FIVE}in_a_row = 4\n{load_game('corrupted').toml}",
}


def query_for(toml, **parameters):
    return urlencode({"rules": toml, **parameters})
