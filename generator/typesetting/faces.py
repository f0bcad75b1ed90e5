"""One font file: its widths, its subsets, and the adjustments that a theme may ask for."""

import io
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from fontTools.ttLib import TTFont

from generator.common.cache import Cache
from generator.common.files import digest

# Latin with its extensions, Cyrillic, punctuation, arrows and mathematical signs.
_WEB_RANGES = ((0x20, 0x17F), (0x300, 0x301), (0x400, 0x45F), (0x490, 0x491), (0x2000, 0x22FF))
_WEB_FEATURES = ("kern", "liga", "lnum", "tnum", "locl", "mark", "ccmp")

logging.getLogger("fontTools").setLevel(logging.ERROR)


@dataclass(frozen=True, eq=False)
class Face:
    """`style` is regular, bold, italic or bold_italic. A game's own file has no `package`."""

    family: str
    style: str
    data: bytes
    package: str = ""
    has_small_capitals: bool = False
    """Whether its web font keeps them."""

    @cached_property
    def url(self) -> str:
        return f"font:{digest(self.data)}"

    @cached_property
    def advances(self) -> dict[str, float]:
        """Each letter's width in ems. Digits are as wide as the widest, as in a table."""
        font = TTFont(io.BytesIO(self.data), lazy=True)
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        widths = {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}
        digits = [digit for digit in "0123456789" if digit in widths]
        return widths | dict.fromkeys(digits, max((widths[d] for d in digits), default=0))

    @property
    def is_sound(self) -> bool:
        try:
            is_font = self.data.startswith((b"\0\1\0\0", b"OTTO", b"true"))
            return is_font and bool(self.advances and self.subset("0"))
        except Exception:  # fontTools raises all kinds for a damaged file.
            return False

    def for_web(self, cache_: Cache) -> bytes:
        """The font as WOFF. A package's face keeps only common letters; browsers add the rest."""
        return cache_.get(f"woff {self.family} {self.has_small_capitals} {self.url}", self._woff)

    def subset(self, letters: Iterable[str], features: Iterable[str] = ()) -> bytes:
        """The font with only these letters and OpenType features, and no hints."""
        try:
            import uharfbuzz
        except ImportError:  # It has no wheel for Windows on ARM.
            return self._slow_subset(letters, features)
        wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
        wanted.flags = flags.NO_HINTING | flags.NOTDEF_OUTLINE
        wanted.unicode_set.update(map(ord, letters))
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.update(int.from_bytes(tag.encode()) for tag in features)
        return bytes(uharfbuzz.subset(uharfbuzz.Face(self.data), wanted).blob.data)

    def _slow_subset(self, letters: Iterable[str], features: Iterable[str]) -> bytes:
        from fontTools.subset import Options, Subsetter

        options = Options(layout_features=list(features), hinting=False, notdef_outline=True)
        font, subsetter = TTFont(io.BytesIO(self.data), recalcTimestamp=False), Subsetter(options)
        subsetter.populate(unicodes=map(ord, letters))
        subsetter.subset(font)
        font.save(result := io.BytesIO())
        return result.getvalue()

    def _woff(self) -> bytes:
        letters = (chr(code) for first, last in _WEB_RANGES for code in range(first, last + 1))
        features = (*_WEB_FEATURES, "smcp") if self.has_small_capitals else _WEB_FEATURES
        data = self.subset(letters, features) if self.package else self.data
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = "woff"
        font.save(result := io.BytesIO())
        return result.getvalue()


def adjusted(data: bytes, size: int, lining_figures: bool) -> bytes:
    """The font at `size` percent, and with lining figures for its usual ones.

    Styles could ask for either, but the fields of a sheet and the labels of a chart have none.
    """
    if size == 100 and not lining_figures:
        return data
    font = TTFont(io.BytesIO(data), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    font["head"].unitsPerEm = round(font["head"].unitsPerEm * 100 / size)
    if lining_figures:
        lining = _substitutes(data, "lnum")
        for table in font["cmap"].tables:
            for code in table.cmap.keys() & range(ord("0"), ord("9") + 1):
                table.cmap[code] = lining.get(table.cmap[code], table.cmap[code])
    font.save(result := io.BytesIO())
    return result.getvalue()


def _substitutes(data: bytes, feature: str) -> dict[str, str]:
    """The glyph that an OpenType feature puts in the place of each, by their names."""
    font = TTFont(io.BytesIO(data), lazy=True)
    if "GSUB" not in font:
        return {}
    table, found = font["GSUB"].table, dict[str, str]()
    records = (each for each in table.FeatureList.FeatureRecord if each.FeatureTag == feature)
    for index in sorted({index for each in records for index in each.Feature.LookupListIndex}):
        for part in table.LookupList.Lookup[index].SubTable:
            found |= getattr(getattr(part, "ExtSubTable", part), "mapping", {})
    return {name: other for name, other in found.items() if isinstance(other, str)}
