"""The drill, played by a reader who knows the strategy, or nearly."""

import json
import re
from dataclasses import replace
from functools import cache
from urllib.parse import urlencode

import pytest

from browser_engine import Game, load_game, solve
from browser_engine.app.drill import defence, syllabus
from browser_engine.app.drill.syllabus import Syllabus
from browser_engine.app.strategies import source
from browser_engine.model import Player
from browser_engine.play import History
from browser_engine.strategy import Diagram, Source, find_strategy, meetings, stated_strategy
from browser_engine.strategy.rules import read_rule
from tests.built_strategies import CLASSIC, FIRST, SECOND, built_with
from tests.visitor import Visitor, applied, ask

pytestmark = pytest.mark.usefixtures("classic_built")


@pytest.fixture
def classic_built(monkeypatch):
    built_with(monkeypatch, FIRST, SECOND)


@cache
def found(game_id, side):
    return find_strategy(load_game(game_id), Player(side))


def history_of(visitor, game):
    return History.read(game, game.start, visitor.parameters.get("moves", ""))


def make(visitor, move):
    """Plays by the page's own controls, choosing the piece first where there is a choice."""
    if move.source is not None:
        visitor.play(move.source + 1)
    wanted = rf'id="cell-{move.cell + 1}"[^>]*(=|\.){re.escape(move.code)}&'
    for tool in re.findall(r'id="(tool-\d)"', visitor.html):
        if not re.search(wanted, visitor.html):
            visitor.press(tool)
    return visitor.play(move.cell + 1)


def play_round(visitor, strategy):
    while visitor.cells:
        history = history_of(visitor, strategy.game)
        make(visitor, strategy.advice(history.position).moves[0])
    return history_of(visitor, strategy.game)


def mastery(visitor):
    return tuple(map(int, re.search(r"Mastered (\d+) of (\d+)", visitor.text).groups()))


def master(visitor, strategy):
    """Every round must teach something, though this reader never varies a free choice."""
    rounds = []
    while (before := mastery(visitor))[0] < before[1]:
        rounds.append(play_round(visitor, strategy))
        assert mastery(visitor)[0] > before[0]
        visitor.press("next")
    return rounds


def drill(query="game=classic&side=second", saved=None):
    return Visitor("drill", query, saved)


@pytest.mark.parametrize("strategy", [FIRST, SECOND])
def test_the_syllabus_is_every_position_where_a_rule_can_be_missed(strategy):
    expected = {
        CLASSIC.canonical(position).board
        for position, _, advice in meetings(strategy)
        if advice.source is not Source.WIN and len(advice.moves) < len(CLASSIC.moves(position))
    }
    whole = Syllabus(strategy, solve(CLASSIC))
    assert (set(whole.ways), whole.is_sample) == (expected, False)


def test_following_the_rules_masters_everything_and_never_loses():
    visitor = drill()
    rounds = master(visitor, SECOND)
    assert all(CLASSIC.outcome(each.position).result.winner != "first" for each in rounds)
    assert "You have mastered them all" in visitor.text
    assert CLASSIC.outcome(play_round(visitor, SECOND).position)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "side"),
    [("tapatan", "first"), ("wild", "first"), ("pick15", "first"), ("notakto-2", "second")],
)
def test_every_kind_of_game_can_be_mastered(game, side, monkeypatch):
    built_with(monkeypatch, strategy := found(game, side))
    assert master(drill(f"game={game}&side={side}"), strategy)


@pytest.mark.slow
def test_a_draw_that_could_go_on_for_ever_ends_without_shuffling(monkeypatch):
    built_with(monkeypatch, strategy := found("nine-holes", "second"))
    visitor, game = drill("game=nine-holes&side=second"), strategy.game
    for _ in range(8):
        given, history = int(visitor.parameters["from"]), play_round(visitor, strategy)
        own = [game.canonical(each) for each in history.positions if each.turn == "second"]
        assert len(set(own)) == len(own)
        assert len(history.moves) <= given + defence.LONGEST_ROUND + 1
        assert "You held the draw" in visitor.text
        assert drill(visitor.query, visitor.saved).html == visitor.html
        visitor.press("next")


