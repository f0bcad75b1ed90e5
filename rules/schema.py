"""The shape of a game's rules, as system.yaml states them."""

import re
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue, SkipJsonSchema
from pydantic_core import CoreSchema

from rules import limits
from rules.values import Scalar, plain

FORMAT = 1
RESERVED = frozenset({"and", "or", "not", "if", "else", "in", "true", "false", "blank"})
_RANGE = re.compile(r"([+-]?\d{1,15}) *(\.\.\.?|[-–—…]|to) *([+-]?\d{1,15})")


def _id(name: str) -> str:
    if not re.fullmatch(r"[^\W\d_]\w{0,63}", name):
        raise ValueError(
            f'"{name}" cannot be an id. Start with a letter, and use up to 64 letters, digits '
            "and underscores."
        )
    return name


def _name(name: str) -> str:
    if name in RESERVED:
        raise ValueError(f'"{name}" is a word of the formula language. Choose another id.')
    return _id(name)


def _scalar(value: object) -> Scalar:
    if isinstance(value, float):
        raise ValueError(
            f"{value} is not a whole number. Store it in tenths or per cent, and divide with //."
        )
    if not isinstance(value, bool | int | str):
        raise ValueError("This is not a single value. Write a whole number, true, false or an id.")
    if isinstance(value, int) and abs(value) > limits.LARGEST_NUMBER:
        raise ValueError("This number is too large. Keep it under 16 digits.")
    return value


def _key(value: object) -> int | str:
    key = _scalar(value)
    return key if type(key) is int else _id(plain(key))


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


Id = Annotated[str, AfterValidator(_id)]
Name = Annotated[str, AfterValidator(_name)]
Single = Annotated[
    Scalar, PlainValidator(_scalar), WithJsonSchema({"type": ["integer", "boolean", "string"]})
]
Whole = Annotated[int, AfterValidator(_scalar)]
Key = Annotated[int | str, PlainValidator(_key), WithJsonSchema({"type": ["integer", "string"]})]
FormulaText = Annotated[
    str,
    BeforeValidator(lambda value: plain(value) if isinstance(value, int) else value),
    WithJsonSchema({"type": ["string", "integer", "boolean"]}),
]


class Spec(BaseModel):
    """A piece of a game's data. Unknown keys are refused."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, use_attribute_docstrings=True, defer_build=True
    )


class ShortSpec(Spec):
    """A spec that can also be written as one value or a list, which stands for `short_key`.

    Checking, merging and the places of faults all learn of short forms from these classes.
    """

    short_key: ClassVar[str] = "value"
    short_is_whole: ClassVar[bool] = True
    """A house rule's short form replaces its parent's mapping, and not just `short_key`."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {cls.short_key: short}

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """What a child's mapping keeps of its parent's short form, which is spelt out."""
        return parent

    @model_validator(mode="before")
    @classmethod
    def _accept_short_form(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else cls.spell_out(data)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any, /) -> JsonSchemaValue:
        long_form: JsonSchemaValue = handler(schema)
        handler.resolve_ref_schema(long_form)["type"] = [
            "object",
            "string",
            "integer",
            "boolean",
            "array",
        ]
        return long_form


class ConstantSpec(ShortSpec):
    """A value that a group may change with --set or a house rule."""

    short_is_whole = False

    value: Single
    options: list[Single] = []
    """All the values it may take."""


