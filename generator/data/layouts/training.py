"""What `oxo export --format training` wrote. Its numbers are its own, so its header must match."""

from collections.abc import Iterator

from browser_engine import Game, MalformedBoardError
from browser_engine.english import quoted
from browser_engine.model import Result
from generator.data.layouts.lines import Line, Source
from generator.data.layouts.row import Column, Role, Row, refused
from generator.data.results import spelling_of
from generator.data.training import TURNS, piece_numbers, training_header

_TURNS = {number: str(player) for player, number in TURNS.items()}
_RESULTS = {"1": Result.FIRST, "0": Result.DRAW, "-1": Result.SECOND}


def read_training(source: Source, game: Game) -> Iterator[Row] | None:
    if not source.filled[0].startswith("cell_1,"):
        return None
    header, size = training_header(game), game.topology.size
    if source.filled[0].strip().split(",") != header:
        return None
    roles = Role.TURN, Role.RESULT, Role.PLIES
    columns = tuple(Column(quoted(n), Role(n) if n in roles else None) for n in header[size:])
    symbols = {str(number): symbol for symbol, number in piece_numbers(game).items()}

    def row(line: Line) -> Row:
        fields = list(map(spelling_of, line.text.split(",")))
        if len(fields) != len(header) or not symbols.keys() >= set(fields[:size]):
            fault = f"This row must have {len(header)} columns, and a piece's number for each cell."
            return refused(*line, MalformedBoardError(fault))
        turn, result, *rest = fields[size:]
        values = _TURNS.get(turn, turn), _RESULTS.get(result, result), *rest
        return Row(line.number, "".join(symbols[n] for n in fields[:size]), columns, values)

    return (row(line) for line in source if line.text.strip() not in ("", source.filled[0].strip()))
