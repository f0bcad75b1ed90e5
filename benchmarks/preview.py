"""How long `serve` takes to show an edit, to a client that does as the browser's script does."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.material import GAME, change_a_word
from benchmarks.measuring import RULEPRESS, Cost, median, peak_megabytes
from generator.common.bundle import shipped_games

_EDITS = 7
_PAGE_WIDTH = 900  # pixels


def edit_until_shown(folder: Path) -> Cost:
    """From saving a chapter until the site's page has the new word."""
    games = [shutil.copytree(path, folder / path.name) for path in shipped_games().values()]

    def edit(port: int) -> float:
        seen, start = _news(port, "/.preview/news")["stamp"], time.perf_counter()
        word = change_a_word(folder / GAME / "en/chapters/04-combat.md")
        _news(port, f"/.preview/news?{seen}")
        if word not in _get(port, f"/{GAME}/en/combat.html").decode():
            raise RuntimeError("The edit was not shown.")
        return time.perf_counter() - start

    return _served(games, edit)


def edit_until_printed(game: Path, chapter: Path) -> Cost:
    """From saving a chapter until the print view has the picture of the page that changed."""
    address = f"/.print/news?document={game.name}/en/handbook&seen="

    def edit(port: int) -> float:
        news = _news(port, address)
        while not news["pdf"]:
            news = _news(port, address + news["stamp"])
        time.sleep(1)  # The preview goes on to rebuild the site, and an author reads the page.
        site, old = _news(port, "/.preview/news")["stamp"], news["pdf"]["id"]
        start = time.perf_counter()
        change_a_word(chapter)
        while news["pdf"]["id"] == old:
            news = _news(port, address + news["stamp"])
        pdf = news["pdf"]
        if not _get(port, f"/.print/{pdf['id']}/{pdf['changed']}-{_PAGE_WIDTH}.bmp").startswith(
            b"BM"
        ):
            raise RuntimeError("The page that changed was not shown.")
        seconds = time.perf_counter() - start
        _news(port, f"/.preview/news?{site}")
        return seconds

    return _served([game], edit)


def _served(games: list[Path], edit: Callable[[int], float]) -> Cost:
    server = subprocess.Popen([*RULEPRESS, "serve", *games, "--port", "0"], stderr=subprocess.PIPE)
    try:
        lines = (re.search(rb"^Open .*:(\d+)/", line) for line in server.stderr or ())
        port = int(next(filter(None, lines))[1])
        times = [edit(port) for _ in range(_EDITS)]
    finally:
        server.terminate()
    megabytes = peak_megabytes(server)
    return median([Cost(seconds, megabytes) for seconds in times])


def _news(port: int, path: str) -> Any:
    return json.loads(_get(port, path))


def _get(port: int, path: str) -> bytes:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    return connection.getresponse().read()
