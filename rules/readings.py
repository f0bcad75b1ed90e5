"""What formulas ask of a check's pools, gathered as they are compiled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules import tree
from rules.errors import RuleError, unknown_name
from rules.faults import AlreadyReported
from rules.lookups import Lookup
from rules.typed import Typed
from rules.values import NUMBER, Scalar, Type, common_type

_NEED_NO_NUMBERS = ("sum", "largest_set", "sets")


@dataclass(frozen=True, eq=False)
class PoolNames:
    """What `face` can be in one roll. A roll that is faulty has no `parts`."""

    parts: tuple[tree.RollPart, ...]

    @cached_property
    def lookups(self) -> list[Lookup]:
        return [part.dice.lookup for part in self.parts if isinstance(part.dice, tree.LookupDice)]

    @cached_property
    def face_type(self) -> Type:
        types = [lookup.key_type for lookup in self.lookups]
        if self.parts and len(types) == len(self.parts):
            return common_type(types)
        return common_type([*types, NUMBER]) if self.parts else Type("any")

    @cached_property
    def column_types(self) -> dict[str, Type]:
        names = dict.fromkeys(column for lookup in self.lookups for column in lookup.columns)
        return {
            name: common_type(
                each.cell_type(each.rows, [name]) for each in self.lookups if name in each.columns
            )
            for name in names
        }

    @property
    def absent_cells(self) -> dict[str, Scalar]:
        """A face that lacks a symbol has none of it."""
        return {name: "" if type_.is_word else 0 for name, type_ in self.column_types.items()}

    def column(self, name: str) -> Typed:
        if not self.parts:
            raise AlreadyReported
        if name not in self.column_types:
            fix = "" if self.column_types else "Give them `faces`, or write face alone."
            raise unknown_name(f'These dice have no column "{name}".', name, self.column_types, fix)
        return Typed(tree.Local(tree.face_column(name)), self.column_types[name])


@dataclass
class CheckPools:
    """A check's rolls by name. `uses` has a reading for each time that a formula has asked one."""

    pools: Mapping[str, PoolNames]
    uses: list[tree.PoolReading] = field(default_factory=list)
    _readings: dict[tuple[str, str], tree.PoolReading] = field(default_factory=dict)

    def read(
        self,
        roll: str,
        kind: tree.ReadingKind,
        text: str = "",
        term: tree.Formula | None = None,
        stage: int = 0,
    ) -> Typed:
        """Readings that are written with the same `text` are one."""
        pool = self.pools[roll]
        if kind not in _NEED_NO_NUMBERS and any(each.key_type.is_word for each in pool.lookups):
            raise RuleError(
                f"The faces of {roll} are not numbers.",
                f"Write sum({roll}, face.COLUMN) or count({roll}, CONDITION), "
                "or give the rows whole numbers as keys.",
            )
        key = roll if kind == "total" else f"{roll} {len(self._readings)}"
        reading = self._readings.setdefault((roll, text), tree.PoolReading(key, kind, term, stage))
        self.uses.append(reading)
        return Typed(tree.Local(reading.key), NUMBER, term.uses if term else frozenset())

    def rolls(self) -> dict[str, tree.Roll]:
        return {
            name: tree.Roll(
                pool.parts,
                tuple(each for (roll, _), each in self._readings.items() if roll == name),
                pool.absent_cells,
            )
            for name, pool in self.pools.items()
        }
