"""A `grid` block of layout.yaml as rows of cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.game.character.blocks import Heading, SheetCell, Table, Title
from generator.game.character.cells import Cells, cell_text
from generator.game.model.blocks import SheetColumn, SheetGrid
from generator.game.text import fallbacks
from generator.game.text.numbers import DASH
from generator.game.text.references import Bindings, Computed
from generator.game.text.signs import SIGNS
from rules.characters import Character
from rules.context import Context
from rules.errors import RuleError, unknown_name
from rules.tables import count_positions, positions
from rules.tree import Formula
from rules.values import Scalar, Type

MOST_COLUMNS = 24
MOST_ROWS = 60


@dataclass(frozen=True)
class _Column:
    """One printed column: `spec` with its axes at `names`."""

    spec: SheetColumn
    heading: Heading
    names: Mapping[str, Scalar]
    types: Mapping[str, Type]


def plan_table(cells: Cells, spec: SheetGrid, title: Title, new_page: bool, lines: int) -> Table:
    lists = [id_ for id_, field in cells.program.fields.items() if field.type == "rows"]
    if spec.of and spec.of not in lists:
        raise unknown_name(f'"{spec.of}" is not a field with rows.', spec.of, lists)
    if not spec.of and not (spec.rows and spec.columns):
        raise RuleError("This table is empty.", "Give it `of`, or `rows` and `columns`.")
    specs = spec.columns or [SheetColumn(value=id_) for id_ in cells.ids(spec.of)]
    columns = [column for each in specs for column in _columns(cells, each, spec.of)]
    _check_size(len(columns), len(spec.rows))
    pattern = [_list_cell(cells, column, spec.of) for column in columns] if spec.of else []
    if pattern and pattern[0].type.kind == "id":
        pattern[0] = replace(pattern[0], names_row=True)
    headings = [column.heading for column in columns]
    # Beside a list, a fixed row's label stands in the first column.
    rest = columns[1:] if spec.of else columns
    rows = [_fixed_row(cells, key, row, rest, spec) for key, row in spec.rows.items()]
    if not spec.of:
        headings.insert(0, Heading(cells.title(spec.corner).name))
    by_column = zip(*rows, *filter(None, [pattern]), strict=True)
    headings = [
        replace(heading, signs=_shared_signs(column))
        for heading, column in zip(headings, by_column, strict=True)
    ]
    return Table(title, new_page, headings, rows, spec.of, pattern, lines if spec.of else 0)


def _shared_signs(column: Sequence[SheetCell]) -> str:
    return "".join(sign for sign in SIGNS.values() if all(sign in cell.signs for cell in column))


def _check_size(columns: int, rows: int = 0) -> None:
    if columns > MOST_COLUMNS or rows > MOST_ROWS:
        fix = f"Keep to {MOST_COLUMNS} columns and {MOST_ROWS} rows."
        raise RuleError("This table is too large for a sheet.", fix)


def _columns(cells: Cells, spec: SheetColumn, of: str | None) -> Iterator[_Column]:
    words = cells.words
    axes = {name: cells.program.domain(span, ()) for name, span in spec.each.items()}
    _check_size(count_positions(axes))
    types = {name: axis.type for name, axis in axes.items()}
    for names in positions(axes):
        shown = [words.value(names[n], types[n], ["short", *words.format_of(n)]) for n in names]
        bindings = Bindings({name: Computed(names[name], types[name]) for name in names})
        name, short = (
            words.part(part, "blocks", spec.label or "", bindings=bindings)
            for part in ("name", "short")
        )
        if axes and spec.label and not words.label("blocks", spec.label):
            outcome, axis = words.name("outcomes", spec.label), words.name("inputs", [*axes][-1])
            heading = Heading(shown[-1], words.ui("sheet_chance", outcome=outcome, axis=axis))
        elif axes:
            heading = Heading(short or shown[-1], name or "".join(shown[:-1]))
        else:
            heading = Heading(short or name or _own_heading(cells, spec, of))
        yield _Column(spec, heading, names, types)


def _own_heading(cells: Cells, spec: SheetColumn, of: str | None) -> str:
    id_ = spec.label or spec.value or ""
    paths = fallbacks.sheet_column(id_, of)
    return cells.words.first_name(paths, id_) if id_.isidentifier() else ""


def _list_cell(cells: Cells, column: _Column, of: str) -> SheetCell:
    text, label = column.spec.value, _label(cells.row_label(of), column)
    if text is None:
        return cells.pencil(label, of)
    if text in cells.ids(of):
        return _formatted(cells.place(text, of), column)
    return _computed(cells, text, column, label, {}, of)


def _fixed_row(
    cells: Cells, key: str, row: Mapping[str, str], columns: Sequence[_Column], spec: SheetGrid
) -> list[SheetCell]:
    label = _row_name(cells, key)
    inputs = {id_: cells.program.compile(row[id_], Context(character=True)) for id_ in row}
    own = {id_ for each in spec.rows.values() for id_ in each}
    own |= set(cells.ids(spec.of) if spec.of else ())
    result = [SheetCell("fixed", "", label, text=label)]
    for column in columns:
        text = column.spec.value
        if text is None:
            result.append(cells.pencil(_label(label, column)))
        elif text in own and text not in row:
            result.append(SheetCell("fixed", "", label, text=DASH))
        elif row.get(text) in cells.ids():
            result.append(_formatted(cells.place(row[text]), column))
        else:
            used = {id_: inputs[id_] for id_ in re.findall(r"\w+", text) if id_ in inputs}
            cell = _computed(cells, text, column, _label(label, column), used, None)
            result.append(_fixed_if_impersonal(cells, cell))
    return result


def _computed(
    cells: Cells, text: str, column: _Column, label: str, inputs: dict[str, Formula], of: str | None
) -> SheetCell:
    types = {**{id_: each.type for id_, each in inputs.items()}, **column.types}
    formula = cells.program.compile(text, Context(types, character=True, rows=of))
    format_ = column.spec.format.split() or cells.words.format_of(text)
    if formula.type.kind == "chance":
        format_ += ["bare", "dash"]
    cell = cells.computed(formula, label, inputs)
    return replace(cell, format=tuple(format_), names=column.names, of=of)


def _fixed_if_impersonal(cells: Cells, cell: SheetCell) -> SheetCell:
    formulas = filter(None, [cell.formula, *cell.inputs.values()])
    if any(use.group in ("fields", "derived") for each in formulas for use in each.uses):
        return cell
    value = cell.value(Character(cells.rules, {}))
    text = cell_text(cell, value, cells.words) or DASH
    return replace(cell, role="fixed", name="", text=text, constant=value, formula=None, inputs={})


def _row_name(cells: Cells, key: str) -> str:
    """`ranks.green` is a lookup's row."""
    lookup, dot, row = key.partition(".")
    return cells.words.name("lookups", lookup, row) if dot else cells.title(key).name


def _label(row: str, column: _Column) -> str:
    return f"{row}: {', '.join(filter(None, [column.heading.group, column.heading.name]))}"


def _formatted(cell: SheetCell, column: _Column) -> SheetCell:
    return replace(cell, format=tuple(column.spec.format.split()) or cell.format)
