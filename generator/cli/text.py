"""Boards and tables as plain text."""

from collections.abc import Sequence

from browser_engine import Analysis, MoveAnalysis
from browser_engine.text import ABOUT_ESTIMATES, drawn_board


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _verdicts(analysis: Analysis) -> list[str]:
    if not (other := analysis.other_verdict):
        return [f"{analysis.verdict}. {analysis.situation}"]
    return [
        *(
            f"If {each.starts} started: {each.verdict}. {each.situation}"
            for each in (analysis, other)
        ),
        f"Below, {analysis.starts} started. For the other reading, add --starts {other.starts}.",
    ]


def _starred_value(move: MoveAnalysis) -> str:
    return f"{move.short_value} *" if move.best else move.short_value


def report(analysis: Analysis) -> str:
    """All that `oxo lookup` says of one position."""
    names, position = analysis.names, analysis.state
    parts = [
        f"{analysis.game.name}: {analysis.copy_text}",
        names.holdings(position.board)
        if names.by_label
        else drawn_board(names.spelt(position.board), analysis.game.topology),
        "\n".join([*_verdicts(analysis), *map(str, analysis.notes_to_show)]),
    ]
    if names.by_number:
        numbers = [str(cell + 1) for cell in range(len(position.board))]
        parts.append(f"Cell numbers:\n{drawn_board(numbers, analysis.game.topology)}")
    if analysis.moves:
        rows = [
            (str(move.cell), move.title, _starred_value(move), move.reason)
            for move in analysis.moves
        ]
        parts.append(table([("Cell", "Move", "Value (* best)", "Why"), *rows]))
        if any(move.shown_estimate is not None for move in analysis.moves):
            parts.append(ABOUT_ESTIMATES)
        played = analysis.solution.best_play(position)
        titles = [names.move_title(move) for move, _ in played]
        if titles:
            heading = "Forced win" if analysis.value.length_unproven else "Best line"
            endless = "; and so on for ever" if analysis.play_is_endless else ""
            short = " The search followed it no further." if analysis.play_stops_short else ""
            parts.append(f"{heading}: {'; '.join(titles)}{endless}.{short}")
    return "\n\n".join(parts)
