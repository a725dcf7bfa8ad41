"""Some games' edges and draws against their players' skill, as two small charts and a table."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from ..english import points
from .renderer import render

if TYPE_CHECKING:  # Most pages start sooner without it.
    from ..stats import Balance, Match

_LEFT, _WIDTH, _TOP, _HEIGHT = 36, 114, 8, 90
_STEP = 10
"""In percentage points. An axis ends on a multiple of this."""


class _Chart(NamedTuple):
    title: str
    ticks: list[tuple[float, str]]
    heights: list[list[float]]


def skill_chart(games: Sequence[tuple[str, "Balance"]]) -> Markup:
    """Each game comes with its name. There are styles for three."""
    matches = [list(balance.by_level.values()) for _, balance in games]
    charts = [
        _chart("First player's edge", [[100 * each.edge for each in own] for own in matches]),
        _chart("Games drawn, %", [[100 * each.draws for each in own] for own in matches]),
    ]
    rows = [(name, list(_cells(own))) for (name, _), own in zip(games, matches, strict=True)]
    seen = list(games[0][1].by_level)
    levels = [(_LEFT + _WIDTH * level / seen[-1], level) for level in seen]
    return render("skill_chart.html", charts=charts, rows=rows, levels=levels)


def _chart(title: str, series: list[list[float]]) -> _Chart:
    figures = [round(figure, 1) for own in series for figure in own]
    high = _STEP * max(1, ceil(max(figures) / _STEP))
    low = -_STEP * max(0, ceil(-min(figures) / _STEP))

    def y(figure: float) -> float:
        return round(_TOP + _HEIGHT * (high - figure) / (high - low), 1)

    ticks = [(y(tick), str(tick).replace("-", "−")) for tick in sorted({low, 0, high})]
    return _Chart(title, ticks, [list(map(y, own)) for own in series])


def _cells(matches: Sequence["Match"]) -> Iterator[tuple[str, str]]:
    for match in matches:
        if match.margin:
            yield f"{points(match.edge)} ± {ceil(100 * match.margin)}", f"about {match.draws:.0%}"
        else:
            yield points(match.edge, places=1), f"{match.draws:.0%}"
