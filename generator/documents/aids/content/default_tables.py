"""The tables that a default screen or handout makes for itself: a check's odds, and a lookup."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from generator.documents.aids.content.prose import AidComposer
from generator.game.text.lookups import printed_columns, row_names
from generator.game.text.words import Words
from generator.typesetting.tables.grid import Cell, Column, Grid, Row, Section, reading_cell
from generator.typesetting.tables.pivot import Reading
from rules import limits
from rules.ids import RuleId
from rules.lookups import Lookup
from rules.program import TablePlan
from rules.tables import count_positions, odds_work, positions
from rules.tree import Check, Domain
from rules.values import Type

_MOST_ODDS_ROWS, _MOST_RESULTS = 24, 14


def tells_odds(table: TablePlan, check: Check) -> bool:
    """Whether the table gives the check's odds. With two outcomes, the chance of one is enough."""
    if len(check.outcomes) <= 2:
        return RuleId("checks", check.name) in table.uses
    return any(axis.type.check == check.name for axis in table.axes.values())


def odds_grid(composer: AidComposer, check: Check) -> Grid | None:
    """A table of a check's odds, or None if it is too large for a glance or to work out."""
    words, axes = composer.words, _fewer_values(check)
    if count_positions(axes) > _MOST_ODDS_ROWS:
        return None
    if odds_work(composer.rules, check.name, axes) > limits.CHECK_WORK:
        return None
    lines = [(at, composer.rules.odds(check.name, at)) for at in positions(axes)]
    found = {result for _, odds in lines for result in odds}
    results = check.outcomes or sorted(found, key=lambda one: (isinstance(one, str), one))
    if len(results) > _MOST_RESULTS:
        return None
    if only_ends(check):
        results = ()
    columns = [Column((Cell(words.name("inputs", name)),), "left", stub=True) for name in axes]
    columns += [Column((Cell(words.value(r, check.result.type)),)) for r in results]
    rows = [
        Row(
            [Cell(words.value(at[name], axes[name].type, words.format_of(name))) for name in at]
            + [_chance(words, odds.get(result, Fraction(0))) for result in results]
        )
        for at, odds in lines
    ]
    if check.repetition:
        columns.append(Column((Cell(words.ui("odds_rolls_heading")),)))
        means = (composer.rules.mean_rolls(check.name, at) for at, _ in lines)
        cells = (Cell(words.numbers.write(mean, "mean")) for mean in means)
        rows = [Row([*row.cells, cell]) for row, cell in zip(rows, cells, strict=True)]
    return Grid(columns, [Section("", rows)])


def only_ends(check: Check) -> bool:
    """Whether it repeats until its one outcome, so that the only question is how long it takes."""
    return bool(check.repetition) and len(check.outcomes) == 1


def lookup_grid(words: Words, lookup: Lookup) -> Grid | None:
    """Its rows with their values and notes. None if they have nothing but names."""
    columns = [Column((Cell(""),), "left", stub=True)]
    cells = [row_names(words, lookup)]
    for column in printed_columns(words, lookup, lookup.rows):
        columns.append(Column((Cell(column.name),), "left" if column.has_words else "center"))
        cells.append(list(column.cells))
    if any(notes := [words.note("lookups", lookup.name, key) for key in lookup.rows]):
        columns.append(Column((Cell(""),), "left"))
        cells.append(notes)
    rows = [Row([Cell(text) for text in row]) for row in zip(*cells, strict=True)]
    return Grid(columns, [Section("", rows)]) if len(columns) > 1 else None


def _chance(words: Words, chance: Fraction) -> Cell:
    return reading_cell([Reading(chance, Type("chance"), words.numbers.percentage(chance))])


def _fewer_values(check: Check) -> dict[str, Domain]:
    """A check's inputs, with few enough values for a glance. One with a default keeps to it."""
    values: dict[str, Sequence[bool | int | str]] = {
        name: domain.values if domain.default is None else [domain.default]
        for name, domain in check.inputs.items()
    }
    if len(values) == 1:
        values = {name: domain.values for name, domain in check.inputs.items()}
    while prod(map(len, values.values())) > _MOST_ODDS_ROWS:
        longest = max(values, key=lambda name: len(values[name]))
        if len(values[longest]) <= 2:
            break
        values[longest] = values[longest][::2]
    return {name: Domain(tuple(kept), check.inputs[name].type) for name, kept in values.items()}
