"""One character's values put into the slots of the stationery."""

from dataclasses import dataclass, replace
from functools import lru_cache

from generator.documents.sheets.continuation import Continuation
from generator.documents.sheets.stationery import Stationery
from generator.game.character import field_names
from generator.game.character.blocks import Sheet, SheetCell
from generator.game.character.cells import cell_text
from generator.game.model.game import Member
from generator.typesetting.forms import operators, widgets
from generator.typesetting.forms.form_file import CALCULATOR, FormPage
from generator.typesetting.forms.operators import Rect
from generator.typesetting.forms.widgets import Slot, Widget, Widgets
from generator.typesetting.palette import INK, MUTED, WHITE
from generator.typesetting.pdf import glyphs
from generator.typesetting.pdf.file import text_string
from generator.typesetting.press import Press
from rules.javascript import literal
from rules.values import NUMBER, plain

# In points: the type of a count past a track's boxes, and how far it may stand out of its box.
_EXCESS_SIZE, _EXCESS_REACH = 11, 3.5


@dataclass(frozen=True)
class Filled:
    """`rows` is how many lines each list has, its continuation's included."""

    pages: list[FormPage]
    rows: dict[str, int]
    stored: dict[str, str]
    """For a value that is not in its usual place, the field that has it."""

    def live(self, prefix: str = "") -> list[FormPage]:
        """With the hidden field that recalculates the others, whose names start with `prefix`."""
        first, *others = self.pages
        arguments = map(literal, [prefix, list(self.rows.items()), list(self.stored.items())])
        script = text_string(f"rulepressSheet.update(this, event, {', '.join(arguments)});")
        calculator = widgets.hidden(CALCULATOR, more=f"/AA<</C<</S/JavaScript/JS{script}>>>>")
        return [replace(first, widgets=[*first.widgets, calculator]), *others]


class SheetFiller:
    def __init__(self, press: Press, sheet: Sheet, stationery: Stationery, maker: Widgets) -> None:
        self._press, self._stationery, self._maker = press, stationery, maker
        self._lists = [table for table in sheet.tables() if table.of]
        by_length = sorted(self._lists, key=lambda table: table.lines)
        self._lines = {table.of or "": table.lines for table in by_length}
        self._ticks = {cell.id: cell for cell in sheet.cells() if cell.tick}
        self._identity = [
            widgets.hidden(field_names.SYSTEM_FIELD, press.game.id),
            widgets.hidden(field_names.FORMAT_FIELD, str(field_names.FORMAT)),
        ]
        # Most fields are empty, or hold one of a few numbers.
        self._widget = lru_cache(maxsize=20_000, typed=True)(maker.make)

    def blank(self) -> Filled:
        pages = [
            FormPage(index, [self._widget(slot, slot.cell.starts_ticked or None) for slot in slots])
            for index, slots in enumerate(self._stationery.slots)
        ]
        pages[0].widgets += self._identity
        return Filled(pages, self._lines, {})

    def fill(self, member: Member) -> Filled:
        character, overrides = member.character, member.character.overrides
        more = Continuation(self._press, self._maker, self._stationery.continuation, character.name)
        cut: list[tuple[SheetCell, str, str]] = []
        excess = {
            last: count - min(max(count, 0), last.tick - 1)
            for last in self._ticks.values()
            if isinstance(count := character.value(last.id), int) and not 0 <= count <= last.tick
        }

        def widget(slot: Slot) -> Widget:
            value = slot.cell.value(character)
            if slot.cell in excess:
                slot, value = _excess_slot(slot), excess[slot.cell]
            cell = slot.cell
            made = self._widget(slot, value, not cell.of and cell.id in overrides)
            if isinstance(value, str) and cell.role == "entry":
                self._warn_of_missing_letters(member, cell, value)
            # A copy's original is continued, so the copy need not be.
            if made.rest and not (cell.role == "computed" and cell.type.kind == "text"):
                whole = cell_text(cell, value, self._press.words) if cell.is_open else plain(value)
                shown = whole.removesuffix(made.rest)
                cut.append((cell, shown[-1:], made.rest))
            return made

        pages = [
            FormPage(index, [*map(widget, slots)])
            for index, slots in enumerate(self._stationery.slots)
        ]
        rows = {of: max(lines, len(character.rows(of))) for of, lines in self._lines.items()}
        for table in self._lists:
            for number in range(table.lines + 1, len(character.rows(table.of or "")) + 1):
                slots = more.row(table, number)
                more.pages[-1].widgets += map(widget, slots)
        for page, own in zip(pages, self._stationery.slots, strict=True):
            page.drawing += "".join(_excess_line(slot) for slot in own if slot.cell in excess)
        for continued in cut:
            more.text(*continued)
        for id_, value in overrides.items():
            pages[0].widgets.append(widgets.hidden(field_names.override_name(id_), plain(value)))
        # Empty boxes cannot tell 0 from a blank. Ticks are read on top of what comes before them.
        zeros = [id_ for id_ in self._ticks if character.entries.get(id_) == 0]
        pages[0].widgets[:0] = [widgets.hidden(id_, "0") for id_ in zeros]
        pages[0].widgets += self._identity
        self._explain_marks(pages, set(overrides))
        stored = {id_: field_names.override_name(id_) for id_ in overrides}
        return Filled([*pages, *more.pages], rows, stored)

    def _explain_marks(self, pages: list[FormPage], overridden: set[str]) -> None:
        body, font = self._stationery.continuation.body, self._maker.regular
        legend = f"{widgets.BY_HAND} {self._press.words.ui('sheet_by_hand')}"
        x = body.x + (body.width - font.width(legend, 7.5)) / 2
        for page, slots in zip(pages, self._stationery.slots, strict=True):
            if overridden and any(s.cell.id in overridden and not s.cell.of for s in slots):
                page.drawing += operators.text(legend, font, 7.5, MUTED, x, body.y - 14)

    def _warn_of_missing_letters(self, member: Member, cell: SheetCell, text: str) -> None:
        if missing := self._maker.regular.missing(text):
            self._press.problems.warning(
                member.place,
                f'{member.character.name}, field "{cell.name}": the sheet\'s font has no '
                f"{glyphs.describe(missing)}, so {glyphs.STAND_IN} is printed instead. "
                "The field's value is kept whole.",
                "Use other letters, or name a `tables` font that has them in layout.yaml.",
            )


def _excess_slot(last_box: Slot) -> Slot:
    """Seven wounds on a track of six are five ticks and "+2", so any edit keeps the count true."""
    box, cell = last_box.rect, last_box.cell
    name, label = field_names.excess_name(cell.id), cell.label.removesuffix(f" {cell.tick}")
    number = SheetCell("entry", name, label, type=NUMBER, format=("signed",))
    rect = replace(box, x=box.x - _EXCESS_REACH, width=box.width + 2 * _EXCESS_REACH)
    return Slot(number, rect, _EXCESS_SIZE, centred=True, bold=True)


def _excess_line(last_box: Slot) -> str:
    """The printed box is painted out, and a line to write on takes its place."""
    box = last_box.rect
    cover = Rect(box.x - 1, box.y - 1, box.width + 2, box.height + 2)
    return operators.fill(cover, WHITE) + operators.rule(cover.x, cover.right, box.y, INK)
