"""Each comparison, with its target. A case is given an empty folder."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.bestiary import bestiary
from benchmarks.fights import fights
from benchmarks.handbook import book, handbook
from benchmarks.material import GAME, MATERIAL, write_roster
from benchmarks.measuring import RULEPRESS, Cost, Row, gain, growth, measure, share
from benchmarks.preview import edit_until_shown
from benchmarks.recipes import dice
from benchmarks.vault import vault


def sheets(folder: Path) -> Iterator[Row]:
    def build(count: int) -> Cost:
        chosen = ("--only", "sheets", "--lang", "en", "--jobs", "1", "--force")
        places = ("--out", folder / str(count), "--roster", write_roster(folder, count))
        return measure(*RULEPRESS, "build", GAME, *chosen, *places)

    measure(*MATERIAL, folder)
    few, many = build(200), build(2000)
    plain = measure(sys.executable, "-m", "benchmarks.plain", folder / "sheet.html", "200")
    times = plain.seconds / few.seconds
    result, is_met = f"{times:.0f}× faster", times >= 12 and few.megabytes < 400
    yield Row("200 sheets", few, "plain WeasyPrint", plain, result, "≥ 12×, < 400 MB", is_met)
    yield growth("2,000 sheets", many, "200 sheets", few)


def full(folder: Path) -> Iterator[Row]:
    def build(jobs: int, runs: int = 1) -> Cost:
        out = folder / str(jobs)
        return measure(*RULEPRESS, "build", "--out", out, "--jobs", str(jobs), runs=runs)

    one, two = build(1), build(2)
    yield gain("the full build, two jobs", two, "one job", one, 1.7)
    yield share("the full build, nothing changed", build(2, runs=5), "cold, two jobs", two, 0.03)
    shown = edit_until_shown(folder)
    yield share("an edit, until `serve` shows it on the site", shown, "cold, two jobs", two, 0.02)


def odds(_: Path) -> Iterator[Row]:
    ours = measure(*RULEPRESS, "odds", GAME, "skill", "bonus=1", "difficulty=4", runs=11)
    plain = measure(sys.executable, "-c", "import weasyprint", runs=11)
    yield share("`odds` for one roll", ours, "importing WeasyPrint", plain, 1)


CASES: dict[str, Callable[[Path], Iterator[Row]]] = {
    case.__name__: case
    for case in (handbook, sheets, book, full, odds, dice, fights, bestiary, vault)
}
