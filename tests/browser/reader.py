"""What the browser tests use to serve the guide and to act as its reader."""

import threading
import time
from pathlib import Path

from playwright.sync_api import expect

from generator.site.server import SiteServer

PATIENCE = 60_000


class Host:
    """One origin, with a site under each of several sub-paths. `sites` may be changed."""

    def __init__(self, sites):
        self.sites, self.requests, self.refused = dict(sites), [], lambda path: False
        self._server = server = SiteServer(Path(), 0)
        self.url = server.url
        host, handler = self, server.RequestHandlerClass.func

        class Mounted(handler):
            protocol_version = "HTTP/1.0"  # No connection outlives the server.

            def send_head(self):
                host.requests.append(self.path)
                if host.refused(self.path):
                    return self.send_error(503)
                _, name, rest = [*self.path.split("/", 2), ""][:3]
                self.directory, self.path = str(host.sites.get(name, "/nowhere")), f"/{rest}"
                return host.answer(self, super().send_head)

        server.RequestHandlerClass = Mounted

    def answer(self, request, as_usual):
        """Send the headers and return the body. A host with habits of its own overrides this."""
        return as_usual()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Reader:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.requests, self.errors = [], []
        context.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("dialog", lambda dialog: (self.errors.append(dialog), dialog.dismiss()))
        self.position = self.page.locator("[data-board]")

    def close(self):
        self.context.close()
        assert not self.errors
        ours = ("/".join(self.url.split("/")[:3]), "blob:", "data:")
        assert not [url for url in self.requests if not url.startswith(ours)]

    def open(self, address):
        self.page.goto(self.url + address)
        return self.settle()

    def settle(self):
        """Wait until a live page has drawn its answer and is waiting for the reader."""
        if self.page.locator("[data-live]").count():
            self.page.wait_for_selector(".oxo-view:not([aria-busy]) > *, .oxo-status [role=alert]")
        return self

    def sees(self, board):
        expect(self.position).to_have_attribute("data-board", board)

    def click_cell(self, cell):
        self.page.locator(f'[data-cell="{cell}"]').first.click()
        return self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def double_tap(self, control, by_touch=False):
        """The page is redrawn between the taps, yet they are 0.1 s apart on any machine."""
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        box, session = control.bounding_box(), self.context.new_cdp_session(self.page)
        place, began = {"x": box["x"] + 10, "y": box["y"] + 10}, time.time()
        for count in (1, 2):
            at = {"timestamp": began + count / 10}
            if by_touch:
                for kind, points in (("touchStart", [place]), ("touchEnd", [])):
                    touch = {"type": kind, "touchPoints": points}
                    session.send("Input.dispatchTouchEvent", touch | at)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    click = {"type": kind, "button": "left", "clickCount": count}
                    session.send("Input.dispatchMouseEvent", click | place | at)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            self.settle()
        return self

    @property
    def board(self):
        return self.position.get_attribute("data-board")

    @property
    def result(self):
        return self.position.get_attribute("data-result")

    @property
    def cells(self):
        """The cells that can be played."""
        return self.page.locator("[data-cell]").evaluate_all("all => all.map(e => +e.dataset.cell)")

    @property
    def loaded_the_engine(self):
        return any("/runtime/" in url for url in self.requests)
