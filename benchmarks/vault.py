"""A vault of ten times the notes, imported and built."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import RULEPRESS, Cost, Row, growth, measure

_WORDS = (
    "the a of and it they when lantern marsh road keeper toll reed bell night water iron salt oath "
    "hunts waits carries remembers breaks opens under beyond cold old black quiet first every"
)
# Each is given as often as its share of the notes.
_FOLDERS = (
    *["Rules/Combat", "Rules/Travel", "World/Places", "World/Places", "World/People"],
    *["Spells", "Spells", "Bestiary", "Bestiary", "GM"],
)
_SPELL = "---\nlevel: {level}\nrange: {range} ft.\nschool: {school}\ntags: [spell]\n---\n"
_STAT_BLOCK = """
```statblock
name: {name}
size: Medium
type: beast
ac: {level}
hp: {range}
stats: [12, 14, 11, 3, 12, 6]
actions:
  - name: Bite
    desc: "It deals `dice: 2d4` harm."
```
"""
_TABLE = "\n| d4 | Omen |\n|---|---|\n| 1–2 | Reeds bend. |\n| 3–4 | A bell rings. |\n"


def vault(folder: Path) -> Iterator[Row]:
    few, many = (_imported_and_built(folder, count) for count in (100, 1000))
    yield growth("a vault of 1,000 notes, imported and built", many, "100 notes", few)


def _imported_and_built(folder: Path, count: int) -> Cost:
    game, source = folder / f"game-{count}", write_vault(folder / f"vault-{count}", count)
    imported = measure(*RULEPRESS, "new", game, "--from", source)
    built = measure(*RULEPRESS, "build", game, "--out", folder / f"out-{count}", "--jobs", "1")
    return Cost(imported.seconds + built.seconds, max(imported.megabytes, built.megabytes))


def write_vault(folder: Path, count: int) -> Path:
    """Notes of 20 to 160 words, with links, callouts, tables, front matter and stat blocks."""
    dice, words = random.Random(0), _WORDS.split()
    names = [f"{' '.join(dice.sample(words[7:], 2)).title()} {n}" for n in range(count)]
    (folder / ".obsidian").mkdir(parents=True)

    def sentences(most: int) -> str:
        picked = (dice.choices(words, k=10) for _ in range(dice.randint(1, most)))
        return " ".join(f"{' '.join(each).capitalize()}." for each in picked)

    for number, name in enumerate(names):
        home = _FOLDERS[number % len(_FOLDERS)]
        values = {"level": dice.randint(1, 9), "range": 5 * dice.randint(1, 24)}
        text = f"{sentences(8)} See [[{dice.choice(names)}]].\n\n{sentences(8)}\n"
        if home == "Spells":
            text = _SPELL.format(school=dice.choice(["Fire", "Frost"]), **values) + text
        elif home == "Bestiary":
            text += _STAT_BLOCK.format(name=name, **values)
        elif number % 7 == 0:
            text += f"\n> [!tip] At the table\n> {sentences(2)}\n{_TABLE}"
        (folder / home).mkdir(parents=True, exist_ok=True)
        (folder / home / f"{name}.md").write_text(text, encoding="utf-8")
    return folder
