"""A computed table arranged into rows and columns, and labelled, as a view asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product

from generator.common.problems import Place
from generator.game.fights.wording import sampling_note
from generator.game.model.views import View
from generator.game.text import fallbacks
from generator.game.text.numbers import DASH, MINUS
from generator.game.text.references import Bindings, Computed
from generator.game.text.words import Words, humanised
from rules.errors import RuleError, unknown_name
from rules.estimates import Estimate
from rules.ids import SAMPLED
from rules.program import COLUMN
from rules.tables import ComputedTable, compute_table
from rules.values import Scalar, Type, Value, plain

Position = Mapping[str, Scalar]


@dataclass(frozen=True)
class PivotLine:
    """A row, a column or a section: where it lies on its axes, and a label for each."""

    position: Position
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    value: Value | None
    type: Type
    text: str


@dataclass(frozen=True)
class PivotSource:
    """A label that is still Markdown, and where it was written."""

    text: str
    place: Place


class Pivot:
    """`group` and `id_` say where the labels are. Raises RuleError if the view does not fit."""

    def __init__(self, words: Words, id_: str, view: View, group: str = "tables") -> None:
        self.id, self.view, self._words = id_, view, words
        self._source = cache(self._find_source)  # Every cell asks for the same few labels.
        self.table: ComputedTable = compute_table(words.system.rules, view.table or id_, view.show)
        self._label_paths = [(group, id_), ("tables", self.table.id)]
        self.row_axes, self.column_axes, self._fixed = _place_axes(self.table, view)
        self.sections = self._lines([view.split] if view.split else [])
        self.rows, self.columns = self._lines(self.row_axes), self._lines(self.column_axes)
        self._readings = self._lines([view.cell] if view.cell else [])

    @property
    def caption(self) -> str:
        name = self._filled(self._source("name"), self._fixed) or humanised(self.id)
        conditions = [self.statement(axis, self._label(axis, v)) for axis, v in self._fixed.items()]
        caption = " · ".join([name, *conditions])
        has_chances = any(type_.kind == "chance" for type_ in self.table.types.values())
        labels = [label for line in (*self.rows, *self.columns) for label in line.labels]
        cells = (
            reading.text for reading in self.at(self.sections[0], self.rows[0], self.columns[0])
        )
        names_unit = "%" in "".join([caption, self.note.text, *labels, *cells])
        is_exact = "exact" in self._format("value")
        return f"{caption} (%)" if has_chances and not names_unit and not is_exact else caption

    @property
    def note(self) -> PivotSource:
        """That of a sampled table says so."""
        own, fight = self._source("note"), self._words.system.spec.fight
        if fight is None or SAMPLED not in self.table.uses:
            return own
        sizes = (cell.samples for cell in self.table.cells.values() if isinstance(cell, Estimate))
        sampling = sampling_note(self._words, min(sizes, default=fight.samples))
        return PivotSource(f"{own.text} {sampling}".strip(), own.place)

    @property
    def suggestions(self) -> list[str]:
        return self._words.system.rules.suggestions_behind(self.table.uses)

    def title(self, axis: str) -> str:
        """An axis's name, or "" for named columns and outcomes, which speak for themselves."""
        paths: list[tuple[str, ...]] = [(*path, "axes", axis) for path in self._label_paths]
        if axis == COLUMN:
            return self._words.first_name(paths)
        return self._words.first_name([*paths, *fallbacks.axis(axis)], axis)

    def is_self_explaining(self, axis: str) -> bool:
        """Whether an axis's labels can be read without its name."""
        return self.table.axes[axis].type.is_word or bool(self._source("headers", axis).text)

    def statement(self, axis: str, label: str) -> str:
        """One value of an axis, put so that it can stand alone."""
        return label if self.is_self_explaining(axis) else f"{self.title(axis)}: {label}"

    def full_names(self) -> tuple[list[str], list[str]]:
        """Of the rows of every section, and of the columns, with nothing shortened."""
        down = [*filter(None, [self.view.split]), *self.row_axes]
        rows, columns = (
            [
                ", ".join(map(self.statement, axes, line.labels))
                for line in self._lines(axes, in_full=True)
            ]
            for axes in (down, self.column_axes)
        )
        return rows, columns

    def at(self, *lines: PivotLine) -> list[Reading]:
        """The values that share the cell where a section, a row and a column meet."""
        where = dict(self._fixed)
        for line in lines:
            where |= line.position
        return [self._reading({**where, **each.position}) for each in self._readings]

    def _reading(self, position: Position) -> Reading:
        value, type_ = self.table.at(position), self.table.type_at(position)
        column = str(position.get(COLUMN, "value"))
        template = self._source("cells", column)
        template = template if template.text else self._source("cells", "value")
        if template.text and value is not None:
            bindings = self._bindings(position).with_names({"value": Computed(value, type_)})
            text = self._words.fill(template.text, template.place, bindings)
        else:
            format_ = self._format(column, "value") or self._words.format_of(self.id, self.table.id)
            text = self._words.value(
                value, type_, [*format_, "bare"] if type_.is_fraction else format_
            )
        return Reading(value, type_, text)

    def _format(self, *ids: str) -> list[str]:
        own = (self.view.formats[id_].split() for id_ in ids if id_ in self.view.formats)
        return next(own, None) or self._words.format_of(*ids)

    def _bindings(self, position: Position) -> Bindings:
        axes = self.table.axes
        return Bindings({axis: Computed(v, axes[axis].type) for axis, v in position.items()})

    def _find_source(self, part: str, key: str | None = None) -> PivotSource:
        for path in self._label_paths:
            found = getattr(self._words.label(*path), part, None)
            if text := (found or {}).get(key) if key else found:
                return PivotSource(text, self._words.place(*path, part, key or ""))
        return PivotSource("", Place())

    def _filled(self, source: PivotSource, position: Position) -> str:
        return self._words.fill(source.text, source.place, self._bindings(position))

    def _label(self, axis: str, value: Scalar, in_full: bool = False) -> str:
        type_ = self.table.axes[axis].type
        format_ = [word for word in self._format(axis) if not (in_full and word == "short")]
        if (template := self._source("headers", axis)).text:
            label = self._filled(template, {**self._fixed, axis: value})
            name = self._words.value(value, type_) if in_full and type_.is_word else ""
            return label if name.casefold() in label.casefold() else f"{name} ({label})"
        if axis == COLUMN:
            paths: list[tuple[str, ...]]
            paths = [(*path, "columns", plain(value)) for path in self._label_paths]
            if not self._words.id_path(plain(value), type_):
                paths.append(("inputs", plain(value)))
            if path := self._words.first_path(paths):
                is_short = "short" in format_
                return self._words.short(*path) if is_short else self._words.name(*path)
        return self._words.value(value, type_, format_)

    def _lines(self, axes: Sequence[str], in_full: bool = False) -> list[PivotLine]:
        steps = [self._steps(axis, in_full) for axis in axes]
        return [
            PivotLine(
                {axis: value for axis, (value, _) in zip(axes, combination, strict=True)},
                tuple(label for _, label in combination),
            )
            for combination in product(*steps)
        ]

    def _steps(self, axis: str, in_full: bool) -> list[tuple[Scalar, str]]:
        values = self.table.axes[axis].values
        labels = {value: self._label(axis, value, in_full) for value in values}
        if axis not in self.view.merge:
            return [(value, labels[value]) for value in values]
        index = list(self.table.axes).index(axis)
        slices: dict[Scalar, list[Value | None]] = {value: [] for value in values}
        for position, cell in self.table.cells.items():
            slices[position[index]].append(cell)
        runs = (list(run) for _, run in groupby(values, slices.get))
        return [(run[0], _joined(run, [labels[value] for value in run])) for run in runs]


