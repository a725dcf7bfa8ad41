"""`oxo lookup`"""

from pathlib import Path

import click

from browser_engine import Game
from browser_engine.solving import DEFAULT_EFFORT
from generator.cli.answers import Answers, Place, Question
from generator.cli.options import (
    PATH,
    BoardCommand,
    game_options,
    json_option,
    seconds_option,
    starts_option,
    turn_option,
)
from generator.cli.progress import say, solved
from generator.text_files import open_text


@click.command(cls=BoardCommand)
@click.argument("boards", nargs=-1, metavar="BOARD...")
@click.option("--file", type=PATH, metavar="FILE", help="Read boards from a file, or - for input.")
@click.option("--moves", metavar="MOVES", help="Look up where these moves lead, as in 5.1.9.")
@game_options
@starts_option
@turn_option
@seconds_option(DEFAULT_EFFORT.seconds, "How long to search each board, in a searched game.")
@json_option
def lookup(
    boards: tuple[str, ...],
    file: Path | None,
    moves: str | None,
    game: Game,
    starts: str | None,
    turn: str | None,
    seconds: float,
    as_json: bool,
) -> int:
    """Give the result of each board, and the value of every move.

    Write a board's cells in reading order, with a dot for an empty one: OO...X...
    """
    if [bool(boards), file is not None, moves is not None].count(True) != 1:
        raise click.UsageError("Give at least one board, or --file, or --moves, but only one.")
    if moves is not None and turn:
        raise click.UsageError("The moves say whose turn it is, so leave out --turn.")
    solved(game)
    answers = Answers(game, seconds, as_json)
    for board in boards:
        answers.answer(Question(board, starts, turn))
    if moves is not None:
        answers.answer_moves(moves, starts)
    if file:
        _answer_file(file, game, starts, turn, answers)
    return 1 if answers.refused else 0


def _answer_file(
    file: Path, game: Game, starts: str | None, turn: str | None, answers: Answers
) -> None:
    # A single lookup need not wait for these.
    from generator.data.rows import no_boards, read_rows
    from generator.data.turns import starts_and_turn

    with open_text(file) as text:
        for row in read_rows(text, game, say):
            place = Place(row.unit, row.number)
            question = Question(row.text, *starts_and_turn(row, game, starts, turn), place)
            if row.fault:
                answers.refuse(question, row.fault)
            else:
                answers.answer(question)
    if not answers.any:
        raise no_boards(file)
    answers.sum_up()
