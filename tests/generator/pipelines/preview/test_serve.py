"""The live preview, as a process, seen through a browser."""

import re
import socket
import subprocess
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from generator.pipelines.preview.server import bound_server
from tests.browser import chromium
from tests.generator.pipelines.preview.support import PATIENCE, served
from tests.site_support import build_pages
from tests.support import COMMAND, SMALL_SYSTEM, small_game, write_files

CHAPTER = "en/chapters/1-rolls.md"


def test_page_follows_edits_and_keeps_the_last_good_version_under_an_error(tmp_path):
    parent = small_game(tmp_path / "parent")
    game = write_files(tmp_path / "game", {"system.yaml": "format: 1\nextends: ../parent\nx: 1\n"})
    with served(game, tmp_path / "scratch") as port, chromium() as browser:
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{port}/game/en")
        problems = page.locator("details.failed")
        expect(problems).to_contain_text("system.yaml:3", **PATIENCE)

        write_files(game, {"system.yaml": "format: 1\nextends: ../parent\n"})
        page.locator("main").get_by_role("link", name="Rolls").first.click(**PATIENCE)
        expect(page.locator("main")).to_contain_text("Reach 7", **PATIENCE)

        write_files(parent, {"system.yaml": SMALL_SYSTEM.replace("target: 7", "target: 9")})
        expect(page.locator("main")).to_contain_text("Reach 9", **PATIENCE)

        write_files(game, {CHAPTER: "# Rolls {#rolls}\n\n::table <b>bold</b>\n"})
        expect(problems).to_contain_text(re.compile("1-rolls.md:3.*<b>bold"), **PATIENCE)
        page.reload()
        expect(problems).to_be_visible(**PATIENCE)
        expect(page.locator("main")).to_contain_text("Reach 9")

        write_files(game, {CHAPTER: "# Rolls {#rolls}\n\nMended.\n"})
        expect(page.locator("main")).to_contain_text("Mended.", **PATIENCE)
        expect(problems).to_have_count(0)


def test_it_keeps_no_copy_and_removes_one_that_a_built_site_left_at_its_address(tmp_path):
    game = small_game(tmp_path / "game")
    built = partial(SimpleHTTPRequestHandler, directory=build_pages(tmp_path / "out", game))
    with chromium() as browser, browser.new_context() as context:
        page = context.new_page()
        with ThreadingHTTPServer(("127.0.0.1", 0), built) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            page.goto(address := f"http://127.0.0.1:{server.server_port}/game/en/rolls.html")
            expect(page.get_by_text("works offline")).to_be_visible(**PATIENCE)
            server.shutdown()
        write_files(game, {CHAPTER: "# Rolls {#rolls}\n\nRewritten.\n"})
        with served(game, tmp_path / "scratch", "--port", str(server.server_port)):
            page.goto(address)
            expect(page.locator("main")).to_contain_text("Rewritten.", **PATIENCE)
            page.wait_for_function("!navigator.serviceWorker.controller", **PATIENCE)
            page.wait_for_load_state()
            assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
            assert page.evaluate("caches.keys()") == []
            assert page.locator(".site-offline").count() == 0


def test_only_the_site_is_served_and_only_by_a_local_name(tmp_path):
    def status(path, host="localhost"):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    game = small_game(tmp_path / "моя игра")
    with served(game, tmp_path / "scratch") as port:
        assert status("/%D0%BC%D0%BE%D1%8F%20%D0%B8%D0%B3%D1%80%D0%B0/en/") == 200
        assert status("/", "example.invalid") == status("/.print/news", "example.invalid") == 403
        for path in ("/.print/cache/", "/.print/0/1-800.bmp", "/.print/0/a.pdf", "/.preview/../x"):
            assert status(path) == 404
        for path in ("/../index.html", "/%2e%2e/.rulepress/manifest.json", "/%00", "/nothing"):
            assert status(path) == 404


def test_it_listens_on_loopback():
    with bound_server(0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("port", ["taken", "70000"])
def test_a_port_that_cannot_be_used_is_named(tmp_path, port):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = port.replace("taken", str(taken.getsockname()[1]))
        command = [*COMMAND, "serve", small_game(tmp_path), "--port", port]
        run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode
    assert "--port" in run.stderr
    assert port in run.stderr
