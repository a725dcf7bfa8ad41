"""What must hold of every swept game, checked against known figures and the plain solver."""

import random
from collections import Counter
from functools import cache, cached_property
from itertools import product

import pytest

from browser_engine import analyse, game_ids, load_game, solve
from browser_engine.model import State
from browser_engine.solving.choose import is_searched
from browser_engine.stats import take_census
from browser_engine.view import page_name, read_page_name
from tests import figures, plain_solver
from tests.figures import FIGURES
from tests.positions import plain, position_of

MOST_IN_FULL = 20_000
"""The plain solver uses no symmetry on a game with at most this many positions."""
MOST_ENUMERATED = 2_000_000
"""A game with more positions is sampled: the plain solver starts from some late positions."""
LATE_STARTS, LATE_EMPTY_CELLS = 12, 9
SAMPLE_SIZE = 6_000


class Subject:
    """One game, solved by the engine and by the plain solver."""

    def __init__(self, id):
        self.game = load_game(id)
        self.solution = solve(self.game)
        self.rules = plain_solver.Rules(self.game.toml)
        self.figures = FIGURES[id]

    @property
    def enumerated(self):
        return self.solution.positions <= MOST_ENUMERATED

    @property
    def turned(self):
        """Whether the plain solver uses symmetry, which it knows only for a plain grid."""
        is_plain_grid = self.figures.positions_up_to_symmetry is not None
        return self.enumerated and is_plain_grid and self.solution.positions > MOST_IN_FULL

    @cached_property
    def table(self):
        """The plain solver's values."""
        if self.enumerated:
            values = plain_solver.solve(self.rules, self.turned)
        else:
            values = {}
            for seed in range(LATE_STARTS):
                values |= plain_solver.solve(self.rules, start=self._late_position(seed))
        return {position_of(*position): value for position, value in values.items()}

    def _late_position(self, seed):
        chooser = random.Random(seed)
        board, turn = self.rules.start
        while board.count(".") > LATE_EMPTY_CELLS and (moves := self.rules.moves(board, turn)):
            board, turn = chooser.choice(moves), 1 - turn
        return board, turn

    @cached_property
    def sample(self):
        """Every position of a small game, or a seeded choice in every orientation."""
        if len(self.table) <= SAMPLE_SIZE:
            return list(self.table)
        chooser = random.Random(0)
        return sorted(
            position_of(chooser.choice(self.game.images(board)), turn)
            for board, turn in map(plain, chooser.sample(list(self.table), SAMPLE_SIZE))
        )


def in_group(id):
    speed = [] if id in ("classic", "notakto", "tapatan") else [pytest.mark.slow]
    return pytest.param(id, marks=[pytest.mark.xdist_group(id), *speed])


SWEPT = [id for id in game_ids() if not is_searched(load_game(id))]
"""Searched games have their own suite."""


@pytest.fixture(scope="module", params=[in_group(id) for id in SWEPT])
def subject(request):
    return Subject(request.param)


def known(figure):
    if figure is None:
        pytest.skip("This figure is not known for this game.")
    return figure


def count_games(game, key=lambda position: position, merge=list):
    """How many games end with each (plies, result). `merge=set` counts equal keys once."""
    endings, layer, plies = Counter(), {game.start: 1}, 0
    while layer:
        following = Counter()
        for position, ways in layer.items():
            if outcome := game.outcome(position):
                endings[plies, outcome.result] += ways
                continue
            for child in merge(key(game.play(position, move)) for move in game.moves(position)):
                following[child] += ways
        layer, plies = following, plies + 1
    return endings


@cache
def games_by_ending(game):
    return count_games(game, game.canonical)


# Figures


@pytest.mark.parametrize("id", game_ids())
def test_every_game_has_figures(id):
    assert id in FIGURES


def test_positions_and_the_empty_board(subject):
    solution = subject.solution
    assert solution.positions == subject.figures.positions
    assert (solution.result, solution.plies) == subject.figures.start


def test_positions_up_to_symmetry(subject):
    """By Burnside's lemma, this is the mean number of positions that a symmetry leaves alone."""
    game, solution = subject.game, subject.solution
    unchanged, expected = solution.positions, known(subject.figures.positions_up_to_symmetry)
    for symmetry in game.symmetries[1:]:
        leaders = list(range(len(symmetry)))  # The first cell of each cell's cycle.
        for _ in symmetry:
            leaders = [min(own, leaders[n]) for own, n in zip(leaders, symmetry, strict=True)]
        free = sorted(set(leaders))
        slots = [free.index(leader) for leader in leaders]
        for pieces in product(game.pieces.symbols, repeat=len(free)):
            board = "".join([pieces[slot] for slot in slots])
            unchanged += sum(solution.reaches(position_of(board, turn)) for turn in (0, 1))
    assert unchanged == expected * len(game.symmetries)


def test_openings(subject):
    game, canonical = subject.game, subject.rules.canonical
    if by_value := subject.figures.moves_by_value:
        after = {
            m.code: subject.solution.value(game.play(game.start, m)) for m in game.moves(game.start)
        }
        assert after == {code: value for value, codes in by_value.items() for code in codes.split()}
        return
    expected = {canonical(board): value for board, value in known(subject.figures.openings).items()}
    openings = [game.play(game.start, move) for move in game.moves(game.start)]
    assert {(canonical(each.board), subject.solution.value(each)) for each in openings} == set(
        expected.items()
    )


