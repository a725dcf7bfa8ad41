"""The words for each kind of fact. The facts are made up: `test_facts.py` checks real ones."""

from typing import get_args

import pytest

from browser_engine import load_game
from browser_engine.analysis import facts
from browser_engine.analysis.facts import Ply, Reason, Touch
from browser_engine.analysis.tactics import Finish, finish_by
from browser_engine.analysis.wording import (
    effects_in_words,
    loss_in_words,
    reason_in_words,
    win_in_words,
)
from browser_engine.model import Cause, Mark, Outcome, Payoff, Player
from browser_engine.text import names_of
from tests.positions import position_of


def move_of(id, code, turn=Player.FIRST):
    return next(move for move in load_game(id).all_moves[turn] if move.code == code)


def finish(id, board, code):
    game, position = load_game(id), position_of(board, 0)
    return finish_by(game, position, next(m for m in game.moves(position) if m.code == code))


GAME = load_game("corrupted")
NAMES = names_of(GAME)
TOP, LEFT, FALLING = (0, 1, 2), (0, 3, 6), (0, 4, 8)
CORNER, EDGE, CENTRE = (move_of("corrupted", code) for code in "125")
MANY = [CORNER, EDGE, CENTRE]
ROW, COLUMN = finish("corrupted", "OO.XX....", "3"), finish("corrupted", "OX.OX....", "7")
POISON = finish("corrupted", "OXX.O....", "1c")
FULL = finish("classic", "OXOOXXXO.", "9")
NO_MOVE = next(ending for ending in GAME.endings if ending.cause is Cause.NO_MOVE)
STUCK = Finish(EDGE, Outcome(Player.FIRST.win, NO_MOVE), None, is_poison=False)
O_PLAYS, X_PLAYS = Ply(GAME.start, CENTRE), Ply(GAME.start.passed, CENTRE)
BLOCK = facts.Blocks([TOP])

EFFECTS = [
    (ROW, "Completes the top row."),
    (POISON, "Poisons the top row."),
    (POISON._replace(is_poison=False), "Makes the top row a corrupted line of X."),
    (
        ROW._replace(outcome=ROW.outcome._replace(line=None)),
        "Kills the last board with the top row.",
    ),
    (FULL, "Fills the board."),
    (STUCK, "Leaves X with no move."),
    (facts.Blocks([TOP, LEFT, TOP]), "Blocks the top row and the left column."),
    (facts.Stops([POISON]), "Stops X's threat to poison the top row."),
    (facts.Threatens([ROW]), "Threatens the top row."),
    (facts.Threatens([FULL]), "Threatens to fill the board by taking the bottom right."),
    (facts.Threatens([STUCK]), "Threatens to leave no move by taking the top middle."),
    (facts.Decides([], True), "Makes a squeeze."),
    (facts.Decides([ROW], False), "Keeps a winning threat on the top row."),
    (
        facts.Decides([ROW, COLUMN], True),
        "Makes a double threat on the top row and the left column.",
    ),
    (
        facts.Decides([POISON, COLUMN], True),
        "Makes a double threat to complete the left column and to poison the top row.",
    ),
    (facts.LeadsTo(1, EDGE, [ROW]), "Sets up a winning threat on the top row."),
    (facts.LeadsTo(3, EDGE, []), "Leads in 3 moves to a squeeze by taking the top middle."),
    (facts.Turncoat(LEFT), "Makes a turncoat in the left column."),
    (facts.LockedPair([LEFT]), "Makes a locked pair in the left column."),
    (facts.Swaps(4), "Takes over X's opening, the centre."),
    (facts.Mirrors(8), "Mirrors the bottom right."),
]
TOUCHES = {
    Touch.STARTS: "Starts the top row.",
    Touch.ADDS_TO: "Adds to the top row.",
    Touch.HINDERS: "Gets in X's way in the top row.",
    Touch.SPOILS: "Spoils the top row.",
    Touch.OBSTRUCTS: "Obstructs the top row for now.",
    Touch.ONLY_SPOILT: "Touches only spoilt lines: the top row.",
    Touch.ONLY_OBSTRUCTED: "Touches only lines that are obstructed for now: the top row.",
    Touch.MOVES_ALONG: "Moves along the top row.",
    Touch.NO_LINE: "Touches no line.",
}
EFFECTS += [(facts.Touches(how, [TOP], Mark.CROSS), TOUCHES[how]) for how in Touch]

