"""The proof of a win answers every defence, and says nothing that the plain solver denies."""

import random
import re
from html import unescape

import pytest

from browser_engine import Game, load_game, solve
from browser_engine.analysis import branches
from browser_engine.analysis.reasons import winning_ply
from browser_engine.analysis.tactics import finish_by
from browser_engine.analysis.wording import loss_in_words, win_in_words
from browser_engine.text import names_of
from browser_engine.view import encode
from tests.fact_checker import FactChecker
from tests.positions import plain, position_of
from tests.visitor import Visitor


def defences(visitor):
    """The address behind each cell of the board."""
    found = re.findall(r'data-cell="(\d+)" href="\?(.*?)"', visitor.html)
    return [(int(cell), unescape(query)) for cell, query in found]


@pytest.mark.slow
@pytest.mark.parametrize("id", ["classic", "misere", "wild", "tapatan", "corrupted"])
def test_the_branches_answer_each_defence_once_and_rightly(id):
    game = load_game(id)
    starts = (lambda rules: [("XO..O..X.", 0)]) if id == "corrupted" else None
    checker, names = FactChecker(game.toml, starts), names_of(game)
    lost = [
        each
        for each, (_, plies) in checker.table.items()
        if plies and checker.winner(each) != each[1]
    ]
    for board, turn in random.Random(0).sample(lost, min(150, len(lost))):
        position, answered = position_of(board, turn), []
        found = branches(names, solve(game), position)
        for branch in found:
            answer, words, value, _ = branch.refutation
            for defence, reply in (dict.fromkeys(branch.defences, answer) | branch.alike).items():
                after = Game.play(position, defence)
                answered.append(plain(after))
                if reply:
                    assert plain(Game.play(after, reply)) in checker.best(plain(after))
                else:
                    assert checker.is_over(plain(after))
            for defence in branch.defences:
                if answer:
                    after = Game.play(position, defence)
                    ply = winning_ply(solve(game), after, answer, value.plies - 1)
                    checker.check_ply(ply)
                    assert words == win_in_words(names, ply)
                else:
                    finish = finish_by(game, position, defence)
                    assert checker.loses_at_once((board, turn), finish)
                    assert words == loss_in_words(names, position.turn, finish)
        assert sorted(answered) == sorted(checker.moves((board, turn)))
        lengths = [branch.refutation.value.plies for branch in found]
        assert lengths == sorted(lengths, reverse=True)


def test_a_quiet_winning_move_is_given_its_plan():
    assert "taking the centre, which leads in 2 moves to a" in Visitor("why", "game=notakto").said


def test_defences_that_fail_alike_share_a_branch():
    page = Visitor("why", "game=classic&board=OO...X...")
    assert "Why X wins" in page.text
    assert "X wins by taking the top right, which blocks the top row" in page.said
    assert "O has 5 defences, and each fails" in page.text
    assert page.text.count("X wins by taking the bottom right, which completes the right") == 1
    assert page.text.index("makes a double threat") < page.text.index("which completes the right")


def test_a_mirror_image_of_a_defence_is_not_told_again():
    page = Visitor("why", "game=corrupted")
    assert "X has 9 defences" in page.text
    assert len(defences(page)) == 9
    assert page.text.count("O wins by") == 1 + 3
    assert re.search(r"turned or mirrored: [\w ]+, [\w ]+ Loses in", page.text)


@pytest.mark.parametrize(
    ("query", "winner"),
    [
        ("game=corrupted", "first"),
        ("game=corrupted&board=....X....&starts=X", "first"),
        ("game=notakto", "first"),
        ("game=free-flip", "second"),
        ("game=achi", "first"),
        ("game=cube", "first"),
        ("game=qubic&board=" + "O..O........O...".ljust(56, ".") + "X....XX.", "first"),
        (encode({"rules": "rows = 2\ncolumns = 2\nin_a_row = 2"}), "first"),
    ],
    ids=range(8),
)
@pytest.mark.slow
def test_every_walk_ends_in_the_win(query, winner):
    chance = random.Random(0)
    for _ in range(3):
        page, earlier = Visitor("why", query), []
        while choices := defences(page):
            earlier.append(page.query)
            assert Visitor("why", page.query).html == page.html
            page.go(chance.choice(choices)[1])
        assert f'data-result="{winner}" data-plies="0"' in page.html
        assert "This line of the proof ends here" in page.text
        up = unescape(re.search(r'id="up"[^>]* href="\?(.*?)"', page.html)[1])
        assert up == earlier[-1]


def test_a_draw_has_no_proof_and_a_bad_move_is_named():
    assert "There is no win to prove A draw with best play." in Visitor("why", "game=classic").text
    refused = Visitor("why", "game=corrupted&moves=5.5")
    assert refused.refused
    assert "Move 2" in refused.text


def test_only_a_won_position_offers_its_proof():
    assert '../why/?game=classic&amp;board=OO...X..."' in Visitor("lookup", "board=OO...X...").html
    assert "why/" not in Visitor("lookup", "board=O...X....").html
    assert "why/" not in Visitor("lookup", "board=OOOXX....").html


@pytest.mark.slow
def test_qubic_is_walked_by_its_toughest_defences_from_the_empty_board_to_a_line():
    page, kinds = Visitor("why", "game=qubic"), []
    while "This line of the proof ends here" not in page.text:
        assert 'data-result="first"' in page.html
        assert "found no answer" not in page.text
        toughest = page.html.partition("each fails</h2>")[2].partition("</li>")[0]
        kinds.append(("The stored proof" in toughest, "The rest of the win" in page.text))
        page.go(unescape(re.search(r'href="\?(.*?)"', toughest)[1]))
    assert kinds[:3] == [(True, False)] * 3
    assert (False, True) in kinds
