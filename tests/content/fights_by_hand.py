"""Real-Time 2d6's and ERLS's fights in plain Python, from their books and with real dice.

Each gives whether the heroes win, in which round it ends, and who of them has fallen.
"""

from dataclasses import dataclass, field
from math import ceil

# The rank's penalty, whether the damage is special, and health.
FOES = {"thug": (0, 0, 1), "bomber": (-1, 1, 1), "troll": (-1, 0, 3), "war machine": (-2, 1, 4)}


def realtime_fight(bonuses, foes, dice, focus=False):
    harm = [0] * len(bonuses)
    left = [list(FOES[name]) for name in foes]
    for number in range(1, 51):
        for hero, bonus in enumerate(bonuses):
            if harm[hero] >= 3:
                continue
            foe = left[0] if focus else dice.choice(left)
            rank, special, health = foe
            attackers = min(3, ceil(len(left) / sum(each < 3 for each in harm)))
            roll = dice.randint(1, 6) + dice.randint(1, 6)
            total = roll + bonus - 2 * harm[hero] - (attackers - 1) + (rank if health > 0.5 else 0)
            if roll == 2:
                harm[hero] += 2 + special
            elif roll == 3 or total < 7:
                harm[hero] += 1 + special
            elif total in (8, 9):
                harm[hero] += 1
                foe[2] -= 0.5
            elif total > 9:
                foe[2] -= 1
            left = [each for each in left if each[2] > 0]
            if not left or min(harm) >= 3:
                return min(harm) < 3, number, [each >= 3 for each in harm]
    return False, 50, [each >= 3 for each in harm]


@dataclass(eq=False)
class Spacer:
    fitness: int
    hp: int
    ap: int
    initiative: int
    resists: int
    armour: int
    attack: int
    damage: int
    cost: int
    shoots: bool = False
    power: int = 0
    is_hero: bool = False
    is_up: bool = True
    taken: int = 0
    count: int = 0
    owed: int = 0
    wounds: list = field(default_factory=list)
    jolts: list = field(default_factory=list)


# With the stance, for those who fight in melee.
SPACERS = {
    "Maren": (9, 16, 9, 0, 4, 0, 3, 4, 5, True),
    "Idris": (6, 12, 5, 0, 3, 0, 1, 0, 8, True, 2),
    "Suri": (7, 14, 12, 2, 6, 1, 3, 4, 4),
    "Pip": (4, 8, 7, 0, 3, 0, 2, 2, 6),
    "thug": (7, 14, 6, -1, 2, 0, 2, 4, 6),
    "guard": (8, 16, 8, 0, 4, 1, 3, 4, 5, True),
    "old werewolf": (13, 28, 13, 0, 6, 2, 5, 5, 5),
}
SCALES = {"full": (0, 1, 2, 4, 8), "reduced": (0, 1, 1, 2, 4), "none": (0, 0, 0, 0, 0)}


def erls_fight(heroes, foes, dice, hardcore=False, scale="full"):
    def penalty(who):
        return sum(SCALES[scale][wound] for wound in who.wounds)

    def saves(who, less):
        roll, value = dice.randint(1, 12), who.fitness - less
        if roll in (1, 12):
            return roll == 1 and (value > 0 or not hardcore)
        return roll < value or (roll == value and not hardcore)

    def strike(actor, target, number):
        total = dice.randint(1, 6) + actor.attack - hardcore * penalty(actor)
        if total <= (5 if actor.shoots else dice.randint(1, 6) + target.resists):
            return
        if actor.power:
            is_recent = target.jolts and number - target.jolts[-1] < actor.power
            target.jolts = [*target.jolts, number] if is_recent else [number]
            target.is_up &= saves(target, actor.power * len(target.jolts))
        elif (harm := actor.damage - target.armour) > 0:
            wound = next((n for n in range(4) if 10 * harm <= target.hp * 2 * (n + 1)), 4)
            while wound in target.wounds and wound < 4:
                target.wounds.remove(wound)
                wound += 1
            target.wounds.append(wound)
            target.taken += harm
            is_dying = wound == 4 or target.hp - target.taken <= -target.fitness
            target.is_up &= not is_dying and saves(target, penalty(target))

    party = [Spacer(*SPACERS[name], is_hero=True) for name in heroes]
    everyone = party + [Spacer(*SPACERS[name]) for name in foes]
    for number in range(1, 51):
        for each in (each for each in everyone if each.is_up):
            if each.taken >= each.hp:
                each.is_up = saves(each, penalty(each))
            each.count = each.ap + each.initiative + dice.randint(1, 6) - hardcore * penalty(each)
        while True:
            standing = [each for each in everyone if each.is_up]
            if len({each.is_hero for each in standing}) < 2:
                return any(e.is_up for e in party), number, [not each.is_up for each in party]
            highest = max((each.count, each.ap) for each in standing)
            if highest[0] <= 0:
                break
            for actor in [each for each in standing if (each.count, each.ap) == highest]:
                due = actor.owed or actor.cost
                actor.count, actor.owed = max(0, actor.count - due), max(0, due - actor.count)
                if not actor.owed:
                    enemies = [each for each in standing if each.is_hero != actor.is_hero]
                    strike(actor, dice.choice(enemies), number)
    return False, 50, [not each.is_up for each in party]
