"""The sorts of fighter in a game: its characters, its kinds, and the rows of its lookups."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules import schema, tree
from rules.context import Context
from rules.errors import DataPath, unknown_name
from rules.faults import AlreadyReported
from rules.ids import RuleId
from rules.kinds import CHARACTER
from rules.lookups import Lookup
from rules.typed import whole
from rules.values import Type

if TYPE_CHECKING:
    from rules.namespace import Namespace


@dataclass(frozen=True, eq=False)
class Sort:
    """`formulas` are what `fight.fighters` adds to its own values, and `types` covers both.

    A fighter of it is a row of `lookup` if there is one, and otherwise a character or an entry.
    """

    name: str
    lookup: Lookup | None
    types: Mapping[str, Type]
    formulas: Mapping[str, tree.Formula]
    is_squad: bool
    is_listed: bool
    own_uses: Mapping[str, frozenset[RuleId]]

    def uses_of(self, names: Iterable[str]) -> frozenset[RuleId]:
        """All that these of its own values depend on."""
        return frozenset().union(*(self.own_uses.get(name, ()) for name in names))


def fighting_sorts(game: "Namespace", spec: schema.FightSpec) -> dict[str, Sort]:
    """All that might fight, whether `spec` lists them or not."""
    tabled = (name for name in game.spec.lookups if game.lookups[name].columns)
    known = [CHARACTER, *game.spec.kinds, *(name for name in tabled if name not in game.kinds)]
    listed: dict[str, DataPath] = dict.fromkeys(spec.squads, ("fight", "squads"))
    listed |= {name: ("fight", "fighters", name) for name in spec.fighters}
    for name in (each for each in listed if each not in known):
        cause = f'"{name}" is not `character`, a kind, or a lookup with columns.'
        game.faults.add(unknown_name(cause, name, known).at(listed[name]))
        raise AlreadyReported
    return {name: _sort(game, spec, name, name in listed or name == CHARACTER) for name in known}


def _sort(game: "Namespace", spec: schema.FightSpec, name: str, is_listed: bool) -> Sort:
    owner = game.kinds.get(name, game)
    lookup = None if name in game.kinds else game.lookups[name]
    own_uses: dict[str, frozenset[RuleId]] = {}
    if lookup:
        own = {column: lookup.cell_type(lookup.rows, [column]) for column in lookup.columns}
    else:
        context = Context(character=True)
        ids = [*owner.fields, *owner.kind_spec.derived]
        values = {id_: value for id_ in ids if (value := owner.named_value(id_, context))}
        own = {id_: value.type for id_, value in values.items()}
        own_uses = {id_: value.uses for id_, value in values.items()}
    names, formulas = dict(own) if lookup else {}, {}
    for id_, text in spec.fighters.get(name, {}).items():
        path = ("fight", "fighters", name, id_)
        formulas[id_] = whole(owner.compile(text, Context(dict(names), not lookup), path))
        names[id_] = formulas[id_].type
    return Sort(name, lookup, own | names, formulas, name in spec.squads, is_listed, own_uses)
