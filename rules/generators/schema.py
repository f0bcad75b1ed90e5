"""The shape of `generators` in system.yaml."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.schema import FormulaText, Name, ShortSpec, Span, as_list

_PICKING = ("choose", "deal", "spend")
# These keys mean something only beside certain others.
_NEEDS = {
    "column": ("table",),
    "at": ("table",),
    "of": ("table",),
    "where": _PICKING,
    "prefer": _PICKING,
    "weight": _PICKING,
    "among": ("deal", "spend"),
    **dict.fromkeys(("start", "least", "most", "cost"), ("spend",)),
}


class SourceSpec(ShortSpec):
    """Where one value comes from. A formula alone is a `value`, and a list a `choose`."""

    ways: ClassVar[tuple[str, ...]] = ("value", "roll", "choose", "table")

    value: FormulaText | None = None
    """A formula, which may have dice in it: `3d6`, `10 * 2d4 + wits`."""
    roll: FormulaText | None = None
    """The same; or a formula that names dice, such as `classes[class].hit_die`, to roll them."""
    choose: Span | None = None
    """A list, a range, a lookup or a kind to take one of."""
    table: str | None = None
    """The id of a roll table in the chapters."""
    column: FormulaText | None = None
    """One of that table's columns of results, from 1."""
    at: FormulaText | None = None
    """The total to read in that table, in place of rolling."""
    of: Name | None = None
    """For a value that is no field, the lookup or kind whose rows that table names."""
    where: FormulaText | None = None
    """Which choices, each seen as `value`, can be taken."""
    prefer: FormulaText | None = None
    """The choice for which this is highest is taken. Chance settles a tie."""
    weight: FormulaText | None = None
    """How likely each choice is beside the others."""
    when: FormulaText | None = None
    """It is done only if this holds."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"choose" if isinstance(short, list) else "value": short}

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """A step that is given another way starts afresh."""
        return {} if child.keys() & set(cls.ways) else parent

    @property
    def way(self) -> str:
        return next(way for way in self.ways if self._has(way))

    def _has(self, key: str) -> bool:
        return getattr(self, key, None) not in (None, [], {})

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        ways = [f"`{way}`" for way in self.ways if self._has(way)]
        if len(ways) != 1:
            found = f"has both {' and '.join(ways)}" if ways else "does nothing"
            raise ValueError(
                f"This step {found}. Give it exactly one of {', '.join(self.ways)}. "
                "A house rule takes its parent's away with null."
            )
        for key, needed in _NEEDS.items():
            if self._has(key) and self.way not in needed:
                raise ValueError(f"`{key}` goes only with {' or '.join(needed)}. Remove it.")
        if self.way in _NEEDS["among"] and not self._has("among"):
            raise ValueError(f"`{self.way}` needs fields to share among. Add `among: [a, b]`.")
        return self


class DealtSpec(ShortSpec):
    """A formula, or a lookup for all its values."""

    value: FormulaText
    times: FormulaText = "1"
    """How many of it there are. Dice are rolled anew for each."""


class StepSpec(SourceSpec):
    """One step of a generator. It is named after its field, or after a value for later steps."""

    ways = (*SourceSpec.ways, "deal", "spend", "rows", "require")

    deal: Annotated[
        list[DealtSpec],
        BeforeValidator(as_list, json_schema_input_type=list[DealtSpec] | DealtSpec),
    ] = Field(default=[])
    """Values to hand out, one to a field. Numbers go from the highest down."""
    spend: FormulaText | None = None
    """Points with which fields are raised, one step at a time."""
    among: list[Name] = Field(default=[])
    """The fields that `deal` or `spend` shares among. Its formulas see each as `value`."""
    start: FormulaText | None = None
    """The score that each field has for nothing."""
    least: FormulaText | None = None
    """Each field is first bought up to this."""
    most: FormulaText | None = None
    cost: FormulaText | None = None
    """The price of raising a field by one, to `score`. By default, 1."""
    rows: dict[Name, SourceSpec] = Field(default={})
    """For a field with rows, where each column comes from, in the order they are rolled."""
    count: FormulaText | None = None
    """How many rows or items of a list. Their formulas see `number`, from 1."""
    repeats: bool = False
    """Two items may be alike, or two rows in their first column."""
    require: FormulaText | None = None
    """Unless this holds, everything is rolled again."""


GeneratorSpec = Annotated[dict[Name, StepSpec], Field(max_length=200)]
