"""A sheet open in pdf.js, the viewer of Firefox, running in Chromium."""

import base64
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.browser import chromium
from tests.support import ROOT

_LIBRARY = ROOT / "tests/node_modules/pdfjs-dist"


class Viewer:
    def __init__(self, page: Page) -> None:
        self.page = page

    def field(self, name: str) -> Locator:
        return self.page.locator(f'[name="{name}"]')

    def type(self, name: str, text: str) -> None:
        self.field(name).click()
        self.field(name).press("ControlOrMeta+a")
        # The viewer shows its scripts each key, and takes their answer as the field's text.
        self.field(name).press_sequentially(text, delay=30)
        self.shows(name, text)
        self.page.keyboard.press("Tab")

    def choose(self, name: str, label: str) -> None:
        self.field(name).select_option(label=label)

    def shows(self, name: str, text: str) -> None:
        expect(self.field(name)).to_have_value(text, timeout=30_000)

    def save(self) -> bytes:
        return base64.b64decode(self.page.evaluate("save()"))


@contextmanager
def pdf_js(pdf: bytes) -> Iterator[Viewer]:
    assert _LIBRARY.is_dir(), "The tests need pdf.js. Run `npm install --prefix tests`."
    own = {"/sheet.pdf": pdf, "/viewer.html": Path(__file__).with_name("viewer.html").read_bytes()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            file = _LIBRARY / self.path.removeprefix("/pdfjs/")
            if self.path not in own and not file.is_file():
                return self.send_error(404)
            self.send_response(200)
            self.send_header(
                "Content-Type", mimetypes.guess_type(self.path)[0] or "text/javascript"
            )
            self.end_headers()
            self.wfile.write(own.get(self.path) or file.read_bytes())
            return None

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with browser.new_context(viewport={"width": 900, "height": 2400}) as context:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/viewer.html")
                page.wait_for_function("window.isReady && isReady()", timeout=60_000)
                yield Viewer(page)
        finally:
            server.shutdown()
