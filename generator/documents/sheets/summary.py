"""The party at a glance: a column for each character, set as large as its page allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.documents.sheets.stationery import EmptyPage
from generator.game.character.blocks import Sheet, SheetCell, SummaryLine
from generator.game.character.cells import cell_text
from generator.game.character.wording import brief_row_line
from generator.game.text.numbers import DASH
from generator.game.text.signs import SIGNS, legend, signs_attached
from generator.typesetting.forms import operators, text_fit
from generator.typesetting.forms.field_font import FieldFont
from generator.typesetting.forms.form_file import FormPage
from generator.typesetting.forms.operators import Rect
from generator.typesetting.forms.widgets import BY_HAND, Widgets
from generator.typesetting.lines import wrapped
from generator.typesetting.palette import INK, MUTED, RULE, WHITE
from generator.typesetting.press import Press
from rules.characters import Character

_MOST_COLUMNS, _FEW = 6, 4
_SIZES = (13, 12, 11, 10, 9, 8.5, 8, 7.5)
_LABELS, _PADDING = 165.0, 5.0


@dataclass(frozen=True)
class _Row:
    """`texts` has the label, then each character's entries, or their lines once it is set."""

    texts: list[list[str]]
    is_number: bool = False
    ends_group: bool = False

    @property
    def depth(self) -> int:
        return max(1, *map(len, self.texts))


