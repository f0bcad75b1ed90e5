"""Outcomes that no roll can give, whatever the inputs and the game's switches."""

import random
from collections.abc import Iterator, Sequence
from math import prod

from generator.common.problems import Problems
from generator.game.model.game import System
from rules.engine import Rules
from rules.errors import DataPath, RuleError
from rules.ids import RuleId
from rules.schema import Decision
from rules.tree import Check
from rules.values import Scalar, plain

# For each check; about two seconds' worth.
_MOST_CASES, _MOST_WORK = 10_000, 6_000_000


def check_outcomes(game: System, problems: Problems) -> None:
    """An outcome that several checks share is sound if any one of them can give it."""
    rules = game.rules
    unseen: dict[tuple[DataPath, Scalar], str] = {}
    sound: set[tuple[DataPath, Scalar]] = set()
    for name, check in rules.program.checks.items():
        missing = _never_given(game, check, problems)
        for outcome in check.outcomes:
            written = written_at(rules, name, outcome), outcome
            if outcome in missing:
                unseen.setdefault(written, name)
            else:
                sound.add(written)
    for (path, outcome), name in unseen.items():
        if (path, outcome) not in sound:
            problems.warning(
                game.places.at(*path),
                f'The outcome "{plain(outcome)}" of {name} can never happen, '
                "whatever the inputs and the switches.",
                "Check its condition, those that are tried before it, and the inputs' ranges.",
            )


def _never_given(game: System, check: Check, problems: Problems) -> set[Scalar]:
    rules, place = game.rules, game.places.at("checks", check.name)
    switches = {
        n: _settings(rules, n) for n in rules.constants if RuleId("constants", n) in check.uses
    }
    inputs = [
        list(dict.fromkeys([*d.values, *([] if d.default is None else [d.default])]))
        for d in check.inputs.values()
    ]
    axes = [*switches.values(), *inputs]
    missing, start = set(check.outcomes), rules.meter.done
    for count, case in enumerate(_scattered(axes), 1):
        setting = dict(zip(switches, case, strict=False))
        given = dict(zip(check.inputs, case[len(switches) :], strict=True))
        try:
            odds = rules.with_constants(setting).odds(check.name, given)
        except RuleError as fault:
            if not any(each.place == game.places.at(*fault.path) for each in problems.errors):
                problems.warning(game.places.at(*fault.path), fault.cause, fault.fix)
            return set()
        missing -= {outcome for outcome, chance in odds.items() if chance}
        # A small check is tried whole, which finds a case that cannot be computed.
        work = rules.meter.done - start
        if count == prod(map(len, axes)):
            return missing
        if work > (_MOST_WORK if missing else _MOST_WORK // 100):
            break
    if missing:
        listed = ", ".join(plain(each) for each in check.outcomes if each in missing)
        cause = f"This check has too many cases to try them all; those tried never give {listed}."
        problems.notice(place, cause, "Narrow its inputs' ranges to be sure.")
    return set()


def _settings(rules: Rules, name: str) -> list[Scalar]:
    """A switch's positions, and whatever a table's axis sets the constant to."""
    constant = rules.spec.constants[name]
    values = [rules.constants[name], constant.value, *constant.options]
    if isinstance(constant.value, bool) and not constant.options:
        values += [False, True]
    for table in rules.program.tables.values():
        values += table.axes[name].values if name in table.axes else ()
    return list(dict.fromkeys(values))


def _scattered(axes: Sequence[Sequence[Scalar]]) -> Iterator[list[Scalar]]:
    """Combinations in a fixed but mixed order, in which every outcome tends to come early."""
    size, mixer = prod(map(len, axes)), random.Random(0)
    if size <= _MOST_CASES:
        numbers = mixer.sample(range(size), size)
    else:
        numbers = [mixer.randrange(size) for _ in range(_MOST_CASES)]
    for number in numbers:
        case = []
        for values in axes:
            number, index = divmod(number, len(values))
            case.append(values[index])
        yield case


def written_at(rules: Rules, name: str, outcome: Scalar) -> DataPath:
    """The line that names an outcome: in the check, in one that it is `like`, or in a formula."""
    spec = rules.spec
    owners: dict[DataPath, Decision] = {}
    model: str | None = name
    while model:
        check = owners["checks", model] = spec.checks[model]
        model = None if check.outcomes or check.result else check.like
    uses = rules.check(name).uses
    owners |= {
        ("formulas", id_): f for id_, f in spec.formulas.items() if RuleId("formulas", id_) in uses
    }
    for path, decision in owners.items():
        if outcome in decision.outcomes:
            return (*path, "outcomes", str(outcome))
        if outcome == decision.otherwise:
            return (*path, "otherwise")
    return "checks", name, "result"
