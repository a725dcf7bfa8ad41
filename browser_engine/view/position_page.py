"""A position in full: the same HTML in a built page and at `lookup/`."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from ..analysis.analysis import Analysis, MoveAnalysis
from ..analysis.reading import Reading
from ..model.moves import Move
from ..model.position import Position
from .board import Action, BoardView, badge, mini, sign
from .links import Links
from .renderer import render

_TURNS = " (turns the board)"


class Row(NamedTuple):
    """One move in the table."""

    title: str
    gist: str
    reason: str
    style: str
    best: bool
    href: str


class Thumbnail(NamedTuple):
    """A small linked board."""

    picture: Markup
    label: str
    caption: str
    href: str


def page_title(analysis: Analysis) -> str:
    voice, (board, turn) = analysis.voice, analysis.position
    mover = f", {voice.players[turn]} to move" * ("slide" in analysis.game.kinds)
    return f"{voice.written(board)}{mover}: {analysis.verdict} · {analysis.game.name}"


def page_description(analysis: Analysis) -> str:
    if analysis.outcome:
        return f"{analysis.game.name}. {analysis.situation}"
    best = analysis.voice.move(analysis.moves[0].move, analysis.position.turn)
    advice = "" if analysis.result == "unknown" else f" Best play starts by {best}."
    return f"{analysis.game.name}. {analysis.verdict}.{advice} See the value of every move."


def render_position(analysis: Analysis, links: Links) -> Markup:
    rows = [_row(analysis, move, links) for move in analysis.moves]
    return render(
        "position.html",
        analysis=analysis,
        links=links,
        rows=rows,
        board=valued_board(analysis, links),
        best_line=best_line(analysis, links),
        parents=[thumbnail(Reading(parent, analysis.voice), links) for parent in analysis.parents],
    )


def _row(analysis: Analysis, move: MoveAnalysis, links: Links) -> Row:
    after = Reading(move.after, analysis.voice)
    title = move.title + _TURNS * links.turns(after)
    style, _ = badge(move.value, analysis.position.turn)
    return Row(title, move.gist, move.reason, style, move.best, links.position(after))


def valued_board(analysis: Analysis, links: Links) -> BoardView:
    """The board with each move's value on it, linked."""
    sharing = Counter(move.cell for move in analysis.moves)
    actions = []
    for move in analysis.moves:
        after = Reading(move.after, analysis.voice)
        style, content = badge(move.value, analysis.position.turn)
        if sharing[move.cell] > 1 or move.from_cell:
            content = sign(analysis.voice, move.move) + content
        elif analysis.game.labels:
            content = Markup("<u>{}</u>").format(analysis.game.labels[move.move.cell]) + content
        style = f"{style} {move.move.kind}{' best' * move.best}"
        label = f"{move.title}: {move.gist.lower()}{', best' * move.best}"
        label += _TURNS * links.turns(after)
        actions.append(Action(move.move.cell, links.position(after), label, style, content))
    return BoardView(analysis.reading, actions)


def best_line(analysis: Analysis, links: Links) -> list[Thumbnail]:
    line = analysis.solution.best_line(analysis.position)
    return [step(analysis.reading, move, after, links) for move, after in line]


def step(start: Reading, move: Move, after: Position, links: Links) -> Thumbnail:
    """The board after a move, with that move picked out and named."""
    title = start.voice.move_title(move, 1 - after.turn)
    game = start.voice.game
    if game.grid.layers > 1 and not game.outcome(after):  # Here threats are hard to see.
        threats = {
            each.cell for each, _ in game.winning_moves(Position(after.board, 1 - after.turn))
        }
        title += ("", ": a threat", ": a double threat")[min(len(threats), 2)]
    return thumbnail(Reading(after, start.voice), links, title, (move.cell,))


def thumbnail(
    reading: Reading, links: Links, caption: str = "", lit: tuple[int, ...] = ()
) -> Thumbnail:
    written = reading.voice.written(reading.position.board)
    label = (f"{caption}: {written}" if caption else written) + _TURNS * links.turns(reading)
    caption += " ↻" * links.turns(reading)
    return Thumbnail(mini(reading, lit), label, caption, links.position(reading))
