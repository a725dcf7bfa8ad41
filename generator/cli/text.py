"""Boards and tables as plain text."""

from collections.abc import Sequence

from browser_engine import Analysis
from browser_engine.model.grid import Grid


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def drawn_board(cells: Sequence[str], grid: Grid) -> str:
    """The rows of a board, with its layers side by side."""
    width = max(map(len, cells))

    def row_of(layer: int, row: int) -> str:
        start = grid.cell(layer, row, 0)
        return " ".join(cell.rjust(width) for cell in cells[start : start + grid.columns])

    return "\n".join(
        "  " + "    ".join(row_of(layer, row) for layer in range(grid.layers))
        for row in range(grid.rows)
    )


def report(analysis: Analysis) -> str:
    """All that `oxo lookup` says of one position."""
    names, position = analysis.names, analysis.position
    parts = [
        f"{analysis.game.name}: {analysis.copy_text}",
        names.holdings(position.board)
        if names.by_label
        else drawn_board(analysis.board, analysis.game.grid),
        "\n".join([f"{analysis.verdict}. {analysis.situation}", *map(str, analysis.notes)]),
    ]
    if analysis.moves:
        rows = [
            (str(move.cell), move.title, move.short_value + " *" * move.best, move.reason)
            for move in analysis.moves
        ]
        parts.append(table([("Cell", "Move", "Value (* best)", "Why"), *rows]))
        played = analysis.solution.best_play(position)
        titles = [names.move_title(move, after.turn.other) for move, after in played]
        if titles:
            heading = "Forced win" if analysis.value.length_unproven else "Best line"
            endless = "; and so on for ever" * analysis.play_is_endless
            parts.append(f"{heading}: {'; '.join(titles)}{endless}.")
    return "\n\n".join(parts)
