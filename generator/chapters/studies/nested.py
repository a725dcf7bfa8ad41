"""Draws one player's whole strategy as boards within boards."""

from markupsafe import Markup

from browser_engine.view.drawing import CELL, corners, shapes
from generator.chapters.spot import Spot

_MARGIN = 0.7


def nested_map(start: Spot, player: int) -> Markup:
    """Each board shows the player's move; its empty cells hold the boards after each reply."""
    return Markup(_board(start, player, ""))


def _board(spot: Spot, player: int, placement: str) -> str:
    if not spot.outcome and spot.position.turn == player:
        spot = spot.then(spot.choices("trappy")[0])
    assert spot.value.score(player) >= 0
    grid, at = spot.game.grid, corners(spot.game.grid)
    ours = (spot.last.move.cell,) if spot.last and spot.position.turn != player else ()
    parts = [shapes(grid, spot.board, ours, (spot.outcome and spot.outcome.line) or ())]
    for reply in spot.children:
        assert reply.last
        x, y = (edge + _MARGIN for edge in at[reply.last.move.cell])
        side = CELL - 2 * _MARGIN
        where = f' x="{x:g}" y="{y:g}" width="{side:g}" height="{side:g}"'
        parts.append(_board(reply, player, f'{where} data-reply="{reply.last.cell}"'))
    about = Markup(' data-href="{}" data-about="{}"').format(
        spot.href, f"{spot.board}: {spot.verdict}"
    )
    box = f"0 0 {grid.columns * CELL} {grid.rows * CELL}"
    return f'<svg viewBox="{box}"{placement}{about!s} aria-hidden="true">{"".join(parts)}</svg>'
