"""Tables that are written in Markdown, and the roll tables among them."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from generator import limits
from generator.markup.nodes import Node, plain_text, text_node
from generator.problems import Problems, failure
from generator.text.words import Words
from rules.dice import parse_dice, weights
from rules.errors import RuleError

_RANGE = re.compile(r"([≤<≥>]?) *(-?\d{1,9})(?: *(?:-|\.\.\.?|…) *(-?\d{1,9})| *([+-]))?")
_DASHES = str.maketrans("−–—‑", "----")
_ENDLESS = 10**12


@dataclass(frozen=True)
class RollTable:
    """`ways` has each total of the dice with its weight, and `rows` the totals of each row."""

    ways: dict[int, int]
    rows: Sequence[Sequence[int]]

    def chance(self, row: int) -> Fraction:
        return Fraction(sum(self.ways[total] for total in self.rows[row]), sum(self.ways.values()))

    def attributes(self) -> dict[str, str]:
        """For the site's script: each total with its weight. A row lists its `data-totals`."""
        return {"data-roll": json.dumps(list(self.ways.items()), separators=(",", ":"))}


def composed(
    table: Node, compose: Callable[[Iterable[Node]], list[Node]], problems: Problems
) -> Node:
    """A figure whose children are its rows, the header first, all of one length."""
    rows = _unspanned([node for part in table.children for node in _rows(part)])
    if not rows:
        return Node("paragraph", table.place, compose(table.children))
    if sum(len(row.children) for row in rows) > limits.WRITTEN_TABLE_CELLS:
        cause = f"This table has more than {limits.WRITTEN_TABLE_CELLS:,} cells."
        raise failure(table.place, cause, "Split it.")
    if any(cell.kind == "td" for cell in rows[0].children):
        rows.insert(0, Node("tr", table.place, [Node("th") for _ in rows[0].children]))
    headed, width = len(rows[0].children), max(len(row.children) for row in rows)
    for row in rows:
        if len(row.children) > headed:
            cause = f"This row has {len(row.children)} cells and the header {headed}; all are kept."
            problems.warning(row.place, cause, "Add a heading, or write \\| for a bar in a cell.")
        cells = [Node("td", c.place, compose(c.children), facts=c.facts) for c in row.children]
        row.children = cells + [Node("td", row.place) for _ in range(width - len(cells))]
    return Node("figure", table.place, rows, facts={"roll": _roll_table(rows, problems)})


def _rows(part: Node) -> list[Node]:
    if part.kind == "tr":
        return [part]
    if part.kind in ("thead", "tbody"):
        return [row for child in part.children for row in _rows(child)]
    # An HTML table's caption.
    return (
        [Node("tr", part.place, [Node("td", part.place, [part])])]
        if plain_text([part]).strip()
        else []
    )


def _unspanned(rows: list[Node]) -> list[Node]:
    """Rows of single cells: what an HTML cell spans is filled with empty ones."""
    covered: set[tuple[int, int]] = set()
    result = []
    for number, row in enumerate(rows):
        cells: list[Node] = []
        for cell in row.children:
            while (number, len(cells)) in covered:
                cells.append(Node(cell.kind, row.place))
            down, across = (_span(cell.facts.get(name)) for name in ("rowspan", "colspan"))
            if down * across > 1:
                covered |= {
                    (number + y, len(cells) + x) for y in range(down) for x in range(across)
                }
            cells.append(cell)
        while (number, len(cells)) in covered:
            cells.append(Node(cells[-1].kind if cells else "td", row.place))
        result.append(Node("tr", row.place, cells))
    return [row for row in result if row.children]


def _span(written: str | None) -> int:
    return min(50, int(written[:3])) if written and written.isdecimal() else 1


def _roll_table(rows: Sequence[Node], problems: Problems) -> RollTable | None:
    heading, *entries = (plain_text(row.children[:1]).strip() for row in rows)
    notation = re.search(r"(?<![\w+])\d*[dкд](?:\d+|%)(?: ?[+−-] ?\d+)?(?!\w)", heading, re.I)
    spans = [_spans(entry) for entry in entries]
    if not notation or sum(map(bool, spans)) * 2 <= len(spans):
        return None
    try:
        ways = _ways(notation[0])
    except RuleError as error:
        problems.warning(rows[0].place, error.cause, error.fix)
        return None
    ways = _as_read(ways, notation[0], spans)
    totals: list[list[int]] = []
    seen: Counter[int] = Counter()
    for row, entry, ranges in zip(rows[1:], entries, spans, strict=True):
        totals.append([total for total in ways if any(total in each for each in ranges)])
        ends = [
            end for each in ranges for end in (each.start, each.stop - 1) if abs(end) < _ENDLESS
        ]
        if not ranges and entry:
            cause = f'"{entry[:30]}" is not a number or a range.'
            problems.warning(row.place, cause, "Write it like 4, 2–4 or 11+.")
        elif ranges and not (totals[-1] and all(end in ways for end in ends)):
            cause = f"{notation[0]} cannot roll {'all of ' * bool(totals[-1])}{entry}."
            problems.warning(row.place, cause, f"Keep within {min(ways)}–{max(ways)}.")
        if twice := [total for total in totals[-1] if seen[total]]:
            cause = f"This row overlaps an earlier one at {_listed(twice)}."
            problems.warning(row.place, cause, "Give each total one row.")
        seen.update(totals[-1])
    if gaps := [total for total in ways if not seen[total]]:
        cause = f"This roll table has a gap: no row covers {_listed(gaps)}."
        problems.warning(rows[0].place, cause, "Add a row, or widen a range.")
    return RollTable(ways, totals)


def _ways(notation: str) -> dict[int, int]:
    dice = parse_dice(notation)
    return dict(weights(dice, int(dice.count), int(dice.sides)))


def _as_read(
    ways: dict[int, int], notation: str, spans: Sequence[Sequence[range]]
) -> dict[int, int]:
    """By custom a d66 is two dice read as tens and units, unless the table starts at 1."""
    if notation.lower().lstrip("1")[1:] == "66" and not any(1 in r for row in spans for r in row):
        return {10 * tens + units: 1 for tens in range(1, 7) for units in range(1, 7)}
    return ways


def _spans(entry: str) -> list[range]:
    ranges = []
    for item in entry.translate(_DASHES).split(","):
        found = _RANGE.fullmatch(item.strip())
        if not found:
            return []
        bound, first, last, open_end = found.groups()
        low, high = (10 ** len(n) if n in ("00", "000") else int(n) for n in (first, last or first))
        if bound in ("≤", "<") or open_end == "-":
            low, high = -_ENDLESS, high - (bound == "<")
        elif bound or open_end:
            low, high = low + (bound == ">"), _ENDLESS
        ranges.append(range(low, high + 1))
    return ranges


def _listed(totals: Sequence[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(totals), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def add_chances(figure: Node, words: Words) -> None:
    roll: RollTable | None = figure.facts.get("roll")
    if roll is None:
        raise RuleError(
            "Only a roll table has chances.", "Head its first column with dice, like 2d6."
        )
    chances = (words.numbers.write(roll.chance(row), "chance") for row in range(len(roll.rows)))
    for row, text in zip(figure.children, [words.ui("chance"), *chances], strict=True):
        row.children.append(Node("td", row.place, [text_node(text)]))
