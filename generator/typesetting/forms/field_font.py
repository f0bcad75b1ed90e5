"""The font that fields are filled in, embedded with more letters than any one sheet uses."""

import io
import unicodedata
from collections.abc import Collection
from functools import cache

from fontTools.ttLib import TTFont

from generator.typesetting.faces import Face
from generator.typesetting.fonts import Fonts, shipped_face
from generator.typesetting.pdf.file import PdfFile
from generator.typesetting.pdf.font_objects import embed_font
from generator.typesetting.pdf.glyphs import printable

# Latin with its extensions, Cyrillic, and common signs: what a player can type into any sheet.
_TYPED = ((0x20, 0x17F), (0x218, 0x21B), (0x400, 0x45F), (0x490, 0x491), (0x2010, 0x2026))
_SIGNS = "−→≤≥№€◊"
_ALWAYS = frozenset(_SIGNS).union(chr(code) for a, b in _TYPED for code in range(a, b + 1))


def field_fonts(fonts: Fonts, letters: Collection[str]) -> list["FieldFont"]:
    """Regular and bold. The game's own face is used unless it lacks letters that ours has."""
    needed = {*letters, *"0123456789+-−–<>%*…"}
    result = []
    for style in ("regular", "bold"):
        faces = fonts.face("tables", style == "bold"), shipped_face("tables", style)
        usable = [face for face in faces if not _has_own_codes(face)]
        face = max(usable, key=lambda each: len(needed & each.advances.keys()))
        result.append(FieldFont(f"Field{style.title()}", face, _ALWAYS | needed))
    return result


def _has_own_codes(face: Face) -> bool:
    """A CID-keyed .otf is not addressed by glyph number, so it would draw the wrong letters."""
    font = TTFont(io.BytesIO(face.data), lazy=True)
    return "CFF " in font and hasattr(font["CFF "].cff.topDictIndex[0], "ROS")


class FieldFont:
    def __init__(self, name: str, face: Face, letters: Collection[str]) -> None:
        self.name = name
        self._data = face.subset(face.advances.keys() & letters)
        font = TTFont(io.BytesIO(self._data), lazy=True)
        scale = 1000 / font["head"].unitsPerEm
        names = {chr(code): name for code, name in font.getBestCmap().items()}
        self._glyphs = {letter: font.getGlyphID(name) for letter, name in names.items()}
        self._widths = {letter: font["hmtx"][name][0] * scale for letter, name in names.items()}
        self.advance = cache(self._advance)

    def missing(self, text: str) -> list[str]:
        """The letters that are drawn as a stand-in."""
        return printable(unicodedata.normalize("NFC", text), self._glyphs)[1]

    def _advance(self, letter: str) -> float:
        """In ems."""
        drawn = "" if unicodedata.combining(letter) else self._drawn(letter)
        return sum(self._widths[each] for each in drawn) / 1000

    def width(self, text: str, size: float) -> float:
        return size * sum(map(self.advance, text))

    def encoded(self, text: str) -> str:
        return "<" + "".join(f"{self._glyphs[letter]:04x}" for letter in self._drawn(text)) + ">"

    def _drawn(self, text: str) -> str:
        plain = unicodedata.normalize("NFC", text).replace("\t", " ").replace("\u00ad", "")
        drawn = printable(plain, self._glyphs)[0]
        visible = (c for c in drawn if c in self._glyphs or c.isprintable())
        return "".join(c if c in self._glyphs else "?" for c in visible)

    def embed(self, file: PdfFile) -> int:
        # Where letters share a glyph, such as the two spaces, the first is read back.
        letters = {glyph: letter for letter, glyph in sorted(self._glyphs.items(), reverse=True)}
        glyphs = {glyph: (self._widths[letter], letter) for glyph, letter in letters.items()}
        return embed_font(file, f"Rulepress{self.name}", self._data, glyphs)
