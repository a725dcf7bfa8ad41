"""A static host at the far end of a slow link, on loopback.

The server does the slowing, since a browser's own throttling misses its workers.
"""

import gzip
import hashlib
import mimetypes
import threading
import time
from functools import cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

BITS_A_SECOND = 9e6
ROUND_TRIP = 0.06

_CHUNK = 8192
_COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".webmanifest", ".wasm"}
"""Hosts choose what to compress by its type."""


class _File(NamedTuple):
    headers: dict[str, str]
    body: bytes


@cache
def _as_served(path: Path) -> _File:
    body = path.read_bytes()
    headers = {
        "Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream",
        "Cache-Control": "no-cache",
        "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
    }
    if path.suffix in _COMPRESSED:
        body, headers["Content-Encoding"] = gzip.compress(body, 6), "gzip"
    return _File(headers, body)


class SlowHost(ThreadingHTTPServer):
    """Serves a site over one link, which all connections share."""

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, site))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self._lock, self._free_at = threading.Lock(), 0.0
        self._sent: list[tuple[float, int]] = []
        for path in (site / "assets").rglob("*.*"):  # So that no request waits for gzip.
            _as_served(path)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def carry(self, size: int) -> None:
        """Wait until this many more bytes have crossed the link."""
        with self._lock:
            # Without a little slack, every late wake-up would leave the link idle.
            start = max(self._free_at, time.time() - 0.005)
            self._free_at = arrival = start + 8 * size / BITS_A_SECOND
            self._sent.append((arrival, size))
        time.sleep(max(0, arrival - time.time()))

    def bytes_sent_by(self, moment: float) -> int:
        """`moment` is as from `time.time`."""
        return sum(size for arrival, size in self._sent if arrival <= moment)

    def handle_error(self, *_: object) -> None:
        """Browsers drop connections all the time."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowHost

    def __init__(self, site: Path, *arguments: object) -> None:
        self._site = site
        time.sleep(ROUND_TRIP)  # To connect.
        super().__init__(*arguments)

    def do_GET(self) -> None:
        time.sleep(ROUND_TRIP)
        path = self._site / unquote(urlsplit(self.path).path).lstrip("/")
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self._send(HTTPStatus.NOT_FOUND, {}, b"")
        headers, body = _as_served(path)
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self._send(HTTPStatus.NOT_MODIFIED, headers, b"")
        return self._send(HTTPStatus.OK, headers, body)

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        if status is not HTTPStatus.NOT_MODIFIED:
            headers = headers | {"Content-Length": str(len(body))}
        lines = [f"HTTP/1.1 {status} {status.phrase}", *(f"{k}: {v}" for k, v in headers.items())]
        message = "\r\n".join([*lines, "", ""]).encode() + body
        for start in range(0, len(message), _CHUNK):
            chunk = message[start : start + _CHUNK]
            self.server.carry(len(chunk))
            self.wfile.write(chunk)
