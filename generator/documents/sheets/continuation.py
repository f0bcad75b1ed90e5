"""Pages for the rows and the text that a sheet has no room for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from generator.documents.sheets.stationery import EmptyPage, heading_groups
from generator.documents.sheets.widths import column_widths, is_wordy
from generator.game.character import field_names
from generator.game.character.blocks import SheetCell, Table
from generator.typesetting.forms import operators, text_fit
from generator.typesetting.forms.form_file import FormPage
from generator.typesetting.forms.operators import Rect
from generator.typesetting.forms.widgets import PADDING, Slot, Widgets
from generator.typesetting.measures import PITCH
from generator.typesetting.palette import INK, RULE
from generator.typesetting.press import Press
from rules.values import TEXT

_TITLE, _HEADINGS, _TICK = 30.0, 20.0, 11.0
_SIZE, _LEADING = 9.5, 12.5


class Continuation:
    def __init__(self, press: Press, widgets: Widgets, frame: EmptyPage, name: str) -> None:
        self._press, self._widgets, self._frame, self._name = press, widgets, frame, name
        self._body = frame.body
        self._y = frame.body.y
        self.pages: list[FormPage] = []

    def row(self, table: Table, number: int) -> list[Slot]:
        """The slots of one more row, on what is then the last page."""
        widths = column_widths(table, self._press.fonts, self._body.width)
        edges = list(accumulate(widths, initial=self._body.x))
        if number == table.lines + 1 or self._y - PITCH < self._body.y:
            title = self._press.words.name("fields", table.of or "")
            self._title(table.title.name or title, 2 * _HEADINGS + PITCH)
            self._headings(table, edges)
        line = self._take(PITCH)
        self._draw(operators.rule(line.x, line.right, line.y, RULE))
        return [
            self._slot(cell, replace(line, x=left, width=width))
            for cell, left, width in zip(table.line(number), edges, widths, strict=False)
        ]

    def text(self, cell: SheetCell, before: str, rest: str) -> None:
        """`rest` in fields of its own. `before` is the last letter that did fit."""
        is_read = cell.role == "entry" and (cell.is_open or not cell.options)
        name = cell.name if is_read else field_names.UNREAD_PREFIX + cell.name
        font, part = self._widgets.regular, 0
        while rest:
            part += 1
            self._title(cell.label, 3 * _LEADING)
            most = int((self._y - self._body.y) / _LEADING) - 1
            fit = text_fit.cut(rest, font, _SIZE, self._body.width - 2 * PADDING, most, _LEADING)
            named = SheetCell(
                "entry" if is_read else "computed",
                field_names.continuation_name(name, part),
                self._continued(cell.label),
                type=TEXT,
            )
            # One line more than it needs, since viewers wrap a little differently.
            slot = Slot(named, self._take((len(fit.lines) + 1) * _LEADING), _SIZE, pitch=PITCH)
            is_joined = not before.isspace() and not rest[0].isspace()
            joined = f"{field_names.JOINED_KEY} true" if is_joined else ""
            self.pages[-1].widgets.append(self._widgets.text(slot, fit, joined))
            before, rest = fit.lines[-1][-1], fit.rest

    def _slot(self, cell: SheetCell, rect: Rect) -> Slot:
        if cell.role == "entry" and cell.type.kind == "boolean":
            middle = rect.x + (rect.width - _TICK) / 2, rect.y + (rect.height - _TICK) / 2
            rect = Rect(*middle, _TICK, _TICK)
            self._draw(operators.outline(rect, INK))
        return Slot(cell, rect, _SIZE, not is_wordy(cell), cell.role == "computed")

    def _continued(self, title: str) -> str:
        return f"{title} ({self._press.words.ui('continued')})"

    def _title(self, title: str, below: float) -> None:
        if self._y - (_TITLE + below) < self._body.y:
            self.pages.append(FormPage(self._frame.page))
            self._y = self._body.top
            self._write(self._name, self._frame.caption, 14, INK)
        area, accent = self._take(_TITLE), self._press.palette.accent
        self._write(self._continued(title), replace(area, y=area.y + 3, height=16), 11.5, accent)
        self._draw(operators.rule(area.x, area.right, area.y + 3, accent, 1.1))

    def _headings(self, table: Table, edges: Sequence[float]) -> None:
        if any(heading.group for heading in table.headings):
            line, start = self._take(_HEADINGS * 0.8), 0
            for run in heading_groups(table.headings):
                left, right = edges[start], edges[start := start + len(run)]
                group = run[0].marked_group
                self._write(group, replace(line, x=left, width=right - left), 8, INK, True)
        if table.headings:
            line = self._take(_HEADINGS * 0.8)
            for index, heading in enumerate(table.headings):
                area = replace(line, x=edges[index], width=edges[index + 1] - edges[index])
                name = heading.marked_name
                self._write(name, area, 8, INK, not is_wordy(table.pattern[index]))
            self._draw(operators.rule(line.x, line.right, line.y, INK))

    def _write(
        self, text: str, area: Rect, size: float, colour: str, centred: bool = False
    ) -> None:
        """For words that are printed whole elsewhere, so may be cut short here."""
        font = self._widgets.bold
        fit = text_fit.fit_line(text, font, size, area.width, area.height)
        lines = [*fit.lines[:-1], fit.lines[-1] + "…"] if fit.rest else fit.lines
        self._draw(operators.lines_in(area, lines, font, fit.size, fit.leading, colour, centred))

    def _take(self, height: float) -> Rect:
        self._y -= height
        return replace(self._body, y=self._y, height=height)

    def _draw(self, operators: str) -> None:
        self.pages[-1].drawing += operators
