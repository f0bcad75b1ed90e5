"""Outcomes that no roll can give, whatever the inputs and the game's switches."""

from generator.common.problems import Problems
from generator.game.model.game import System
from rules.engine import Rules
from rules.errors import DataPath, RuleError
from rules.ids import RuleId
from rules.limits import TABLE_WORK
from rules.meter import TooMuchWork
from rules.schema import Decision
from rules.tables import count_positions, odds_work, scattered, usual_inputs
from rules.tree import Check, Domain
from rules.values import Scalar, plain

# For each check; about two seconds' worth.
_MOST_WORK = 6_000_000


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
    size = count_positions(usual_inputs(check))
    if size > 1 and _has_too_many_cases(rules, check):
        cause = f"This check has too many cases to work out at once: {size:,} sets of inputs."
        fix = "Ask `rulepress odds` for a few at a time, narrow the ranges, or roll fewer dice."
        problems.notice(place, f"{cause} Its outcomes are not tried.", fix)
        return set()
    # An input may have the name of a constant, so the axes are told apart by their groups.
    switches = {n: RuleId("constants", n) for n in rules.constants}
    switches = {name: id_ for name, id_ in switches.items() if id_ in check.uses}
    axes = {
        str(id_): Domain(_settings(rules, name), rules.constant_type(name))
        for name, id_ in switches.items()
    }
    for name, domain in check.inputs.items():
        values = [*domain.values, *([] if domain.default is None else [domain.default])]
        axes[name] = Domain(tuple(dict.fromkeys(values)), domain.type)
    missing, start = set(check.outcomes), rules.meter.done
    for count, case in enumerate(scattered(axes), 1):
        setting = {name: case[str(id_)] for name, id_ in switches.items()}
        given = {name: case[name] for name in check.inputs}
        try:
            odds = rules.with_constants(setting).odds(check.name, given)
        except RuleError as fault:
            if not any(each.place == game.places.at(*fault.path) for each in problems.errors):
                problems.warning(game.places.at(*fault.path), fault.cause, fault.fix)
            return set()
        missing -= {outcome for outcome, chance in odds.items() if chance}
        # A small check is tried whole, which finds a case that cannot be computed.
        work = rules.meter.done - start
        if count == count_positions(axes):
            return missing
        if work > (_MOST_WORK if missing else _MOST_WORK // 100):
            break
    if missing:
        listed = ", ".join(plain(each) for each in check.outcomes if each in missing)
        cause = f"This check has too many cases to try them all; those tried never give {listed}."
        problems.notice(place, cause, "Narrow its inputs' ranges to be sure.")
    return set()


def _has_too_many_cases(rules: Rules, check: Check) -> bool:
    try:
        return odds_work(rules, check.name, usual_inputs(check)) > TABLE_WORK
    except TooMuchWork:
        return False  # One case alone is too large, which trying it reports with its inputs.


def _settings(rules: Rules, name: str) -> tuple[Scalar, ...]:
    """A switch's positions, and whatever a table's axis sets the constant to."""
    constant = rules.spec.constants[name]
    values = [rules.constants[name], constant.value, *constant.options]
    if isinstance(constant.value, bool) and not constant.options:
        values += [False, True]
    for table in rules.program.tables.values():
        values += table.axes[name].values if name in table.axes else ()
    return tuple(dict.fromkeys(values))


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
