"""Roll tables: those whose first column is headed by dice and holds their totals."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby, product

from generator.book.markup.nodes import Node, plain_text, text_node
from generator.common.problems import Problems
from generator.game.text.dice import changes_its_roll, find_roll, roll_weights
from generator.game.text.words import Words
from rules.errors import RuleError

_RANGE = re.compile(
    r"([≤<≥>]?) *([+-]?\d{1,9})(?: *(?:-|\.\.\.?|…|to) *([+-]?\d{1,9})| *([+-]))?\.?"
)
_SPELLINGS = {
    r"[−–—‑]": "-",
    r" (?:or|and|и|или) (?:more|higher|above|up|больше|более|выше)": "+",
    r" (?:or|and|и|или) (?:less|lower|below|fewer|меньше|менее|ниже)": "-",
    r" (?:or|или) ": ",",
    "<=": "≤",
    ">=": "≥",
}
_ENDLESS = 10**12


@dataclass(frozen=True)
class RollTable:
    """`ways` has each total of the dice with its weight, and `rows` the totals of each row."""

    notation: str
    ways: dict[int, int]
    rows: Sequence[Sequence[int]]
    width: int
    """Its columns as they are written, without that of the chances."""
    number: int = 0
    """Its place among the roll tables of its book, from 1."""

    def chance(self, row: int) -> Fraction:
        return Fraction(sum(self.ways[total] for total in self.rows[row]), sum(self.ways.values()))

    def attributes(self) -> dict[str, str]:
        """For the site's script: each total with its weight. A row lists its `data-totals`."""
        ways = json.dumps(list(self.ways.items()), separators=(",", ":"))
        return {"data-roll": ways, "data-dice": self.notation, "data-table": str(self.number)}


def unfolded(rows: list[Node]) -> list[Node]:
    """A roll table that is written in halves side by side becomes one list, a row to a result."""
    heads = [plain_text([cell]).strip() for cell in rows[0].children]
    if len(rows) < 2 or not find_roll(heads[0]) or heads[0] not in heads[2:]:
        return rows
    width = heads.index(heads[0], 2)
    starts = range(0, len(heads), width)
    firsts = {plain_text([rows[1].children[start]]).strip() for start in starts}
    if heads != heads[:width] * len(starts) or len(firsts) < len(starts):
        return rows
    body = [Node("tr", r.place, r.children[s : s + width]) for s in starts for r in rows[1:]]
    filled = [row for row in body if any(cell.children for cell in row.children)]
    return [Node("tr", rows[0].place, rows[0].children[:width]), *filled]


def roll_table(rows: Sequence[Node], problems: Problems) -> RollTable | None:
    heading, *entries = ("" if _is_remark(row) else _first_words(row) for row in rows)
    notation = find_roll(heading)
    spans = [_spans(entry) for entry in entries]
    if not notation or sum(map(bool, spans)) * 2 <= len(spans):
        return None
    if changes_its_roll(heading):
        cause = f'The odds of "{heading[:60]}" are not known, so this is an ordinary table.'
        problems.notice(rows[0].place, cause, "To have it rolled, head it like 2d6 or 2d6+1.")
        return None
    try:
        ways = _as_read(notation, spans)
    except RuleError as error:
        problems.warning(rows[0].place, error.cause, error.fix)
        return None
    if list(ways) == list(range(1, 11)) and not any(10 in each for row in spans for each in row):
        spans = [_spans(re.sub(r"(?<!\d)0$", "10", entry)) for entry in entries]  # A d10 shows 0.
    # An exploding d6 never totals 6, but a row may well be written 6–11.
    reach = range(min(ways), max(ways) + 1) if "!" in notation else ways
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
        elif ranges and not (totals[-1] and all(end in reach for end in ends)):
            missed = f"all of {entry}" if totals[-1] else entry
            cause = f"{notation} cannot roll {missed}."
            problems.warning(row.place, cause, f"Keep within {min(ways)}–{max(ways)}.")
        if twice := [total for total in totals[-1] if seen[total]]:
            cause = f"This row overlaps an earlier one at {_listed(twice)}."
            problems.warning(row.place, cause, "Give each total one row.")
        seen.update(totals[-1])
    if gaps := [total for total in ways if not seen[total]]:
        cause = f"This roll table has a gap: no row covers {_listed(gaps)}."
        problems.warning(rows[0].place, cause, "Add a row, or widen a range.")
    return RollTable(notation, ways, totals, len(rows[0].children))