def test_a_missed_rule_is_named_and_tried_again_and_comes_back():
    visitor = drill("game=classic&side=second&moves=1").play(2)
    assert (visitor.board, mastery(visitor)[0]) == ("O........", 0)
    for words in ("You missed rule 2", SECOND.sentences[1], "give up the draw. It allows O"):
        assert words in visitor.text
        assert words in visitor.said
    assert drill(visitor.query, visitor.saved).html == visitor.html
    visitor.play(5)
    assert (visitor.said.startswith("Your move. Right."), mastery(visitor)[0]) == (True, 0)
    visitor.press("next")
    assert visitor.board in CLASSIC.images("O........")
    assert mastery(visitor.play(5))[0] == 1
    assert "got wrong" not in visitor.text


def test_the_end_of_a_round_is_brought_into_view():
    visitor = drill("game=classic&side=second&moves=1.5.2.3.4")
    assert visitor.in_view == ""
    assert "You win" in visitor.play(7).text
    assert re.search(f'id="{visitor.in_view}"[^>]*>\\s*<h1', visitor.html)


def test_a_move_that_breaks_a_rule_but_keeps_the_result_is_not_called_a_loss():
    visitor = drill("game=classic&side=first").play(1)
    assert "You missed rule 1" in visitor.text
    assert "would keep the draw too" in visitor.text


def test_the_standing_rules_are_named_and_a_missed_win_comes_back():
    assert "Never allow a win at once" in drill("game=classic&side=second&moves=1.5.2").play(9).said
    visitor = drill("game=classic&side=second&moves=1.5.2.3.4").play(9)
    assert "“Win at once if you can.”" in visitor.said
    visitor.press("next")
    play_round(visitor, SECOND)
    assert "You win" in visitor.text
    assert "got wrong" not in visitor.text


def test_a_hint_marks_every_move_of_the_rule_and_does_not_count():
    visitor = drill("game=classic&side=second&moves=5").press("rule")
    assert (visitor.html.count("hinted"), SECOND.sentences[2] in visitor.said) == (4, True)
    assert mastery(visitor.play(1))[0] == 0
    make(visitor, SECOND.advice(history_of(visitor, CLASSIC).position).moves[0])
    assert mastery(visitor)[0] == 1


@pytest.mark.parametrize(
    ("game", "rule", "meaning"),
    [
        ("classic", "centre", ""),
        ("pick15", "cell-5", ""),
        ("corrupted", "place, centre", ""),
        ("wild", "centre", ""),
        ("wild", "place-x, centre", ""),
        ("classic", "most-open-lines", "taking the centre"),
        ("pick15", "even", "taking 2, 4, 6 or 8"),
        ("pick15", "not cell-5", "taking 1, 2, 3 or one of 5 others"),
        ("shisima", "centre, from-cell-2", "sliding from point 2 to point 9"),
        (
            "shisima",
            "not centre",
            "sliding from point 3 to point 4 or sliding from point 1 to point 8",
        ),
    ],
)
def test_a_hint_spells_out_its_moves_unless_the_rule_names_them(game, rule, meaning, monkeypatch):
    rules = (read_rule(load_game(game), Player.FIRST, rule),)
    strategy = replace(FIRST, game=load_game(game), rules=rules, proven_moves=1)
    built_with(monkeypatch, strategy)
    said = drill(f"game={game}&side=first&hint=1").said
    hint = f"Rule 1 fits: “{strategy.sentences[0]}”"
    assert said.endswith(f"{hint} That means {meaning}." if meaning else hint)


def test_a_diagram_is_shown_and_named_in_the_readers_marks(monkeypatch):
    corner = History.read(CLASSIC, CLASSIC.start, "1.5")
    built_with(
        monkeypatch, replace(SECOND, diagrams=(Diagram(corner.positions[1], corner.moves[1]),))
    )
    visitor = drill("game=classic&side=second&starts=X&moves=3").play(2)
    assert "You missed diagram 1" in visitor.said
    assert 'aria-label="1. Centre: X........"' in visitor.html


def test_opening_a_link_changes_nothing():
    assert drill("game=classic&side=second&moves=1.5").saved is None
    assert drill("game=classic&side=second&moves=1.2").saved is None


@pytest.mark.parametrize("bad", ["side=third", "moves=1.1", "moves=5&from=2", "starts=Z", "hint=2"])
def test_a_bad_address_is_refused(bad):
    assert drill(f"game=classic&{bad}").refused


def test_only_a_game_that_could_go_on_for_ever_is_stopped_early():
    assert drill("game=classic&side=second&moves=1.5&stop=1").cells


