"""Reads a proof file: one strategic move a row, as `BOARD CELL`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from browser_engine import Game
from browser_engine.english import counted, quoted
from browser_engine.model import EMPTY, Mark, Symmetry, Topology
from generator.errors import FileError
from generator.proofs.checker import Listed
from generator.text_files import open_text

MOST_ROWS = 50_000
"""Each is kept in every orientation, so this many rows of Qubic need about 2 GB."""
_MOST_LINES = 4 * MOST_ROWS

_FIELD = re.compile(r"""[^\s,;"'\ufeff]+""")
"""A spreadsheet adds quotes and its own separators, and joined files keep byte-order marks."""
_EMPTY_CELLS = str.maketrans({"-": EMPTY, "_": EMPTY, "…": EMPTY * 3, "/": None, "|": None})


class Proof(NamedTuple):
    """A strategy that claims to be a proof."""

    game: Game
    rows: list[int]
    """The line number of each strategic move, less any that repeats an earlier one."""
    listed: Listed


def read_lines(path: Path) -> list[str]:
    with open_text(path) as text:
        if len(lines := list(islice(text, _MOST_LINES + 1))) > _MOST_LINES:
            raise FileError(f"{path} has more than {MOST_ROWS:,} moves, which is the limit.")
    return lines


def fields_of(line: str, has_blocks: bool = False) -> list[str]:
    """A # begins a comment. Where it may be a block, it does so only before a space."""
    return _FIELD.findall(re.split(r"(?:^|\s)#\s" if has_blocks else "#", line)[0])


def read_proof(lines: Sequence[str], path: Path, game: Game) -> Proof:
    """The game must be positional."""
    symmetries, rows = _symmetries(game), []
    listed: dict[tuple[int, int], tuple[int, int]] = {}
    for row, board, cell in _read_rows(lines, path, game):
        turned = list(_orientations(board, cell, symmetries))
        if earlier := listed.get(turned[0][0]):
            if (turned[0][0], earlier[1]) not in turned:
                raise FileError(
                    f"Lines {earlier[0]:,} and {row:,} of {path} disagree: they give different "
                    "moves for one position, though it may be turned or mirrored."
                )
            continue
        rows.append(row)
        # A symmetric board comes up more than once. Reversed, the move stays as it was written.
        listed.update((marks, (row, move)) for marks, move in reversed(turned))
    if not rows:
        raise FileError(f"{path} has no strategic moves. Write one to a line, as BOARD CELL.")
    return Proof(game, rows, listed)


def _symmetries(game: Game) -> list[Symmetry]:
    """The identity first. Each takes every line to a line, which is all that the proof needs."""
    topology = game.topology
    shuffles = topology.keeping_lines(topology.shuffles())
    both = [tuple(each[cell] for cell in turn) for each in shuffles for turn in topology.symmetries]
    return topology.keeping_lines([*topology.symmetries, *both])


def _orientations(
    board: str, cell: int, symmetries: list[Symmetry]
) -> Iterator[tuple[tuple[int, int], int]]:
    noughts, crosses = ([n for n, piece in enumerate(board) if piece == mark] for mark in Mark)
    for to in symmetries:
        yield (sum(1 << to[n] for n in noughts), sum(1 << to[n] for n in crosses)), 1 << to[cell]


def _read_rows(lines: Sequence[str], path: Path, game: Game) -> list[tuple[int, str, int]]:
    """Each move's line number, board and cell from 0."""
    rows = []
    for number, line in enumerate(lines, 1):
        fields = fields_of(line.upper())
        if not fields or fields == ["BOARD", "CELL"]:
            continue
        try:
            rows.append((number, *_read_move(fields, game.topology)))
        except ValueError as fault:
            raise FileError(
                f"Line {number:,} of {path}, {quoted(line.strip())}, {fault}. Each line of a "
                f"proof for {game.name} is BOARD CELL."
            ) from None
        if len(rows) > MOST_ROWS:
            raise FileError(f"{path} has more than {MOST_ROWS:,} moves, which is the limit.")
    return rows


def _read_move(fields: list[str], topology: Topology) -> tuple[str, int]:
    size = topology.size
    board, cell = "".join(fields[:-1]).translate(_EMPTY_CELLS), fields[-1]
    if not re.fullmatch("[0-9]{1,9}", cell):
        raise ValueError("does not end with the number of a cell")
    if stray := re.search("[^OX.]", board):
        raise ValueError(f"has {quoted(stray[0])} in its board, where a cell is O, X or a dot")
    if len(board) != size:
        raise ValueError(f"has a board of {counted(len(board), 'cell')}, not {size}")
    noughts, crosses = map(board.count, Mark)
    if noughts != crosses:
        raise ValueError(f"has {noughts} O and {crosses} X, but O starts and must be to move")
    if not 1 <= int(cell) <= size:
        raise ValueError(f"plays cell {cell}, but cells are numbered from 1 to {size}")
    if board[int(cell) - 1] != EMPTY:
        raise ValueError(f"plays cell {cell}, which is taken (cells are numbered from 1)")
    for hole in sorted(topology.missing):
        if board[hole] != EMPTY or hole == int(cell) - 1:
            raise ValueError(f"uses cell {hole + 1}, which is missing from this board")
    return board, int(cell) - 1
