"""Rules that an author states are proven, or refused with a game that really beats them."""

import random
import re

import pytest

from browser_engine import Game, load_game
from browser_engine.errors import StrategyError
from browser_engine.model import PLAYERS, Payoff, Player, State
from browser_engine.strategy import Diagram, Strategy, failures_without_each_rule, stated_strategy
from browser_engine.strategy.rules import objection, read_rule, write_rule
from browser_engine.strategy.vocabulary import vocabulary_of
from browser_engine.text import names_of
from tests import plain_solver
from tests.browser_engine.strategy.games import sight_of
from tests.browser_engine.strategy.proofs import (
    assert_proven,
    payoff,
    plain_player,
    play_out,
    worst_result,
)

CLASSIC = load_game("classic")
NEVER_LOSES = ["centre", "corner, not allows-decider", "edge"]


def diagram(board, code, side=Player.SECOND):
    position = State(board, side)
    return Diagram(position, next(m for m in CLASSIC.open_moves(position) if m.code == code))


def replay(strategy, codes):
    """The positions of a game, each checked to be one that the plain player could reach."""
    game, player = strategy.game, plain_player(strategy)
    positions = [game.start]
    for code in codes:
        board, side = position = positions[-1]
        positions.append(
            game.play(position, next(m for m in game.moves(position) if m.code == code))
        )
        turn = PLAYERS.index(side)
        allowed = player.allowed(board) if turn == player.turn else player.sight.moves(board, turn)
        assert positions[-1].board in allowed
    return positions


def assert_beats(strategy, codes, goes_round, values):
    *earlier, last = replay(strategy, codes)
    if goes_round:
        assert strategy.game.canonical(last) in map(strategy.game.canonical, earlier)
    else:
        turn = PLAYERS.index(strategy.side)
        assert last.turn is not strategy.side
        assert payoff(values[last.board, 1 - turn][0], turn) not in ("win", strategy.secures)


def game_in(message, strategy):
    """The moves that a refusal gives, and whether they go round."""
    codes = re.search(r"after the moves (.*?)(\.$| they allow)", message)
    codes = codes[1].split() if codes else []
    if "go round for ever" in message:
        return codes, True
    game = strategy.game
    moves = game.moves(replay(strategy, codes)[-1])
    last = next(m for m in moves if f"allow {names_of(game).move(m)}, which" in message)
    return [*codes, last.code], False


@pytest.mark.parametrize(
    ("id", "side"),
    [("classic", "second"), ("misere", "first"), ("tapatan", "first"), ("shisima", "second")],
)
def test_random_rules_are_accepted_only_if_the_plain_player_cannot_be_beaten(id, side):
    game, side, chance = load_game(id), Player(side), random.Random(0)
    rules, turn = sight_of(game).rules, PLAYERS.index(side)
    values = plain_solver.solve(rules)
    secures = payoff(values[rules.start][0], turn)
    simple = [(t,) for t in vocabulary_of(game, side).values() if not objection(game, side, (t,))]
    for _ in range(12):
        stated = (read_rule(game, side, "centre"), *chance.sample(simple, 3))
        unproven = Strategy(game, side, secures, stated)
        try:
            assert_proven(stated_strategy(game, side, map(write_rule, stated)))
        except StrategyError as refusal:
            assert_beats(unproven, *game_in(str(refusal), unproven), values)


def test_right_rules_are_proven():
    strategy = stated_strategy(CLASSIC, Player.SECOND, NEVER_LOSES)
    assert strategy.is_complete
    assert_proven(strategy)


def test_a_diagram_mends_the_one_position_that_rules_get_wrong():
    rules = ["centre", "corner, not beside-yours, not allows-decider", "corner"]
    with pytest.raises(StrategyError, match="do not secure the draw: after the moves"):
        stated_strategy(CLASSIC, Player.SECOND, rules)
    assert_proven(stated_strategy(CLASSIC, Player.SECOND, rules, [diagram("O...X...O", "2")]))