class Span(ShortSpec):
    """The values of an input or an axis: `2..12`, a list, or a lookup's name."""

    start: Whole | None = Field(None, alias="from")
    to: Whole | None = None
    step: int = Field(1, ge=1)
    values: list[Single] | None = None
    of: Name | None = None
    """A lookup, for its keys; with `values`, some of them."""
    outcomes: Name | None = None
    """A check, for its outcomes; with `values`, some of them."""
    default: Single | None = None
    """What an input is when it is not given."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        if isinstance(short, str):
            ends = _RANGE.fullmatch(short.replace("−", "-"))
            if ends and ends[2] != "..":
                raise ValueError(f'"{short}" is not a range. Write {ends[1]}..{ends[3]}.')
            return {"from": int(ends[1]), "to": int(ends[3])} if ends else {"of": short}
        return {"values": as_list(short)}

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """Values that are given in another way replace the old."""
        changes = {"default", "step", "from", "to"} if "from" in parent else {"default"}
        return parent if child.keys() <= changes else {}


class Decision(Spec):
    """Ordered outcomes: the first that fits decides."""

    outcomes: dict[Id, FormulaText] = {}
    """Each outcome's condition, in the order they are tried."""
    otherwise: Id | None = None
    """The outcome when none fits."""


class NamedFormula(ShortSpec, Decision):
    """A formula with a name: one expression, or ordered outcomes."""

    short_key = "formula"
    short_is_whole = False

    inputs: list[Name] = []
    formula: FormulaText | None = None


def _times(value: object) -> int | str:
    if value == "always" or (type(value) is int and 1 <= value <= limits.REROLLS):
        return value
    raise ValueError(f"This is not a number of times. Write 1 to {limits.REROLLS}, or always.")


class DiceSpec(ShortSpec):
    """Dice that are all alike, such as `2d6`, or cards from one deck."""

    short_key = "roll"

    roll: FormulaText | None = None
    """The dice, or a value that names them; with `faces`, how many."""
    faces: Name | None = None
    """A lookup with a row for each face."""
    draw: FormulaText | None = None
    """How many cards."""
    deck: Name | None = None
    """A lookup with a row for each card."""
    reroll: FormulaText | None = None
    """The condition on `face` under which a die is rolled again."""
    times: Annotated[
        int | str, PlainValidator(_times), WithJsonSchema({"type": ["integer", "string"]})
    ] = 1
    """How often a die may be rolled again: a number, or `always`."""
    always: bool = False
    """The same as `times: always`."""


class RollSpec(DiceSpec):
    """One pool. A list mixes dice of several kinds."""

    mixed: list[DiceSpec] | None = None

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"mixed" if isinstance(short, list) else "roll": short}

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """A child that names its dice starts afresh."""
        return {} if child.keys() & {"roll", "draw", "mixed"} else parent


class CheckSpec(Decision):
    """A roll of the dice, read as ordered outcomes or as a result."""

    like: Name | None = None
    """Another check, which supplies whatever this one leaves out."""
    dice: dict[Name, RollSpec] = {}
    """Independent rolls by name, such as `roll: 2d6`."""
    inputs: dict[Name, Span] = {}
    min: dict[Name, Whole] = {}
    """For some inputs, the lowest number that makes sense. The explorer refuses a lower one."""
    max: dict[Name, Whole] = {}
    """Likewise the highest."""
    result: FormulaText | None = None
    """A formula for the result, in place of outcomes."""
    state: dict[Name, FormulaText] = {}
    """For a check that repeats: what it keeps track of, as it starts."""
    next: dict[Name, FormulaText] = {}
    """What each part of the state becomes after a roll."""
    until: FormulaText | None = None
    """When it ends, if that is not as soon as an outcome fits."""
    gm: bool | None = None
    """Whether it is for the GM only. By default it is if only GM-only text uses it."""


class TableSpec(Spec):
    """A formula laid over axes. With no formula, a lookup on its one axis is printed whole."""

    axes: dict[Name, Span]
    """An axis that is named like a constant sets that constant."""
    value: FormulaText | None = None
    columns: dict[Id, FormulaText] = {}
    """Several named formulas in place of `value`. They form one more axis, `column`."""
    gm: bool | None = None
    """Whether it is for the GM only. By default it is if only GM-only text uses it."""


