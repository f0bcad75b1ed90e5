"""A parent's limits that a house rule leaves with nothing to judge, as when it deletes a field.

A parent may gain limits after a house rule was written, and that must not stop its build.
"""

from collections.abc import Callable
from typing import Any

from generator.game.model.system import SystemSpec
from rules.engine import Rules
from rules.errors import DataPath, InvalidRules, RuleError


def without_unfit_limits(
    spec: SystemSpec, raised: InvalidRules, is_inherited: Callable[[DataPath], bool]
) -> tuple[SystemSpec, list[RuleError]]:
    """The game less those limits and their working formulas, with the fault of each.

    If any other part of the character is then at fault, the game is given back as it was.
    """
    pruned, faults = spec.model_copy(deep=True), raised.errors
    lost: list[RuleError] = []
    while faults := tuple(each for each in faults if each.path[:1] != ("fight",)):
        for fault in faults:
            definitions, path = _home_of(pruned, fault.path)
            if not path or not is_inherited(path):
                return spec, []
            definitions.pop(str(path[-1]), None)
        lost += faults
        try:
            Rules(pruned)
            faults = ()
        except InvalidRules as again:
            faults = again.errors
    return pruned, lost


def _home_of(spec: SystemSpec, path: DataPath) -> tuple[dict[str, Any], DataPath]:
    """The mapping that holds the limit or the working formula at `path`, and its own path."""
    match path:
        case ("character", "limits", *_):
            return spec.character.limits, path[:3]
        case ("character", "formulas", *_):
            return spec.character.formulas, path[:3]
        case ("character", "fields", str(field), "limits", *_):
            return spec.character.fields[field].limits, path[:5]
    return {}, ()
