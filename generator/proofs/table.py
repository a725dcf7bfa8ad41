"""Reads a proof that is a table of moves, runs its checkers, and says what they found."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from browser_engine import Game
from browser_engine.english import counted, listed, quoted
from browser_engine.model import PLAYERS, Move, Payoff, Player, State
from browser_engine.solving import TABLE_HEADING, Progress
from generator.errors import FileError
from generator.proofs.proof_file import MOST_ROWS, fields_of
from generator.proofs.table_checker import DrawChecker, WinChecker


class Row(NamedTuple):
    line: int
    position: State
    move: Move
    secures: Payoff


class TableReport(NamedTuple):
    is_proof: bool
    text: str

    def __str__(self) -> str:
        return self.text if self.is_proof else f"This is not a proof. {self.text}"


def is_table(lines: Sequence[str], game: Game) -> bool:
    first: list[str] = next(filter(None, map(fields_of, lines)), [])
    return not game.traits.is_positional or " ".join(first).lower().startswith("format")


def read_table(lines: Sequence[str], path: Path, game: Game) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        fields = fields_of(line, has_blocks=any(piece.is_block for piece in game.pieces.in_play))
        if not fields or " ".join(fields).lower() == TABLE_HEADING:
            continue
        try:
            rows.append(Row(number, *_read_row(fields, game)))
        except ValueError as fault:
            raise FileError(
                f"Line {number:,} of {path}, {quoted(line.strip())}, {fault}. A proof for "
                f"{game.name} is the line “{TABLE_HEADING}”, then lines of BOARD TURN MOVE SECURES."
            ) from None
        if len(rows) > MOST_ROWS:
            raise FileError(f"{path} has more than {MOST_ROWS:,} moves, which is the limit.")
    return rows


def _read_row(fields: list[str], game: Game) -> tuple[State, Move, Payoff]:
    if len(fields) != 4:
        raise ValueError(f"has {counted(len(fields), 'field')}, not 4")
    board, (turn, code, secures) = fields[0], map(str.lower, fields[1:])
    if not game.is_board(board):
        raise ValueError("does not begin with a board of this game, in one symbol for each cell")
    if turn not in PLAYERS:
        raise ValueError("has a turn that is neither first nor second")
    if secures not in (Payoff.WIN, Payoff.DRAW):
        raise ValueError("ends with neither win nor draw")
    if secures == Payoff.DRAW and not game.traits.is_positional:
        raise ValueError("claims a draw, which can be checked only where players just add marks")
    position = State(board, Player(turn))
    if not (move := next((each for each in game.moves(position) if each.code == code), None)):
        raise ValueError("has a move that is not legal there")
    return position, move, Payoff(secures)


def check_table(rows: Sequence[Row], game: Game, progress: Progress) -> TableReport:
    """Every row is checked, whether or not play reaches it."""
    if fault := next(_faults(rows, game, progress), None):
        return TableReport(False, fault)
    by_position = {(game.canonical(row.position), row.secures) for row in rows}
    later = {move: game.canonical(game.play(game.start, move)) for move in game.moves(game.start)}
    start, moves = game.canonical(game.start), counted(len(rows), "listed move")
    lost = [move.code for move, after in later.items() if (after, Payoff.WIN) in by_position]
    if (start, Payoff.WIN) in by_position:
        claim = f"the first player wins {game.name} against every defence"
    elif (start, Payoff.DRAW) in by_position and all(
        (after, Payoff.DRAW) in by_position for after in later.values()
    ):
        claim = f"neither player can force a win in {game.name}"
    elif lost:
        claim = f"the second player wins {game.name} after {listed(lost, 'or')}"
    else:
        return TableReport(False, "It does not settle the start of the game, or any opening.")
    return TableReport(True, f"This is a proof: {claim}, by {moves}.")


def _faults(rows: Sequence[Row], game: Game, progress: Progress) -> Iterator[str]:
    needs: dict[State, set[State]] = {
        game.canonical(row.position): set() for row in rows if row.secures is Payoff.WIN
    }
    wins, draws = WinChecker(game, needs), DrawChecker(game.lines)
    for done, (line, position, move, secures) in enumerate(rows):
        progress(f"Checking {counted(len(rows), 'move')}", done / len(rows))
        after, which = game.play(position, move), f"Line {line:,} plays {move.code}"
        if secures is Payoff.DRAW and not draws.holds(after):
            yield f"{which} on {position.board}, and that loses."
        for reply, later in wins.follow(after) if secures is Payoff.WIN else ():
            if later:
                needs[game.canonical(position)].add(later)
            elif reply:
                yield (
                    f"{which} on {position.board}. After the reply {reply}, no move is listed, "
                    "and there is no win within three plies."
                )
            else:
                yield f"{which} on {position.board}, which ends the game without winning it."
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as cycle:
        yield f"Play can go round for ever, through the board {cycle.args[1][0].board}."
