"""Each comparison, with its target. A case is given an empty folder."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.material import GAME, write_book, write_roster
from benchmarks.measuring import RULEPRESS, Cost, Row, measure
from benchmarks.preview import edit_until_shown
from benchmarks.recipes import dice

_PLAIN = (sys.executable, "-m", "benchmarks.plain")
_MATERIAL = (sys.executable, "-m", "benchmarks.material")


def _build(game: str | Path, out: Path, only: str, *options: str | Path, runs: int = 1) -> Cost:
    chosen = ("--only", only, "--lang", "en", "--jobs", "1", "--force")
    return measure(*RULEPRESS, "build", game, "--out", out, *chosen, *options, runs=runs)


def _share(work: str, cost: Cost, against: str, other: Cost, most: float) -> Row:
    share = cost.seconds / other.seconds
    return Row(work, cost, against, other, f"{share:.1%}", f"≤ {most:.0%}", share <= most)


def _growth(work: str, cost: Cost, against: str, other: Cost) -> Row:
    time, memory = cost.seconds / other.seconds, cost.megabytes / other.megabytes
    result = f"{time:.1f}× time, {memory:.1f}× memory"
    return Row(work, cost, against, other, result, "≤ 11×", max(time, memory) <= 11)


def handbook(folder: Path) -> Iterator[Row]:
    measure(*_MATERIAL, folder)
    ours = _build(GAME, folder / "out", "handbook", runs=3)
    plain = measure(*_PLAIN, folder / "handbook.html", "1", "pdf/ua-1")
    yield _share("the ERLS handbook, cold", ours, "plain WeasyPrint", plain, 0.5)


def sheets(folder: Path) -> Iterator[Row]:
    measure(*_MATERIAL, folder)
    few, many = (
        _build(GAME, folder / str(count), "sheets", "--roster", write_roster(folder, count))
        for count in (200, 2000)
    )
    plain = measure(*_PLAIN, folder / "sheet.html", "200")
    gain = plain.seconds / few.seconds
    result, is_met = f"{gain:.0f}× faster", gain >= 12 and few.megabytes < 400
    yield Row("200 sheets", few, "plain WeasyPrint", plain, result, "≥ 12×, < 400 MB", is_met)
    yield _growth("2,000 sheets", many, "200 sheets", few)


def book(folder: Path) -> Iterator[Row]:
    short, long = (
        _build(write_book(folder, count), folder / str(count), "handbook") for count in (12, 120)
    )
    yield _growth("a book of 120 chapters", long, "12 chapters", short)


def full(folder: Path) -> Iterator[Row]:
    def build(jobs: int, runs: int = 1) -> Cost:
        out = folder / str(jobs)
        return measure(*RULEPRESS, "build", "--out", out, "--jobs", str(jobs), runs=runs)

    one, two = build(1), build(2)
    gain = one.seconds / two.seconds
    result = f"{gain:.2f}× faster"
    yield Row("the full build, two jobs", two, "one job", one, result, "≥ 1.7×", gain >= 1.7)
    yield _share("the full build, nothing changed", build(2, runs=5), "cold, two jobs", two, 0.03)
    shown = edit_until_shown(folder)
    yield _share("a chapter edit until `serve` shows it", shown, "cold, two jobs", two, 0.02)


def odds(_: Path) -> Iterator[Row]:
    ours = measure(*RULEPRESS, "odds", GAME, "skill", "bonus=1", "difficulty=4", runs=11)
    plain = measure(sys.executable, "-c", "import weasyprint", runs=11)
    yield _share("`odds` for one roll", ours, "importing WeasyPrint", plain, 1)


CASES: dict[str, Callable[[Path], Iterator[Row]]] = {
    case.__name__: case for case in (handbook, sheets, book, full, odds, dice)
}
