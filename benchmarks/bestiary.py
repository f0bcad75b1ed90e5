"""A whole game with ten times the entries."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import RULEPRESS, Row, growth, measure

_SYSTEM = """\
format: 1
kinds:
  monsters:
    fields: {hp: number, armour: number, damage: dice, tags: list, text: long_text}
    derived: {threat: hp + 2 * armour}
"""
_CHAPTER = """\
# Bestiary

::entries monsters; sort name

## By threat

::entries monsters; sort threat; table hp, damage, threat

# Index {.plain}

::index
"""
_TAGS = ("beast", "undead", "swarm", "spirit", "flying", "cunning")
_WORDS = "it hunts by night in the deep marsh and drags its prey under cold black water"


def bestiary(folder: Path) -> Iterator[Row]:
    few, many = (
        measure(*RULEPRESS, "build", _write_game(folder, count), "--out", folder / f"out-{count}")
        for count in (50, 500)
    )
    yield growth("every document of a game with 500 entries", many, "50 entries", few)


def _write_game(folder: Path, count: int) -> Path:
    game, dice = folder / f"bestiary-{count}", random.Random(0)
    (game / "en/chapters").mkdir(parents=True)
    (game / "system.yaml").write_text(_SYSTEM, encoding="utf-8")
    (game / "en/chapters/1-bestiary.md").write_text(_CHAPTER, encoding="utf-8")
    with (game / "en/monsters.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "hp", "armour", "damage", "tags", "text"])
        for number in range(count):
            words = " ".join(dice.choices(_WORDS.split(), k=30)).capitalize()
            text = f"{words}. It flees at {{{{ hp // 2 }}}} hit points."
            numbers = [dice.randint(1, 40), dice.randint(0, 5), f"{dice.randint(1, 3)}d6"]
            writer.writerow([f"Monster {number}", *numbers, "; ".join(dice.sample(_TAGS, 2)), text])
    return game
