"""What a tap on the lab's board does to a rule file. Each edits one key."""

from typing import Any

from ..errors import RulesError
from .odd_starts import cells_in_mid_air, spare_pieces
from .sketch import Sketch, Tool, start_text
from .write import Edit, with_value


def with_cell_toggled(sketch: Sketch, tool: Tool, cell: int) -> str:
    cells = _listed(sketch, tool)
    edited = [each for each in cells if each != cell] if cell in cells else [*cells, cell]
    return with_value(sketch.toml, tool.path, edited or None)


def with_group(sketch: Sketch, tool: Tool, cells: list[int]) -> str:
    """The file with one more line or link."""
    return with_value(sketch.toml, tool.path, [*_listed(sketch, tool), sorted(cells)])


def without_group(sketch: Sketch, tool: Tool, cells: list[int]) -> str:
    unwanted = [group for group in sketch.groups(tool) if set(group) == set(cells)]
    kept = [group for group in _listed(sketch, tool) if group not in unwanted]
    return with_value(sketch.toml, tool.path, kept or None)


def with_next_piece(sketch: Sketch, cell: int) -> Edit:
    """The file with the next kind of piece on a cell of its `start`, or after the last, none.

    A piece that the rules for moves would not allow there is passed over, and the note says why.
    """
    if sketch.start is None:
        raise RulesError(f"`start`: expected {len(sketch.cells)} cells. Clear it to draw another.")
    board, symbols = list(sketch.start), [piece.symbol for piece in sketch.pieces]
    at = symbols.index(board[cell - 1]) if board[cell - 1] in symbols else len(symbols)
    note = ""
    for symbol in symbols[at + 1 :] + symbols[:at]:
        board[cell - 1] = symbol
        if not (objection := _objection(sketch, "".join(board))):
            start = start_text(board, sketch.topology.row_length)
            return Edit(with_value(sketch.toml, Tool.START.path, start), note)
        note = note or objection
    return Edit(sketch.toml, note)


def _objection(sketch: Sketch, start: str) -> str:
    """Why the lab will not change the start to this. One that is odd already may be mended."""
    if (rules := sketch.rules) is None:
        return ""
    changed = rules._replace(start=start)
    for player, moves in rules.moves.items():
        if spare_pieces(changed, player) > spare_pieces(rules, player):
            return f"No more {player.mark}s: the rules allow only {moves.pieces}."
    before, after = (cells_in_mid_air(each, sketch.topology) for each in (rules, changed))
    if floating := [cell + 1 for cell in after if cell not in before]:
        return f"That would leave cell {floating[0]} in mid-air."
    return ""


def _listed(sketch: Sketch, tool: Tool) -> list[Any]:
    items = sketch.values.get(tool.path, [])
    if not isinstance(items, list):
        raise RulesError(f"`{'.'.join(tool.path)}`: expected a list. Clear it to draw another.")
    return items
