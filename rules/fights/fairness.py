"""How many of a foe make a fair fight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rules import limits
from rules.errors import RuleError
from rules.fights.fighters import Encounter
from rules.fights.sampling import EndlessFight, Tally

FAIR_PERCENT = 75
# So many fights are enough to find roughly where the answer lies.
_ROUGH = 100


@dataclass(frozen=True)
class FairFight:
    """`count` is the most that the heroes beat often enough, and 0 if even one is too many.

    `tallies` has the full samples by count: always of `count` and of one more, where there are
    such fights. One that cannot end is None.
    """

    count: int
    tallies: Mapping[int, Tally | None]


def with_count(encounter: Encounter, count: int) -> Encounter:
    """With so many of its last foe."""
    *others, last = encounter.foes
    return replace(encounter, foes=[*others, last.times(count)])


def fair_fight(
    encounter: Encounter, percent: int, fights: int, sample: Callable[[Encounter, int], Tally]
) -> FairFight:
    """The count of the last foe is doubled and then halved in on, with few fights at first."""
    if not 1 <= percent <= 99:
        raise RuleError(f"{percent}% cannot be aimed for.", "Use a chance from 1 to 99.")
    if not encounter.foes:
        raise RuleError("This fight has no foes.", "Name at least one.")
    most = limits.FIGHTERS - sum(group.count for group in encounter.foes[:-1])
    tallies: dict[int, Tally | None] = {}

    def taken(count: int, size: int) -> Tally | None:
        try:
            return sample(with_count(encounter, count), size)
        except EndlessFight:
            return None

    def is_won(tally: Tally | None) -> bool:
        return tally is not None and 100 * tally.win_chance >= percent

    def is_surely_won(count: int) -> bool:
        if count not in tallies:
            tallies[count] = taken(count, fights)
        return is_won(tallies[count])

    rough = _last_that(lambda count: is_won(taken(count, min(fights, _ROUGH))), 1, most)
    return FairFight(_last_that(is_surely_won, max(1, rough), most), dict(sorted(tallies.items())))


def _last_that(holds: Callable[[int], bool], guess: int, most: int) -> int:
    """The number up to `most` after which it stops holding, looked for outwards from `guess`."""
    low, high, stride = 0, most + 1, 1
    while high - low > 1:
        if holds(guess):
            low, guess = guess, guess + stride
        else:
            high, guess = guess, guess - stride
        stride *= 2
        if not low < guess < high:
            guess = (low + high) // 2
    return low
