"""Whole reasons, as a reader meets them. `test_facts.py` and `test_wording.py` test their parts."""

import random
import re

import pytest

from browser_engine import Analysis, analyse, game_ids, load_game, solve
from browser_engine.solving import REPEATABLE_EFFORT
from browser_engine.text import names_of

CORRUPTED = load_game("corrupted")


def random_games(game, count):
    """The analyses of the positions in some random games."""
    chance, solution = random.Random(0), solve(game).with_effort(REPEATABLE_EFFORT)
    for _ in range(count):
        position = game.start
        for _ in range(30):
            if not (moves := game.moves(position)):
                break
            yield Analysis.of(position, game, solution)
            position = game.play(position, chance.choice(moves))


@pytest.mark.slow
@pytest.mark.parametrize("id", game_ids())
def test_reasons_name_the_board_and_tell_values_apart(id):
    game = load_game(id)
    places = [*names_of(game).cells, *names_of(game).lines.values(), *game.topology.part_names]
    names = "|".join(rf"\b{re.escape(place)}\b" for place in places)
    vague = total = 0
    for analysis in random_games(game, 40 if solve(game).positions else 1):
        values = {}
        for move in analysis.moves:
            reason = move.reason
            assert values.setdefault(reason, move.value) == move.value, (analysis, reason)
            vague, total = vague + (not re.search(names, reason, re.IGNORECASE)), total + 1
    assert vague <= 0.02 * total, (vague, total)


def test_reasons_follow_the_readers_marks():
    swap = {"O": "X", "X": "O"}
    as_o = analyse("XO..O..X.", CORRUPTED, starts="O").moves
    as_x = analyse("OX..X..O.", CORRUPTED, starts="X").moves
    swapped = [re.sub(r"\b[OX]\b", lambda mark: swap[mark[0]], move.reason) for move in as_o]
    assert [move.reason for move in as_x] == swapped


@pytest.mark.parametrize(
    ("id", "board", "code", "reason"),
    [
        ("classic", "OO.XX....", "3", "Completes the top row, and wins at once."),
        ("classic", "OO...X.X.", "5", "Misses the chance to complete the top row, but still wins."),
        ("classic", "OO.XX....", "9", "Misses the chance to complete the top row. Allows X to"),
        ("classic", "OO.XX..OX", "6", "Blocks the middle row, but misses the chance to complete"),
        ("classic", ".........", "1", "Sets a trap: X draws only by taking the centre."),
        (
            "classic",
            "OOX..X..O",
            "5",
            "Blocks the falling diagonal, and makes a double threat on the middle row and the "
            "rising diagonal.",
        ),
        (
            "corrupted",
            "OO...X...",
            "3",
            "Blocks the top row, and makes a double threat to complete the right column and to "
            "poison the top row.",
        ),
        ("corrupted", "XO..O..X.", "2c", "Makes a turncoat in the middle column. X holds out"),
        ("corrupted", "X...O...O", "1c", "Poisons the falling diagonal, and wins at once."),
        ("corrupted", "XO..x....", "2c", "Makes a locked pair in the middle column. X holds out"),
        ("misere", "X...O....", "9", "Mirrors the top left. Only this draws:"),
        ("misere", "OXOOX.X..", "8", "Spoils the middle column"),
        ("misere-wild", "O.X.OOOXX", "4x", "Spoils the middle row and the left column."),
        ("4x3", "OX..O.......", "9", "Blocks the line 1–5–9"),
        (
            "pick15",
            "2,7/1",
            "4",
            "Allows the first player to win by taking 6, which completes 2 + 7 + 6 = 15.",
        ),
    ],
)
def test_what_is_chosen_to_be_said(id, board, code, reason):
    moves = analyse(board, load_game(id)).moves
    assert {each.move.code: each.reason for each in moves}[code].startswith(reason)
