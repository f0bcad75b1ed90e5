"""What was added to a game's rules, changed in them, or taken out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from rules.engine import Rules
from rules.ids import FIGHT, Group, RuleId
from rules.schema import Row
from rules.values import Scalar

Verb = Literal["added", "changed", "removed"]
_Texts = dict[tuple[str, ...], str]


@dataclass(frozen=True)
class Edit:
    """`path` is such as ("checks", "save"), or ("lookups", "levels", "master") for a row."""

    verb: Verb
    path: tuple[str, ...]


@dataclass(frozen=True)
class NewValue:
    """Of a constant, or of a lookup's cell: ("lookups", "levels", "master", "bonus")."""

    path: tuple[str, ...]
    before: Scalar | None
    after: Scalar | None


def new_values(old: Rules, new: Rules) -> list[NewValue]:
    """A new constant is among them. The cells of a new row are not."""
    found = [
        NewValue(("constants", name), old.constants.get(name), value)
        for name, value in new.constants.items()
    ]
    for name, rows in new.spec.lookups.items():
        earlier = old.spec.lookups.get(name, {})
        for key in filter(earlier.__contains__, rows):
            before, after = row_cells(earlier[key]), row_cells(rows[key])
            found += [
                NewValue(
                    ("lookups", name, str(key), *column), before.get(column), after.get(column)
                )
                for column in before | after
            ]
    # As text, since True and 1 are equal to Python.
    return [each for each in found if repr(each.before) != repr(each.after)]


def row_cells(row: Row) -> dict[tuple[str, ...], Scalar | None]:
    return {(name,): cell for name, cell in row.items()} if isinstance(row, Mapping) else {(): row}


def edits(old: Rules, new: Rules) -> list[Edit]:
    """All but `new_values` and `kind_edits`."""
    before, after = _definitions(old), _definitions(new)
    found = _added_or_changed(before, after)
    for name, rows in new.spec.lookups.items():
        earlier = old.spec.lookups.get(name, {})
        if [key for key in rows if key in earlier] != [key for key in earlier if key in rows]:
            found.append(Edit("changed", ("lookups", name)))  # Its rows are in another order.
    found += [Edit("removed", path) for path in before if path not in after]
    return found + [
        Edit("removed", ("constants", n)) for n in old.constants if n not in new.constants
    ]


def kind_edits(old: Rules, new: Rules) -> list[Edit]:
    """Of kinds, and of their fields and formulas, such as ("derived", "monsters.hp")."""
    before, after = _kind_definitions(old), _kind_definitions(new)
    removed = (Edit("removed", path) for path in before if path not in after)
    return [*_added_or_changed(before, after), *removed]


def touched(old: Rules, new: Rules) -> set[RuleId]:
    """Every definition that differs."""
    paths = [*(each.path for each in edits(old, new)), *(v.path for v in new_values(old, new))]
    paths += [each.path for each in kind_edits(old, new) if each.path[0] != "kinds"]
    # A formula knows a kind as a lookup of its entries.
    paths += [
        ("lookups", kind)
        for kind in {**old.spec.kinds, **new.spec.kinds}
        if repr(old.catalogue.get(kind)) != repr(new.catalogue.get(kind))
    ]
    return {RuleId(cast(Group, group), name) for group, name, *_ in paths}


def _added_or_changed(before: _Texts, after: _Texts) -> list[Edit]:
    added = [Edit("added", path) for path in after if path not in before]
    return added + [Edit("changed", p) for p in after if before.get(p) not in (None, after[p])]


def _kind_definitions(rules: Rules) -> _Texts:
    found: _Texts = {}
    for kind, spec in rules.spec.kinds.items():
        found["kinds", kind] = ""
        for group in ("fields", "formulas", "derived", "limits"):
            found |= {
                (group, f"{kind}.{n}"): repr(each) for n, each in getattr(spec, group).items()
            }
    return found


def _definitions(rules: Rules) -> _Texts:
    """As text, in which the order of outcomes counts."""
    spec, character = rules.spec, rules.spec.character
    groups: dict[str, Mapping[str, object]] = {
        "formulas": spec.formulas | character.formulas,
        "checks": {name: _with_models(rules, name) for name in spec.checks},
        "tables": spec.tables,
        "fields": character.fields,
        "derived": character.derived,
        "limits": character.limits,
        FIGHT.group: {FIGHT.name: spec.fight} if spec.fight else {},
    }
    found: _Texts = {
        (group, name): repr(each) for group, held in groups.items() for name, each in held.items()
    }
    for name, rows in spec.lookups.items():
        found |= {("lookups", name, str(key)): "" for key in rows}
    return found


def _with_models(rules: Rules, name: str) -> list[object]:
    """A check, and those that it is `like`."""
    check = rules.spec.checks[name]
    return [check, *(_with_models(rules, check.like) if check.like else [])]
