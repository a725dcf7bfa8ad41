"""Gets a game's strategy with as little work as it can.

The site's own games have theirs from the build. Any other is searched for once, and the rules are
then kept with the reader's progress. They are proven again before use, which is far quicker than
the search, since they may be damaged or come from a release that read them differently.
"""

import json
from contextlib import suppress
from functools import cache
from typing import Any

from ...archives import BUILT_STRATEGIES, IN_BROWSER, STRATEGY_ZIP, opened
from ...errors import OxoError
from ...game import Game
from ...model import Player
from ...strategy import Strategy, find_strategy, stated_strategy
from ..request import Request

_KEPT = 16
_known: dict[tuple[Game, Player], Strategy] = {}
"""The oldest first."""


def strategy_of(request: Request, side: Player) -> Strategy | None:
    """None for a game that is searched."""
    if request.solution.is_searched:
        return None
    key = (request.game, side)
    if key not in _known:
        _known[key] = _built(request, side) or _saved(request, side) or _found(request, side)
    if len(_known) > _KEPT:
        del _known[next(iter(_known))]
    return _known[key]


@cache
def built_records() -> dict[str, dict[str, Any]]:
    """Only a built site has any."""
    text = opened(STRATEGY_ZIP).get_data(BUILT_STRATEGIES) if IN_BROWSER else "{}"
    return dict(json.loads(text))


def _built(request: Request, side: Player) -> Strategy | None:
    """The lab's links carry the rules even where they are those of one of the site's games."""
    for id, game in request.site.games.items():
        if game["toml"] == request.game.toml and side in built_records().get(id, ()):
            return Strategy.from_json(request.game, side, built_records()[id][side])
    return None


def _saved(request: Request, side: Player) -> Strategy | None:
    game, record = request.game, request.saved.found_strategy(request.saved_name, side)
    with suppress(OxoError, LookupError, TypeError, ValueError, AttributeError):
        diagrams = Strategy.from_json(game, side, record).diagrams
        return stated_strategy(game, side, record["terms"], diagrams, request.progress)
    return None


def _found(request: Request, side: Player) -> Strategy:
    strategy = find_strategy(request.game, side, request.progress)
    if strategy.positions:
        request.saved.keep_found_strategy(request.saved_name, side, strategy.as_json())
    return strategy
