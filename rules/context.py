"""What a formula may see while it is compiled."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from rules import tree
from rules.ids import RuleId
from rules.lookups import Lookup
from rules.readings import CheckPools, PoolNames
from rules.typed import Typed
from rules.values import Type


@dataclass(frozen=True)
class Context:
    """What a formula may see besides the game's constants, lookups and formulas."""

    names: Mapping[str, Type] = field(default_factory=dict)
    character: bool = False
    rows: str | None = None
    pools: CheckPools | None = None
    """In a check's own formulas, its rolls."""
    face_of: PoolNames | None = None
    """The roll whose dice are looked at one by one, each as `face`."""
    throws: bool = False
    """In a fight's steps, a check outside chance() and mean() is really rolled."""
    has_target: bool = False
    """In a fighter's turn, `names` has the target's values too, such as "target.hp"."""


class Definitions(Protocol):
    """The game's names."""

    @property
    def lookups(self) -> Mapping[str, Lookup]: ...
    def named_value(self, name: str, context: Context) -> Typed | None: ...
    def callable(self, name: str, context: Context) -> tuple[RuleId, tree.Formula] | None: ...
    def check(self, name: str) -> tree.Check | None: ...
    def entry_value(self, kind: str, key: Typed, name: str) -> Typed: ...
    def listed(self, text: Typed, field: str) -> Typed: ...
    def fight_uses(self) -> frozenset[RuleId]: ...
    def list_fields(self, context: Context) -> Iterable[str]: ...
    def is_id(self, name: str) -> bool: ...
    def visible_names(self, context: Context) -> Iterable[str]: ...
