"""Every way that a check's dice can fall, as its formulas see them.

What a formula reads of a pool may depend on another reading, as in count(pool, face > other). So
readings come in stages, and each stage is worked out for every answer of the one before.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple, TypeVar

from rules import limits, tree
from rules.errors import RuleError
from rules.meter import TooMuchWork
from rules.pool_odds import Answers, Question, faces_of, pool_ways
from rules.pools import Handful, for_each_face, handfuls, whole_number
from rules.values import Value

Result = TypeVar("Result", bound=Hashable)
Pools = Mapping[str, tuple[Handful, ...]]


class _Spread(NamedTuple):
    """By the answers of earlier stages, this stage's with their ways, out of `ways` in all."""

    following: Mapping[Answers, Sequence[tuple[Answers, int]]]
    ways: int


KnownSpreads = dict[tuple[tuple[Handful, ...], tuple[Question, ...], int], _Spread]


class Falls:
    """One roll of all of a check's dice. `names` are its inputs and its state."""

    def __init__(
        self,
        check: tree.Check,
        world: tree.World,
        names: Mapping[str, Value],
        known: KnownSpreads,
        pools: Pools | None = None,
    ) -> None:
        """`pools` stand in for the dice that the check would roll."""
        self._check, self._meter, self._known = check, world.meter, known
        self._names: dict[str, Value | None] = dict(names)
        self._scope = tree.Scope(world, self._names)
        if pools is None:
            pools = {name: handfuls(roll, self._scope) for name, roll in check.rolls.items()}
        self._rolls = [(check.rolls[name], pool) for name, pool in pools.items()]
        stages = (each.stage for roll, _ in self._rolls for each in roll.readings)
        self._last_stage = max(stages, default=0)

    def least_work(self) -> int:
        return self._work(prod(len(pairs) for pairs, _ in self._answers(0, {})))

    def chances(self, read: Callable[[tree.Scope], Result]) -> dict[Result, Fraction]:
        """The chance of each thing that `read` makes of a fall."""
        return self._chances(read, 0, {})

    def _work(self, falls: int) -> int:
        work = falls * (self._check.work + limits.RESULT_WORK)
        if work > limits.CHECK_WORK:
            raise TooMuchWork(
                f"This check is too large to enumerate: its dice fall {falls:,} ways.",
                "Add dice of one kind into one roll, such as 4d20, or use fewer.",
            )
        return work

    def _chances(
        self, read: Callable[[tree.Scope], Result], stage: int, asked: Mapping[str, Question]
    ) -> dict[Result, Fraction]:
        asked = dict(asked)
        rolls = self._answers(stage, asked)
        self._meter.spend(self._work(prod(len(pairs) for pairs, _ in rolls)))
        keys = [[r.key for r in roll.readings if r.stage == stage] for roll, _ in self._rolls]
        names, scope = self._names, self._scope
        ways: Counter[Result] = Counter()
        later: dict[Result, Fraction] = defaultdict(Fraction)
        for fall in product(*(pairs for pairs, _ in rolls)):
            weight = 1
            for own_keys, (answers, own_ways) in zip(keys, fall, strict=True):
                names.update(zip(own_keys, answers, strict=True))
                weight *= own_ways
            if stage == self._last_stage:
                ways[read(scope)] += weight
            else:
                # A later stage's chances are those of all its answers so far, and not only its own.
                for result, chance in self._chances(read, stage + 1, asked).items():
                    later[result] += chance
            if len(ways) + len(later) > limits.CHECK_RESULTS:
                raise RuleError(
                    f"This check has more than {limits.CHECK_RESULTS:,} different results.",
                    "Group them into outcomes, or round them with //.",
                )
        all_ways = prod(total for _, total in rolls)
        return later or {result: Fraction(count, all_ways) for result, count in ways.items()}

    def _answers(
        self, stage: int, asked: dict[str, Question]
    ) -> list[tuple[Sequence[tuple[Answers, int]], int]]:
        """For each roll, what this stage can add to its earlier answers. It extends `asked`."""
        found = []
        for roll, pool in self._rolls:
            earlier = [each.key for each in roll.readings if each.stage < stage]
            new = [each for each in roll.readings if each.stage == stage]
            asked |= {each.key: self._question(each, roll, pool) for each in new}
            questions = tuple(asked[key] for key in [*earlier, *(each.key for each in new)])
            spread = self._spread(pool, questions, len(earlier))
            so_far = tuple(int(tree.number(self._names[key] or 0)) for key in earlier)
            found.append((spread.following[so_far], spread.ways))
        return found

    def _question(
        self, reading: tree.PoolReading, roll: tree.Roll, pool: Sequence[Handful]
    ) -> Question:
        if reading.term is None:
            return Question(reading.kind)
        if reading.kind == "sum":
            values = for_each_face(reading.term, faces_of(pool), roll, self._scope)
            return Question("sum", values=tuple(values))
        return Question(reading.kind, whole_number(reading.term, self._scope))

    def _spread(
        self, pool: tuple[Handful, ...], questions: tuple[Question, ...], earlier: int
    ) -> _Spread:
        key = pool, questions, earlier
        if (spread := self._known.get(key)) is None:
            ways = pool_ways(pool, questions, self._meter)
            following = defaultdict(list)
            for answers, count in ways.items():
                following[answers[:earlier]].append((answers[earlier:], count))
            if len(self._known) > limits.REMEMBERED_POOLS:
                self._known.clear()
            spread = self._known[key] = _Spread(following, sum(ways.values()))
        return spread
