"""The name of one of a game's definitions, among all of them."""

from typing import Literal, NamedTuple

Group = Literal[
    "constants", "lookups", "formulas", "checks", "tables", "fields", "derived", "limits", "fight"
]


class RuleId(NamedTuple):
    """As text it is what a ruling's `affects` lists, such as "checks.save"."""

    group: Group
    name: str

    def __str__(self) -> str:
        return f"{self.group}.{self.name}"


FIGHT = RuleId("fight", "rules")
# Among what a formula uses, the signs that it really rolls a check, or samples whole fights.
THROWN, SAMPLED = RuleId("fight", "dice"), RuleId("fight", "figures")