def test_results_and_endings(subject):
    if subject.figures.results:
        results = Counter()
        for value, count in subject.solution.counts.items():
            results[value.result] += count
        assert +results == subject.figures.results
        assert take_census(subject.solution).longest_win == subject.figures.longest_win_plies
        return
    expected = known(subject.figures.results_up_to_symmetry)
    game, solution = subject.game, subject.solution
    positions = {game.canonical(position) for position in subject.table}
    values = [solution.value(position) for position in positions]
    outcomes = filter(None, map(game.outcome, positions))
    assert Counter(value.result for value in values) == expected
    assert Counter(each.result for each in outcomes) == subject.figures.finished_up_to_symmetry
    assert max(value.plies or 0 for value in values) == subject.figures.longest_win_plies


def test_number_of_games(subject):
    assert known(subject.figures.games) == games_by_ending(subject.game).total()


def test_published_classic_counts():
    game = load_game("classic")
    assert count_games(game) == figures.CLASSIC_GAMES_BY_ENDING
    assert count_games(game, game.canonical, set).total() == figures.CLASSIC_GAMES_UP_TO_SYMMETRY
    layer, sizes = {game.start}, []
    while layer:
        sizes.append(len(layer))
        layer = {game.canonical(game.play(p, move)) for p in layer for move in game.moves(p)}
    assert sizes == figures.CLASSIC_POSITIONS_BY_PLY


@pytest.mark.xdist_group("corrupted")
@pytest.mark.slow
def test_corrupted_can_be_drawn():
    endings = games_by_ending(load_game("corrupted"))
    drawn = sum(games for (_, result), games in endings.items() if result == "draw")
    assert drawn == figures.CORRUPTED_DRAWN_GAMES


# Values


def test_every_value_agrees_with_the_plain_solver(subject):
    checked = 0
    for (board, turn), value in sorted(subject.table.items()):
        for image in set(subject.rules.images(board)) if subject.turned else [board]:
            assert subject.solution.value(State(image, turn)) == value, (image, turn)
            checked += 1
    if subject.enumerated:
        assert checked == subject.solution.positions
    else:
        assert checked > SAMPLE_SIZE


def test_each_value_follows_from_its_children(subject):
    game, solution = subject.game, subject.solution
    for position in sorted(subject.table) if subject.turned else subject.sample:
        if outcome := game.outcome(position):
            expected = (outcome.result, None if outcome.result == "draw" else 0)
        else:
            mover, opponent = position.turn, position.turn.other
            children = [solution.value(game.play(position, move)) for move in game.moves(position)]
            if wins := [plies for result, plies in children if result == mover]:
                expected = (mover, min(wins) + 1)
            elif any(result == "draw" for result, _ in children):
                expected = ("draw", None)
            else:
                expected = (opponent, max(plies for _, plies in children) + 1)
        assert solution.value(position) == expected, position


def test_moves_and_endings_agree_with_the_plain_solver(subject):
    game, rules = subject.game, subject.rules
    for position in subject.sample:
        boards = [move.apply(position.board) for move in game.moves(position)]
        outcome = game.outcome(position)
        assert sorted(boards) == sorted(rules.moves(*plain(position))), position
        assert (outcome and outcome.result) == rules.ending(*plain(position)), position


def test_symmetric_boards_get_symmetric_moves(subject):
    game, solution = subject.game, subject.solution
    if subject.figures.positions_up_to_symmetry:
        assert sorted(game.symmetries) == subject.rules.symmetries
    # Probes scattered across a very large solution are slow, so it gets fewer.
    for board, turn in subject.sample[
        :: max(1, len(game.symmetries) // 8) if subject.enumerated else 15
    ]:
        moves = [
            (game.images(move.apply(board)), value)
            for move, value in solution.move_values(State(board, turn))
        ]
        for n, image in enumerate(game.images(board)):
            turned = solution.move_values(State(image, turn))
            assert {move.apply(image): value for move, value in turned} == {
                images[n]: value for images, value in moves
            }, (board, image)


def test_each_best_line_is_as_long_as_the_distance(subject):
    game, solution = subject.game, subject.solution
    for position in subject.table if subject.turned else subject.sample:
        result, plies = solution.value(position)
        line = [position, *(after for _, after in solution.best_play(position))]
        outcome = game.outcome(line[-1])
        if result == "draw":
            assert {solution.value(each).result for each in line} == {"draw"}, position
            assert outcome or game.traits.can_repeat, position
        else:
            assert (outcome and outcome.result, len(line) - 1) == (result, plies), position


# Notation


def test_a_position_survives_being_written_and_read(subject):
    game = subject.game
    for position, starts in product(subject.sample, "OX" if game.owns_marks else "O"):
        board = position.board
        if starts == "X":
            board = board.translate(str.maketrans("OPQXYZox", "XYZOPQxo"))
        analysis = analyse(board, game, starts=starts, turn=position.turn)
        pasted = analyse(analysis.copy_text, game)
        assert (analysis.state, analysis.board, analysis.starts) == (position, board, starts)
        assert (pasted.state, pasted.board, pasted.starts) == (position, board, starts)


def test_page_names_are_portable_and_name_one_position(subject):
    for position in subject.sample:
        name = page_name(position, subject.solution)
        board, turn = read_page_name(name, subject.game)
        assert not name.strip("abcdefghijklmnopqrstuvwxyz0123456789-_")
        assert analyse(board, subject.game, turn=turn).state == position
