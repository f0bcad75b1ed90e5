"""Many fights, and what came of them."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from math import sqrt

from rules import limits
from rules.chance import SPAN
from rules.engine import Rules
from rules.errors import RuleError
from rules.estimates import Estimate
from rules.fight_plan import FightPlan
from rules.fights.fighters import Encounter, fight_plan, line_up
from rules.fights.melee import Ending, Melee
from rules.fights.steps import FightSteps

FIGHTS = 10_000
SEED = 1
# The true figure is within its margin 19 times in 20.
_STANDARD_ERRORS = 1.96
# So many fights show whether one can end, and how long the rest will take.
TRIAL = 100
_MOST_KNOWN = 8
_known_steps: dict[tuple[FightPlan, str], FightSteps] = {}


@dataclass(frozen=True)
class Tally:
    """Counts over `fights`. `falls` go by hero, and `lengths` by the number of rounds."""

    fights: int
    wins: int
    losses: int
    falls: Sequence[int]
    any_falls: int
    lengths: Sequence[int]

    @property
    def unfinished(self) -> int:
        return self.fights - self.wins - self.losses

    @property
    def win_chance(self) -> Estimate:
        return self.chance(self.wins)

    def fall_chance(self, hero: int | None = None) -> Estimate:
        """Of the hero at that place in the line-up, or else of any."""
        return self.chance(self.any_falls if hero is None else self.falls[hero])

    def chance(self, count: int) -> Estimate:
        """The margin is Agresti and Coull's, which does not vanish when all fights end alike."""
        extra = _STANDARD_ERRORS**2
        middle = (count + extra / 2) / (self.fights + extra)
        margin = _STANDARD_ERRORS * sqrt(middle * (1 - middle) / (self.fights + extra))
        return Estimate(Fraction(count, self.fights), margin, self.fights)

    @property
    def rounds(self) -> Estimate:
        """One more fight, a round off the mean, keeps the margin from vanishing."""
        mean = Fraction(sum(length * n for length, n in enumerate(self.lengths)), self.fights)
        squares = 1 + sum(n * (length - float(mean)) ** 2 for length, n in enumerate(self.lengths))
        return Estimate(mean, _STANDARD_ERRORS * sqrt(squares) / self.fights, self.fights)

    @property
    def usual_lengths(self) -> tuple[int, int]:
        """At most one fight in ten is shorter than the first, or longer than the second."""
        totals = [10 * total for total in accumulate(self.lengths)]
        return bisect_right(totals, self.fights), bisect_left(totals, 9 * self.fights)


@dataclass(eq=False)
class EndlessFight(RuleError):
    """No fight of the `trial` was over in time."""

    trial: Tally = field(kw_only=True)


def sample(rules: Rules, encounter: Encounter, fights: int = FIGHTS, seed: int = SEED) -> Tally:
    """Raises EndlessFight, UnfitFighter, or another RuleError."""
    if not 1 <= fights <= limits.FIGHTS:
        raise RuleError(f"{fights:,} fights cannot be sampled.", f"Use 1 to {limits.FIGHTS:,}.")
    melee = Melee(steps_of(rules), line_up(rules, encounter), encounter.targets, sound_seed(seed))
    endings, lengths = Counter[Ending](), [0] * (melee.plan.spec.most_rounds + 1)
    falls, any_falls = [0] * len(melee.heroes), 0
    for done in range(1, fights + 1):
        endings[melee.fight()] += 1
        lengths[melee.round] += 1
        fallen = [hero.number for hero in melee.heroes if not hero.stands]
        for number in fallen:
            falls[number] += 1
        any_falls += bool(fallen)
        if done == TRIAL and endings["unfinished"] == TRIAL:
            raise _endless(melee, Tally(done, 0, 0, falls, any_falls, lengths))
        if melee.work * fights > limits.FIGHT_TURNS * max(done, min(fights, TRIAL)):
            most = limits.FIGHT_TURNS * done // melee.work
            cause = f"{fights:,} of these fights would take too long."
            raise RuleError(cause, f"Sample at most {most:,}, or use fewer fighters.")
    return Tally(fights, endings["win"], endings["loss"], falls, any_falls, lengths)


def sound_seed(seed: int) -> int:
    if not 0 <= seed < SPAN:
        raise RuleError(f"{seed} cannot be a seed.", f"Use 0 to {SPAN - 1:,}.")
    return seed


def steps_of(rules: Rules) -> FightSteps:
    """Encounters under the same rules share what their formulas remember."""
    key = fight_plan(rules), repr(rules.constants)
    if key not in _known_steps:
        if len(_known_steps) == _MOST_KNOWN:
            _known_steps.clear()
        _known_steps[key] = FightSteps(rules, key[0])
    return _known_steps[key]


def _endless(melee: Melee, trial: Tally) -> EndlessFight:
    rounds = melee.plan.spec.most_rounds
    cause = f"This fight does not end: none of {TRIAL} tries was over after {rounds} rounds."
    fix = (
        "See with --log whether the two sides can hurt each other; "
        "if it is only slow, raise `fight.most_rounds`."
    )
    return EndlessFight(cause, fix, trial=trial)
