import multiprocessing
import pickle

import pytest

import browser_engine
from browser_engine import (
    OPPONENTS,
    Game,
    OxoError,
    Position,
    all_positions,
    analyse,
    grade,
    load_game,
    play_match,
    solve,
)
from browser_engine.solving import choose
from browser_engine.solving.search.solution import SearchedSolution

QUBIC_WIN = "O..O.XX..X.O....................O..............X................"


def copied(thing):
    return pickle.loads(pickle.dumps(thing))


def told_by(analysis):
    names = "game board starts to_move result plies verdict best_line copy_text"
    moves = [(move.code, move.position) for move in analysis.moves]
    return [getattr(analysis, name) for name in names.split()], moves, analysis.as_json()


def test_every_public_class_has_a_copy_that_says_the_same():
    analysis, graded = analyse("OO...X...", "classic"), grade(OPPONENTS["random"], "classic")
    ways_to_compare = [
        (load_game("classic"), lambda game: {game}),
        (Position.start("tapatan", starts="X").play(5), lambda position: {position}),
        (solve("misere"), lambda solution: (solution.positions, solution.result)),
        (solve("vanishing"), lambda solution: solution.plies),
        (solve("cube"), lambda solution: solution.plies),
        (analysis, told_by),
        (analysis.moves[-1], lambda move: (move.as_json(), move.position)),
        (graded, lambda each: (each.game, each.passed, each.as_json())),
        (graded.sides["second"], lambda side: (side.example, side.mistake.reason)),
        (play_match(OPPONENTS["random"], OPPONENTS["careful"], "classic"), tuple),
        (OPPONENTS, dict),
    ]
    for thing, told in ways_to_compare:
        assert told(copied(thing)) == told(thing)
    public = [getattr(browser_engine, name) for name in browser_engine.__all__]
    for kind in public:
        if isinstance(kind, type) and not issubclass(kind, OxoError):
            assert any(isinstance(thing, kind) for thing, _ in ways_to_compare), kind


@pytest.mark.parametrize(
    "refused",
    [
        lambda: load_game("chess"),
        lambda: Game("colums = 4"),
        lambda: all_positions("cube"),
        lambda: analyse("OO...X..", "classic"),
        lambda: analyse("OO..ZX...", "classic"),
        lambda: analyse("OOO......", "classic"),
        lambda: analyse("xxxooxoox", "corrupted"),
        lambda: Position.start("classic").play(5, 5),
        lambda: Position.start("classic").play("five"),
        lambda: grade(lambda position: 5, "classic"),
    ],
)
def test_a_refusal_keeps_its_kind_and_details(refused):
    with pytest.raises(OxoError) as refusal:
        refused()
    error, copy = refusal.value, copied(refusal.value)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_games_are_equal_by_their_text_and_id():
    assert Game("rows = 1", "row") == Game("rows = 1", "row")
    assert Game("rows = 1", "row") not in (Game("rows = 1"), Game("rows = 2", "row"), "row")


@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("classic", "XO......."),
        ("classic", "XXXOOXOOX"),
        ("pick15", "2,7/1"),
        ("block", "O#.X#.O.."),
    ],
)
def test_an_analysis_is_small_and_solves_nothing_until_it_must(monkeypatch, game, board):
    analysis = analyse(board, game)
    data = pickle.dumps(analysis)
    assert len(data) < 2_000
    monkeypatch.setattr(choose, "_solutions", {})
    copy = pickle.loads(data)
    assert copied(copy).verdict == analysis.verdict
    assert not choose._solutions
    assert told_by(copy) == told_by(analysis)


@pytest.mark.parametrize(("game", "board"), [("qubic", QUBIC_WIN), ("cube", "OX" + "." * 25)])
def test_a_searched_analysis_is_never_searched_again(monkeypatch, game, board):
    analysis = analyse(board, game, seconds=0.2)
    data, move = pickle.dumps(analysis), pickle.dumps(analyse(board, game, seconds=0.2).moves[-1])
    told = told_by(analysis)
    monkeypatch.setattr(choose, "_solutions", {})
    monkeypatch.setattr(SearchedSolution, "_new_search", lambda *_: pytest.fail("It searched."))
    assert told_by(pickle.loads(data)) == told
    assert pickle.loads(move).reason == analysis.moves[-1].reason


def test_a_pool_analyses_positions():
    positions = list(all_positions("classic", starts="X", up_to_symmetry=True))
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        analyses = pool.map(analyse, positions)
    assert [each.verdict for each in analyses] == [analyse(each).verdict for each in positions]
    assert told_by(analyses[34]) == told_by(analyse(positions[34]))
