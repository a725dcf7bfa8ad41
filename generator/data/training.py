"""Training data: every position of a fully solved game, as a row of numbers."""

from collections.abc import Iterator
from functools import lru_cache

from browser_engine import Game
from browser_engine.api import actions_of
from browser_engine.model import EMPTY, MARKS, Payoff, Player
from browser_engine.solving import CompleteSolution
from generator.data.export import plies_field

TURNS = {Player.FIRST: "1", Player.SECOND: "-1"}
PAYOFFS = {Payoff.WIN: "1", Payoff.DRAW: "0", Payoff.LOSS: "-1"}


@lru_cache(maxsize=8)
def piece_numbers(game: Game) -> dict[str, int]:
    """O's kinds of piece count up from 1, and X's down from -1. A numbered piece is its number."""
    numbers, pieces = {EMPTY: 0}, game.pieces.in_play[1:]
    for mark, step in zip(MARKS, (1, -1), strict=True):
        own = (piece for piece in pieces if piece.mark is mark)
        numbers |= {piece.symbol: step * rank for rank, piece in enumerate(own, 1)}
    for piece in (piece for piece in pieces if not piece.mark):
        is_numbered = piece.name.isdigit()
        numbers[piece.symbol] = int(piece.name) if is_numbered else max(numbers.values()) + 1
    return numbers


def training_header(game: Game) -> list[str]:
    cells = (f"cell_{cell + 1}" for cell in range(game.topology.size))
    return [*cells, "turn", "result", "plies", *(f"move_{code}" for code in actions_of(game))]


def training_rows(solution: CompleteSolution) -> Iterator[str]:
    """A result is the first player's, and a move's value is its mover's."""
    game = solution.game
    cells = {ord(symbol): f"{number}," for symbol, number in piece_numbers(game).items()}
    no_moves = dict.fromkeys(actions_of(game), "")
    yield ",".join(training_header(game)) + "\n"
    for position in solution.every_position():
        value, turn = solution.value(position), position.turn
        values = {m.code: PAYOFFS[v.payoff(turn)] for m, v in solution.move_values(position)}
        result = PAYOFFS[value.payoff(Player.FIRST)]
        fields = TURNS[turn], result, plies_field(value), *(no_moves | values).values()
        yield f"{position.board.translate(cells)}{','.join(fields)}\n"
