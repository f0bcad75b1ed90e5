"""Rows of totals and averages, known by their labels and by their figures."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from statistics import fmean, median
from typing import Literal, NamedTuple

from generator.reading.rosters.cells.spelling import DASH, folded, is_dash
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.grids import GridRow

Likelihood = Literal["certain", "probable", "possible"]

_FIGURE = re.compile(rf"(?:\+|({DASH}))?(\d{{1,15}})(?:[.,](\d{{1,20}}))?")
_SUMMARIES: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "mean": fmean,
    "median": median,
    "count": len,
    "min": min,
    "max": max,
}
# Each comparison reads whole columns, and no roster has more totals than this.
_MOST_COMPARISONS = 50


class _Figure(NamedTuple):
    value: float
    rounding: float


def find_totals(
    rows: Sequence[GridRow], name: int, columns: Collection[int], vocabulary: Vocabulary
) -> dict[int, Likelihood]:
    """The rows that may sum up others, by position. `name` is one of the known `columns`."""
    totals, statistics, parties = (
        set(map(folded, vocabulary.interface(key)))
        for key in ("roster_total", "roster_statistic", "roster_characters")
    )
    hints = totals | parties
    last = max((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), default=0)
    ends_in_total = bool(rows) and folded(_label(rows[last], name)) in totals | statistics
    found: dict[int, Likelihood] = {}
    comparisons = 0
    for position, row in enumerate(rows):
        label = _label(row, name)
        is_total, is_statistic = folded(label) in totals, folded(label) in statistics
        has_hint = is_total or not hints.isdisjoint(map(folded, label[:100].split()))
        follows_total = found.get(position - 1) == "certain"
        if label and not (has_hint or is_statistic or follows_total or position == last):
            continue
        figures, has_words = _figures(row, label, columns)
        if not is_total and (has_words or not figures):
            continue
        comparisons += 1
        groups = _groups(rows, position, found) if comparisons <= _MOST_COMPARISONS else []
        matches = [_summaries_matched(figures, group) for group in groups]
        in_any = {kind for match in matches for kinds in match for kind in kinds}
        in_all = {
            kind
            for group, match in zip(groups, matches, strict=True)
            if len(group) > 1 and match
            for kind in set.intersection(*match)
        }
        # Where all rows are alike, or all but one hold 0, any character passes for a total.
        is_bound = bool(in_all & {"min", "max"})
        is_summary = bool(in_all & {"sum", "mean"}) and not is_bound
        is_telling = len(figures) > 1
        if is_total:
            is_like_the_rest = has_words or (position < last and not ends_in_total)
            if in_any - {"min", "max"}:
                # One figure of a character may be the others' average by chance.
                is_whole = any(match and all(match) for match in matches)
                found[position] = "certain" if is_whole or not is_like_the_rest else "probable"
            else:
                found[position] = "probable" if figures and not is_like_the_rest else "possible"
        elif is_statistic:
            # Max may well be a character, and the best of the party.
            if is_bound or "count" in in_all:
                unsure: Likelihood = "probable" if is_telling else "possible"
                found[position] = "certain" if follows_total else unsure
        elif is_summary and "sum" not in in_all and _is_a_name(label, hints, figures):
            found[position] = "possible"
        elif is_summary and (has_hint or not label):
            found[position] = "certain" if is_telling or "sum" in in_all else "probable"
        elif is_summary and "sum" in in_all:
            found[position] = "probable" if is_telling else "possible"
        elif (is_summary and is_telling) or (has_hint and position == last):
            found[position] = "possible"
    return found


def _is_a_name(label: str, hints: Collection[str], figures: Mapping[int, _Figure]) -> bool:
    """Average Joe may well be just that, in whole numbers. "Party Average" is nobody."""
    is_whole = all(figure.rounding > 0.5 for figure in figures.values())
    return (
        is_whole
        and label.istitle()
        and label[-1].isalpha()
        and folded(label.split()[-1]) not in hints
    )


def _label(row: GridRow, name: int) -> str:
    """What stands in place of a name, or else the row's first words."""
    if name < len(row.cells) and row.cells[name]:
        return str(row.cells[name])
    texts = (cell for cell in row.cells if cell and isinstance(cell, str))
    return next((text for text in texts if not _figure(text) and not is_dash(text)), "")


def _figures(row: GridRow, label: str, columns: Collection[int]) -> tuple[dict[int, _Figure], bool]:
    """With whether the row holds words beside its label, as characters do."""
    texts = {
        column: cell
        for column, cell in enumerate(row.cells)
        if column in columns
        and isinstance(cell, str)
        and cell not in ("", label)
        and not is_dash(cell)
    }
    figures = {column: figure for column, text in texts.items() if (figure := _figure(text))}
    return figures, len(figures) < len(texts)


def _figure(cell: object) -> _Figure | None:
    if not isinstance(cell, str) or not (found := _FIGURE.match(cell)):
        return None
    minus, whole, decimals = found.groups("")
    size = float(f"{whole}.{decimals}")
    return _Figure(-size if minus else size, 0.5001 / 10 ** min(len(decimals), 9))


def _groups(
    rows: Sequence[GridRow], position: int, found: Mapping[int, Likelihood]
) -> list[list[GridRow]]:
    """What a total here may cover: all the other rows, those above, or those since a subtotal."""
    others = [at for at in range(len(rows)) if at != position and found.get(at) != "certain"]
    above = [at for at in others if at < position]
    subtotal = max((at for at in found if above and at < above[-1]), default=-1)
    since = [at for at in above if at > subtotal]
    return [[rows[at] for at in group] for group in {*map(tuple, [others, above, since])}]


def _summaries_matched(figures: Mapping[int, _Figure], group: Sequence[GridRow]) -> list[set[str]]:
    """For each figure whose column has numbers, the ways to sum those up that give it."""
    matched = []
    for column, figure in figures.items():
        cells = (row.cells[column] for row in group if column < len(row.cells))
        if numbers := [each.value for each in map(_figure, cells) if each]:
            results = {kind: summary(numbers) for kind, summary in _SUMMARIES.items()}
            matched.append(
                {k for k, v in results.items() if abs(v - figure.value) <= figure.rounding}
            )
    return matched
