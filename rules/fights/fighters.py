"""Who is in a fight, and the values that each of them fights with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rules import limits
from rules.characters import Character, Entry
from rules.engine import Rules
from rules.errors import RuleError
from rules.fight_plan import FightPlan, no_fight
from rules.fight_sorts import Sort
from rules.kinds import CHARACTER
from rules.tree import Formula, Row, Scope
from rules.values import Value
from rules.watching import Watched

Targets = Literal["spread", "focus"]
TARGETS: tuple[Targets, ...] = ("spread", "focus")


@dataclass(frozen=True, eq=False)
class Group:
    """So many of one character, entry or row. `entries` are its fields, or else its columns.

    `key` is what the game knows it by in every language, and `name` what messages call it.
    """

    name: str
    entries: Mapping[str, Entry]
    sort: str = CHARACTER
    key: str = ""
    count: int = 1

    def times(self, count: int) -> "Group":
        return replace(self, count=count)


@dataclass(frozen=True, eq=False)
class Encounter:
    heroes: Sequence[Group]
    foes: Sequence[Group]
    targets: Targets = "spread"


@dataclass(frozen=True, eq=False)
class Fighter:
    """One who takes turns and is attacked: one of a group, or all of it as a squad.

    `gaps` names, for each blank among `values`, the field that leaves it blank.
    """

    group: Group
    is_hero: bool
    is_squad: bool
    values: Mapping[str, Value | None]
    gaps: Mapping[str, str]


@dataclass(eq=False)
class UnfitFighter(RuleError):
    """The fight needs the field `blank` of `group`."""

    group: Group | None = field(default=None, kw_only=True)
    blank: str = field(default="", kw_only=True)


def fight_plan(rules: Rules) -> FightPlan:
    if (plan := rules.program.fight_plan()) is None:
        raise no_fight()
    return plan


def line_up(rules: Rules, encounter: Encounter) -> list[Fighter]:
    """The heroes and then the foes, in the order given."""
    plan, fighters = fight_plan(rules), []
    for groups, noun in ((encounter.heroes, "heroes"), (encounter.foes, "foes")):
        if not groups:
            raise RuleError(f"This fight has no {noun}.", "Name at least one.")
        if sum(group.count for group in groups) > limits.FIGHTERS:
            raise RuleError(f"This fight has more than {limits.FIGHTERS:,} {noun}.", "Use fewer.")
        for group in groups:
            fighter = enlisted(rules, plan, group, is_hero=noun == "heroes")
            fighters += [fighter] * (1 if fighter.is_squad else group.count)
    return fighters


def enlisted(rules: Rules, plan: FightPlan, group: Group, is_hero: bool) -> Fighter:
    if group.sort not in plan.sorts:
        cause = f'"{group.name}" is one of {group.sort}, and nothing says how those fight.'
        raise RuleError(cause, f"Give their values under `fight.fighters.{group.sort}`.")
    sort = plan.sorts[group.sort]
    character = character_of(rules, group)
    own: dict[str, Value | None] = {}
    gaps: dict[str, str] = {}
    if sort.lookup:
        cells = {column: group.entries.get(column) for column in sort.lookup.columns}
        own = {column: c if isinstance(c, int | str) else None for column, c in cells.items()}
    for name, formula in sort.formulas.items():
        value = formula.value(Scope(rules, own, character))
        if value is None:
            gaps[name] = _gap_in(formula, rules, own, gaps, character) or name
        own[name] = value
    if character:
        for name in _own_names(sort, plan):
            own[name] = character.value(name)
            if own[name] is None:
                gaps[name] = _gap_behind(character, name)
    facts = {
        "is_hero": is_hero,
        "is_squad": sort.is_squad,
        "squad_size": group.count if sort.is_squad else None,
    }
    return Fighter(group, is_hero, sort.is_squad, own | facts, gaps)


def character_of(rules: Rules, group: Group) -> Character | None:
    """Under these rules, whatever it was read under. A lookup's row is none."""
    is_row = group.sort not in rules.program.kinds
    return None if is_row else Character(rules.of_kind(group.sort), group.entries)


def fingerprint(rules: Rules, encounter: Encounter) -> str:
    """All that a sample depends on, and nothing else: no name, and no rule that it never reads."""
    plan, spec = fight_plan(rules), rules.spec
    definitions: dict[str, Mapping[str, object]] = {
        "constants": rules.constants,
        "lookups": {
            **spec.lookups,
            **{name: (kind, rules.catalogue.get(name)) for name, kind in spec.kinds.items()},
        },
        "formulas": spec.formulas,
        "checks": {name: rules.program.check_spec(name) for name in spec.checks},
    }
    used = [definitions.get(group, {}).get(name) for group, name in sorted(plan.uses)]
    fighters = [
        (each.is_hero, [each.values.get(name) for name in plan.names])
        for each in line_up(rules, encounter)
    ]
    return repr((plan.spec, used, fighters, encounter.targets))


def _own_names(sort: Sort, plan: FightPlan) -> list[str]:
    return [name for name in plan.names if name in sort.types and name not in sort.formulas]


class _WatchedCharacter:
    """`last` is the last blank or list that a formula has looked at."""

    def __init__(self, character: Character) -> None:
        self._character, self.last = character, ""

    def value(self, name: str) -> Value | None:
        value = self._character.value(name)
        if value is None:
            self.last = name
        return value

    def rows(self, name: str) -> Sequence[Row]:
        self.last = name
        return self._character.rows(name)

    def items(self, name: str) -> Sequence[str]:
        return self._character.items(name)


def _gap_in(
    formula: Formula,
    rules: Rules,
    names: Mapping[str, Value | None],
    gaps: Mapping[str, str],
    character: Character | None,
) -> str:
    """A formula stops at the first blank that it needs, so that is the last thing that it reads."""
    watched, subject = Watched(names), character and _WatchedCharacter(character)
    formula.value(Scope(rules, watched, subject))
    if watched.read and names[watched.read[-1]] is None:
        return gaps.get(watched.read[-1], watched.read[-1])
    return _gap_behind(character, subject.last) if character and subject and subject.last else ""


def _gap_behind(character: Character, name: str) -> str:
    formula = character.rules.program.character.derived.get(name)
    return (formula and _gap_in(formula, character.rules, {}, {}, character)) or name
