"""Each recipe of the dice cookbook at its largest usual size, against icepool used by hand."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import RULEPRESS, Row, measure

_COOKBOOK = Path(__file__).parent.parent / "docs" / "reference" / "cookbook.md"
_RECIPES = {
    "action": ("Blades, 6 dice", "rating=6"),
    "move": ("Ironsworn", "bonus=6"),
    "trait": ("Savage Worlds, d12", "die=12 modifier=0"),
    "pushed": ("Year Zero, 11 dice", "attribute=6 skill=5"),
    "hunt": ("Vampire, 15 dice", "pool=15 hunger=5 difficulty=4"),
    "matching": ("One-Roll Engine, 10d10", "size=10 height=4"),
    "roll_and_keep": ("roll 10 and keep 5", "rolled=10 kept=5 target=30"),
    "task": (
        "Genesys, 10 dice",
        "ability=2 proficiency=2 boost=1 difficulty=2 challenge=2 setback=1",
    ),
    "duality": ("Daggerheart", "modifier=2 difficulty=15"),
    "attack": ("a d20 attack", "weapon=greatsword bonus=5 armour=15"),
    "poker": ("five cards of 52", "size=5"),
    "death_saves": ("death saves", ""),
    "skill_challenge": ("a challenge of 12", "needed=12 target=10"),
    "usage": ("a usage d20", "die=20"),
}


def dice(folder: Path) -> Iterator[Row]:
    blocks = re.findall(r"^```yaml\n(.*?)^```", _COOKBOOK.read_text("utf-8"), re.S | re.M)
    for check, (title, inputs) in _RECIPES.items():
        [recipe] = (block for block in blocks if f"\n  {check}:\n" in block)
        (folder / "system.yaml").write_text(f"format: 1\n{recipe}", "utf-8")
        ours = (*RULEPRESS, "odds", str(folder), check, *inputs.split(), "--format", "json")
        by_hand = (sys.executable, "-m", "benchmarks.by_hand", check)
        _require_same_odds(ours, by_hand)
        yield _row(title, ours, "icepool by hand", by_hand)
    needed = "import click, icepool, ruamel.yaml; from pydantic import BaseModel, Field"
    python = (sys.executable, "-c")
    libraries, alone = (*python, needed), (*python, "import icepool")
    yield _row("only importing the libraries of `odds`", libraries, "importing icepool", alone)


def _row(work: str, command: tuple[str, ...], against: str, other: tuple[str, ...]) -> Row:
    """Without memory, as such small processes show only that of the one that started them."""
    ours, theirs = (measure(*each, runs=7).seconds for each in (command, other))
    ratio = ours / theirs
    return Row(
        work, f"{ours:.2f} s", against, f"{theirs:.2f} s", f"{ratio:.1f}×", "≤ 2×", ratio <= 2
    )


def _require_same_odds(ours: tuple[str, ...], by_hand: tuple[str, ...]) -> None:
    [case] = json.loads(subprocess.check_output(ours))
    found = {result: chance for result, chance in case["odds"].items() if chance != "0"}
    expected = dict(map(str.split, subprocess.check_output(by_hand, text=True).splitlines()))
    if found != expected:
        raise RuntimeError(f"{by_hand[-1]}: {found} is not {expected}.")
