"""What a GM needs to run a fight by hand. Nothing here is sampled."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.engine import Rules
from rules.fights.fighters import Fighter
from rules.fights.melee import blank_fault, first_values, own_values
from rules.fights.sampling import steps_of
from rules.fights.steps import NeedsBlank
from rules.values import Value


@dataclass(frozen=True)
class Boxes:
    """A part of a fighter's state that has boxes. `start` is None if it is rolled."""

    name: str
    boxes: int
    start: Value | None


def tracks(rules: Rules, fighter: Fighter) -> list[Boxes]:
    steps, found = steps_of(rules), []
    own, first = own_values(steps, fighter), first_values(steps, fighter)
    for name, formula in steps.plan.boxes.items():
        try:
            boxes = int(steps.computed(formula, own))
        except NeedsBlank:
            continue
        if boxes > 0:
            found.append(Boxes(name, boxes, first[steps.slots[name]]))
    return found


def hit_chance(
    rules: Rules, fighters: Sequence[Fighter], attacker: Fighter, target: Fighter
) -> Fraction | None:
    """As the fight of `fighters` begins; None if the game has no `hit`, or that gives a blank."""
    steps = steps_of(rules)
    if steps.plan.hit is None:
        return None
    allies = sum(each.is_hero == attacker.is_hero for each in fighters)
    frame = [
        *first_values(steps, attacker),
        *(1, allies, len(fighters) - allies),
        *[None] * len(steps.plan.working_names),
        *first_values(steps, target),
    ]
    try:
        return Fraction(steps.computed(steps.plan.hit, frame))
    except NeedsBlank as blank:
        if not blank.name:
            return None
        raise blank_fault(steps, blank, attacker, target) from None