def _joined(values: Sequence[Scalar], labels: Sequence[str]) -> str:
    """One label for a run of values, such as "Level 4–5"."""
    numbers = [value for value in values if type(value) is int]
    if len(numbers) < 2 or abs(numbers[-1] - numbers[0]) != len(numbers) - 1:
        return ", ".join(labels)
    first, last = labels[0].split(" "), labels[-1].split(" ")
    before = _shared_start(first[:-1], last[:-1])
    after = _shared_start(first[:before:-1], last[:before:-1])
    start, end = " ".join(first[: len(first) - after]), " ".join(last[before:])
    is_signed = end.startswith(("+", MINUS)) or MINUS in start
    return f"{start}{'…' if is_signed else DASH}{end}"


def _shared_start(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = list(zip(first, second, strict=False))
    return next((index for index, (a, b) in enumerate(pairs) if a != b), len(pairs))


def _place_axes(table: ComputedTable, view: View) -> tuple[list[str], list[str], dict[str, Scalar]]:
    """The axes down the side, those along the top, and those that have one value."""
    placed = [*view.rows, *view.columns, *filter(None, [view.cell, view.split])]
    for axis in [*placed, *view.merge]:
        if axis not in table.axes:
            raise unknown_name(f'{table.id} has no axis "{axis}".', axis, table.axes)
        if placed.count(axis) > 1:
            raise RuleError(f"The axis {axis} is placed twice.", "Place it once.")
    single = {axis: d.values[0] for axis, d in table.axes.items() if len(d.values) == 1}
    kept = (view.cell, view.split)
    fixed = {
        a: v for a, v in single.items() if a not in kept and (a not in placed or a in view.show)
    }
    if COLUMN not in view.show:
        fixed.pop(COLUMN, None)
    if len(fixed) == len(table.axes):
        fixed.popitem()
    rows, columns = ([a for a in axes if a not in fixed] for axes in (view.rows, view.columns))
    free = [axis for axis in table.axes if axis not in placed and axis not in fixed]
    if free and not columns and (rows or len(free) > 1):
        columns = [free.pop()]
    return [*free, *rows], columns, fixed


def with_choices(view: View, choices: Mapping[str, str]) -> View:
    """`view` showing other values for some axes."""
    return view.model_copy(update={"show": {**view.show, **choices}})