IN_OTHER_GAMES = [
    ("gobblers", facts.Covers("m"), "Covers a medium X."),
    ("gobblers", facts.Uncovers("S"), "Uncovers a small O."),
    ("gobblers", finish("gobblers", "Fss......", "1-9"), "Uncovers the top row."),
    ("numerical", facts.Sums([TOP]), "Leaves one gap in the top row."),
    ("numerical", facts.Sums([TOP], 2), "Leaves 2 gaps in the top row."),
    ("numerical", facts.Sums([TOP], 0), "Fills the top row."),
    ("numerical", finish("numerical", "24.....1.", "3n9"), "Makes the top row add up to 15."),
    ("ultimate", facts.TakesBoard(4, Mark.NOUGHT), "Wins the centre board for O."),
    ("ultimate", facts.Sends(0), "Sends X to the top left board."),
    ("ultimate", facts.Sends(None), "Lets X play in any open board."),
]

# In these, {} stands for the words of the move's effects.
OUTLOOKS = [
    (ROW, "{}. Completes the top row, and wins at once."),
    (facts.Allows(X_PLAYS), "{}, but allows X to win by taking the centre."),
    (facts.Allows(None), "{}, but allows X to win."),
    (
        facts.BestDefence(EDGE, O_PLAYS, is_longest=True),
        "{}. X holds out longest by taking the top middle, but O wins by taking the centre.",
    ),
    (
        facts.BestDefence(EDGE, O_PLAYS, is_longest=False),
        "{}. If X replies by taking the top middle, O wins by taking the centre.",
    ),
    (
        facts.NoSafeMove(EDGE, True, STUCK),
        "{}: X's only move is taking the top middle, which leaves O with no move.",
    ),
    (
        facts.NoSafeMove(EDGE, False, O_PLAYS),
        "{}: X has no safe move. Taking the top middle, for one, lets O win by taking the centre.",
    ),
    (
        facts.FutileStop(ROW, EDGE, O_PLAYS),
        "{}. If X stops it by taking the top middle, O wins by taking the centre.",
    ),
    (facts.Unstoppable(ROW), "{}: X has no safe way to stop it."),
    (
        facts.GivesUpWin(CENTRE, [CORNER, EDGE], others_lose=True),
        "{}, but lets X escape by taking the top left or taking the top middle.",
    ),
    (
        facts.GivesUpWin(EDGE, MANY, others_lose=True),
        "{}, but gives up the win that taking the top middle would force: X can draw by taking "
        "the top middle.",
    ),
    (
        facts.GivesUpWin(CENTRE, [], others_lose=False),
        "{}, but gives up the win that taking the centre would force.",
    ),
    (
        facts.OnlyDraw(others=7, reply=CENTRE, punished=7),
        "{}. Only this draws: any other move would let X win by taking the centre.",
    ),
    (
        facts.OnlyDraw(others=7, reply=CENTRE, punished=4),
        "{}. Only this draws: 4 of the 7 others would let X win by taking the centre.",
    ),
    (
        facts.OnlySafeMove(STUCK),
        "{}. Only this is safe: taking the top middle leaves X with no move, and loses.",
    ),
    (
        facts.LimitsChoice(STUCK),
        "{}. Limits X's choice: taking the top middle leaves O with no move, and loses.",
    ),
    (facts.Trap([CENTRE], EDGE, CORNER), "{}. Sets a trap: X draws only by taking the centre."),
    (
        facts.Trap(MANY, EDGE, CORNER),
        "{}. Sets a trap: if X replies by taking the top middle, O wins by taking the top left.",
    ),
    (
        facts.NoTrap(EDGE, [CENTRE], CORNER),
        "{}. Sets no trap. If X replies by taking the top middle, O draws only by "
        "taking the centre.",
    ),
    (
        facts.NoTrap(EDGE, MANY, CORNER),
        "{}. Sets no trap. If X replies by taking the top middle, O must avoid "
        "taking the top left.",
    ),
    (facts.BeyondSearch(is_won=True), "{}. It wins against any defence."),
    (facts.BeyondSearch(is_won=False), "{}. Nothing is proven."),
]


def said(*effects, names=NAMES):
    return effects_in_words(names, O_PLAYS._replace(effects=effects))


