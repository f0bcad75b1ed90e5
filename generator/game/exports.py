"""Odds and tables as JSON and CSV, for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from fractions import Fraction

from rules.engine import Odds
from rules.estimates import Estimate, margin_of
from rules.ids import SAMPLED
from rules.tables import ComputedTable
from rules.values import Scalar, Value, plain

OddsGrid = Sequence[tuple[dict[str, Scalar], Odds]]


def odds_json(grid: OddsGrid) -> str:
    return _json(
        {"inputs": inputs, "odds": {plain(result): str(chance) for result, chance in odds.items()}}
        for inputs, odds in grid
    )


def odds_csv(grid: OddsGrid) -> str:
    rows = (
        [*inputs.values(), result, *_exact_and_decimal(chance)]
        for inputs, odds in grid
        for result, chance in odds.items()
    )
    return csv_text([*grid[0][0], "outcome", "probability", "decimal"], rows)


def table_json(table: ComputedTable) -> str:
    return _json(
        {
            "inputs": dict(zip(table.axes, position, strict=True)),
            "value": json_value(value),
            **({"margin": round(value.margin, 6)} if isinstance(value, Estimate) else {}),
        }
        for position, value in table.cells.items()
    )


def table_csv(table: ComputedTable) -> str:
    if not any(type_.is_fraction for type_ in table.types.values()):
        return csv_text([*table.axes, "value"], ([*at, value] for at, value in table.cells.items()))
    if SAMPLED in table.uses:
        cells = table.cells.items()
        rows = ([*at, *_exact_and_decimal(v), round(margin_of(v), 6) or None] for at, v in cells)
        return csv_text([*table.axes, "value", "decimal", "margin"], rows)
    rows = ([*at, *_exact_and_decimal(value)] for at, value in table.cells.items())
    return csv_text([*table.axes, "value", "decimal"], rows)


def json_value(value: Value | None) -> object:
    return str(value) if isinstance(value, Fraction) else value


def _exact_and_decimal(value: Value | None) -> list[Value | float | None]:
    # A spreadsheet takes 1/2 for a date, so it is given a plain number as well.
    return [value, round(float(value), 12) if isinstance(value, Fraction) else value]


def _json(entries: Iterable[object]) -> str:
    lines = ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
    return f"[\n{lines}\n]\n"


def csv_text(header: Sequence[str], rows: Iterable[Sequence[Value | float | None]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: Value | float | None) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    # Text that a spreadsheet would run as a formula gets a leading apostrophe.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return plain(value)