def test_rules_that_never_give_up_a_win_but_never_make_it_are_refused():
    game = Game('rows = 2\n[moves]\npieces = 3\nslide = "anywhere"\n[moves.second]\npieces = 1')
    with pytest.raises(StrategyError, match="go round for ever") as refusal:
        stated_strategy(game, Player.FIRST, [])
    unproven = Strategy(game, Player.FIRST, Payoff.WIN)
    assert_beats(unproven, *game_in(str(refusal.value), unproven), None)
    player = plain_player(unproven)
    assert worst_result(player, play_out(player)) == "draw"
    assert_proven(stated_strategy(game, Player.FIRST, ["not threat"]))


def test_each_rule_is_shown_to_be_needed_by_a_game_that_is_lost_without_it():
    strategy = stated_strategy(CLASSIC, Player.SECOND, [*NEVER_LOSES, "corner"])
    values = plain_solver.solve(sight_of(CLASSIC).rules)
    *needed, spare = failures_without_each_rule(strategy)
    assert spare is None
    for n, (moves, goes_round) in enumerate(needed):
        others = strategy.rules[:n] + strategy.rules[n + 1 :]
        without = Strategy(CLASSIC, Player.SECOND, strategy.secures, others)
        assert_beats(without, [move.code for move in moves], goes_round, values)


@pytest.mark.parametrize(
    ("id", "rule", "message"),
    [
        ("classic", "centr", "“centr” is not a term .* Did you mean “centre”"),
        ("classic", "", "“” is not a term .* `oxo strategy --terms`"),
        ("classic", "turncoat", "not a term for the first player of Noughts and crosses"),
        ("classic", "\x1b[2J", r"“\\x1b\[2j” is not a term"),
        ("classic", "corner, edge", "only one kind of cell"),
        ("classic", "pieces-2, threatened, edge", "only one situation"),
        ("classic", "most-blocks, fewest-pairs", "only one “most” or “fewest”"),
        ("classic", "threatened", "does not say what to play"),
        ("classic", "knight-yours, beside-theirs, in-line-yours", "more than 25 words"),
        ("corrupted", "corner", "not whether to place or to corrupt"),
    ],
)
def test_bad_terms_are_refused_by_name(id, rule, message):
    with pytest.raises(StrategyError, match=message):
        read_rule(load_game(id), Player.FIRST, rule)


def test_terms_may_be_typed_in_any_order_case_and_spacing():
    typed = read_rule(CLASSIC, Player.FIRST, " NOT  allows-decider ,Corner")
    assert write_rule(typed) == "corner, not allows-decider"


@pytest.mark.parametrize(
    ("diagrams", "message"),
    [
        ([diagram("OOO.X....", "9")], "never has to move in OOO.X...."),
        ([diagram("O...X....", "9", Player.FIRST)], "never has to move in O...X...."),
        ([diagram("OOOXX....", "9")], "never has to move in OOOXX...."),
        ([diagram("OO..X....", "9")], "9 breaks a standing rule"),
        ([diagram("O........", "2")], "do not secure the draw: after the moves"),
    ],
)
def test_bad_diagrams_are_refused(diagrams, message):
    with pytest.raises(StrategyError, match=message):
        stated_strategy(CLASSIC, Player.SECOND, NEVER_LOSES, diagrams)


def test_two_diagrams_of_one_position_are_both_proven():
    right, wrong = diagram("O........", "5"), diagram("..O......", "2")
    for diagrams in ([right, wrong], [wrong, right]):
        with pytest.raises(StrategyError, match="do not secure the draw"):
            stated_strategy(CLASSIC, Player.SECOND, NEVER_LOSES, diagrams)


def test_a_lost_side_has_no_rules_to_prove():
    with pytest.raises(StrategyError, match="lost from the start"):
        stated_strategy(load_game("wild"), Player.SECOND, ["centre"])
