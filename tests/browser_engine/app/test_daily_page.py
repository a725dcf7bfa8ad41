import json
import re
from datetime import date, timedelta

import pytest

from browser_engine import analyse, load_game
from browser_engine.app.bridge import Bridge
from tests import visitor as visiting
from tests.visitor import GAMES, Visitor, applied, ask


@pytest.fixture(autouse=True)
def small_site(monkeypatch):
    games = [GAMES[id] for id in ("classic", "misere", "4x3", "qubic")]
    monkeypatch.setattr(visiting, "BRIDGE", Bridge(json.dumps({"games": games, "index": ""})))


def moves_of(visitor):
    game = load_game(re.search('data-game="(.*?)"', visitor.html)[1])
    return analyse(visitor.board, game, starts="O").moves


def solve(visitor):
    while visitor.cells:
        visitor.play(moves_of(visitor)[0].cell)
    return visitor


def solved_on(*days):
    saved = None
    for day in days:
        saved = solve(Visitor("daily", "", saved, f"2027-03-{day:02}")).saved
    return saved


def streak_on(day, saved):
    return int(
        re.search(r"streak: (\d+)", Visitor("daily", "", saved, f"2027-03-{day:02}").text)[1]
    )


def test_a_date_has_one_puzzle_for_everyone_and_dates_differ():
    days = [str(date(2027, 3, 1) + timedelta(n)) for n in range(14)]
    boards = [Visitor("daily", today=day).board for day in days]
    assert boards == [Visitor("daily", f"date={day}", solved_on(1), days[-1]).board for day in days]
    assert len(set(boards)) >= 12
    assert max(map(len, boards)) == 12


def test_the_bare_address_stays_bare_until_a_move():
    visitor = Visitor("daily")
    assert visitor.query == ""
    assert solve(visitor).parameters.keys() == {"date", "moves"}


def test_the_streak_grows_lasts_a_day_and_then_ends():
    saved = solved_on(1, 3, 4, 5)
    assert [streak_on(day, saved) for day in (5, 6, 7)] == [3, 3, 0]


def test_the_result_counts_wrong_moves_and_hints_across_a_reload():
    visitor = Visitor("daily")
    visitor.play(moves_of(visitor)[-1].cell).press("hint").go(visitor.query).go("")
    shared = re.search('data-copy="(.*?)" data-copy-link="(.*?)"', solve(visitor).html)
    assert shared[1].endswith("Solved with 1 wrong move and a hint. Streak: 1 day.")
    assert shared[2] == "?date=2027-03-01"
    assert "1 wrong move and a hint" in solve(visitor.go("")).text


def test_a_link_to_a_solution_and_an_old_puzzle_add_nothing():
    assert Visitor("daily", solve(Visitor("daily")).query).saved is None
    old = solve(Visitor("daily", "date=2027-02-28"))
    assert old.saved is None
    assert "an earlier day's puzzle" in old.text


def test_a_puzzle_that_was_begun_before_midnight_counts():
    visitor = Visitor("daily").press("hint")
    visitor.today = "2027-03-02"
    assert streak_on(2, solve(visitor).saved) == 1


@pytest.mark.parametrize(
    ("day", "reason"), [("2027-03-03", "not out yet"), ("2027-02-30", "must be a date")]
)
def test_a_bad_date_is_refused(day, reason):
    visitor = Visitor("daily", f"date={day}")
    assert visitor.refused
    assert reason in visitor.text


def test_two_devices_make_one_streak_and_damage_is_passed_over():
    here = json.dumps({"daily": {"2027-03-01": "open 1 0", "x": "solved 0 0", "2027-03-03": 5}})
    reply = ask({"page": "restore", "query": "", "file": solved_on(1, 2), "saved": here})
    assert streak_on(3, applied(reply["saved"], here)) == 2
