"""One fight after another between the same fighters.

The site follows the same order of draws, so that a seed gives it the same figures:

1. For each fighter in the line-up, the rolls in the start of its state.
2. In each round, `each_round` for every standing fighter; then the rolls of the order, if they are
   due, for every one who acts; then the turns.
3. In each turn, one number for the target if the attacks are spread; then the phases.

Each roll of a check takes one number, whatever its dice.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby
from operator import itemgetter
from typing import Literal

from rules import limits
from rules.chance import random_numbers
from rules.errors import RuleError
from rules.fight_plan import SITUATION, TARGET, FightFormula, Phase
from rules.fights.fighters import Fighter, Targets, UnfitFighter
from rules.fights.memory import Frame, QuickStep
from rules.fights.steps import FightSteps, NeedsBlank, QuickPhase

Ending = Literal["win", "loss", "unfinished"]
# Lowest first, as heaps and sorting have it.
_Rank = tuple[int, ...]


class Contender:
    """A fighter while the fights last. `allies` and `enemies` are those who still stand.

    `fixed` are its values that never change, and `phases` those of its turn against each enemy.
    """

    def __init__(self, fighter: Fighter, number: int, steps: FightSteps) -> None:
        self.fighter, self.number = fighter, number
        self.first = self.values = first_values(steps, fighter)
        names = (name for name in steps.plan.names if name not in steps.plan.start)
        self.fixed = {name: fighter.values.get(name) for name in names}
        self.phases: dict[Fighter, list[QuickPhase]] = {}
        self.allies: list[Contender] = []
        self.enemies: list[Contender] = []
        self.rank: _Rank | None = None
        self.stands = True


class Melee:
    """`work` counts the fighters lined up so far, the turns taken, and the repeats of phases."""

    def __init__(
        self, steps: FightSteps, fighters: Sequence[Fighter], targets: Targets, seed: int
    ) -> None:
        plan = self.plan = steps.plan
        self.steps, self.numbers, self.work = steps, random_numbers(seed), 0
        self.round = 0
        self._spreads = targets == "spread"
        self._own_end = len(plan.names)
        self._target_at = steps.slots[TARGET + plan.names[0]]
        # What lies in a frame between the actor's values and the target's.
        self._middle: Frame = [None] * (self._target_at - self._own_end)
        self._sees_situation = not plan.reads.isdisjoint(SITUATION)
        self._out = steps.step(plan.out)
        self._order = [self._step(each) for each in plan.order]
        self._lasts = plan.lasts_while and steps.step(plan.lasts_while)
        self._each_round = [self._phase(each) for each in plan.each_round]
        self._turn = [self._phase(each) for each in plan.turn]
        changed = {name for phase in plan.turn for name in phase.steps}
        self._can_fell_itself = not changed.isdisjoint(plan.out.reads)
        starts = list(enumerate(plan.start.values()))
        self._rolled_starts = [(slot, self._step(each)) for slot, each in starts if each.rolls]
        self.contenders = [Contender(each, n, steps) for n, each in enumerate(fighters)]
        self.heroes = [each for each in self.contenders if each.fighter.is_hero]
        self._foes = self.contenders[len(self.heroes) :]
        self._acting = self.heroes if plan.spec.acting == "heroes" else self.contenders
        self._own = [own_values(steps, each) for each in fighters] if self._rolled_starts else []

    def fight(self) -> Ending:
        """Afterwards `round` is the one in which it ended, and each contender is as it left it."""
        heroes, foes = self.heroes[:], self._foes[:]
        self.round = 0
        self.work += len(self.contenders)
        for own, side, other in ((self.heroes, heroes, foes), (self._foes, foes, heroes)):
            for each in own:
                each.values, each.stands = each.first, True
                each.allies, each.enemies = side, other
        if self._rolled_starts:
            self._roll_starts()
        self._count_out(self.contenders)
        batches: list[list[Contender]] = []
        while heroes and foes:
            if self.round == self.plan.spec.most_rounds:
                return "unfinished"
            self._begin_round(heroes, foes)
            if not (heroes and foes):
                break
            if self._lasts:
                self._count_down(self._lasts, heroes, foes)
                continue
            if self.round == 1 or self.plan.spec.order.each_round:
                batches = self._batches()
            self._act(batches)
            batches = [batch for batch in batches if batch[0].stands or len(batch) > 1]
        return "win" if heroes else "loss"

    def _step(self, formula: FightFormula) -> QuickStep:
        return self.steps.step(formula)

    def _phase(self, phase: Phase) -> QuickPhase:
        return self.steps.phase(phase)

    def _roll_starts(self) -> None:
        for each, own in zip(self.contenders, self._own, strict=True):
            each.values = each.first[:]
            for slot, start in self._rolled_starts:
                try:
                    each.values[slot] = start(own, self.numbers)
                except NeedsBlank:
                    each.values[slot] = None

    def _begin_round(self, heroes: list[Contender], foes: list[Contender]) -> None:
        self.round += 1
        if self._each_round:
            standing = heroes + foes
            for each in standing:
                self._perform(self._each_round, each, each)
            self._count_out(standing)

    def _rank(self, contender: Contender) -> _Rank:
        try:
            return tuple([-by(contender.values, self.numbers) for by in self._order])
        except NeedsBlank as blank:
            raise blank_fault(self.steps, blank, contender.fighter, contender.fighter) from None

    def _batches(self) -> list[list[Contender]]:
        """Those who act at once, in their order."""
        self.work += len(self._acting)
        ranked = [(self._rank(each), each) for each in self._acting if each.stands]
        ranked.sort(key=itemgetter(0))
        if self.plan.spec.order.together:
            return [[each for _, each in tied] for _, tied in groupby(ranked, itemgetter(0))]
        return [[each] for _, each in ranked]

    def _count_down(self, lasts: QuickStep, heroes: list[Contender], foes: list[Contender]) -> None:
        """An entry of the queue is stale once its fighter has fallen, or has another rank."""
        queue: list[tuple[_Rank, int]] = []

        def queue_up(contender: Contender) -> None:
            try:
                goes_on = contender.stands and lasts(contender.values, self.numbers)
            except NeedsBlank as blank:
                raise blank_fault(self.steps, blank, contender.fighter, contender.fighter) from None
            rank = self._rank(contender) if goes_on else None
            if rank is not None and rank != contender.rank:
                heappush(queue, (rank, contender.number))
            contender.rank = rank

        for each in self._acting:
            each.rank = None
            queue_up(each)
        together, acting = self.plan.spec.order.together, len(self._acting)
        most_turns = limits.FIGHT_REPEATS * len(queue)
        while queue and heroes and foes:
            batch: list[Contender] = []
            highest = queue[0][0]
            while queue and queue[0][0] == highest and (together or not batch):
                each = self.contenders[heappop(queue)[1]]
                if each.rank == highest:
                    each.rank = None
                    batch.append(each)
            for each in batch + self._act([batch]):
                if each.number < acting:
                    queue_up(each)
            most_turns -= len(batch)
            if most_turns < 0:
                cause = "This countdown never runs out, so the round cannot end."
                raise RuleError(cause, "Make every turn pay a cost.", ("fight", "order", "while"))

    def _act(self, batches: list[list[Contender]]) -> list[Contender]:
        """Until a side has nobody standing. Returns those whom the last batch has attacked."""
        numbers, spreads, targets = self.numbers, self._spreads, list[Contender]()
        for batch in batches:
            targets = []
            for actor in batch:
                if actor.stands:
                    if not (enemies := actor.enemies):
                        return targets
                    # This is chance.below, which would cost a call in the busiest loop.
                    target = enemies[next(numbers) * len(enemies) >> 32 if spreads else 0]
                    phases = actor.phases.get(target.fighter) or self._phases_for(actor, target)
                    self._perform(phases, actor, target)
                    targets.append(target)
            for each in batch + targets if self._can_fell_itself else targets:
                try:
                    if each.stands and self._out(each.values, numbers):
                        self._fall(each)
                except NeedsBlank as blank:
                    raise blank_fault(self.steps, blank, each.fighter, each.fighter) from None
        return targets

    def _phases_for(self, actor: Contender, target: Contender) -> list[QuickPhase]:
        """Without those that can never apply between these two."""
        fixed = {**actor.fixed, **{TARGET + name: value for name, value in target.fixed.items()}}
        pairs = zip(self.plan.turn, self._turn, strict=True)
        kept = [quick for phase, quick in pairs if not self.steps.is_ruled_out(phase, fixed)]
        return actor.phases.setdefault(target.fighter, kept)

    def _perform(self, phases: list[QuickPhase], actor: Contender, target: Contender) -> None:
        """As a round begins there is no target, and the actor stands in for one."""
        numbers, middle = self.numbers, self._middle
        if self._sees_situation:
            middle[: len(SITUATION)] = self.round, len(actor.allies), len(actor.enemies)
        frame = actor.values + middle
        frame += target.values
        self.work += 1
        try:
            for repeats, changes in phases:
                if repeats is None:
                    for slot, value in changes(frame, numbers):
                        frame[slot] = value
                elif count := repeats(frame, numbers):
                    self.work += count
                    for _ in range(count):
                        for slot, value in changes(frame, numbers):
                            frame[slot] = value
        except NeedsBlank as blank:
            raise blank_fault(self.steps, blank, actor.fighter, target.fighter) from None
        target.values = frame[self._target_at :]
        actor.values = frame[: self._own_end]

    def _count_out(self, contenders: list[Contender]) -> None:
        for each in contenders:
            try:
                if each.stands and self._out(each.values, self.numbers):
                    self._fall(each)
            except NeedsBlank as blank:
                raise blank_fault(self.steps, blank, each.fighter, each.fighter) from None

    def _fall(self, contender: Contender) -> None:
        contender.stands = False
        contender.allies.remove(contender)


def own_values(steps: FightSteps, fighter: Fighter) -> Frame:
    """Before its state has started: there, a part of the state is the fighter's own namesake."""
    return [fighter.values.get(name) for name in steps.plan.names]


