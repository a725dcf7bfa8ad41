"""Games played in batches: the sampling of edges, and the strength of play by estimate."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.measure import Row
from browser_engine import Game, load_game, solve
from browser_engine.model import EMPTY, PLAYERS, Move, Payoff, State
from browser_engine.play import OPPONENTS, History
from browser_engine.solving import REPEATABLE_EFFORT, complete_solution
from browser_engine.solving.search.solution import SearchedSolution
from browser_engine.stats import first_players_edge
from generator.site.workers import run_in_workers

_SAMPLED = "qubic tesseract cube 4x4 tapatan achi picaria nine-holes shisima vanishing"
_GRAVITY, _MISERE = "[moves]\ngravity = true", '[endings]\nline = "mover loses"'
_SLIDING = '[moves]\npieces = {}\nslide = "any neighbour"'


def _grid(columns: int, rows: int, in_a_row: int, more: str = "") -> Game:
    return Game(f"columns = {columns}\nrows = {rows}\nin_a_row = {in_a_row}\n{more}")


LARGE = {
    "Connect Four": _grid(7, 6, 4, _GRAVITY),
    "misère 6x6, three in a row": _grid(6, 6, 3, _MISERE),
    "5x5 with five sliding pieces": _grid(5, 5, 4, _SLIDING.format(5)),
}
SOLVED = {
    "4x4 with gravity, three in a row": _grid(4, 4, 3, _GRAVITY),
    "misère 4x4, three in a row": _grid(4, 4, 3, _MISERE),
    "4x4 with three sliding pieces": _grid(4, 4, 3, _SLIDING.format(3)),
    "Corrupted": load_game("corrupted"),
}
_GAMES, _POSITIONS, _LONGEST_GAME = 10, 60, 60
_WON = 1_000_000


def sampling_edges(scratch: Path) -> Iterator[Row]:
    solutions = [solve(load_game(id)) for id in _SAMPLED.split()]
    for name in ("random", "careful"):
        started = process_time()
        edges = [first_players_edge(solution, OPPONENTS[name]) for solution in solutions]
        seconds = process_time() - started
        margin = max(int(edge.split("±")[1]) for edge in edges)
        yield Row(f"Sample {len(edges)} edges, {name}", seconds, note=f"margin at most {margin}")


# Players, each of which lists the moves that it likes best


def by_search(game: Game, position: State) -> list[Move]:
    """As `perfect` plays a searched game: by what it can prove, and otherwise by estimate."""
    return SearchedSolution(game, REPEATABLE_EFFORT).strongest_moves(position)


def careful(game: Game, position: State) -> list[Move]:
    return alpha_beta(game, position, plies=2, worth=lambda game, position: 0)


def _open_lines(game: Game, position: State) -> int:
    """Each line that holds only one player's pieces counts 4 times as much for each piece more."""
    board, turn = position
    total = 0
    for line in game.lines:
        pieces = "".join([board[cell] for cell in line]).replace(EMPTY, "")
        if pieces and pieces.count(pieces[0]) == len(pieces):
            total += 4 ** len(pieces) if pieces[0] == turn.mark else -(4 ** len(pieces))
    return total if game.traits.lines_are_sought else -total


def alpha_beta(game: Game, position: State, plies: int = 4, worth=_open_lines) -> list[Move]:
    def negamax(position: State, plies: int, alpha: float, beta: float) -> float:
        if outcome := game.outcome(position):
            sign = {None: 0, position.turn: 1}.get(outcome.result.winner, -1)
            return sign * (_WON + plies)
        if not plies:
            return worth(game, position)
        for move in game.open_moves(position):
            alpha = max(alpha, -negamax(game.play(position, move), plies - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    best, scores = -inf, {}
    for move in game.moves(position):
        scores[move] = -negamax(game.play(position, move), plies - 1, -inf, 1 - best)
        best = max(best, scores[move])
    return [move for move, score in scores.items() if score == best]


def _play(contest, seed: int) -> Payoff:
    """Two seeds share each opening of two random plies, and swap sides."""
    game, rival = contest
    chance, history, side = Random(seed // 2), History(game, game.start), PLAYERS[seed % 2]
    while (moves := history.legal_moves) and len(history.moves) < _LONGEST_GAME:
        if len(history.moves) >= 2:
            player = by_search if history.position.turn is side else rival
            moves = player(game, history.position)
        history.add(chance.choice(moves))
    outcome = game.outcome(history.position)
    return outcome.result.payoff(side) if outcome else Payoff.DRAW


def tests_of_skill(game: Game) -> Iterator[tuple[State, list[Move]]]:
    """Positions from careful games in which `careful` may go wrong, each with its right moves."""
    solution, chance, seen = complete_solution(game), Random(0), set()
    while len(seen) < _POSITIONS:
        history = History(game, game.start)
        while history.legal_moves and len(seen) < _POSITIONS:
            position = history.position
            result, liked = solution.value(position).result, careful(game, position)
            right = [move for move, v in solution.move_values(position) if v.result is result]
            if position not in seen and not set(liked) <= set(right):
                seen.add(position)
                yield position, right
            history.add(chance.choice(liked))


def estimating(scratch: Path) -> Iterator[Row]:
    for name, game in LARGE.items():
        started = process_time()
        by_search(game, game.start)
        yield Row(f"Estimate the openings of {name}", process_time() - started)
        for rival in (careful, alpha_beta):
            payoffs = Counter(run_in_workers(_play, (game, rival), range(_GAMES)))
            note = f"won {payoffs['win']}, drew {payoffs['draw']}, lost {payoffs['loss']}"
            yield Row(f"{name} against {rival.__name__}", None, note=note)
    for name, game in SOLVED.items():
        tests, notes = list(tests_of_skill(game)), []
        for player in (by_search, alpha_beta, careful):
            liked = [(player(game, position), right) for position, right in tests]
            kept = sum(sum(move in right for move in moves) / len(moves) for moves, right in liked)
            notes.append(f"{player.__name__} {kept / len(tests):.0%}")
        yield Row(f"Keeps the result in {name}", None, note=", ".join(notes))
