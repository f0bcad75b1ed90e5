"""`python -m benchmarks.fight_by_hand FIGHTS`: Heroic 3d6's first fight, in plain Python.

It shares nothing with Rulepress: the numbers are copied from the book, and every die is rolled.
"""

import random
import sys
from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Body:
    """A character, or with `mooks` above 0, a squad."""

    attack: int
    damage: int
    passive: int
    wits: int
    armour: int = 0
    active: int = 0
    points: int = 0
    hp: int = 0
    limit: int = 0
    out_at: int = 0
    mooks: int = 0
    held: int = 0
    wounds: int = 0
    is_hero: bool = False
    is_squad: bool = False


# In the order of a Body: from the attack bonus to the wounds that put one out.
CHARACTERS = {
    "Tamsin": (6, 2, 14, 2, 1, 4, 3, 15, 4, 3),
    "Bram": (4, 6, 15, 1, 3, 3, 2, 17, 7, 4),
    "Odile": (2, 1, 11, 3, 0, 3, 4, 13, 4, 2),
    "Wren": (3, 4, 11, 1, 1, 1, 2, 13, 5, 2),
    "Sorrel": (6, 3, 15, 2, 1, 5, 2, 16, 5, 3),
    "Ogre": (3, 8, 16, 1, 1, 3, 1, 22, 9, 5),
}
# Attack, damage, passive defence, half its Prowess, armour.
MOOKS = {
    "cutthroats": (2, 2, 12, 1, 0),
    "watchmen": (3, 2, 13, 1, 0),
    "ironclads": (6, 5, 16, 3, 7),
}
PARTY = ["Tamsin", "Bram", "Odile", "Wren"]
FIRST_FIGHT = ["Sorrel", "4 watchmen", "4 watchmen"]


def body(name: str, is_hero: bool) -> Body:
    if name in CHARACTERS:
        numbers = CHARACTERS[name]
        return Body(*numbers, held=numbers[6], is_hero=is_hero)
    count, sort = name.split()
    return Body(*MOOKS[sort], mooks=int(count), is_squad=True)


def fight(
    heroes: list[str], foes: list[str], dice: random.Random, focus: bool = False
) -> tuple[bool, int, list[bool]]:
    """Whether the heroes win, in which round it ends, and who of them has fallen."""
    chance = dice.random

    def d6() -> int:
        return int(chance() * 6) + 1

    party = [body(name, True) for name in heroes]
    sides = {True: party[:], False: [body(name, False) for name in foes]}
    order = sorted(sides[True] + sides[False], key=lambda each: -(d6() + d6() + d6() + each.wits))
    for number in range(1, 51):
        for actor in order:
            if actor not in sides[actor.is_hero]:
                continue
            enemies = sides[not actor.is_hero]
            target = enemies[0 if focus else int(chance() * len(enemies))]
            actor.held = actor.points - 1
            total = d6() + d6() + d6() + actor.attack
            if target.is_squad:
                spare = 10 - (target.passive - actor.attack)
                count = max(1, min(target.mooks, 1 + spare // 2))
                for _ in range(count if total - 2 * (count - 1) >= target.passive else 0):
                    die = d6() if target.armour else 6
                    target.mooks -= die == 6 or die + actor.damage > target.armour
                is_out = target.mooks == 0
            else:
                total += 2 if actor.mooks >= 8 else actor.mooks >= 4
                blows = min(actor.mooks or 1, 1 + (total - target.passive) // 2)
                if total >= target.passive and target.held and 18 + target.active > total:
                    target.held -= 1
                    blows = 0 if d6() + d6() + d6() + target.active > total else blows
                for _ in range(blows):
                    harm = max(0, d6() + actor.damage - target.armour)
                    target.wounds += max(harm // target.limit, harm > 0 >= target.hp)
                    target.hp -= harm
                is_out = target.wounds >= target.out_at
            if is_out:
                enemies.remove(target)
                if not enemies:
                    return actor.is_hero, number, [each not in sides[True] for each in party]
    return False, 50, [each not in sides[True] for each in party]


if __name__ == "__main__":
    fights, seeded = int(sys.argv[1]), random.Random(1)
    print(sum(fight(PARTY, FIRST_FIGHT, seeded)[0] for _ in range(fights)) / fights)