class Summary:
    def __init__(self, press: Press, sheet: Sheet, frame: EmptyPage, widgets: Widgets) -> None:
        self._press, self._groups, self._frame = press, sheet.summary, frame
        self._regular, self._bold = widgets.regular, widgets.bold

    def pages(self, party: Sequence[Character]) -> Iterator[FormPage]:
        across = ceil(len(party) / ceil(len(party) / _MOST_COLUMNS))
        widths = [_LABELS, *[(self._frame.body.width - _LABELS) / across] * across]
        for start in range(0, len(party), across):
            yield from self._table(party[start : start + across], widths)

    def _table(self, party: Sequence[Character], widths: list[float]) -> Iterator[FormPage]:
        names = _Row([[], *([each.name] for each in party)], is_number=True)
        rows = [
            self._row(line, party, line is group[-1]) for group in self._groups for line in group
        ]
        room = self._frame.body.height
        for size in _SIZES:
            head, *body = (self._set(row, size, widths) for row in [names, *rows])
            spare = room - size * text_fit.LEADING * sum(row.depth for row in [head, *body])
            if (gap := min(spare / (len(body) + 2), 1.5 * size)) >= size * 0.4:
                break
        gap = max(gap, size * 0.4)
        # A name is printed whole on its own sheet.
        cut = [lines if len(lines) <= 4 else [*lines[:3], "…"] for lines in head.texts]
        head = replace(head, texts=cut)
        explanation = self._legend(party)
        while True:
            page, body = self._page(head, body, size, gap, widths)
            page.drawing += explanation
            yield page
            if not body:
                return

    def _row(self, line: SummaryLine, party: Sequence[Character], ends_group: bool) -> _Row:
        label = _label(line)
        texts = [self._text(line, character) for character in party]
        is_number = not line.of and line.cells[0].type.kind == "number"
        return _Row([[label], *texts], is_number, ends_group)

    def _text(self, line: SummaryLine, character: Character) -> list[str]:
        def shown(cell: SheetCell) -> str:
            return cell_text(cell, cell.value(character), self._press.words)

        if line.of:
            numbers = range(1, len(character.rows(line.of)) + 1)
            rows = ([shown(replace(cell, row=number)) for cell in line.cells] for number in numbers)
            return [brief_row_line(*row) for row in rows] or [DASH]
        cell = line.cells[0]
        field = character.rules.program.fields.get(cell.id)
        empty = "" if field and field.in_play else DASH
        text = shown(cell) or empty
        return [text + BY_HAND if cell.id in character.overrides else text]

    def _font(self, row: _Row, column: int) -> FieldFont:
        return self._bold if row.is_number and column else self._regular

    def _set(self, row: _Row, size: float, widths: list[float]) -> _Row:
        lines = [
            _lines(items, self._font(row, column), size, widths[column] - 2 * _PADDING)
            for column, items in enumerate(row.texts)
        ]
        return replace(row, texts=lines)

    def _page(
        self, head: _Row, rows: list[_Row], size: float, gap: float, widths: list[float]
    ) -> tuple[FormPage, list[_Row]]:
        """One page, and the rows that are left for the next."""
        body, palette, leading = self._frame.body, self._press.palette, size * text_fit.LEADING
        height = head.depth * leading + 2 * min(gap, size * 0.6)
        area = Rect(body.x, body.top - height, sum(widths[: len(head.texts)]), height)
        if palette.ink_saver:
            drawn = [operators.rule(area.x, area.right, area.y, INK, 1.1)]
        else:
            drawn = [operators.fill(area, palette.accent)]
        drawn += self._cells(head, area, size, widths, INK if palette.ink_saver else WHITE)
        index = 0
        while rows and (most := int((area.y - body.y - gap + 0.01) / leading)) > 0:
            if index and most < rows[0].depth <= _FEW * 3:
                break
            row, *rows = rows
            if row.depth > most:
                label, *texts = (lines[most:] for lines in row.texts)
                rows.insert(0, replace(row, texts=[label or row.texts[0][:2], *texts]))
                row = replace(row, texts=[lines[:most] for lines in row.texts])
            height, index = row.depth * leading + gap, index + 1
            area = replace(area, y=area.y - height, height=height)
            if index % 2 == 0:
                drawn.insert(0, operators.fill(area, palette.tint(0.06)))
            drawn += self._cells(row, area, size, widths, INK)
            colour, weight = (palette.accent, 0.9) if row.ends_group else (RULE, 0.4)
            drawn.append(operators.rule(area.x, area.right, area.y, colour, weight))
        return FormPage(self._frame.page, drawing="".join(drawn)), rows

    def _cells(
        self, row: _Row, area: Rect, size: float, widths: list[float], colour: str
    ) -> Iterator[str]:
        for column, lines in enumerate(row.texts):
            x, width = area.x + sum(widths[:column]) + _PADDING, widths[column] - 2 * _PADDING
            font, cell = self._font(row, column), replace(area, x=x, width=width)
            leading = size * text_fit.LEADING
            # Deep rows read better from their top left.
            is_deep = row.depth > _FEW + 1
            if is_deep:
                top = area.top - (area.height - row.depth * leading) / 2
                cell = replace(cell, y=top - len(lines) * leading, height=len(lines) * leading)
            centred = column > 0 and not is_deep
            yield operators.lines_in(cell, lines, font, size, leading, colour, centred)

    def _legend(self, party: Sequence[Character]) -> str:
        cells = [cell for group in self._groups for line in group for cell in line.cells]
        ui, marks = self._press.words.ui, []
        if any(cell.id in each.overrides for each in party for cell in cells if not cell.of):
            marks.append(f"{BY_HAND} {ui('sheet_by_hand')}")
        marks += legend(ui, "".join(_label(line) for group in self._groups for line in group))
        text, area = "     ".join(marks), self._frame.caption
        x = area.right - self._regular.width(text, 8)
        return operators.text(text, self._regular, 8, MUTED, x, area.y + 6)


def _label(line: SummaryLine) -> str:
    signs = "".join(cell.signs for cell in line.cells)
    return signs_attached(line.label + "".join(sign for sign in SIGNS.values() if sign in signs))


def _lines(items: list[str], font: FieldFont, size: float, width: float) -> list[str]:
    """A few items get a line each. Many run on, with breaks between them where possible."""
    runs = items
    if len(items) > _FEW:
        listed = [*(f"{each}," for each in items[:-1]), items[-1]]
        runs = wrapped(listed, width, lambda line: font.width(line, size))
    elif any(font.width(item, size) > width for item in items):
        runs = [*(f"{each};" for each in items[:-1]), items[-1]]
    return [line for run in runs for line in text_fit.wrap(run, font, size, width)]
