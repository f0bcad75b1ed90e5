"""Plain text, drawn from glyphs that are remembered. Any other is left to WeasyPrint.

WeasyPrint shapes a line again to draw it, and follows each glyph with a kerning, even of nothing.
"""

from typing import Any, NamedTuple

from generator.typesetting.pdf.boxes import LayoutBox
from generator.typesetting.pdf.text_memory import lettering


class _Shaped(NamedTuple):
    """Glyphs of one font. `operands` are for TJ, and widths are in thousandths of an em."""

    font_key: object
    size: float
    operands: bytes
    widths: dict[int, int]
    letters: dict[int, str]


def install(library: Any) -> None:
    draw_in_full = library.draw.draw_text

    def draw_text(
        stream: Any, box: LayoutBox, offset: float, overflow: str, ellipsis: object = "none"
    ) -> None:
        style = box.style
        is_plain = style["text_decoration_line"] == ellipsis == "none" and overflow == "clip"
        is_seen = style["visibility"] == "visible" and style["font_size"] > 1 and box.text.strip()
        shaped = _shaped(library, stream, box) if is_plain and is_seen else None
        if shaped is None:
            draw_in_full(stream, box, offset, overflow, ellipsis)
            return
        font = stream._fonts[shaped.font_key]
        if not shaped.letters.keys() <= font.to_unicode.keys():
            font.widths = shaped.widths | font.widths
            font.to_unicode = shaped.letters | font.to_unicode
        stream.set_color(style["color"])
        stream.begin_text()
        stream.stream.append(
            b"1 0 0 -1 %.3f %.3f Tm" % (box.position_x, box.position_y + box.baseline)
        )
        stream.set_font_size(font.hash, shaped.size)
        stream.stream.append(b"[%b] TJ" % shaped.operands)
        stream.end_text()

    library.draw.draw_text = draw_text


def _shaped(library: Any, stream: Any, box: LayoutBox) -> _Shaped | None:
    layout, known = box.pango_layout, lettering(box.style).lines
    key = layout.text, layout.justification_spacing
    shaped: _Shaped | None = known.get(key)
    # Shaping is also what brings a font into a document.
    if shaped is None or shaped.font_key not in stream._fonts:
        layout.reactivate(box.style)
        shaped = known[key] = _shape(library.text, stream, layout)
        layout.deactivate()
    return shaped


def _shape(text: Any, stream: Any, layout: Any) -> _Shaped | None:
    """None if it takes several fonts, one with pictures, or a glyph that is missing or moved."""
    ffi, pango = text.ffi.ffi, text.ffi.pango
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    runs, run = [], layout.get_first_line()[0].runs[0]
    while run != ffi.NULL:
        runs.append(run.data)
        run = run.next
    face = runs[0].item.analysis.font
    if any(run.item.analysis.font != face or run.item.analysis.level % 2 for run in runs):
        return None
    font, size = stream.add_font(face)
    if font.bitmap or font.png or font.svg or font.colr or pango.pango_version() < 14802:
        return None
    font_key = next(key for key, each in stream._fonts.items() if each is font)
    scale, source = 1000 * text.ffi.FROM_UNITS / size, layout.text.encode()
    measured = lettering(layout.style).widths.setdefault(font_key, {})
    operands, widths, letters = ["<"], {}, {}
    for run in runs:
        glyphs, start = run.glyphs, run.item.offset
        ends = [*glyphs.log_clusters[0 : glyphs.num_glyphs], run.item.length]
        for index, each in enumerate(glyphs.glyphs[0 : glyphs.num_glyphs]):
            glyph, place = each.glyph, each.geometry
            if glyph > 0xFFFF or place.y_offset:
                return None
            if glyph not in widths:
                if glyph not in measured:
                    pango.pango_font_get_glyph_extents(face, glyph, ffi.NULL, stream.logical_rect)
                    measured[glyph] = round(stream.logical_rect.width * scale)
                widths[glyph] = measured[glyph]
                letters[glyph] = source[start + ends[index] : start + ends[index + 1]].decode()
            # Pango widens a space on both of its sides, and says so by an offset.
            offset = place.x_offset / size
            kerning = int(widths[glyph] + offset - place.width * scale)
            operands.append(f">{-offset:.1f}<{glyph:04x}" if offset else f"{glyph:04x}")
            if kerning:
                operands.append(f">{kerning}<")
    shown = f"{''.join(operands)}>".replace("<>", " ").strip()
    return _Shaped(font_key, size, shown.encode(), widths, letters)