def later_dice(rows: Sequence[Node], column: int, problems: Problems) -> RollTable | None:
    """The roll of a column further right that has dice and totals of its own, in any rows."""
    cut = [Node("tr", row.place, row.children[column:]) for row in rows]
    filled = [row for row in cut if plain_text(row.children[:1]).strip()]
    roll = roll_table(filled, problems) if cut[0] in filled else None
    if roll is None:
        return None
    totals = dict(zip(filled[1:], roll.rows, strict=True))
    return replace(roll, rows=[totals.get(row, []) for row in cut[1:]])


def _as_read(notation: str, spans: Sequence[Sequence[range]]) -> dict[int, int]:
    """By custom a d66 is two dice read as tens and units, unless the table starts at 1."""
    sixes = re.fullmatch(r"1?\D(666?)( ?[+−–-] ?\d+)?", notation)
    if sixes:
        (offset,) = roll_weights(sixes[2] or "0")
        if not any(1 + offset in each for row in spans for each in row):
            falls = product("123456", repeat=len(sixes[1]))
            return {int("".join(faces)) + offset: 1 for faces in falls}
    return roll_weights(notation)


def _first_words(row: Node) -> str:
    return plain_text(row.children[:1]).strip()


def _is_remark(row: Node) -> bool:
    """Its first cell spans the others, so it has no result of its own."""
    labels = {cell.label for cell in row.children}
    return len(labels) == 1 and all(labels)


def goes_on(row: Node, following: Node) -> bool:
    """Whether the totals of `following` lie above those of `row`."""
    before, after = (_spans(_first_words(each)) for each in (row, following))
    return bool(before and after) and after[0].start >= before[-1].stop


def heads_totals(row: Node, below: Node) -> bool:
    """Whether `row` starts with dice, and the one `below` it with one of their totals."""
    return bool(find_roll(_first_words(row)) and _spans(_first_words(below)))


def _spans(entry: str) -> list[range]:
    ranges = []
    entry = " ".join(entry.lower().split())
    for spelling, sign in _SPELLINGS.items():
        entry = re.sub(spelling, sign, entry)
    for item in entry.split(","):
        found = _RANGE.fullmatch(item.strip())
        if not found:
            return []
        bound, first, last, open_end = found.groups()
        low, high = (10 ** len(n) if n in ("00", "000") else int(n) for n in (first, last or first))
        if bound in ("≤", "<") or open_end == "-":
            low, high = -_ENDLESS, high - 1 if bound == "<" else high
        elif bound or open_end:
            low, high = low + 1 if bound == ">" else low, _ENDLESS
        ranges.append(range(low, high + 1))
    return ranges


def _listed(totals: Sequence[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(totals), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def add_chances(rows: list[Node], roll: RollTable | None, words: Words) -> None:
    if roll is None and len(rows) > 1 and find_roll(plain_text(rows[0].children[:1])):
        cause, fix = "No chances can be printed for this table.", "Remove {.chances}."
        words.problems.warning(rows[0].place, cause, fix)
        return
    if roll is None:
        raise RuleError(
            "Only a roll table has chances.", "Head its first column with dice, like 2d6."
        )
    chances = (words.numbers.write(roll.chance(row), "chance") for row in range(len(roll.rows)))
    for row, text in zip(rows, [words.ui("chance"), *chances], strict=True):
        row.children.append(Node("td", row.place, [text_node(text)]))
