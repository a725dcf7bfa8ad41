"""Samples games between equals, always with the same seed and the same limits on the work."""

from collections import Counter
from functools import lru_cache
from math import prod
from random import Random

from ..game import Game
from ..model import PLAYERS, Player, Result, State
from ..play import OPPONENTS, Opponent
from ..play.history import MAX_PLIES, REPETITIONS
from ..solving import CompleteSolution, Solution
from ..solving.playouts import Batch, Style, Turn, members, wire_turn
from .simulation import Tally

GAMES = 10_000
"""Enough for a margin of 2 points. Fewer are played where they are very long."""
_FEWEST_GAMES = 500
_MOST_PLIES, _MOST_PLIES_A_BATCH, _MOST_POSITIONS = 1_500_000, 500_000, 30_000
_MOST_PLIES_UNWIRED = 150_000
_MOST_WIRED, _MOST_WIRED_IF_ENDLESS = 25_000, 1_000
"""The sequences of moves that a circuit may look at. It runs up to 2,000 times if play repeats."""
_STYLES = {OPPONENTS["random"]: Style.RANDOM, OPPONENTS["careful"]: Style.CAREFUL}


@lru_cache(maxsize=128)
def sample_games(solution: Solution, opponent: Opponent) -> Tally | None:
    """None where a game has too many moves for that to be done in seconds."""
    game, style = solution.game, _STYLES.get(opponent)
    if style and _can_wire(game, style):
        return Tally(_in_batches(game, style))
    if style and not isinstance(solution, CompleteSolution):
        results = _at_random(game) if style is Style.RANDOM else Counter()
        return Tally(results) if results.total() >= _FEWEST_GAMES else None
    most_plies = 0 if solution.is_searched else _MOST_PLIES
    return sample_match(solution, opponent, opponent, _FEWEST_GAMES, most_plies)[0]


def _can_wire(game: Game, style: Style) -> bool:
    moves = [len(game.all_moves[player]) for player in PLAYERS]
    sequences = max(moves)
    if style is Style.CAREFUL:
        # Where having no move decides, a reply is judged by every move after it.
        being_stuck_decides = game.endings[-1].result(Player.FIRST) is not Result.DRAW
        sequences = prod(moves) * (max(moves) if being_stuck_decides else 1)
        sequences *= 1 if game.traits.line_sum is None else len(game.pieces.in_play)
    return sequences <= (_MOST_WIRED_IF_ENDLESS if game.traits.can_repeat else _MOST_WIRED)


def _in_batches(game: Game, style: Style) -> Counter[Result]:
    turns = {player: wire_turn(game, game.all_moves, player, style) for player in PLAYERS}
    chance = Random(0)
    if not game.traits.can_repeat:
        batch = Batch(game, turns, [game.start], GAMES)
        while batch.playing:
            batch.step(chance)
        return batch.results()
    results: Counter[Result] = Counter()
    games, plies = _MOST_PLIES_A_BATCH // MAX_PLIES, 0
    while games and plies < _MOST_PLIES:  # Every position is remembered, which limits a batch.
        more, played = _watching_for_repeats(game, turns, games, chance)
        results, plies = results + more, plies + played
        games = min(GAMES - results.total(), _MOST_PLIES_A_BATCH * results.total() // plies)
    return results


def _watching_for_repeats(
    game: Game, turns: dict[Player, Turn], games: int, chance: Random
) -> tuple[Counter[Result], int]:
    """The results of one batch, drawn as a `History` would draw them, and its work in plies."""
    batch, plies = Batch(game, turns, [game.start], games), 0
    results: Counter[Result] = Counter()
    visits: dict[Player, list[dict[str, int]]] = {p: [{} for _ in range(games)] for p in PLAYERS}
    for ply in range(MAX_PLIES + 1):
        if not (playing := members(batch.playing)):
            break
        boards = batch.boards()
        plies += len(playing) + len(game.all_moves[batch.turn])  # However few games are left.
        if len(playing) <= batch.size // 2:  # Finished games cost as much as the others.
            results += batch.results()
            boards = [boards[n] for n in playing]
            visits = {player: [visits[player][n] for n in playing] for player in PLAYERS}
            batch = Batch(game, turns, [State(board, batch.turn) for board in boards])
            playing = list(range(batch.size))
        seen, endless = visits[batch.turn], []
        for n in playing:
            times = seen[n][boards[n]] = seen[n].get(boards[n], 0) + 1
            if times == REPETITIONS:
                endless.append(n)
        batch.step(chance)
        batch.draw(playing if ply == MAX_PLIES else endless)
    return results + batch.results(), plies


def _at_random(game: Game) -> Counter[Result]:
    """For rules with too many moves to wire, where few positions are met twice."""
    chance, plies = Random(0), 0
    results: Counter[Result] = Counter()
    while results.total() < GAMES and plies < _MOST_PLIES_UNWIRED:
        position, visits = game.start, Counter([game.start])
        while not (outcome := game.outcome(position)) and visits.total() <= MAX_PLIES:
            position = game.play(position, chance.choice(game.open_moves(position)))
            visits[position] += 1
            if visits[position] == REPETITIONS:
                break
        results[outcome.result if outcome else Result.DRAW] += 1
        plies += visits.total()
    return results


def sample_match(
    solution: Solution, first: Opponent, second: Opponent, fewest_games: int, most_plies: int
) -> tuple[Tally, float]:
    """The results, and the mean length of a game. Each position is asked about only once."""
    game, chance, plies = solution.game, Random(0), 0
    opponents = {Player.FIRST: first, Player.SECOND: second}
    results: Counter[Result] = Counter()
    choices: dict[State, list[State]] = {}
    while results.total() < GAMES:
        position, visits = game.start, dict[State, int]()
        for _ in range(MAX_PLIES + 1):
            if (later := choices.get(position)) is None:
                is_over = solution.is_over(position)
                moves = [] if is_over else opponents[position.turn](solution, position)
                later = choices[position] = [game.play(position, move) for move in moves]
            times = visits[position] = visits.get(position, 0) + 1
            if not later or times == REPETITIONS:
                break
            position = chance.choice(later)
        results[Result.DRAW if later else solution.value(position).result] += 1
        plies += sum(visits.values())
        is_slow = plies >= most_plies or len(choices) >= _MOST_POSITIONS
        if is_slow and results.total() >= fewest_games:
            break
    return Tally(results), plies / results.total() - 1
