"""Rolling a character by a generator. site/tools/builder/generating.js is the counterpart."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from rules import limits
from rules.characters import Character, Entry
from rules.engine import Rules
from rules.errors import DataPath, RuleError
from rules.generators import plan
from rules.random_tables import RandomTable, ResultPart, TableRoll, finished
from rules.throws import RandomNumbers, thrown, weighted_index
from rules.tree import Formula, Scope
from rules.values import Scalar, plain

_Names = Mapping[str, Scalar | None]


class _Misfire(Exception):
    """This try has come to nothing, though another may not. It holds the reason and its place."""


def generated(
    generator: plan.GeneratorPlan,
    rules: Rules,
    tables: Sequence[RandomTable],
    numbers: RandomNumbers,
) -> Iterator[Character]:
    """Endlessly. None breaks a limit, and no two have the same name."""
    taken: set[str] = set()
    while True:
        draft = _Draft(rules, tables, numbers)
        draft.roll(generator)
        draft.name_apart(generator, taken)
        taken.add(draft.character.name.lower())
        yield draft.character


class _Draft:
    """One character in the making."""

    def __init__(self, rules: Rules, tables: Sequence[RandomTable], numbers: RandomNumbers) -> None:
        self._rules, self._tables, self._numbers = rules, tables, numbers
        self._working: dict[str, Scalar | None] = {}
        self._work = 0
        self.character = Character(rules, {})

    def roll(self, generator: plan.GeneratorPlan) -> None:
        reasons: Counter[tuple[str, DataPath]] = Counter()
        for _ in range(plan.MOST_TRIES):
            self.character, self._working = Character(self._rules, {}), {}
            if not (reason := self._try(generator)):
                return
            reasons[reason] += 1
        [((cause, path), _)] = reasons.most_common(1)
        cause = f"Nothing came of {plan.MOST_TRIES} tries, mostly because {cause}."
        raise RuleError(cause, "Change the steps so that this is rare.", path)

    def name_apart(self, generator: plan.GeneratorPlan, taken: set[str]) -> None:
        """A name that is taken is rolled again, and in the end gets a number."""
        naming = [step for step in generator.steps if step.path[-1] == "name"]
        for step in naming * plan.MOST_REDRAWS:
            if self.character.name.lower() in taken:
                self._attempt(step)
        stem = self.character.name or generator.unnamed
        name, number = self.character.name or f"{stem} {len(taken) + 1}", 1
        while name.lower() in taken:
            number += 1
            name = f"{stem} {number}"
        self._set("name", name)

    def _try(self, generator: plan.GeneratorPlan) -> tuple[str, DataPath] | None:
        for step in generator.steps:
            if isinstance(step.action, plan.Filling) and not step.action.slot.is_field:
                self._working[step.action.slot.name] = None  # It stays blank if `when` skips it.
            if reason := self._attempt(step):
                return reason, step.path
        for breach in self.character.breaches():
            return f"the limit {breach.limit} was broken", generator.path
        return None

    def _attempt(self, step: plan.GeneratorStep) -> str:
        """Why the step has come to nothing, if it has."""
        try:
            if step.when is None or self._value(step.when, {}):
                self._act(step)
        except _Misfire as misfire:
            return str(misfire)
        except RuleError as error:
            raise error.at(step.path) from None
        return ""

    def _act(self, step: plan.GeneratorStep) -> None:
        match action := step.action:
            case plan.Filling():
                value = self._filled(action, {})
                if action.slot.is_field:
                    self._set(action.slot.name, value)
                else:
                    self._working[action.slot.name] = value
            case plan.Listing():
                self._list(action)
            case plan.Dealing():
                self._deal(action)
            case plan.Spending():
                self._spend(action)
            case plan.Requiring():
                if not self._value(action.condition, {}):
                    raise _Misfire("this requirement was not met")

    def _set(self, field: str, entry: Entry) -> None:
        if entry is not None:
            self.character = Character(self._rules, {**self.character.entries, field: entry})

    def _spend_work(self, amount: int) -> None:
        self._work += amount
        if self._work > plan.MOST_WORK:
            cause = f"Rolling one of these takes over {plan.MOST_WORK:,} formulas and rolls."
            raise RuleError(cause, "Use fewer points or choices, or break the limits less often.")

    def _value(self, compiled: plan.DiceFormula, own: _Names) -> Scalar | None:
        self._spend_work(1 + len(compiled.throws))
        names = {**self._working, **own}
        for throw in compiled.throws:
            sizes = [self._compute(each, names) for each in (throw.count, throw.sides)]
            if None in sizes:
                return None
            count, sides = (int(size or 0) for size in sizes)
            if count > limits.DICE_COUNT or not 1 <= sides <= limits.DIE_SIDES:
                fix = f"Roll up to {limits.DICE_COUNT} dice of 1 to {limits.DIE_SIDES} sides."
                raise RuleError(f"This asks for {count}d{sides}.", fix, compiled.formula.path)
            names[throw.name] = thrown(replace(throw.dice, count=count, sides=sides), self._numbers)
        return self._compute(compiled.formula, names)

    def _compute(self, formula: Formula, names: _Names) -> Scalar | None:
        value = formula.value(Scope(self._rules, names, self.character))
        if isinstance(value, Fraction):
            raise RuleError("This is not a whole number.", "Round it with // 1.", formula.path)
        return value

    def _number(self, compiled: plan.DiceFormula, own: _Names) -> int:
        """A blank counts as 0."""
        value = self._value(compiled, own)
        if isinstance(value, str):
            raise RuleError(f'"{value}" is not a number.', "", compiled.formula.path)
        return int(value or 0)

    def _filled(self, filling: plan.Filling, own: _Names) -> Scalar | None:
        if filling.when and not self._value(filling.when, own):
            return None
        value: Scalar | None
        match source := filling.source:
            case plan.FromChoice():
                candidates = [{**own, "value": each} for each in source.values]
                value = source.values[self._needed(self._pick(source.picking, candidates))]
            case plan.FromTable():
                value = self._from_table(source, own)
            case plan.FromFormula():
                value = self._value(source.formula, own)
                if source.named_dice is not None and isinstance(value, str):
                    if value not in source.named_dice:
                        raise RuleError(f'"{value}" is not a roll of dice.', "Write it like 2d6.")
                    value = source.named_dice[value].total(self._numbers)
        return None if value is None else filling.slot.holding(value)

    def _from_table(self, source: plan.FromTable, own: _Names) -> str | None:
        column = self._index(source.column, own) if source.column else 1
        total = self._index(source.at, own) if source.at else 0
        if column is None or total is None:
            return None
        if not 1 <= column <= len(source.places):
            fix = f"Its results have the columns 1 to {len(source.places)}."
            raise RuleError(f"This table has no column {column}.", fix)
        place = source.places[column - 1]
        parts: Sequence[ResultPart] = [TableRoll(place)]
        if source.at:
            table = self._tables[place]
            results = [face.result for face in table.faces if face.total == total]
            if not results:
                raise RuleError(f"This table has no row for {total}.", "Add one, or change `at`.")
            parts = table.results[results[0]]
        rolled = finished(self._tables, parts, self._numbers)
        self._spend_work(1 + len(rolled.steps))
        return rolled.text or None

    def _index(self, index: plan.TableIndex, own: _Names) -> int | None:
        value = self._value(index.formula, own)
        if isinstance(value, str):
            return index.numbers.get(value)
        return None if value is None else int(value)

    def _pick(self, picking: plan.Picking, candidates: Sequence[_Names]) -> int | None:
        """The place of the one that is taken, if any can be."""
        self._spend_work(1 + len(candidates) // 10)
        shares: dict[int, int] = {}
        ranks: dict[int, int] = {}
        for place, own in enumerate(candidates):
            if picking.where and not self._value(picking.where, own):
                continue
            if (share := self._number(picking.weight, own) if picking.weight else 1) > 0:
                shares[place] = share
                ranks[place] = self._number(picking.prefer, own) if picking.prefer else 0
        top = max(ranks.values(), default=0)
        best = [place for place, rank in ranks.items() if rank == top]
        return best[weighted_index([shares[p] for p in best], self._numbers)] if best else None

    @staticmethod
    def _needed(place: int | None) -> int:
        if place is None:
            raise _Misfire("this step had nothing left to choose")
        return place

    def _count(self, compiled: plan.DiceFormula) -> int:
        count = self._number(compiled, {})
        if count > plan.MOST_ITEMS:
            cause = f"This asks for {count:,}, and a step makes at most {plan.MOST_ITEMS}."
            raise RuleError(cause, "Ask for fewer.", compiled.formula.path)
        return count

    def _list(self, listing: plan.Listing) -> None:
        rows: list[dict[str, Scalar]] = []
        for number in range(1, self._count(listing.count) + 1):
            if row := self._new_row(listing, number, rows):
                rows.append(row)
                texts = [plain(each.get(listing.field)) for each in rows]
                self._set(listing.field, list(rows) if listing.has_rows else texts)

    def _new_row(
        self, listing: plan.Listing, number: int, earlier: Sequence[_Names]
    ) -> dict[str, Scalar]:
        for _ in range(plan.MOST_REDRAWS):
            own: dict[str, Scalar | None] = {"number": number}
            row: dict[str, Scalar] = {}
            for filling in listing.fillings:
                own[filling.slot.name] = value = self._filled(filling, own)
                if value is not None and filling.slot.is_field:
                    row[filling.slot.name] = value
            key = listing.distinct
            if key not in row or all(each.get(key) != row[key] for each in earlier):
                return row
        raise _Misfire("this step found nothing that it did not have already")

    def _deal(self, dealing: plan.Dealing) -> None:
        values: list[Scalar] = []
        for formula, times in dealing.values:
            dealt = [self._value(formula, {}) for _ in range(self._count(times))]
            values += [value for value in dealt if value is not None]
        if all(type(value) is int for value in values):
            values.sort(reverse=True)
        if len(values) > len(dealing.slots):
            cause = f"This deals {len(values)} values among {len(dealing.slots)} fields."
            raise RuleError(cause, "Deal fewer, or add a field.")
        slots = list(dealing.slots)
        for value in values:
            candidates = [{"value": slot.name} for slot in slots]
            slot = slots.pop(self._needed(self._pick(dealing.picking, candidates)))
            self._set(slot.name, slot.holding(value))

    def _spend(self, spending: plan.Spending) -> None:
        points = self._number(spending.points, {})
        scores: dict[str, int] = {}
        for field in spending.fields:
            own: dict[str, Scalar] = {"value": field}
            start = spending.start
            score = self._number(start, own) if start else int(self.character.value(field) or 0)
            least = self._number(spending.least, own) if spending.least else score
            while score < least:
                score += 1
                points -= self._number(spending.cost, {**own, "score": score})
            scores[field] = score
            self._set(field, score)
        if points < 0:
            raise _Misfire("the points did not pay for `least`")
        most = spending.most
        highest = {field: self._number(most, {"value": field}) for field in scores if most}
        while True:
            open_ = [f for f in scores if f not in highest or scores[f] < highest[f]]
            raised: list[_Names] = [{"value": f, "score": scores[f] + 1} for f in open_]
            costs = [self._number(spending.cost, own) for own in raised]
            affordable = [place for place, cost in enumerate(costs) if cost <= points]
            picked = self._pick(spending.picking, [raised[place] for place in affordable])
            if picked is None:
                return
            field = open_[affordable[picked]]
            points -= costs[affordable[picked]]
            scores[field] += 1
            self._set(field, scores[field])
