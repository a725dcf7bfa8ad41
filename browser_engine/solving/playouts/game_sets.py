"""Sets of games as big integers. All the bit tricks of playing games in batches are here.

A batch's games are numbered, and a set of them is one integer, whose bit n is set when game n is
in it. The boards are a set for each piece and cell. With three games, on a row of three cells:

    game              2    1    0
    board            O..  .X.  O.X
    O on the left     1    0    1
    middle is empty   1    0    1     where "O in the middle" is legal
    right is empty    1    1    0     where "O on the right" is legal

So any question that AND, OR and XOR can answer is answered for every game at once, in C.

What remains is for each game to draw its own move. A *number* for each game is a list of sets,
one for each binary digit, lowest first. Dropping every other legal move halves their count, and
what is left over is the count's next digit. The same halving finds the move of any rank, if that
rank's digits say which half to keep. In one game, with the rank 2 (binary 10), counted from 0:

    legal moves                   a . c d . f g .
    digit 0: keep ranks 0, 2, 4   a . . d . . g .     no neighbours are left, so merge them
                                   a   d   .   g
    digit 1: keep ranks 1, 3       .   d   .   .
                                     d       .

A rank is drawn again until it is below the count, so each legal move is exactly as likely.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, chain, compress
from operator import and_, or_, xor
from random import Random

Number = list[int]


def choose(options: Sequence[int], chance: Random) -> list[int]:
    """Leaves each game in just one of the sets that hold it, picked at random."""
    held = list(filter(None, options))
    chosen = [0] * len(options)
    if held:
        everyone = reduce(or_, held)
        ranks = _draw_below(_count(held), everyone, chance)
        picked = _of_rank(held, ranks, everyone)
        for place, games in zip(compress(range(len(options)), options), picked, strict=True):
            chosen[place] = games
    return chosen


def _count(options: list[int]) -> Number:
    """How many of the sets hold each game."""
    digits = []
    while any(options):
        is_odd = list(accumulate(options, xor, initial=0))
        digits.append(is_odd[-1])
        options = _merged(list(map(and_, options, is_odd)))
    return digits


def _of_rank(options: list[int], rank: Number, everyone: int) -> list[int]:
    if not rank:
        return options
    kept = list(map(and_, options, accumulate(options, xor, initial=everyone ^ rank[0])))
    pairs = _of_rank(_merged(kept), rank[1:], everyone)
    return list(map(and_, kept, chain.from_iterable(zip(pairs, pairs, strict=True))))


def _merged(options: list[int]) -> list[int]:
    return list(map(or_, options[::2], [*options[1::2], 0]))


def _draw_below(limit: Number, games: int, chance: Random) -> Number:
    # With no more digits than its own limit has, a game's draw succeeds at least half the time.
    has_digit = list(accumulate(reversed(limit), or_))[::-1]
    drawn = [0] * len(limit)
    while games:
        width, is_below, attempt = games.bit_length(), 0, []
        for allowed, limits in zip(has_digit, limit, strict=True):
            digit = chance.getrandbits(width) & allowed
            is_below ^= (is_below ^ limits) & (digit ^ limits)  # The last to differ decides.
            attempt.append(digit)
        is_below &= games
        drawn = [old | new & is_below for old, new in zip(drawn, attempt, strict=True)]
        games ^= is_below
    return drawn


def every(step: int, times: int) -> int:
    """Games 0, `step`, twice `step` and so on. Multiplying a set by this repeats it."""
    return ((1 << step * times) - 1) // ((1 << step) - 1)


def from_boards(boards: Sequence[str], symbols: str) -> list[int]:
    """The games that have each piece on each cell: all the cells for one piece, then the next."""
    text, size = "".join(reversed(boards)), len(boards[0])
    sets = []
    for symbol in symbols:
        digits = text.translate({ord(each): "1" if each == symbol else "0" for each in symbols})
        sets += [int(digits[cell::size], 2) for cell in range(size)]
    return sets


def to_boards(sets: Sequence[int], symbols: str, games: int) -> list[str]:
    """The reverse of `from_boards`."""
    size, lowest_bits = len(sets) // len(symbols), int.from_bytes(b"\1" * games)
    columns = []
    for cell in range(size):
        column = lowest_bits * ord(symbols[0])  # A byte for each game.
        for number, symbol in enumerate(symbols[1:], 1):
            as_text = f"{sets[number * size + cell]:b}".encode()  # Of "0" and "1", "1" is odd.
            column += (int.from_bytes(as_text) & lowest_bits) * (ord(symbol) - ord(symbols[0]))
        columns.append(column.to_bytes(games, "little"))
    text = b"".join(columns).decode()
    return [text[game::games] for game in range(games)]


def members(games: int) -> list[int]:
    return [game for game, digit in enumerate(f"{games:b}"[::-1]) if digit == "1"]