class ColumnSpec(ShortSpec):
    """One value that a player writes down."""

    short_key = "type"

    type: Literal[
        "text", "long_text", "number", "decimal", "boolean", "dice", "choice", "list", "rows"
    ] = "choice"
    of: Name | None = None
    """The lookup whose keys are the choices, or the kind whose entries are."""
    default: Single | None = None
    source: Name | None = Field(default=None, alias="from")
    """In rows: the column that chooses the entry whose value of this name is taken."""

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """A field that is given another type starts afresh."""
        return parent if _stated_type(child) in (None, _stated_type(parent)) else {}


def _stated_type(field: dict[str, Any]) -> Any:
    return field.get("type", "rows" if "rows" in field else "choice" if "of" in field else None)


class CharacterField(ColumnSpec):
    """One part of a character: a value, a list of texts, or repeating rows."""

    in_play: bool = False
    """It changes during play, so a blank roster has no column for it."""
    gm: bool | None = None
    """For a kind's long text: it is for the GM only."""
    rows: dict[Name, ColumnSpec] = {}
    """The columns of repeating rows."""
    derived: dict[Name, FormulaText] = {}
    """Values computed for each row."""
    limits: dict[Id, FormulaText] = {}
    """What should be true of each row."""

    @model_validator(mode="before")
    @classmethod
    def _rows_imply_their_type(cls, data: Any) -> Any:
        return {"type": "rows", **data} if isinstance(data, dict) and "rows" in data else data


class CharacterSpec(Spec):
    """One kind of thing: the players' characters, or the game's monsters, spells or gear."""

    fields: dict[Name, CharacterField] = {}
    """What a player writes down. `name` is always there."""
    formulas: dict[Name, NamedFormula] = {}
    """Working steps that see the fields, and are not printed."""
    derived: dict[Name, FormulaText] = {}
    """Values computed from the fields. A roster may override them."""
    limits: dict[Id, FormulaText] = {}
    """What should be true of a character. A breach is a warning."""


class KindSpec(CharacterSpec):
    gm: bool = False
    """All its entries are for the GM only."""


class FightState(ShortSpec):
    """Something about a fighter that changes in a fight."""

    short_key = "start"
    short_is_whole = False

    start: FormulaText
    """What it is as the fight begins. A fighter for whom this is blank does not have it."""
    boxes: FormulaText | None = None
    """How many boxes the GM gets to tick for it."""


class FightOrder(ShortSpec):
    """Who acts when: the highest first. On a tie, heroes and then the order given."""

    short_key = "by"
    short_is_whole = False

    by: Annotated[list[FormulaText], BeforeValidator(as_list)] = []
    """A formula, and perhaps more that break its ties."""
    each_round: bool = False
    """It is worked out anew for each round, and not once for the fight."""
    lasts_while: FormulaText | None = Field(None, alias="while")
    """For a countdown: the highest acts again and again, as long as this holds for anyone."""
    together: bool = False
    """Fighters who tie act at once: nobody falls until all of them have."""


# Each phase's steps in order, `NAME: FORMULA` or `target.NAME: FORMULA`, with `when` and `times`.
Phases = dict[Id, dict[str, FormulaText]]


class FightSpec(Spec):
    """How a whole fight goes, so that its odds can be sampled."""

    fighters: dict[Name, dict[Name, FormulaText]] = {}
    """For `character`, a kind or a lookup: the values that it fights with, besides its own."""
    squads: list[Name] = []
    """The kinds and lookups of which `4 watchmen` is one fighter, with a `squad_size` of 4."""
    state: dict[Name, FightState]
    out: FormulaText
    """When a fighter is out of the fight."""
    order: FightOrder = Field(default_factory=lambda: FightOrder.model_validate({}))
    acting: Literal["everyone", "heroes"] = "everyone"
    """Who takes turns."""
    each_round: Phases = {}
    """What happens to each standing fighter as a round begins."""
    turn: Phases
    """What a fighter does to a target, phase by phase."""
    hit: FormulaText | None = None
    """The exact chance that a fresh fighter hits a fresh target, to print for the GM."""
    most_rounds: int = Field(50, ge=1, le=limits.FIGHT_ROUNDS)
    """After so many rounds a fight counts as unfinished."""
    samples: int = Field(1000, ge=100, le=limits.FIGHTS_IN_PRINT)
    """How many fights stand behind each figure in a chapter or a table."""
    encounters: Name | None = None
    """The lookup of the book's own fights, with the columns `foes`, `heroes` and `targets`."""


