"""A font as the objects of a PDF, whose text then names each glyph by its number."""

import io
from collections.abc import Iterable, Mapping

from fontTools.ttLib import TTFont

from generator.common.files import digest
from generator.typesetting.pdf.file import PdfFile, stream

# Each glyph's width in thousandths of an em, and the letters that it is read back as.
Glyphs = Mapping[int, tuple[float, str]]


def subset_tag(glyphs: Iterable[int]) -> str:
    """The six capitals that start the name of a font with only these glyphs."""
    code = digest(repr(sorted(glyphs)).encode())
    return "".join(chr(ord("A") + int(digit, 16)) for digit in code[:6])


def with_only(data: bytes, glyphs: Iterable[int]) -> bytes:
    """The font with only these glyphs, which keep their numbers."""
    import uharfbuzz  # It has no wheel for Windows on ARM, where no font is shared.

    wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GDEF", b"GPOS", b"GSUB"))
    return bytes(uharfbuzz.subset(uharfbuzz.Face(data), wanted).blob.data)


def embed_font(file: PdfFile, name: str, data: bytes, glyphs: Glyphs) -> int:
    font = TTFont(io.BytesIO(data), lazy=True)
    head, heights = font["head"], font["hhea"]
    scale = 1000 / head.unitsPerEm
    box = " ".join(f"{side * scale:.0f}" for side in (head.xMin, head.yMin, head.xMax, head.yMax))
    if "glyf" in font:
        kind, key = "/CIDFontType2/CIDToGIDMap/Identity", "/FontFile2"
        program = file.add(stream(data, f"/Length1 {len(data)}"))
    else:
        kind, key = "/CIDFontType0", "/FontFile3"
        program = file.add(stream(data, "/Subtype/OpenType"))
    descriptor = file.add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{box}]/ItalicAngle 0"
        f"/Ascent {heights.ascent * scale:.0f}/Descent {heights.descent * scale:.0f}"
        f"/CapHeight 700/StemV 80{key} {program} 0 R>>"
    )
    widths = "".join(f"{glyph}[{glyphs[glyph][0]:.0f}]" for glyph in sorted(glyphs))
    descendant = file.add(
        f"<</Type/Font/Subtype{kind}/BaseFont/{name}/FontDescriptor {descriptor} 0 R/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
    )
    return file.add(
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
        f"/DescendantFonts[{descendant} 0 R]"
        f"/ToUnicode {file.add(stream(_to_unicode(glyphs)))} 0 R>>"
    )


def _to_unicode(glyphs: Glyphs) -> bytes:
    pairs = [f"<{g:04x}><{glyphs[g][1].encode('utf-16-be').hex()}>" for g in sorted(glyphs)]
    runs = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(line for run in runs for line in (f"{len(run)} beginbfchar", *run, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
