"""A sampled fight as plain data, for JSON."""

from fractions import Fraction

from generator.game.fights.wording import verdict_of
from rules.fights.fairness import FairFight, with_count
from rules.fights.fighters import Encounter
from rules.fights.sampling import Tally


def outcome_data(tally: Tally) -> dict[str, object]:
    """`margin` is that of `win` and `loss`. The other figures have their own."""
    return {
        "fights": tally.fights,
        "win": _decimal(tally.win_chance),
        "loss": _decimal(tally.chance(tally.losses)),
        "unfinished": _decimal(tally.chance(tally.unfinished)),
        "margin": _decimal(tally.win_chance.margin),
        "rounds": _decimal(tally.rounds),
        "rounds_margin": _decimal(tally.rounds.margin),
        "anyone_falls": _decimal(tally.fall_chance()),
        "anyone_falls_margin": _decimal(tally.fall_chance().margin),
    }


def tally_data(encounter: Encounter, tally: Tally, seed: int) -> dict[str, object]:
    names = [group.name for group in encounter.heroes for _ in range(group.count)]
    falls = [tally.fall_chance(number) for number in range(len(names))]
    return {
        **outcome_data(tally),
        "heroes": [
            {"name": name, "falls": _decimal(chance), "margin": _decimal(chance.margin)}
            for name, chance in zip(names, falls, strict=True)
        ],
        "foes": [{"name": group.name, "count": group.count} for group in encounter.foes],
        "targets": encounter.targets,
        "seed": seed,
        "verdict": verdict_of(tally),
    }


def fair_data(encounter: Encounter, found: FairFight, percent: int, seed: int) -> dict[str, object]:
    return {
        "foe": encounter.foes[-1].name,
        "wanted": percent / 100,
        "count": found.count,
        "tried": [
            {"count": count, **tally_data(with_count(encounter, count), tally, seed)}
            for count, tally in found.tallies.items()
            if tally
        ],
    }


def _decimal(value: Fraction | float) -> float:
    return round(float(value), 6)
