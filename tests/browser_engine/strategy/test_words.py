"""A sentence, read by the plain player, picks the same moves as the code behind it."""

import random
import re

import pytest
from hypothesis import Phase, assume, given, settings

from browser_engine import Game, RulesError, solve
from browser_engine.model import PLAYERS
from browser_engine.strategy.foresight import Foresight, QuickForesight
from browser_engine.strategy.glossary import glossary_of
from browser_engine.strategy.options import Options
from browser_engine.strategy.rules import objection, read_rule, rule_of, write_rule
from browser_engine.strategy.sentences import in_words
from browser_engine.strategy.terms import Part
from browser_engine.strategy.vocabulary import vocabulary_of
from tests import large_keys
from tests.browser_engine.solving.test_any_rule_file import RULE_FILES
from tests.browser_engine.strategy.games import (
    SOLVED,
    UNUSUAL,
    game_called,
    random_games,
    sight_of,
)
from tests.plain_player import Phrases, Sentence
from tests.positions import position_of

JARGON = (
    "threat|double threat|counter-threat|no safe move|safe move|safely stopped|squeeze|turncoat|"
    "locked pair|pair|one short|open line|open sum|empty line|empty sum|danger|edge cell|"
    "inner cell|middle cell|in line|directly opposite|side by side|touching|knight's move|"
    "symmetrical|alive|sum"
)


def boards_met(sight, turn, chance, count):
    """From games between careful players, where the standing rules leave safe moves and no win."""
    boards = set()
    for _ in range(count):
        board, mover = sight.rules.start
        for _ in range(20):
            if not (later := sight.safe(board, mover)):
                break
            if mover == turn and not sight.wins(board, mover):
                boards.add(board)
            board, mover = chance.choice(later), 1 - mover
    return chance.sample(sorted(boards), min(count, len(boards)))


def rules_to_try(game, side, chance, count):
    """Every term, with whatever it needs to make a rule; and then terms at random."""
    terms = list(vocabulary_of(game, side).values())
    for term in terms:
        rules = [
            rule_of([term]),
            *(rule_of([term, other]) for other in chance.sample(terms, len(terms))),
        ]
        yield next(rule for rule in rules if not objection(game, side, rule))
    by_part = [found for part in Part if (found := [term for term in terms if term.part is part])]
    for _ in range(count):
        rule = rule_of(map(chance.choice, chance.choices(by_part, k=chance.randint(2, 4))))
        if not objection(game, side, rule):
            yield rule


def boards_fitting(options, rule):
    return {each.after.board for each in options.members(options.fitting(rule))}


def check_words(game, boards=8, random_rules=60):
    chance, sight, foresight = random.Random(0), sight_of(game), Foresight(game)
    for turn, side in enumerate(PLAYERS):
        phrases, trials = Phrases(sight, turn), []
        for board in boards_met(sight, turn, chance, boards):
            moves = [sight.move(board, after, turn) for after in sight.safe(board, turn)]
            symmetry = chance.randrange(len(game.symmetries))
            images = game.images(board)[symmetry], board
            turned, options = (Options(foresight, position_of(each, turn)) for each in images)
            trials.append((board, moves, options, symmetry, turned))
        for rule in rules_to_try(game, side, chance, random_rules):
            text = in_words(game, side, rule)
            sentence = Sentence(text, phrases)
            assert len(text.split()) <= 25
            assert read_rule(game, side, write_rule(rule)) == rule
            used = set(re.findall(rf"\b({JARGON})", re.sub("“.*?”", "", text)))
            assert used <= glossary_of(game, side, [rule]).keys(), text
            for board, moves, options, symmetry, turned in trials:
                fitting, case = boards_fitting(options, rule), (game.toml, side, board, text)
                assert fitting == {move.after for move in sentence.fitting(moves)}, case
                images = {game.images(each)[symmetry] for each in fitting}
                assert images == boards_fitting(turned, rule), case


@pytest.mark.parametrize("name", ["classic", "pick15", "tapatan"])
def test_sentences_mean_what_their_rules_do(name):
    check_words(game_called(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SOLVED, *UNUSUAL])
def test_sentences_mean_what_their_rules_do_in_every_kind_of_game(name):
    check_words(game_called(name), boards=16)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_sentences_mean_what_their_rules_do_with_any_key_of_a_rule_file(seed):
    for game in random_games(seed, 15):
        check_words(game, random_rules=15)
        check_foresight(game)


