"""A table as it is read: headers and cells of text, whether computed or written in Markdown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby

from markupsafe import Markup

from generator.game.text.numbers import DASH
from generator.game.text.words import NO_BREAK
from generator.typesetting.palette import shade_of
from generator.typesetting.tables.pivot import Pivot, PivotLine, Reading
from rules.estimates import Estimate


@dataclass(frozen=True)
class Cell:
    """`html`, if given, is `text` with its markup. `small` is a second reading.

    A cell that spans rows or columns stands in each place that it covers, and `merge` numbers it.
    """

    text: str
    html: Markup | None = None
    small: str = ""
    shade: int = 0
    is_chance: bool = False
    merge: int = 0


@dataclass(frozen=True)
class Column:
    """`path` is the headings over it, outermost first. A `stub` column holds row headers."""

    path: tuple[Cell, ...]
    align: str = "center"
    stub: bool = False


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    attributes: dict[str, str] = field(default_factory=dict)

    def wide_cells(self) -> Iterator[tuple[Cell, range]]:
        """Each cell that spans columns, with their indexes."""
        for merge, run in groupby(range(len(self.cells)), lambda index: self.cells[index].merge):
            first, *others = run
            if merge and others:
                yield self.cells[first], range(first, others[-1] + 1)

    def own_cells(self) -> Sequence[Cell]:
        """What each column has to itself, which is nothing where a cell spans several."""
        shared = {index for _, indexes in self.wide_cells() for index in indexes}
        return [Cell("") if n in shared else cell for n, cell in enumerate(self.cells)]


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class Grid:
    columns: Sequence[Column]
    sections: Sequence[Section]
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows]

    @property
    def head(self) -> list[Row]:
        """The rows of its headings, from the top down."""
        depth = max(len(column.path) for column in self.columns)
        paths = [(Cell(""),) * (depth - len(each.path)) + each.path for each in self.columns]
        return [Row(cells) for cells in zip(*paths, strict=True)]

    def only(self, indexes: Sequence[int]) -> "Grid":
        """The same table with just these columns."""
        sections = [
            replace(s, rows=[replace(r, cells=[r.cells[i] for i in indexes]) for r in s.rows])
            for s in self.sections
        ]
        return replace(self, columns=[self.columns[i] for i in indexes], sections=sections)


def computed_grid(pivot: Pivot) -> Grid:
    split = pivot.view.split
    sections = [
        Section(
            pivot.statement(split, section.labels[0]) if split else "",
            [_row(pivot, section, row) for row in pivot.rows],
        )
        for section in pivot.sections
    ]
    columns = [Column((Cell(pivot.title(axis)),), "left", stub=True) for axis in pivot.row_axes]
    for line in pivot.columns:
        texts = [row.cells[len(columns)].text for section in sections for row in section.rows]
        is_prose = any(sum(map(str.isalpha, text)) > 4 for text in texts)
        columns.append(Column(_path(pivot, line), "left" if is_prose else "center"))
    return Grid(columns, sections)


def _path(pivot: Pivot, line: PivotLine) -> tuple[Cell, ...]:
    headings = []
    for depth, (axis, label) in enumerate(zip(pivot.column_axes, line.labels, strict=True)):
        is_last = depth == len(line.labels) - 1
        if is_last and not pivot.is_self_explaining(axis):
            headings.append(pivot.title(axis))
        headings.append(label if is_last else pivot.statement(axis, label))
    return tuple(map(Cell, headings or [""]))


def _row(pivot: Pivot, section: PivotLine, row: PivotLine) -> Row:
    cells = (
        reading_cell(pivot.at(section, row, column), pivot.view.shade) for column in pivot.columns
    )
    return Row([*map(Cell, row.labels), *cells])


def reading_cell(readings: Sequence[Reading], shade: bool = True) -> Cell:
    main, *others = readings
    differ = any(other.value != main.value for other in others)
    small = " ".join(other.text for other in others) if differ else ""
    if isinstance(main.value, Estimate) and not small and f"{NO_BREAK}±" in main.text:
        figure, _, small = main.text.partition(NO_BREAK)
        main = replace(main, text=figure)
    if main.type.kind != "chance" or not isinstance(main.value, Fraction):
        return Cell(main.text, small=small)
    if main.value == 0 and not isinstance(main.value, Estimate):
        # A dash before a small figure would be read as its minus sign.
        return Cell("0" if small else DASH, small=small)
    step = max(1, shade_of(main.value)) if shade else 0
    return Cell(main.text, small=small, shade=step, is_chance=True)
