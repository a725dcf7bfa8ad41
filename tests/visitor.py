"""Uses the live pages as the browser's scripts do, but without a browser."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl
from uuid import uuid4

from browser_engine import game_ids, load_game
from browser_engine.app.bridge import Bridge
from browser_engine.app.changes import apply
from browser_engine.app.play.identity import NEW_ID
from browser_engine.app.saved import FORMAT, is_from_later_release, parse
from tests.pages import text_of

GAMES = {g.id: {"id": g.id, "name": g.name, "toml": g.toml} for g in map(load_game, game_ids())}
SITE = json.dumps({"games": list(GAMES.values()), "index": ""})
BRIDGE = Bridge(SITE)


def bridge_of(site):
    """As in a built site, whose reasons link to its chapters."""
    [script] = site.glob("assets/oxo/*/js/site.js")
    return Bridge(script.read_text("utf-8").removeprefix("export default ").removesuffix(";\n"))


def ask(message):
    return json.loads(BRIDGE.answer(json.dumps(message)).replace(NEW_ID, f"g{uuid4().hex[:12]}"))


def applied(changes, saved):
    """The stored text, once a reply's changes have been made to it."""
    data = parse(saved)
    if not changes or is_from_later_release(data):
        return saved
    for change in changes:
        apply(change, data)
    return json.dumps(data | {"format": FORMAT})


class Visitor:
    def __init__(self, page, query="", saved=None, today="2027-03-01"):
        self.page, self.saved, self.today = page, saved, today
        self.go(query)

    def go(self, query):
        while query is not None:
            message = {"page": self.page, "query": query, "saved": self.saved, "today": self.today}
            reply = ask(message)
            self.saved, query = applied(reply["saved"], self.saved), reply["then_query"]
        self.html, self.query, self.said = reply["html"], reply["query"], reply["say"]
        self.in_view, self.fill_query = reply["bring_into_view"], reply["fill_query"]
        return self

    def wait(self):
        """Let the page fill in its slow parts, and look at it again."""
        while self.fill_query:
            message = {"page": self.page, "query": self.fill_query, "saved": self.saved}
            reply = ask(message)
            assert not reply["saved"]
            self.fill_query = reply["fill_query"]
        return self.go(self.query)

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
        found = re.search('data-board="(.*?)"', self.html)
        assert found, f"{self.query} shows no board: {self.text}"
        return found[1]

    @property
    def cells(self):
        return [int(cell) for cell in re.findall(r'data-cell="(\d+)"', self.html)]

    @property
    def refused(self):
        return 'role="alert"' in self.html
