"""The shape of labels.yaml: what everything in a game is called in one language."""

from collections.abc import Iterator

from pydantic import Field

from rules.schema import ShortSpec, Spec


class Label(ShortSpec):
    """A name, alone or with more."""

    short_key = "name"
    short_is_whole = False

    name: str = ""
    short: str = ""
    """For narrow places."""
    note: str = ""
    """One line that explains it."""
    text: str = ""
    """Its full wording, in Markdown."""
    also: list[str] = []
    """Other spellings that a roster may use."""


class TableLabel(Label):
    """A table's or a chart's caption (`name`) and how to read it (`note`)."""

    axes: dict[str, Label] = {}
    """Names for its axes, where the ones under `inputs` do not suit."""
    columns: dict[str, Label] = {}
    headers: dict[str, str] = {}
    """For an axis, how to write each of its values, such as "Help {{ helper; signed }}"."""
    cells: dict[str, str] = {}
    """For a column, or for `value`, how to write each cell, such as "{{ value }} h"."""


class RulingLabel(Label):
    open: str = ""
    """What the designer's text left open."""
    other: str = ""
    """The other reading."""


class KindLabel(Label):
    """What a kind is called, such as "Monsters"."""

    fields: dict[str, Label] = {}
    """Names for its fields and derived values, where the ones under `fields` do not suit."""
    limits: dict[str, Label] = {}


class FightLabels(Spec):
    """The words of a game's `fight`."""

    assumes: str = ""
    """What its plain tactics do and leave out, in a few sentences."""
    damage: str = ""
    """What a fighter's hit deals, such as "d6 + {{ strength }}". It sees the fighter's values."""
    order: str = ""
    """What a fighter rolls for its place in the order. It sees the fighter's values."""
    squad: str = ""
    """How a squad fights, for its stat block in an encounter. It sees the squad's values."""
    hit: str = ""
    """What an encounter's chances to hit leave out, such as a parry, in one sentence."""
    names: dict[str, Label] = {}
    """Parts of the state, phases and steps."""


class Labels(Spec):
    """A game's labels.yaml."""

    title: str = ""
    subtitle: str = ""
    credits: str = ""
    """One line for the cover, such as who designed the game."""
    blurb: str = ""
    """For the back of a print shop's cover."""
    constants: dict[str, Label] = {}
    lookups: dict[str, dict[str, Label]] = {}
    """Each lookup's rows, by key."""
    checks: dict[str, Label] = {}
    inputs: dict[str, Label] = {}
    """The inputs and dice of checks, and the axes of tables."""
    outcomes: dict[str, Label] = {}
    """Outcomes, and other ids that formulas give. `save.tie` is for one check alone, and if it
    has no `name`, it takes what it leaves out from `tie`."""
    fields: dict[str, Label] = {}
    """Fields and derived values. `skills.level` is a column of rows."""
    limits: dict[str, Label] = {}
    """The warning for each breach."""
    kinds: dict[str, KindLabel] = {}
    tables: dict[str, TableLabel] = {}
    charts: dict[str, TableLabel] = {}
    fight: FightLabels = Field(default_factory=FightLabels)
    rulings: dict[str, RulingLabel] = {}
    suggestions: dict[str, Label] = {}
    glossary: dict[str, Label] = {}
    blocks: dict[str, Label] = {}
    """Titles and texts for the sheet, the screen and the handouts."""
    interface: dict[str, str] = {}
    """Rulepress's own words, such as "Contents", where the game needs others."""


def label_texts(labels: Labels) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], str]]:
    """Each text, after the path of what it is a label of and its own path."""
    for path, text in _texts((), labels.model_dump(exclude_defaults=True)):
        yield path[: 3 if path[0] == "lookups" else 2], path, text


def _texts(path: tuple[str, ...], data: object) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(data, str):
        yield path, data
    for key, each in data.items() if isinstance(data, dict) else ():
        yield from _texts((*path, key), each)