def test_x_may_start_and_shares_the_progress():
    visitor = drill("game=classic&side=second&starts=X&moves=1")
    assert (visitor.board, "You are O" in visitor.text) == ("X........", True)
    assert visitor.play(5).press("next").parameters["starts"] == "X"
    assert mastery(drill(saved=visitor.saved))[0] == 1
    assert not drill("game=classic&starts=X&side=first&was=wild").refused


def test_two_tabs_and_a_restored_file_add_up():
    tabs = [f"game=classic&side=second&moves={moves}&by=move" for moves in ("1.5", "5.1")]
    first, second = (ask({"page": "drill", "query": query})["saved"] for query in tabs)
    assert mastery(drill(saved=applied(second, applied(first, None))))[0] == 2
    here, file = applied(first, None), applied(second, None)
    reply = ask({"page": "restore", "query": "", "saved": here, "file": file})
    assert mastery(drill(saved=applied(reply["saved"], here)))[0] == 2


def test_a_new_strategy_undoes_only_what_it_changes(monkeypatch):
    visitor = drill("game=classic&side=first")
    master(visitor, FIRST)
    built_with(monkeypatch, stated_strategy(CLASSIC, Player.FIRST, ["centre", "corner", "threat"]))
    assert mastery(drill("game=classic&side=first", visitor.saved))[0] == mastery(visitor)[0]
    rules = ["centre", "threat, corner", "corner"]
    built_with(monkeypatch, stated_strategy(CLASSIC, Player.FIRST, rules))
    mastered, total = mastery(drill("game=classic&side=first", visitor.saved))
    assert 0 < mastered < total


@pytest.mark.parametrize(
    "damaged",
    [7, {"classic": []}, {"classic": {"second O": "wrong 1.1", "second X": "wrong 1", "x": 1}}],
)
def test_damaged_progress_is_read_as_none(damaged):
    visitor = drill("game=classic&side=second&moves=1", json.dumps({"format": 1, "drill": damaged}))
    assert "got wrong" not in visitor.text
    assert mastery(visitor.play(5))[0] == 1


def test_a_large_strategy_has_a_sample_that_can_be_mastered(monkeypatch):
    monkeypatch.setattr(syllabus, "WIDTH", 2)
    built_with(monkeypatch, replace(SECOND, positions=60_000))
    visitor = drill()
    assert ("are a sample" in visitor.text, mastery(visitor)[1] <= 8) == (True, True)
    assert master(visitor, SECOND)


def test_incomplete_rules_are_drilled_only_as_far_as_they_are_proven(monkeypatch):
    built_with(monkeypatch, replace(SECOND, positions=0, proven_moves=2))
    visitor = drill()
    assert "for your first 2 moves" in visitor.text
    assert len(play_round(visitor, SECOND).moves) == 4
    assert "The rules end here" in visitor.text
    built_with(monkeypatch, replace(SECOND, positions=0, proven_moves=0))
    assert "No rules were found for X" in drill().said


def test_a_lost_side_and_a_searched_game_are_told_plainly():
    lost = drill("game=notakto&side=second")
    assert "No rules can save the second player" in lost.said
    assert "side=first" in re.search('id="next".*?data-go="(.*?)"', lost.html)[1]
    assert "too many positions to solve in full" in drill("game=tesseract").said


def test_a_lab_game_is_searched_once_and_its_rules_are_proven_again(monkeypatch):
    toml = 'name = "<b>Mine"\nrows = 3\ncolumns = 3\n'
    query = urlencode({"rules": toml, "side": "second"})
    saved = drill(query).saved
    strategy = source._known[next(reversed(source._known))]
    built_with(monkeypatch)
    searches = []
    monkeypatch.setattr(source, "find_strategy", lambda *given: searches.append(given) or strategy)
    visitor = drill(query, saved)
    assert (searches, "<b>Mine" in visitor.html) == ([], False)
    assert Game(toml).outcome(play_round(visitor, strategy).position)
    for damage in ({"terms": ["corner"]}, {"terms": [1]}, {"diagrams": [{"board": "?"}]}):
        data = json.loads(saved)
        next(iter(data["strategies"].values())).update(damage)
        built_with(monkeypatch)
        searches.clear()
        assert (drill(query, json.dumps(data)).refused, len(searches)) == (False, 1)
