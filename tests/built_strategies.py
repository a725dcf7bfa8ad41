"""Strategies that do not depend on what the search finds, as if a site were built with them."""

from browser_engine import load_game
from browser_engine.app.strategies import source
from browser_engine.model import Player
from browser_engine.strategy import stated_strategy

CLASSIC = load_game("classic")
FIRST = stated_strategy(CLASSIC, Player.FIRST, ["centre", "corner"])
SECOND = stated_strategy(CLASSIC, Player.SECOND, ["threat, not allows-decider", "centre", "corner"])


def built_with(monkeypatch, *strategies):
    """It also stands for a new page, whose engine remembers no strategy."""
    records = {}
    for each in strategies:
        records.setdefault(each.game.id, {})[each.side] = each.as_json()
    monkeypatch.setattr(source, "built_records", lambda: records)
    monkeypatch.setattr(source, "_known", {})
