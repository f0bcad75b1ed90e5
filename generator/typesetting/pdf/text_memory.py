"""Text, measured once for each style, and not each time that it is tried on a line.

Columns are filled twice, tables repeat their words, and a preview sets a chapter again after each
edit. WeasyPrint measures anew every time, and even sets up Pango anew for every line.
"""

from dataclasses import dataclass, field
from typing import Any

# All that WeasyPrint reads from a style to measure or break a line.
_PROPERTIES = """
    font_family font_style font_stretch font_weight font_size font_kerning font_variant_ligatures
    font_variant_position font_variant_caps font_variant_numeric font_variant_alternates
    font_variant_east_asian font_language_override font_feature_settings font_variation_settings
    lang direction line_height letter_spacing word_spacing tab_size text_decoration_line white_space
    overflow_wrap word_break hyphens hyphenate_character hyphenate_limit_chars hyphenate_limit_zone
""".split()  # noqa: SIM905
# Enough for several chapters, in a few megabytes.
_MOST_REMEMBERED = 12_000


@dataclass(eq=False)
class Lettering:
    """What is known of all the styles that set text alike."""

    lines: dict[object, Any] = field(default_factory=dict)
    """Each text that has been broken into a line, or shaped to be drawn."""
    widths: dict[object, dict[int, int]] = field(default_factory=dict)
    """Of the glyphs of each font."""
    strut: tuple[float, float] | None = None
    pango: tuple[Any, ...] = ()


def lettering(style: Any) -> Lettering:
    """It is kept with the style's fonts, and so lasts as long as they do."""
    found: Lettering | None = vars(style).get("lettering")
    if found is None:
        known: dict[str, Lettering] = vars(style.font_config).setdefault("letterings", {})
        key = repr([style[name] for name in _PROPERTIES])
        found = style.lettering = known.setdefault(key, Lettering())
    return found


def forget_if_full(fonts: Any) -> None:
    letterings = vars(fonts).get("letterings", {}).values()
    if sum(len(each.lines) for each in letterings) > _MOST_REMEMBERED:
        for each in letterings:
            each.lines.clear()


def install(library: Any) -> None:
    inline, preferred = library.layout.inline, library.layout.preferred
    measure_strut = inline.strut

    def strut(style: Any) -> tuple[float, float]:
        known = lettering(style)
        known.strut = known.strut or measure_strut(style)
        return known.strut

    inline.strut = strut
    inline.split_first_line = _remembering(inline.split_first_line)
    preferred.split_first_line = _remembering(preferred.split_first_line)
    _reuse_contexts(library.text)


def _remembering(split_first_line: Any) -> Any:
    def remembered(text: str, style: Any, context: Any, *more: Any, **options: Any) -> Any:
        lines, key = lettering(style).lines, (split_first_line, text, *more, *options.items())
        if (line := lines.get(key)) is None:
            line = lines[key] = split_first_line(text, style, context, *more, **options)
        # A box changes its layout as it is drawn, so each gets one of its own.
        layout = object.__new__(type(line[0]))
        vars(layout).update(vars(line[0]))
        return layout, *line[1:]

    return remembered


def _reuse_contexts(text: Any) -> None:
    """`text` is the package weasyprint.text."""
    ffi, pango, gobject = text.ffi.ffi, text.ffi.pango, text.ffi.gobject
    set_up_in_full = text.line_break.Layout.setup

    def setup(layout: Any, style: Any) -> None:
        if style["text_decoration_line"] != "none" or style["font_language_override"] != "normal":
            set_up_in_full(layout, style)
            return
        known = lettering(style)
        known.pango = context, language, font, features = known.pango or _pango_objects(text, style)
        layout.style, layout.language, layout.first_line_direction = style, language, 0
        layout.ascent = layout.underline_position = layout.strikethrough_position = None
        layout.layout = ffi.gc(pango.pango_layout_new(context), gobject.g_object_unref)
        pango.pango_layout_set_auto_dir(layout.layout, False)
        pango.pango_layout_set_font_description(layout.layout, font)
        if features:
            attributes = pango.pango_attr_list_new()
            pango.pango_attr_list_insert(attributes, pango.pango_attr_font_features_new(features))
            pango.pango_layout_set_attributes(layout.layout, attributes)
            pango.pango_attr_list_unref(attributes)

    text.line_break.Layout.setup = setup


def _pango_objects(text: Any, style: Any) -> tuple[Any, ...]:
    ffi, pango = text.ffi.ffi, text.ffi.pango
    context = pango.pango_font_map_create_context(style.font_config.font_map)
    context = ffi.gc(context, text.ffi.gobject.g_object_unref)
    pango.pango_context_set_round_glyph_positions(context, False)
    pango.pango_context_set_base_dir(context, text.constants.PANGO_DIRECTION[style["direction"]])
    language = pango.pango_language_get_default()
    if style["lang"]:
        language = pango.pango_language_from_string(style["lang"].encode())
        pango.pango_context_set_language(context, language)
    variants = ("ligatures", "position", "caps", "numeric", "alternates", "east_asian")
    features = text.fonts.font_features(
        style["font_kerning"],
        *(style[f"font_variant_{name}"] for name in variants),
        style["font_feature_settings"],
    )
    listed = ",".join(f"{name} {value}" for name, value in features.items()).encode()
    return context, language, text.fonts.get_font_description(style), listed
