"""The handbook: cold, after an edit, and at ten times its length."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.material import EDITIONS, GAME, MATERIAL, change_a_word, write_book
from benchmarks.measuring import RULEPRESS, Cost, Row, gain, growth, measure, median, share
from benchmarks.preview import edit_until_printed
from generator.common.bundle import shipped_games

_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Chromium", "Google Chrome")),
)


def handbook(folder: Path) -> Iterator[Row]:
    measure(*MATERIAL, folder)
    game = shutil.copytree(shipped_games()[GAME], folder / GAME)
    chapter, out = game / "en/chapters/04-combat.md", folder / "out"
    _chromium(folder)  # Its first run makes its profile.
    # They take turns, so that a slow spell of the machine falls on all alike.
    rounds = [
        (_chromium(folder), _build(game, out, 1, "--force"), _build(game, out, 2, "--force"))
        for _ in range(3)
    ]
    chromium, one, cold = (median(list(costs)) for costs in zip(*rounds, strict=True))
    typst = measure(sys.executable, "-m", "benchmarks.in_typst", folder, runs=5)
    work, times = "the ERLS handbook, cold, two jobs", cold.seconds / chromium.seconds
    yield Row(work, cold, "Chromium", chromium, f"{times:.2f}× time", "≤ 3×", times <= 3)
    yield Row("the same", cold, "Typst", typst, f"{cold.seconds / typst.seconds:.1f}× time")
    yield gain("the same", cold, "one job", one, 1.6)
    yield share("a one-word edit, to the PDF", _edits(chapter, game, out, 5), "cold", cold, 0.3)
    shown = edit_until_printed(game, chapter)
    yield share("a one-word edit, until `serve` shows the page", shown, "cold", cold, 0.12)


def book(folder: Path) -> Iterator[Row]:
    games, out = [write_book(folder, count) for count in (12, 120)], folder / "out"
    # With one job, all of a build's memory is in one process.
    short, long = (_build(game, out, 1, "--force") for game in games)
    yield growth("a book of 120 chapters, one job", long, "12 chapters", short)
    times = long.megabytes / short.megabytes
    yield Row("its peak memory", long, "12 chapters", short, f"{times:.2f}×", "≤ 2×", times <= 2)
    cold = _build(games[1], out, 2, "--force")
    edited = _edits(games[1] / "en/chapters/60-chapter.md", games[1], out, 3)
    yield share("a one-word edit in it, to the PDF", edited, "cold, two jobs", cold, 0.08)


def _build(game: Path, out: Path, jobs: int, *options: str) -> Cost:
    chosen = ("--only", "handbook", "--lang", "en", "--jobs", str(jobs))
    return measure(*RULEPRESS, "build", game, "--out", out, *chosen, *options)


def _edits(chapter: Path, game: Path, out: Path, count: int) -> Cost:
    costs, pdf = [], out / game.name / "en/handbook.pdf"
    for _ in range(count):
        before = pdf.read_bytes()
        change_a_word(chapter)
        costs.append(_build(game, out, 2))
        if pdf.read_bytes() == before:
            raise RuntimeError("The edit did not reach the PDF.")
    return median(costs)


def _chromium(folder: Path) -> Cost:
    browser = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if browser is None:
        raise RuntimeError("This needs Chromium or Chrome. `make test` installs one.")
    options = [
        *("--headless", "--disable-gpu", "--no-pdf-header-footer", "--no-first-run"),
        *("--disable-background-networking", "--disable-component-update", "--no-pings"),
        f"--user-data-dir={folder / 'profile'}",
        f"--print-to-pdf={folder / 'chromium.pdf'}",
    ]
    if os.getuid() == 0:  # Chromium will not start as root with its sandbox.
        options.append("--no-sandbox")
    costs = [measure(browser, *options, (folder / f"{name}.html").as_uri()) for name in EDITIONS]
    return Cost(sum(each.seconds for each in costs), max(each.megabytes for each in costs))
