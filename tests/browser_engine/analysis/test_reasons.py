"""Every claim in a move's explanation is true, according to the plain solver."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from browser_engine import Game, analyse, load_game
from tests import plain_solver
from tests.plain_solver import PLAYERS

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")
MISERE = Game('[endings]\nline = "mark loses"')
SWAP = str.maketrans("OXox", "XOxo")
CELLS = [
    *("top left", "top middle", "top right", "middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
]
LINES = {
    "top row": {0, 1, 2},
    "middle row": {3, 4, 5},
    "bottom row": {6, 7, 8},
    "left column": {0, 3, 6},
    "middle column": {1, 4, 7},
    "right column": {2, 5, 8},
    "falling diagonal": {0, 4, 8},
    "rising diagonal": {2, 4, 6},
}
LINE = rf"the ({'|'.join(LINES)})(?: \(a corrupted line of ([OX])\))?"
SOME_LINES = rf"(?P<lines>{LINE}(?:(?:, | and ){LINE})*)"
REPLY = rf"(?P<verb>taking|corrupting) the (?P<cell>{'|'.join(CELLS)})"


class Referee:
    """Answers questions about one game from the plain solver, with O starting."""

    def __init__(self, game, starts):
        self.rules = plain_solver.Rules(game.toml)
        self.table = {}
        for start in starts(self.rules):
            self.table |= plain_solver.solve(self.rules, start=start)
        self.endings = cache(self._endings)

    def wins(self, board, turn):
        """Each (cell, line, its mark if corrupted) by which this player could win at once."""
        return {
            (changed_cell(board, after), name, mark if corrupted else "")
            for after in self.rules.moves(board, turn)
            if self.rules.ending(after, 1 - turn) == PLAYERS[turn]
            for line, mark, corrupted in self.rules.complete_lines(after)
            for name in LINES
            if LINES[name] == line
        }

    def _endings(self, board, turn):
        """The mark of the deciding line, if corrupted, at the end of each line of best play."""
        result, plies = self.table[board, turn]
        if plies == 0:
            lines = self.rules.complete_lines(board)
            return {lines[0][1] if all(corrupted for _, _, corrupted in lines) else ""}
        best = [
            after
            for after in self.rules.moves(board, turn)
            if self.table[after, 1 - turn] == (result, plies - 1)
        ]
        return set().union(*(self.endings(after, 1 - turn) for after in best))


def changed_cell(board, after):
    return next(cell for cell in range(9) if board[cell] != after[cell])


def claims(referee, board, turn, after, marks):
    """Each pattern that an explanation may use, with a test of whether it is true of this move.

    `marks` turns the reader's marks into the referee's.
    """
    rules, table, wins = referee.rules, referee.table, referee.wins
    me, you = PLAYERS[turn], PLAYERS[1 - turn]
    opponent = marks("OX"[1 - turn])
    result, plies = table[after, 1 - turn]
    cell = changed_cell(board, after)

    def named(match):
        return {(name, marks(mark)) for name, mark in re.findall(LINE, match["lines"])}

    def among(match, threats):
        return named(match) <= {(name, mark) for _, name, mark in threats}

    def replied(match):
        target = CELLS.index(match["cell"])
        assert (after[target] == ".") == (match["verb"] == "taking")
        return next(b for b in rules.moves(after, 1 - turn) if changed_cell(after, b) == target)

    def is_double(threats):
        return len({cell for cell, _, _ in threats}) > 1

    def stops(match):
        return among(match, wins(board, 1 - turn)) and not wins(after, 1 - turn)

    def ends(match, mark, corrupted):
        effect = {me: "wins at once", you: "loses at once", "draw": "draws"}
        line = (LINES[match["line"]], mark, corrupted)
        return line in rules.complete_lines(after) and match["effect"] == effect[result]

    effect = "and (?P<effect>wins at once|loses at once|draws)"
    return {
        rf"completes the (?P<line>[a-z ]+), {effect}": lambda m: ends(m, after[cell], False),
        rf"makes the (?P<line>[a-z ]+) a corrupted line of (?P<mark>[OX]), {effect}": lambda m: (
            ends(m, marks(m["mark"]), True)
        ),
        "fills the board, and draws": lambda m: "." not in after and result == "draw",
        f"leaves {opponent} with no move, and draws": lambda m: (
            rules.ending(after, 1 - turn) == "draw"
        ),
        f"blocks {SOME_LINES}": lambda m: (
            stops(m) and board[cell] == "." and all(cell in LINES[name] for name, _ in named(m))
        ),
        f"stops {opponent}'s win with {SOME_LINES}": stops,
        f"makes a double threat: {SOME_LINES}": lambda m: (
            (result, plies) == (me, 2)
            and is_double(wins(after, turn))
            and len(named(m)) > 1
            and among(m, wins(after, turn))
        ),
        f"threatens to win with {SOME_LINES}": lambda m: among(m, wins(after, turn)),
        f"allows {opponent} to win by {REPLY}, which makes {SOME_LINES}": lambda m: among(
            m, [win for win in wins(after, 1 - turn) if win[0] == changed_cell(after, replied(m))]
        ),
        f"allows {opponent} to make a double threat by {REPLY}": lambda m: (
            table[replied(m), turn] == (you, 2) and is_double(wins(replied(m), 1 - turn))
        ),
        f"allows {opponent} to force a win by {REPLY}": lambda m: (
            result == you and table[replied(m), turn] == (you, plies - 1)
        ),
        "forces a corrupted line of (?P<mark>[OX]) against the best defence": lambda m: (
            result == me and referee.endings(after, 1 - turn) == {marks(m["mark"])}
        ),
        f"leaves {opponent} only moves that lose at once": lambda m: (result, plies) == (me, 1),
        "wins next move, whatever the reply": lambda m: (result, plies) == (me, 2),
        f"leaves {opponent} no way to hold out": lambda m: result == me,
        "gives up the win": lambda m: (table[board, turn][0], result) == (me, "draw"),
        "keeps the draw": lambda m: table[board, turn][0] == result == "draw",
    }


def check_explanations(game, referee, positions):
    """Check every clause of every explanation, and count the clauses by their opening words."""
    seen = Counter()
    for number, (board, turn) in enumerate(positions):
        starts = "OX"[number % 2]

        def marks(text, starts=starts):
            return text.translate(SWAP) if starts == "X" else text

        for move in analyse(marks(board), game, starts=starts).moves:
            reason = move.reason
            rest = reason[0].lower() + reason[1:]
            tests = claims(referee, board, turn, marks(move.board), marks)
            while rest != ".":
                pattern = next((each for each in tests if re.match(each, rest)), None)
                assert pattern, f"Unchecked claim: {reason}"
                match = re.match(pattern, rest)
                assert tests[pattern](match), (marks(board), starts, move.title, reason)
                seen[re.sub(r"\b[OX]\b", "_", match[0])] += 1
                rest = re.sub("^(, but |, | and )", "", rest[match.end() :])
    return "\n".join(seen)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (CLASSIC, ["blocks", "makes a double threat", "allows _ to win by", "gives up the win"]),
        (MISERE, ["loses at once", "only moves that lose at once", "keeps the draw"]),
    ],
    ids=["classic", "misere"],
)
def test_every_explanation_is_true(game, expected):
    referee = Referee(game, lambda rules: [rules.start])
    seen = check_explanations(game, referee, referee.table)
    assert [words for words in expected if words not in seen] == []


def middle_games(rules):
    """Some positions five plies in, from which the rest of the game is small."""
    chooser = random.Random(0)
    for _ in range(6):
        board, turn = rules.start
        for _ in range(5):
            board, turn = chooser.choice(rules.moves(board, turn)), 1 - turn
        yield board, turn


@pytest.mark.slow
def test_corrupted_explanations_are_true():
    referee = Referee(CORRUPTED, middle_games)
    unfinished = [position for position, (_, plies) in referee.table.items() if plies != 0]
    seen = check_explanations(CORRUPTED, referee, random.Random(0).sample(unfinished, 3_000))
    expected = ["forces a corrupted line", "stops _'s win", "by corrupting", "(a corrupted line"]
    assert [words for words in expected if words not in seen] == []


@pytest.mark.parametrize(
    ("game", "board", "cell", "reason"),
    [
        (CLASSIC, "OO.XX....", 3, "Completes the top row, and wins at once."),
        (
            CLASSIC,
            "XX...O...",
            4,
            "Allows X to win by taking the top right, which makes the top row.",
        ),
        (
            CLASSIC,
            "OOX..X..O",
            5,
            "Blocks the falling diagonal and makes a double threat: "
            "the middle row and the rising diagonal.",
        ),
        (
            CORRUPTED,
            "OO...X...",
            3,
            "Blocks the top row and makes a double threat: "
            "the top row (a corrupted line of O) and the right column.",
        ),
        (
            Game("labels = [2, 7, 6, 9, 5, 1, 4, 3, 8]"),
            "2,7/1",
            4,
            "Allows the first player to win by taking 6, which makes 2 + 7 + 6 = 15.",
        ),
    ],
)
def test_wording(game, board, cell, reason):
    assert {move.cell: move.reason for move in analyse(board, game).moves}[cell] == reason
