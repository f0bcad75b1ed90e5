"""The faces that documents are set in: Rulepress's own, and a game's before them."""

import io
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

from fontTools.ttLib import TTFont

from generator.common.cache import Cache
from generator.common.files import digest
from generator.common.problems import Problems, failure
from generator.game.model.game import Game
from generator.typesetting.images import data_url, find_file

Role = Literal["text", "headings", "tables"]

_PACKAGES: dict[Role, str] = {
    "text": "fontpkg_pt_serif",
    "headings": "fontpkg_alegreya_sans",
    "tables": "fontpkg_fira_sans_condensed",
}
# The suffix keeps a copy that is installed on the machine from standing in.
_FAMILIES: dict[Role, str] = {
    "text": "PT Serif RP",
    "headings": "Alegreya Sans RP",
    "tables": "Fira Sans Condensed RP",
}
_SHIPPED: dict[Role, dict[str, str]] = {
    "text": {
        "regular": "PT_Serif-Web-Regular",
        "bold": "PT_Serif-Web-Bold",
        "italic": "PT_Serif-Web-Italic",
        "bold_italic": "PT_Serif-Web-BoldItalic",
    },
    "headings": {"bold": "AlegreyaSans-ExtraBold"},
    "tables": {
        "regular": "FiraSansCondensed-Regular",
        "bold": "FiraSansCondensed-SemiBold",
        "italic": "FiraSansCondensed-Italic",
    },
}
# Latin with its extensions, Cyrillic, punctuation, arrows and mathematical signs.
_WEB_RANGES = ((0x20, 0x17F), (0x300, 0x301), (0x400, 0x45F), (0x490, 0x491), (0x2000, 0x22FF))
_WEB_FEATURES = ("kern", "liga", "lnum", "tnum", "locl", "mark", "ccmp")

logging.getLogger("fontTools").setLevel(logging.ERROR)


@dataclass(frozen=True, eq=False)
class Face:
    """`style` is regular, bold, italic or bold_italic."""

    family: str
    style: str
    data: bytes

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

    def for_web(self, cache_: Cache) -> bytes:
        """The font as WOFF. A shipped face keeps only common letters; browsers supply the rest."""
        return cache_.get(f"woff {self.family} {self.url}", self._woff)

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
        is_shipped = self.family in _FAMILIES.values()
        data = self.subset(letters, _WEB_FEATURES) if is_shipped else self.data
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = "woff"
        font.save(result := io.BytesIO())
        return result.getvalue()


@cache
def shipped_face(role: Role, style: str) -> Face:
    path = files(_PACKAGES[role]) / "files" / f"{_SHIPPED[role][style]}.ttf"
    return Face(_FAMILIES[role], style, path.read_bytes())


def shipped_licences() -> dict[str, str]:
    """The licence of each shipped family, by its package's name."""
    return {name: (files(name) / "LICENSE").read_text("utf-8") for name in _PACKAGES.values()}


class Fonts:
    def __init__(self, own: Iterable[Face] = ()) -> None:
        shipped = (shipped_face(role, style) for role in _SHIPPED for style in _SHIPPED[role])
        self.faces = [*own, *shipped]
        # Fitting a table asks for it at every word.
        self.face = cache(self._face)

    @cached_property
    def covered(self) -> frozenset[str]:
        """Every letter that can be printed, in any role."""
        families = {face.family: face for face in reversed(self.faces)}
        return frozenset().union(*(face.advances for face in families.values()))

    def stack(self, role: Role) -> str:
        """A `font-family` value. It names every family, so that no system font steps in."""
        families = dict.fromkeys(face.family for face in self.faces)
        first = [f"Own {role}", _FAMILIES[role], _FAMILIES["tables"]]
        return ", ".join(
            f"'{name}'" for name in dict.fromkeys([*first, *families]) if name in families
        )

    def _face(self, role: Role, bold: bool = False) -> Face:
        family = [f for f in self.faces if f.family in (f"Own {role}", _FAMILIES[role])]
        same = [face for face in family if face.family == family[0].family]
        return next((face for face in same if bold and face.style == "bold"), same[0])

    def width(self, text: str, size: float, role: Role = "tables", bold: bool = False) -> float:
        """The width of `text` in points. Kerning is ignored, as it nearly always narrows."""
        advances = self.face(role, bold).advances
        return size * sum(advances.get(letter, 0.7) for letter in text)

    def css(self, url: Callable[[Face], str] = lambda face: face.url) -> str:
        """The @font-face rules, and the variables --text, --headings and --tables."""
        rules = "".join(
            f"@font-face{{font-family:'{face.family}';"
            f"font-weight:{700 if 'bold' in face.style else 400};"
            f"font-style:{'italic' if 'italic' in face.style else 'normal'};"
            f'src:url("{url(face)}")}}'
            for face in self.faces
        )
        stacks = "".join(f"--{role}:{self.stack(role)};" for role in _SHIPPED)
        return f"{rules}:root{{{stacks}}}"

    def embedded_css(self, cache_: Cache) -> str:
        """`css` with the fonts inside it, for a web page that is one file."""
        return self.css(lambda face: data_url(face.for_web(cache_), "font/woff"))


def game_fonts(game: Game, problems: Problems) -> Fonts:
    own = []
    for role, family in game.layout.fonts.items():
        for style, relative in family.model_dump(exclude_none=True).items():
            place = game.layout_places.at("fonts", role, style)
            with problems.collecting():
                source = find_file(game.files, relative, place)
                face = Face(f"Own {role}", style, source.data)
                if not _is_sound(face):
                    raise failure(place, f'"{relative}" is not a font.', "Use a .ttf or an .otf.")
                own.append(face)
    return Fonts(own)


def _is_sound(face: Face) -> bool:
    try:
        is_font = face.data.startswith((b"\0\1\0\0", b"OTTO", b"true"))
        return is_font and bool(face.advances and face.subset("0"))
    except Exception:  # fontTools raises all kinds for a damaged file.
        return False
