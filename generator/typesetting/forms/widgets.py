"""Form fields, each with its own appearance, so that every viewer draws the same."""

from dataclasses import dataclass, replace
from fractions import Fraction

from generator.game.character import field_names
from generator.game.character.blocks import SheetCell
from generator.game.character.cells import cell_text
from generator.game.text.words import Words
from generator.typesetting.forms import operators, text_fit
from generator.typesetting.forms.field_font import FieldFont
from generator.typesetting.forms.operators import Rect
from generator.typesetting.forms.text_fit import MORE, Fit
from generator.typesetting.palette import INK, RULE, SHADE_STEP, SHADES, Palette, shade_of
from generator.typesetting.pdf.file import text_string
from rules.values import Value, plain

PEN = "#14345f"
BY_HAND = "*"
PADDING = 2.0
_READ_ONLY, _MULTILINE, _COMBO, _NO_SPELLING = 1, 1 << 12, 1 << 17, 1 << 22
_EDITABLE = 1 << 18
_HIDDEN, _PRINTED = 2, 4


@dataclass(frozen=True, eq=False)
class Slot:
    """Where a cell lies on its page. One with a `pitch` has ruled lines that far apart."""

    cell: SheetCell
    rect: Rect
    size: float
    centred: bool = False
    bold: bool = False
    pitch: float = 0


@dataclass(frozen=True)
class Widget:
    """`entries` are its dictionary's, but for what refers to other objects.

    `look` is drawn from the corner of `rect`. A check box shows it only if `ticked`.
    """

    name: str
    entries: str
    rect: Rect
    look: str = ""
    ticked: bool | None = None
    rest: str = ""
    """The text that did not fit."""


def shades(palette: Palette) -> list[str]:
    """The fills for chances, from impossible to certain."""
    return ["none", *(palette.tint(SHADE_STEP * step) for step in range(1, SHADES + 1))]


def shade_step(cell: SheetCell, value: Value | None) -> int:
    return shade_of(value) if cell.type.kind == "chance" and isinstance(value, Fraction) else 0


def hidden(name: str, value: str = "", more: str = "") -> Widget:
    entries = f"/FT/Tx/T{text_string(name)}/V{text_string(value)}/F {_HIDDEN}/Ff {_READ_ONLY}"
    return Widget(name, entries + more, Rect(0, 0, 1, 1))


class Widgets:
    def __init__(self, words: Words, palette: Palette, regular: FieldFont, bold: FieldFont) -> None:
        self._words, self._shades = words, shades(palette)
        self.regular, self.bold = regular, bold

    def make(self, slot: Slot, value: Value | None, by_hand: bool = False) -> Widget:
        cell = slot.cell
        if cell.role == "entry" and cell.type.kind == "boolean":
            return self._check_box(slot, bool(value))
        if cell.role == "entry" and cell.is_open:
            return self._open_choice(slot, cell_text(cell, value, self._words))
        if cell.role == "entry" and cell.options:
            return self._choice(slot, value)
        text = cell_text(cell, value, self._words) + (BY_HAND if by_hand else "")
        widget = self.text(slot, self._fit(slot, text))
        shade = operators.fill(replace(slot.rect, x=0, y=0), self._shades[shade_step(cell, value)])
        return replace(widget, look=shade + widget.look)

    def text(self, slot: Slot, fit: Fit, more: str = "") -> Widget:
        flags = _NO_SPELLING | _READ_ONLY if slot.cell.role == "computed" else _NO_SPELLING
        value = "".join(fit.lines)
        if slot.pitch or len(fit.lines) > 1 or "\n" in value:
            flags |= _MULTILINE
        return self._written(slot, f"/FT/Tx/Ff {flags}/V{text_string(value)}", fit, more)

    def _choice(self, slot: Slot, value: Value | None) -> Widget:
        room, font = slot.rect.width - 2 * PADDING, self._font(slot)
        labels = {
            plain(each.key): each.short
            if "short" in slot.cell.format or font.width(each.label, text_fit.SMALLEST) > room
            else each.label
            for each in slot.cell.options
        }
        options = "".join(
            f"[{text_string(key)}{text_string(label)}]"
            for key, label in {"": " ", **labels}.items()
        )
        entries = f"/FT/Ch/Ff {_COMBO}/Opt[{options}]/V{text_string(plain(value))}"
        return self._written(slot, entries, self._fit(slot, labels.get(plain(value), "")))

    def _open_choice(self, slot: Slot, text: str) -> Widget:
        """It holds a name and not a key, since a viewer shows an editable choice's own value."""
        fit, names = self._fit(slot, text), [each.label for each in slot.cell.options]
        value = "".join(fit.lines)
        # A viewer that cannot edit a choice shows only what is among its options.
        options = "".join(map(text_string, dict.fromkeys([" ", *names, value or " "])))
        flags = _COMBO | _EDITABLE | _NO_SPELLING
        return self._written(slot, f"/FT/Ch/Ff {flags}/Opt[{options}]/V{text_string(value)}", fit)

    def _check_box(self, slot: Slot, ticked: bool) -> Widget:
        state = field_names.TICKED if ticked else field_names.UNTICKED
        entries = f"{_identity(slot.cell)}/FT/Btn/V{state}/AS{state}"
        look = operators.tick(slot.rect.height, PEN)
        return Widget(slot.cell.name, entries, slot.rect, look, ticked)

    def _written(self, slot: Slot, entries: str, fit: Fit, more: str = "") -> Widget:
        colour = operators.rgb(_colour(slot.cell))
        style = f"/DA(/{self._font(slot).name} {fit.size:g} Tf {colour} rg)/Q {int(slot.centred)}"
        entries = _identity(slot.cell) + entries + style + more
        return Widget(slot.cell.name, entries, slot.rect, self._look(slot, fit), rest=fit.rest)

    def _font(self, slot: Slot) -> FieldFont:
        return self.bold if slot.bold else self.regular

    def _fit(self, slot: Slot, text: str) -> Fit:
        box = text, self._font(slot), slot.size, slot.rect.width - 2 * PADDING, slot.rect.height
        return text_fit.fit_area(*box, slot.pitch) if slot.pitch else text_fit.fit_line(*box)

    def _look(self, slot: Slot, fit: Fit) -> str:
        width, height = slot.rect.width, slot.rect.height
        lines = [*fit.lines[:-1], fit.lines[-1].rstrip() + MORE] if fit.rest else fit.lines
        rules, area = "", Rect(PADDING, 0, width - 2 * PADDING, height)
        if slot.pitch:
            # They belong to the field, so that they vanish when a viewer sets typed text solid.
            used = len(lines) * fit.leading
            free = height if fit.leading == slot.pitch else height - used - slot.pitch / 2
            every = range(round(free / slot.pitch))
            heights = [0.3 + index * slot.pitch for index in every]
            rules = "".join(operators.rule(0, width, y, RULE) for y in heights)
            area = replace(area, y=height - used - 1.5, height=used)
        if not any(lines):
            return rules
        font, colour = self._font(slot), _colour(slot.cell)
        words = operators.lines_in(area, lines, font, fit.size, fit.leading, colour, slot.centred)
        return rules + words


def _identity(cell: SheetCell) -> str:
    tooltip = f"{cell.label} ({cell.note})" if cell.note else cell.label
    return f"/T{text_string(cell.name)}/TU{text_string(tooltip)}/F {_PRINTED}"


def _colour(cell: SheetCell) -> str:
    return INK if cell.role == "computed" else PEN