def first_values(steps: FightSteps, fighter: Fighter) -> Frame:
    """As a fight begins. A part of the state that is rolled is blank."""
    own = own_values(steps, fighter)
    values = own[:]
    for slot, start in enumerate(steps.plan.start.values()):
        try:
            values[slot] = None if start.rolls else steps.step(start)(own, iter(()))
        except NeedsBlank:
            values[slot] = None
    return values


def blank_fault(steps: FightSteps, blank: NeedsBlank, actor: Fighter, target: Fighter) -> RuleError:
    path, name = blank.formula.formula.path, blank.name.removeprefix(TARGET)
    if name in steps.plan.working_names:
        cause = f'"{name}" has not been worked out in this turn, as its phase was skipped.'
        return RuleError(cause, "Set it in an earlier phase, or guard it with given(…).", path)
    if not name or name in SITUATION:
        return RuleError("This gives a blank.", "Fill the lookup cell that it reads.", path)
    fighter = target if blank.name.startswith(TARGET) else actor
    if name in steps.plan.start:
        name = _gap_in_start(steps, fighter, name)
    group, gap = fighter.group, fighter.gaps.get(name, name)
    if name not in fighter.values:
        cause = f'"{group.name}" has no {name}, which this needs.'
        return RuleError(
            cause, f"Leave it out, or give {name} under `fight.fighters.{group.sort}`.", path
        )
    cause = f'"{group.name}" cannot fight while {gap} is blank.'
    return UnfitFighter(cause, "Fill it in.", group=group, blank=gap)


def _gap_in_start(steps: FightSteps, fighter: Fighter, name: str) -> str:
    no_luck: Iterator[int] = random_numbers(0)
    try:
        steps.step(steps.plan.start[name])(own_values(steps, fighter), no_luck)
    except NeedsBlank as blank:
        return blank.name or name
    return name
