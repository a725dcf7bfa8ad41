"""Uses the live pages as the browser's scripts do, but without a browser."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

from browser_engine import game_ids, load_game
from browser_engine.app.bridge import Bridge
from tests.pages import text_of

GAMES = {g.id: {"id": g.id, "name": g.name, "toml": g.toml} for g in map(load_game, game_ids())}
SITE = json.dumps({"games": list(GAMES.values()), "index": ""})
BRIDGE = Bridge(SITE)


class Visitor:
    def __init__(self, page, query="", saved=None):
        self.page, self.saved = page, saved
        self.go(query)

    def go(self, query):
        while query is not None:
            message = {"page": self.page, "query": query, "saved": self.saved}
            reply = json.loads(BRIDGE.answer(json.dumps(message)))
            self.saved, query = reply["saved"] or self.saved, reply["then_query"]
        self.html, self.query, self.said = reply["html"], reply["query"], reply["say"]
        return self

    def press(self, id):
        return self.go(unescape(re.search(f'<button id="{id}"[^>]* data-go="(.*?)"', self.html)[1]))

    def play(self, *cells):
        for cell in cells:
            self.press(f"cell-{cell}")
        return self

    @property
    def parameters(self):
        return dict(parse_qsl(self.query))

    @property
    def text(self):
        return text_of(self.html)

    @property
    def board(self):
        return re.search('data-board="(.*?)"', self.html)[1]

    @property
    def cells(self):
        return [int(cell) for cell in re.findall(r'data-cell="(\d+)"', self.html)]

    @property
    def refused(self):
        return 'role="alert"' in self.html
