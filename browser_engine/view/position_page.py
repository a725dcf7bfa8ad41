"""A position in full: the same HTML in a built page and at `lookup/`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import Analysis, MoveAnalysis, Reading, best_steps, is_run_of_threats
from ..game import Game
from ..model import Line, Move, Result
from ..text import counting_note
from .board import CHOSEN, Action, BoardView, badge, move_icon, small_picture, style_of, with_room
from .links import Links
from .renderer import render

_TURNS = " (turns the board)"


class _Link(NamedTuple):
    href: str
    warning: str
    """Words to add to the link's text, if following it turns the board."""


class Row(NamedTuple):
    """One move in the table."""

    title: str
    short_value: str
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
    names, (board, turn) = analysis.names, analysis.state
    mover = (
        "" if analysis.game.traits.turn_follows_from_board else f", {names.players[turn]} to move"
    )
    return f"{names.written(board)}{mover}: {analysis.verdict} · {analysis.game.name}"


def page_description(analysis: Analysis) -> str:
    if analysis.outcome:
        return f"{analysis.game.name}. {analysis.situation}"
    best = analysis.names.move(analysis.moves[0].move)
    advice = "" if analysis.result is Result.UNKNOWN else f" Best play starts by {best}."
    return f"{analysis.game.name}. {analysis.verdict}.{advice} See the value of every move."


def render_lookup_form(games: Sequence[Game], links: Links, board: str = "") -> Markup:
    action = f"{links.root}lookup/{links.index}"
    return render("lookup_form.html", games=games, action=action, board=board)


def render_position(analysis: Analysis, links: Links, form: str = "") -> Markup:
    """`form` goes under the board, on a page that has no lookup form of its own."""
    linked = _linked_moves(analysis, links)
    return render(
        "position.html",
        analysis=analysis,
        links=links,
        form=form,
        rows=[_row(move, link) for move, link in linked],
        counting=counting_note((move.value for move in analysis.moves), analysis.state.turn),
        board=_board_with(linked, analysis),
        best_play=best_play(analysis, links),
        is_run=is_run_of_threats(best_steps(analysis)),
        parents=[thumbnail(Reading(parent, analysis.names), links) for parent in analysis.parents],
    )


def _link(reading: Reading, links: Links) -> _Link:
    return _Link(links.position(reading), _TURNS if links.turns(reading) else "")


def _linked_moves(analysis: Analysis, links: Links) -> list[tuple[MoveAnalysis, _Link]]:
    return [(move, _link(Reading(move.after, analysis.names), links)) for move in analysis.moves]


def _row(move: MoveAnalysis, link: _Link) -> Row:
    title = move.title + link.warning
    return Row(title, move.short_value, move.reason, move.payoff, move.best, link.href)


def valued_board(analysis: Analysis, links: Links) -> BoardView:
    """The board with each move's value on it, linked."""
    return _board_with(_linked_moves(analysis, links), analysis)


def inviting_board(analysis: Analysis, links: Links, **settings: str) -> BoardView:
    """The board with no values, on which a move starts a game with these settings."""
    sharing = Counter(move.cell for move in analysis.moves)
    actions = []
    for move in with_room(analysis.game, analysis.moves):
        icon = (
            move_icon(analysis.names, move.move) if sharing[move.cell] > 1 or move.from_cell else ""
        )
        href = links.play(analysis.reading, moves=move.code, **settings)
        actions.append(Action(move.move.cell, href, move.title, "invite", icon))
    return BoardView(analysis.reading, actions)


def board_linking_to(hrefs: Mapping[Move, str], analysis: Analysis, lit: Line) -> BoardView:
    """As `valued_board`, with only these moves, which lead somewhere other than their positions."""
    linked = [(each, _Link(hrefs[each.move], "")) for each in analysis.moves if each.move in hrefs]
    return _board_with(linked, analysis, lit)


def _board_with(
    linked: list[tuple[MoveAnalysis, _Link]], analysis: Analysis, lit: Line = ()
) -> BoardView:
    sharing = Counter(move.cell for move in analysis.moves)
    actions, shown = (
        [],
        {each.move for each in with_room(analysis.game, [move for move, _ in linked])},
    )
    for move, link in linked:
        if move.move not in shown:
            continue
        content = badge(move)
        if sharing[move.cell] > 1 or move.from_cell:
            content = move_icon(analysis.names, move.move) + content
        elif analysis.game.labels:
            content = Markup("<u>{}</u>").format(analysis.game.labels[move.move.cell]) + content
        style = f"{move.payoff} {style_of(analysis.game, move.move)}"
        if len(shown) < len(linked):
            style += f" {CHOSEN}"
        label = f"{move.title}: {move.short_value.lower()}"
        if move.best:
            style, label = f"{style} best", f"{label}, best"
        actions.append(Action(move.move.cell, link.href, label + link.warning, style, content))
    return BoardView(analysis.reading, actions, lit)


def best_play(analysis: Analysis, links: Links) -> list[Thumbnail]:
    """The board after each move, with that move picked out and named."""
    names, played = analysis.names, analysis.solution.best_play(analysis.state)
    titles = [step.caption(names) for step in best_steps(analysis)]
    titles = titles or [names.move_title(move) for move, _ in played]
    return [
        thumbnail(Reading(after, names), links, title, (move.cell,))
        for title, (move, after) in zip(titles, played, strict=True)
    ]


def thumbnail(
    reading: Reading, links: Links, caption: str = "", lit: tuple[int, ...] = ()
) -> Thumbnail:
    written, link = reading.names.written(reading.position.board), _link(reading, links)
    label = f"{caption}: {written}" if caption else written
    if link.warning:
        caption += " ↻"
    picture = small_picture(reading, lit, numbers=False)  # The page's large board has them.
    return Thumbnail(picture, label + link.warning, caption, link.href)