class Mark(ShortSpec):
    """A ruling or a suggestion. Its wording is in the labels."""

    affects: list[str] = []
    """What it bears on, such as `checks.save` or `derived.hp`."""
    switch: Name | None = None
    """The constant that selects the other reading."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"affects": as_list(short)}


def _row(row: object) -> dict[str, Scalar] | Scalar | None:
    if not isinstance(row, dict):
        return None if row is None else _scalar(row)
    return {_id(str(column)): _scalar(cell) for column, cell in row.items() if cell is not None}


Row = Annotated[dict[str, Scalar] | Scalar | None, PlainValidator(_row), WithJsonSchema({})]
Lookup = Annotated[
    dict[Key, Row],
    BeforeValidator(lambda data: dict.fromkeys(map(_key, data)) if type(data) is list else data),
    WithJsonSchema({"type": ["object", "array"]}),
]


class RulesSpec(Spec):
    """All the mechanics of a game."""

    constants: dict[Name, ConstantSpec] = {}
    lookups: dict[Name, Lookup] = {}
    """Ordered rows by key: each a value or a mapping of columns. A plain list has keys alone."""
    formulas: dict[Name, NamedFormula] = {}
    checks: dict[Name, CheckSpec] = {}
    kinds: dict[Name, KindSpec] = {}
    """Other kinds of thing than characters. Their entries are in each language's folder."""
    tables: dict[Id, TableSpec] = {}
    character: CharacterSpec = Field(default_factory=CharacterSpec)
    fight: FightSpec | None = None
    has_lost_fight: SkipJsonSchema[bool] = False
    """Filled in on reading. A house rule has done away with its parent's `fight`."""
    rulings: dict[Id, Mark] = {}
    """The reading that was chosen where the designer's text is unclear."""
    suggestions: dict[Id, Mark] = {}
    """Defaults for what the designer left out."""

    @field_validator("tables")
    @classmethod
    def _spell_out_listings(cls, tables: dict[str, TableSpec], so_far: ValidationInfo) -> Any:
        lookups, kinds = so_far.data.get("lookups", {}), so_far.data.get("kinds", {})
        return {name: _with_cells(table, lookups, kinds) for name, table in tables.items()}


def short_values(kind: CharacterSpec) -> list[str]:
    """The fields and derived values that a formula can read of an entry, but for its name."""
    fields = (n for n, f in kind.fields.items() if f.type not in ("long_text", "list", "rows"))
    return [name for name in (*fields, *kind.derived) if name != "name"]


def _with_cells(
    table: TableSpec, lookups: dict[str, Lookup], kinds: dict[str, KindSpec]
) -> TableSpec:
    """A table of one lookup or kind that has no formula gets one for each of its columns."""
    if table.value is not None or table.columns or len(table.axes) != 1:
        return table
    [(axis, span)] = table.axes.items()
    rows, row = lookups.get(span.of or "", {}).values(), f"{span.of}[{axis}]"
    names = [name for each in rows if isinstance(each, dict) for name in each]
    if span.of in kinds:
        names = short_values(kinds[span.of])
    if columns := {n: f"{row}['{n}']" if n in RESERVED else f"{row}.{n}" for n in names}:
        return table.model_copy(update={"columns": columns})
    has_values = any(each is not None for each in rows)
    return table.model_copy(update={"value": row}) if has_values else table
