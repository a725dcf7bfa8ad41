"""Serves a built site on loopback."""

import errno
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from generator.errors import BuildError

HOST = "127.0.0.1"

# The system's own table is often wrong about scripts and WebAssembly, above all on Windows.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BytesIO | BinaryIO | None:
        file = self._file()
        if file is None:
            return self._send_missing_page()
        # Dates would not do: a browser would keep this page in place of any older file that the
        # next server on this port has at the same address, and the other way round.
        del self.headers["If-Modified-Since"]
        status = file.stat()
        self._tag = f'"{status.st_mtime_ns:x}-{status.st_size:x}"'
        if self.headers["If-None-Match"] != self._tag:
            return super().send_head()
        self.send_response(HTTPStatus.NOT_MODIFIED)
        self.end_headers()
        return None

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Last-Modified":
            keyword, value = "ETag", self._tag
        super().send_header(keyword, value)

    def _send_missing_page(self) -> BytesIO:
        try:
            page = Path(self.directory, "404.html").read_bytes()
        except OSError:
            page = b"Not found"
        self.send_response(HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", _TYPES[".html"])
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        return BytesIO(page)

    def _file(self) -> Path | None:
        """The file asked for, unless it is missing, hidden or linked from outside the site."""
        try:
            path = Path(self.translate_path(self.path))
            file = (path / "index.html" if path.is_dir() else path).resolve()
            inside = file.relative_to(Path(self.directory).resolve())
            is_hidden = any(part.startswith(".") for part in inside.parts)
            return file if file.is_file() and not is_hidden else None
        except (OSError, ValueError):
            return None

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128
    # On Windows this would let a second server share a busy port, and get none of its requests.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, port: int) -> None:
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(site.absolute())))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            reason = "another program is using it" if busy else error.strerror
            raise BuildError(
                f"Cannot serve on port {port}: {reason}. Choose another with --port."
            ) from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections all the time, and that is not worth a traceback."""
