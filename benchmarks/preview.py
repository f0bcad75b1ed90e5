"""How long `serve` takes to show an edit."""

import json
import re
import shutil
import subprocess
import time
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.material import GAME
from benchmarks.measuring import RULEPRESS, Cost, median, peak_megabytes
from generator.common.bundle import shipped_games


def edit_until_shown(folder: Path) -> Cost:
    """From saving a chapter until a client that does as the page's script does has the new page."""
    games = [shutil.copytree(path, folder / path.name) for path in shipped_games().values()]
    chapter = folder / GAME / "en/chapters/04-combat.md"
    server = subprocess.Popen([*RULEPRESS, "serve", *games, "--port", "0"], stderr=subprocess.PIPE)
    try:
        port = int(re.findall(rb":(\d+)/", server.stderr.readline() if server.stderr else b"")[0])
        times = [_edit(chapter, f"Edit number {number}.", port) for number in range(7)]
    finally:
        server.terminate()
    megabytes = peak_megabytes(server)
    return median([Cost(seconds, megabytes) for seconds in times])


def _edit(chapter: Path, words: str, port: int) -> float:
    def get(path: str) -> str:
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", path)
        return connection.getresponse().read().decode()

    seen, start = json.loads(get("/.preview/news"))["stamp"], time.perf_counter()
    chapter.write_bytes(chapter.read_bytes() + f"\n{words}\n".encode())
    get(f"/.preview/news?{seen}")
    if words not in get(f"/{GAME}/en/combat.html"):
        raise RuntimeError("The edit was not shown.")
    return time.perf_counter() - start
