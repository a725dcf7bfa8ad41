"""Fits a game's card on one page, however much it has to say."""

from generator.chapters.chapter_game import ChapterGame

_ROOM = 800
"""In CSS pixels, as are the heights below: a sheet of Letter or A4, less its margins and title."""
_SIDE, _RULE, _DIAGRAM, _KEY, _CHARACTER = 170, 30, 20, 90, 0.2
"""About how much each adds to the card's height, at full size."""


def card_scale(g: ChapterGame) -> float:
    """How much to shrink it in print. Smaller text also wraps less, so a little goes further."""
    height = _CHARACTER * len(g.description + "".join(g.rules))
    for each in g.strategies:
        html = each.rules_html(is_brief=True)
        height += _SIDE + _RULE * len(each.rules) + _DIAGRAM * len(each.diagrams)
        height += _KEY * html.count("oxo-annotated key") + _CHARACTER * len(html.striptags())
    return round(min(1.0, float((_ROOM / height) ** 0.75)), 2)
