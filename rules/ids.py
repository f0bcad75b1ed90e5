"""The name of one of a game's definitions, among all of them."""

from typing import Literal, NamedTuple

Group = Literal[
    "constants", "lookups", "formulas", "checks", "tables", "fields", "derived", "limits"
]


class RuleId(NamedTuple):
    """As text it is what a ruling's `affects` lists, such as "checks.save"."""

    group: Group
    name: str

    def __str__(self) -> str:
        return f"{self.group}.{self.name}"
