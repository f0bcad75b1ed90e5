"""The names that other programs may rely on. docs/reference/commands.md describes them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

from generator.common.problems import Failure, Problems
from generator.reading.games.game import load_system
from generator.reading.games.system import find_game
from rules.engine import Rules
from rules.tables import compute_table, odds_grid
from rules.values import plain

__all__ = ["Failure", "odds", "table"]

_Value = int | bool | str
_Choices = Mapping[str, _Value] | None


def odds(
    system: str | Path, check: str, inputs: _Choices = None, *, constants: _Choices = None
) -> list[tuple[dict[str, _Value], dict[_Value, Fraction]]]:
    """Each combination of inputs, with the chance of each result. Raises Failure."""
    with _rules(system, constants) as rules:
        grid = odds_grid(rules, check, _as_typed(inputs))
    return [(dict(position), dict(chances)) for position, chances in grid]


def table(
    system: str | Path, name: str, axes: _Choices = None, *, constants: _Choices = None
) -> list[tuple[dict[str, _Value], _Value | Fraction | None]]:
    """Each cell's position and its value, which is None for a blank. Raises Failure."""
    with _rules(system, constants) as rules:
        computed = compute_table(rules, name, _as_typed(axes))
    return [(dict(zip(computed.axes, at, strict=True)), v) for at, v in computed.cells.items()]


@contextmanager
def _rules(system: str | Path, constants: _Choices) -> Iterator[Rules]:
    loaded, problems = load_system(find_game(str(system)), _as_typed(constants)), Problems()
    with problems.collecting(rules=loaded.places):
        yield loaded.rules
    problems.stop_on_error()


def _as_typed(choices: _Choices) -> dict[str, str]:
    return {name: plain(value) for name, value in (choices or {}).items()}
