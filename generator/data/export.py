"""Writes every position of a fully solved game, up to symmetry."""

from collections.abc import Iterator

from browser_engine import Game, Solution
from browser_engine.model import Result, State, Value
from browser_engine.solving import CompleteSolution
from browser_engine.stats import listing

FORMATS = {"oxo": "txt", "csv": "csv"}
"""Each format, and the ending of its files' names."""

LETTERS = {Result.FIRST: "O", Result.SECOND: "X", Result.DRAW: "d"}


def export_rows(solution: CompleteSolution, format: str) -> Iterator[str]:
    """The lines of a data file. No field ever holds a comma or a quote."""
    if format == "csv":
        yield header(solution.game)
    with_turn = not solution.game.traits.turn_follows_from_board
    for number, (position, value) in enumerate(listing(solution)):
        row = f"{number},{position.board},{LETTERS[value.result]}"
        if with_turn:
            row += f",{position.turn}"
        if format == "csv":
            row += f",{plies_field(value)},{best_moves_field(solution, position)}"
        yield row + "\n"


def export_texts(solution: CompleteSolution) -> dict[str, str]:
    """Each format's file, from one listing: a CSV row is the other's with two more fields."""
    heading, *rows = export_rows(solution, "csv")
    short_rows = (row.rsplit(",", 2)[0] + "\n" for row in rows)
    return {"oxo": "".join(short_rows), "csv": "".join([heading, *rows])}


def header(game: Game) -> str:
    turn = "" if game.traits.turn_follows_from_board else "turn,"
    return f"number,board,result,{turn}plies,best_moves\n"


def plies_field(value: Value) -> str:
    return "" if value.plies is None else str(value.plies)


def best_moves_field(solution: Solution, position: State) -> str:
    best = solution.best_moves(position)
    return " ".join(move.code for move in best)
