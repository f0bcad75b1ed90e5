"""A web server for one folder, on loopback only. Its pages reload themselves."""

import json
import mimetypes
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from generator.common.bundle import product_templates
from generator.common.problems import Place, Problem, failure

HOST = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain"}
_OWN = "/.preview/"
_LONGEST_WAIT = 20  # seconds


class Status:
    """How the last build went, shared between the builder and the browsers that wait for news.

    `pages` changes whenever the site does. It differs from run to run, so old tabs reload.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._stamp = self.pages = os.urandom(8).hex()
        self._problems: list[Problem] = []

    def publish(self, problems: Iterable[Problem], has_new_pages: bool) -> None:
        with self._changed:
            self._stamp, self._problems = os.urandom(8).hex(), list(problems)
            if has_new_pages:
                self.pages = self._stamp
            self._changed.notify_all()

    def news(self, seen: str) -> bytes:
        """As JSON, once it differs from the status whose stamp is `seen`, or after a while."""
        with self._changed:
            self._changed.wait_for(lambda: self._stamp != seen, _LONGEST_WAIT)
            problems = [{"severity": each.severity, "text": str(each)} for each in self._problems]
            news = {"stamp": self._stamp, "pages": self.pages, "problems": problems}
        return json.dumps(news).encode()


class _Server(ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would take a port from a program that is using it.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64
    root: Path
    status: Status


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab that is closed hangs up on its wait for news.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's problems."""

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path, status = unquote(address.path, errors="surrogateescape"), self.server.status
        # Another site could point its own name at loopback, and read the pages.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == f"{_OWN}news":
            self._send(status.news(address.query), ".json")
        elif path == f"{_OWN}live.js":
            self._send(_own_file("live.js"), ".js")
        else:
            self._send_file(path)

    def _send_file(self, path: str) -> None:
        # Noted before the page is read, so that a page is never older than it claims.
        script = f'<script src="{_OWN}live.js" data-pages="{self.server.status.pages}"></script>'
        root, code = self.server.root.resolve(), HTTPStatus.OK
        try:
            page = f"{path}index.html" if path.endswith("/") else path
            file = (root / page.lstrip("/")).resolve()
            file.relative_to(root)
            if file.is_dir():
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"/{urlsplit(self.path).path.strip('/')}/")
                self.end_headers()
                return
            data, suffix = file.read_bytes(), file.suffix
        except (OSError, ValueError):
            data, suffix, code = _own_file("missing.html"), ".html", HTTPStatus.NOT_FOUND
        self._send(data + script.encode() if suffix == ".html" else data, suffix, code)

    def _send(self, data: bytes, suffix: str, code: HTTPStatus = HTTPStatus.OK) -> None:
        media_type = (mimetypes.types_map | _TYPES).get(suffix, "application/octet-stream")
        self.send_response(code)
        charset = "; charset=utf-8" if media_type.startswith("text/") else ""
        self.send_header("Content-Type", media_type + charset)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)


def _own_file(name: str) -> bytes:
    return (product_templates() / "preview" / name).read_bytes()


@contextmanager
def serving(root: Path, status: Status, port: int | None) -> Iterator[str]:
    """Gives the site's address. With no `port`, the first usual one that is free is taken."""
    with bound_server(port) as server:
        server.root, server.status = root, status
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()


def bound_server(port: int | None) -> _Server:
    for each in USUAL_PORTS if port is None else [port]:
        try:
            return _Server((HOST, each), _Handler)
        except OSError as error:
            cause = f"Port {each} cannot be used: {error.strerror}."
    raise failure(Place(detail="--port"), cause, "Choose another, or 0 for any that is free.")
