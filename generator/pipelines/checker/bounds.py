"""A check's `min` and `max` that do not fit its inputs, and so have no effect as written."""

from generator.common.problems import Problems
from generator.game.model.game import System
from rules.errors import suggest
from rules.tree import Domain


def check_bounds(game: System, problems: Problems) -> None:
    """A house rule is not blamed for the bounds of an input that it has changed or deleted."""
    for name, spec in game.spec.checks.items():
        inputs = game.rules.check(name).inputs
        numbers = [id_ for id_, domain in inputs.items() if domain.type.kind == "number"]
        for key, bounds in (("min", spec.min), ("max", spec.max)):
            for id_, bound in bounds.items():
                place = game.places.at("checks", name, key, id_)
                if game.files.is_inherited(place, "system.yaml"):
                    continue
                if id_ not in numbers:
                    cause = f'{name} has no input "{id_}" that is a number.'
                    problems.warning(place, cause, suggest(id_, numbers), unknown=id_)
                elif (listed := _furthest(inputs[id_], key, bound)) != bound:
                    cause = f"{id_} lists {listed}, which is beyond its `{key}` of {bound}."
                    problems.warning(place, cause, "Change the bound, or the input's values.")


def _furthest(domain: Domain, key: str, bound: int) -> int:
    values = [int(each) for each in (bound, *domain.values, domain.default) if each is not None]
    return min(values) if key == "min" else max(values)