@pytest.mark.slow
@pytest.mark.parametrize("kind", large_keys.KINDS)
def test_sentences_mean_what_their_rules_do_with_the_keys_of_large_games(kind):
    for game in large_keys.random_games(kind, random.Random(3), 12):
        check_words(game, random_rules=15)
        check_foresight(game)


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
@given(RULE_FILES)
def test_sentences_mean_what_their_rules_do_with_any_moves_and_endings(toml):
    try:
        solve(game := Game(toml))
    except RulesError:
        assume(False)
    check_words(game, random_rules=15)
    check_foresight(game)


@pytest.mark.slow
@pytest.mark.parametrize("term", ["turncoat", "locked-pair", "squeeze", "double-threat"])
def test_rare_tactics_are_seen_where_the_glossary_says(term):
    game, found = game_called("corrupted"), 0
    sight, foresight = sight_of(game), Foresight(game)
    for turn, side in enumerate(PLAYERS):
        rule = read_rule(game, side, term)
        sentence = Sentence(in_words(game, side, rule), Phrases(sight, turn))
        for board in boards_met(sight, turn, random.Random(1), 400):
            moves = [sight.move(board, after, turn) for after in sight.safe(board, turn)]
            fitting = boards_fitting(Options(foresight, position_of(board, turn)), rule)
            assert fitting == {move.after for move in sentence.fitting(moves)}, (board, side)
            found += bool(fitting)
    assert found >= 3


def check_foresight(game):
    """Along random games, however badly played, and to their very ends."""
    chance, slow, quick = random.Random(0), Foresight(game), QuickForesight(game, solve(game))
    sight = sight_of(game)
    for _ in range(6):
        board, turn = sight.rules.start
        for _ in range(16):
            position = position_of(board, turn)
            for question in ((side, plies) for side in PLAYERS for plies in range(4)):
                assert slow.forces(position, *question) == quick.forces(position, *question)
            if not (later := sight.moves(board, turn)):
                break
            assert slow.look_ahead(position) == quick.look_ahead(position)
            left = {move.apply(board) for move in Options(slow, position).moves}
            assert left == set(sight.standing_rules(board, turn))
            board, turn = chance.choice(later), 1 - turn


@pytest.mark.slow
@pytest.mark.parametrize("name", SOLVED)
def test_the_search_sees_no_further_than_trying_moves_does(name):
    check_foresight(game_called(name))


@pytest.mark.parametrize(
    ("name", "terms", "sentence"),
    [
        (
            "classic",
            "threat, centre-yours, corner",
            "If you hold the centre, take a corner that makes a threat.",
        ),
        (
            "classic",
            "not allows-decider, not pair",
            "Play a move that does not allow a double threat and does not make a pair.",
        ),
        (
            "classic",
            "corner, most-blocks",
            "Take a corner, blocking as many lines as you can (at least one).",
        ),
        (
            "classic",
            "not corner, beside-yours",
            "Take a cell that is not a corner and is side by side with one of your marks.",
        ),
        (
            "misere",
            "not allows-decider, not pair",
            "Play a move that does not make a pair and does not allow a reply that leaves you no "
            "safe move.",
        ),
        ("pick15", "even, block", "Take an even number that blocks a sum."),
        ("wild", "place-x, centre", "Place an X in the centre."),
        ("words", "cell-1, threat", "Take “a”, “or”, “and” or “take”, if that makes a threat."),
        ("one side corrupts", "corner", "Take a corner."),
    ],
)
def test_sentences_read_in_one_way(name, terms, sentence):
    game, side = game_called(name), PLAYERS[0]
    rule = read_rule(game, side, terms)
    assert in_words(game, side, rule) == sentence


@pytest.mark.parametrize("name", ["pick15", "words", "numbers with no sum"])
def test_a_game_with_no_board_is_explained_without_one(name):
    game, side = game_called(name), PLAYERS[0]
    terms = tuple(vocabulary_of(game, side).values())
    text = " ".join([*(term.words for term in terms), *glossary_of(game, side, [terms]).values()])
    assert not re.findall(r"\b(?:board|cell|mark|piece|grid|O|X)s?\b", text)
    assert ("line" in text) == (name != "pick15")
    assert ("word" in text) == (name == "words")


def test_the_plain_player_refuses_what_is_not_english():
    phrases = Phrases(sight_of(game_called("classic")), 0)
    for text in ("Take a corner that make a threat.", "Take a corner is free.", "Makes a threat."):
        with pytest.raises(AssertionError, match="Cannot read"):
            Sentence(text, phrases)
