"""The strategy as the lab shows it."""

from markupsafe import Markup

from ...model import PLAYERS, Payoff
from ...strategy import Strategy, what_is_proven
from ...text import names_of
from ...view import Links
from ...view.strategy_view import strategy_html
from ..request import Request
from .source import strategy_of
from .wording import why_none


def lab_section(request: Request, links: Links) -> tuple[Markup, str]:
    """Each side's rules with a link to their drill, and what a screen reader should say."""
    found = [strategy for side in PLAYERS if (strategy := strategy_of(request, side))]
    found.sort(key=lambda strategy: strategy.secures is Payoff.LOSS)
    sides = (strategy_html(each, links, _drill(each, links), request.progress) for each in found)
    return Markup().join(sides), " ".join(map(what_is_proven, found))


def _drill(strategy: Strategy, links: Links) -> str:
    game = strategy.game
    has_rules = not why_none(game, strategy, names_of(game))
    return links.page("drill", {"game": game.id, "side": strategy.side}) if has_rules else ""
