"""The values that formulas work on, and their static types."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Scalar = bool | int | str
Value = Scalar | Fraction
MOST_PLACES = 6

# A "gap" is the difference of two chances. A "decimal" is written down, as a price is, and is
# printed exactly. A "mean" is any other fraction.
Kind = Literal[
    "number", "boolean", "id", "text", "chance", "gap", "mean", "decimal", "blank", "any"
]


@dataclass(frozen=True)
class Type:
    """What is known of a value before it is computed.

    `lookup` or `check` names where an id comes from, and `ids` is all that it can be.
    """

    kind: Kind
    ids: frozenset[str] | None = None
    lookup: str | None = None
    check: str | None = None

    @property
    def is_fraction(self) -> bool:
        return self.kind in ("chance", "gap", "mean", "decimal")

    @property
    def is_word(self) -> bool:
        return self.kind in ("id", "text")


NUMBER, BOOLEAN, TEXT, BLANK, ANY = (
    Type("number"),
    Type("boolean"),
    Type("text"),
    Type("blank"),
    Type("any"),
)
DECIMAL = Type("decimal")


def type_of(value: Value | None) -> Type:
    if value is None:
        return BLANK
    if isinstance(value, str):
        return Type("id", frozenset([value]))
    if isinstance(value, Fraction):
        return Type("mean")
    return BOOLEAN if isinstance(value, bool) else NUMBER


def common_type(types: Iterable[Type]) -> Type:
    """The type of a value that may be any one of `types`."""
    known = [each for each in types if each.kind != "blank"]
    kinds = {each.kind for each in known}
    for kind in ("mean", "gap", "chance", "decimal"):
        if kind in kinds:
            return Type(kind)
    if kinds == {"id"}:
        open_ended = any(each.ids is None for each in known)
        return Type(
            "id",
            None if open_ended else frozenset(id_ for each in known for id_ in each.ids or ()),
            next((each.lookup for each in known if each.lookup), None),
            next((each.check for each in known if each.check), None),
        )
    if kinds == {"number", "boolean"}:
        return NUMBER
    if len(kinds) == 1:
        return known[0]
    return ANY if known else BLANK


def plain(value: Value | None) -> str:
    """A value as it is written in YAML, CSV and on the command line."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def decimal_places(value: int | Fraction) -> int | None:
    """How many it takes to write `value` exactly, or None if that is more than a price has."""
    places = range(MOST_PLACES + 1)
    return next((each for each in places if (value * 10**each).denominator == 1), None)
