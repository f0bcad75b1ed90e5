"""The preview's web server, on loopback only. Its pages keep themselves up to date."""

import json
import mimetypes
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from generator.common.bundle import product_templates
from generator.common.problems import Place, failure
from generator.pipelines.preview.live import LivePreview

HOST = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)
# No game's id starts with a dot, so these hide no page of the site.
PRINT_VIEW, _OWN = "/.print/", "/.preview/"
_OWN_FILES = ("live.js", "problems.js", "print.js", "print-pages.js", "print.css")
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain"}
_TYPES[".bmp"] = "image/bmp"
# A whole PDF, or one of its pages at some width.
_PRINTED = re.compile(rf"{re.escape(PRINT_VIEW)}(\w+)/(?:.*\.pdf|(\d{{1,6}})-(\d{{1,6}})\.bmp)")


class _Server(ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would take a port from a program that is using it.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64
    preview: LivePreview


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab that is closed hangs up on its wait for news.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's problems."""

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path, preview = unquote(address.path, errors="surrogateescape"), self.server.preview
        # Another site could point its own name at loopback, and read the pages.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == f"{_OWN}news":
            self._send(json.dumps(preview.site.news(address.query)).encode(), ".json")
        elif path == f"{PRINT_VIEW}news":
            asked = dict(parse_qsl(address.query))
            wishes = (asked.get(key, "") for key in ("document", "file", "seen"))
            self._send(json.dumps(preview.print_view.news(*wishes)).encode(), ".json")
        elif path in (PRINT_VIEW, PRINT_VIEW.rstrip("/")):
            self._send(_own_file("print.html"), ".html")
        elif printed := _PRINTED.fullmatch(path):
            self._send_printed(*printed.groups())
        elif path.startswith(_OWN) and (name := path.removeprefix(_OWN)) in _OWN_FILES:
            self._send(_own_file(name), PurePosixPath(name).suffix)
        else:
            self._send_file(path)

    def _send_printed(self, id_: str, page: str | None, width: str) -> None:
        pdf = self.server.preview.print_view.pdf(id_)
        if data := pdf and (pdf.picture(int(page), int(width)) if page else pdf.data):
            self._send(data, ".bmp" if page else ".pdf")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_file(self, path: str) -> None:
        site = self.server.preview.site
        # Noted before the page is read, so that a page is never older than it claims.
        script = (
            f'<script src="{_OWN}problems.js"></script>'
            f'<script src="{_OWN}live.js" data-pages="{site.pages}"></script>'
        )
        root, code = site.root.resolve(), HTTPStatus.OK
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
def serving(preview: LivePreview, port: int | None) -> Iterator[str]:
    """Gives the site's address. With no `port`, the first usual one that is free is taken."""
    with bound_server(port) as server:
        server.preview = preview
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
