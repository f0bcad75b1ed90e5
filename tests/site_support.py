"""Built sites, a server for them, and what must hold on every page in a browser."""

import atexit
import shutil
import tempfile
import threading
from contextlib import contextmanager, suppress
from functools import cache, partial
from html.parser import HTMLParser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect

from generator.common.bundle import shipped_games
from generator.common.problems import Problems
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request
from tests.browser import chromium
from tests.support import ROOT

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 860}
_SUB_PATH = "/some/where/"
_PATIENCE = 30_000  # milliseconds, for a busy machine

expect.set_options(timeout=_PATIENCE)


def build_pages(out, *games, **choices):
    """The site of some games' folders, without its PDFs. Returns the site's folder."""
    build(Request(games, out, only=["site"], skip=["downloads"], **choices), Problems())
    return out / "site"


@cache
def shipped_site():
    """The pages of every shipped game, built once for all tests. Leave them as they are."""
    out = Path(tempfile.mkdtemp(prefix="rulepress-site-"))
    atexit.register(shutil.rmtree, out, ignore_errors=True)
    return build_pages(out, *shipped_games().values())


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.before(self.path)
        with suppress(ConnectionError):  # A browser may stop waiting.
            super().do_GET()

    def translate_path(self, path):
        inside = path.removeprefix(_SUB_PATH) if path.startswith(_SUB_PATH) else "nowhere"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_):
        pass


@contextmanager
def served(folder, before=lambda path: None):
    """The address, ending in "/", of `folder` at a sub-path on loopback.

    `before` is called for each request, and can hold it up.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.before = before
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_SUB_PATH}"
        finally:
            server.shutdown()


def on_disk(folder):
    """The address, ending in "/", of `folder` when a page in it is double-clicked."""
    return f"{folder.as_uri()}/"


@contextmanager
def visiting(root, viewport=DESKTOP, **options):
    """A page for the site at the address `root`. `options` are those of a Playwright context.

    On leaving, a console error, a failed request or one to outside `root` fails the test.
    """
    faults = []

    def watch_request(request):
        if not request.url.startswith((root, "data:", "blob:")):
            faults.append(f"outside request: {request.url}")

    with (
        chromium() as browser,
        browser.new_context(base_url=root, viewport=viewport, **options) as context,
    ):
        context.set_default_timeout(_PATIENCE)
        context.on("request", watch_request)
        context.on("console", lambda m: faults.append(m.text) if m.type == "error" else None)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield context.new_page()
    assert faults == []


def sideways_scroll(page):
    """By how many pixels the page is wider than its window."""
    return page.evaluate(
        """async () => {
            await document.fonts.ready;
            return document.documentElement.scrollWidth - document.documentElement.clientWidth;
        }"""
    )


def axe_findings(page):
    """The serious and critical faults of accessibility that axe-core finds on the page as it is."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=ROOT / "tests/node_modules/axe-core/axe.min.js")
    return page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
            .filter((fault) => ["serious", "critical"].includes(fault.impact))
            .flatMap((fault) => fault.nodes.map((node) => `${fault.id}: ${node.html}`))"""
    )


class _Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.addresses = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.ids += [value for name, value in attrs if name == "id"]
        if ("class", "outside") not in attrs:
            self.addresses += [value for name, value in attrs if name in ("href", "src")]


def dead_links(folder):
    """In the pages under `folder`: links that lead nowhere or out of it, and repeated ids."""
    pages = {path: _Page(path) for path in folder.resolve().rglob("*.html")}
    dead = [f"{path}: ids repeat" for path, p in pages.items() if len({*p.ids}) < len(p.ids)]
    for path, page in pages.items():
        for address in {each for each in page.addresses if not each.startswith("data:")}:
            parts = urlsplit(address)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            exists = not parts.scheme and target.is_relative_to(folder.resolve())
            if not (exists and target.is_file()) or (
                parts.fragment and unquote(parts.fragment) not in pages[target].ids
            ):
                dead.append(f"{path}: {address}")
    return dead