def test_every_kind_of_fact_has_an_example():
    assert {type(row[-2]) for row in EFFECTS + IN_OTHER_GAMES} == set(get_args(facts.Effect))
    assert {type(outlook) for outlook, _ in OUTLOOKS} == set(get_args(facts.Outlook))


@pytest.mark.parametrize(("effect", "words"), EFFECTS)
def test_effects(effect, words):
    assert said(effect) == words


@pytest.mark.parametrize(("id", "effect", "words"), IN_OTHER_GAMES)
def test_effects_in_other_games(id, effect, words):
    assert said(effect, names=names_of(load_game(id))) == words


@pytest.mark.parametrize(("outlook", "words"), OUTLOOKS)
def test_outlooks(outlook, words):
    reason = Reason(O_PLAYS._replace(effects=[BLOCK]), Payoff.WIN, outlook)
    assert reason_in_words(NAMES, reason) == words.format(said(BLOCK).rstrip("."))


@pytest.mark.parametrize(
    ("payoff", "words"),
    [
        (Payoff.WIN, "Completes the top row, and wins at once."),
        (Payoff.DRAW, "Completes the top row, and draws."),
        (Payoff.LOSS, "Completes the top row, and loses at once."),
    ],
)
def test_a_move_that_ends_the_game(payoff, words):
    assert reason_in_words(NAMES, Reason(O_PLAYS, payoff, ROW)) == words


@pytest.mark.parametrize(
    ("payoff", "words"),
    [
        (Payoff.WIN, "Misses the chance to complete the top row, but still wins. {}."),
        (Payoff.DRAW, "{}, but misses the chance to complete the top row."),
        (Payoff.LOSS, "Misses the chance to complete the top row. {}."),
    ],
)
def test_a_missed_win(payoff, words):
    reason = Reason(O_PLAYS._replace(effects=[BLOCK]), payoff, None, missed=[ROW])
    assert reason_in_words(NAMES, reason) == words.format(said(BLOCK).rstrip("."))


def test_several_effects_make_one_sentence():
    mirrors = [facts.Mirrors(cell) for cell in (0, 1, 2)]
    assert said(*mirrors) == (
        "Mirrors the top left, mirrors the top middle, and mirrors the top right."
    )
    assert said() == ""


def test_a_quiet_move_names_two_lines_at_most():
    starts = facts.Touches(Touch.STARTS, [TOP, LEFT, FALLING])
    assert said(starts) == "Starts the top row, the left column and 1 more."


def test_the_moves_of_a_proof():
    assert win_in_words(NAMES, X_PLAYS) == "X wins by taking the centre."
    assert win_in_words(NAMES, X_PLAYS._replace(effects=[STUCK])) == (
        "X wins by taking the centre, which leaves O with no move."
    )
    assert loss_in_words(NAMES, Player.FIRST, FULL) == "That fills the board, and loses at once."


def test_a_game_of_labels_has_no_board_to_fill():
    assert said(FULL, names=names_of(load_game("pick15"))) == "Takes the last one."


def test_the_names_of_cells_and_lines():
    assert NAMES.cells == [
        *("the top left", "the top middle", "the top right"),
        *("the middle left", "the centre", "the middle right"),
        *("the bottom left", "the bottom middle", "the bottom right"),
    ]
    assert NAMES.lines == {
        (0, 1, 2): "the top row",
        (3, 4, 5): "the middle row",
        (6, 7, 8): "the bottom row",
        (0, 3, 6): "the left column",
        (1, 4, 7): "the middle column",
        (2, 5, 8): "the right column",
        (0, 4, 8): "the falling diagonal",
        (2, 4, 6): "the rising diagonal",
    }
    assert names_of(load_game("4x3")).lines[0, 4, 8] == "the line 1–5–9"


@pytest.mark.parametrize(
    ("id", "code", "words"),
    [
        ("4x3", "7", "taking cell 7"),
        ("corrupted", "5c", "corrupting the centre"),
        ("wild", "1x", "placing X in the top left"),
        ("block", "1b", "placing a block in the top left"),
        ("connect-three", "2", "dropping into cell 2"),
        ("tapatan", "1-5", "sliding from the top left to the centre"),
    ],
)
def test_the_names_of_moves(id, code, words):
    assert names_of(load_game(id)).move(move_of(id, code)) == words
