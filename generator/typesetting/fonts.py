"""The faces that documents are set in: a game's own, then its theme's, then Rulepress's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

from generator.common.cache import Cache
from generator.common.files import GameFiles
from generator.common.problems import Place, Problems, failure
from generator.game.model.game import Game
from generator.game.model.theme import Case, Role, ThemeFont
from generator.typesetting.faces import Face, adjusted
from generator.typesetting.images import data_url, find_file
from rules.errors import suggest

# The suffix keeps a copy that is installed on the machine from standing in.
_FAMILIES: dict[Role, str] = {
    "text": "PT Serif RP",
    "headings": "Alegreya Sans RP",
    "tables": "Fira Sans Condensed RP",
}
# For each role that a theme leaves out. The face of tables also has the signs that others lack.
USUAL_FONTS: dict[Role, ThemeFont] = {
    "text": ThemeFont(
        package="fontpkg-pt-serif",
        regular="PT_Serif-Web-Regular.ttf",
        bold="PT_Serif-Web-Bold.ttf",
        italic="PT_Serif-Web-Italic.ttf",
        bold_italic="PT_Serif-Web-BoldItalic.ttf",
    ),
    "headings": ThemeFont(package="fontpkg-alegreya-sans", bold="AlegreyaSans-ExtraBold.ttf"),
    "tables": ThemeFont(
        package="fontpkg-fira-sans-condensed",
        regular="FiraSansCondensed-Regular.ttf",
        bold="FiraSansCondensed-SemiBold.ttf",
        italic="FiraSansCondensed-Italic.ttf",
    ),
}
# A small capital is at most about this share of a capital's width.
_SMALL_CAPITAL = 0.88


@cache
def _package_folder(package: str) -> Path | None:
    """The package is not imported, so nothing that a theme names is ever run."""
    found = find_spec(package.replace("-", "_"))
    return Path(found.origin).parent if found and found.origin else None


def _package_file(package: str, name: str, place: Place) -> Path:
    folder = _package_folder(package)
    if folder is None:
        raise failure(place, f"{package} is not installed.", f"Run `pip install {package}`.")
    files = {file.name: file for file in sorted(folder.glob("files/*.[ot]tf"))}
    if name not in files:
        raise failure(place, f'{package} has no font "{name}".', suggest(name, files))
    return files[name]


@cache
def shipped_face(role: Role, style: str) -> Face:
    font = USUAL_FONTS[role]
    package = font.package or ""
    data = _package_file(package, font.styles[style], Place()).read_bytes()
    return Face(_FAMILIES[role], style, data, package)


def _usual_faces(role: Role) -> list[Face]:
    return [shipped_face(role, style) for style in USUAL_FONTS[role].styles]


class Fonts:
    """`themed` has a theme's faces by role. A game's `own` are of the families "Own ROLE"."""

    def __init__(
        self,
        own: Iterable[Face] = (),
        themed: Mapping[Role, Sequence[Face]] | None = None,
        titles: Case = "as-written",
    ) -> None:
        by_role = {role: _usual_faces(role) for role in USUAL_FONTS} | dict(themed or {})
        self._families = {role: faces[0].family for role, faces in by_role.items()}
        chosen = [*own, *(face for faces in by_role.values() for face in faces)]
        signs = [shipped_face("tables", style) for style in ("regular", "bold")]
        self.faces = list(dict.fromkeys([*chosen, *signs]))
        self._titles = titles
        # Fitting a table asks for it at every word.
        self.face = cache(self._face)

    @cached_property
    def covered(self) -> frozenset[str]:
        """Every letter that can be printed, in any role."""
        families = {face.family: face for face in reversed(self.faces)}
        return frozenset().union(*(face.advances for face in families.values()))

    @property
    def files(self) -> dict[str, bytes]:
        """By the addresses that `css` gives them."""
        return {face.url: face.data for face in self.faces}

    def stack(self, role: Role) -> str:
        """A `font-family` value. It names every family, so that no system font steps in."""
        families = dict.fromkeys(face.family for face in self.faces)
        first = [*self._choices(role), self._families["tables"], _FAMILIES["tables"]]
        return ", ".join(
            f"'{name}'" for name in dict.fromkeys([*first, *families]) if name in families
        )

    def _choices(self, role: Role) -> list[str]:
        role = role if role in self._families else "tables"
        return [f"Own {role}", self._families[role]]

    def _face(self, role: Role, bold: bool = False) -> Face:
        family = [face for face in self.faces if face.family in self._choices(role)]
        same = [face for face in family if face.family == family[0].family]
        return next((face for face in same if bold and face.style == "bold"), same[0])

    def width(self, text: str, size: float, role: Role = "tables", bold: bool = False) -> float:
        """The width of `text` in points. Kerning is ignored, as it nearly always narrows."""
        advances = self.face(role, bold).advances
        if role != "headings" or self._titles == "as-written":
            return size * sum(advances.get(letter, 0.7) for letter in text)
        lower = _SMALL_CAPITAL if self._titles == "small-capitals" else 1
        return size * sum(
            advances.get(capital, 0.7) * (lower if letter.islower() else 1)
            for letter in text
            for capital in letter.upper()
        )

    def css(self, url: Callable[[Face], str] = lambda face: face.url) -> str:
        """The @font-face rules, and the variables --text, --headings, --tables and --labels."""
        rules = "".join(
            f"@font-face{{font-family:'{face.family}';"
            f"font-weight:{700 if 'bold' in face.style else 400};"
            f"font-style:{'italic' if 'italic' in face.style else 'normal'};"
            f'src:url("{url(face)}")}}'
            for face in self.faces
        )
        stacks = "".join(f"--{role}:{self.stack(role)};" for role in get_args(Role))
        return f"{rules}:root{{{stacks}}}"

    def embedded_css(self, cache_: Cache) -> str:
        """`css` with the fonts inside it, for a web page that is one file."""
        return self.css(lambda face: data_url(face.for_web(cache_), "font/woff"))

    def licences(self) -> dict[str, str]:
        """Of the families that come from packages, by each package's name."""
        folders = {f.package: _package_folder(f.package) for f in self.faces if f.package}
        files = {package: folder / "LICENSE" for package, folder in folders.items() if folder}
        return {package: file.read_text("utf-8") for package, file in files.items()}


def game_fonts(game: Game, problems: Problems) -> Fonts:
    own = []
    for role, family in game.layout.fonts.items():
        for style, relative in family.model_dump(exclude_none=True).items():
            place = game.layout_places.at("fonts", role, style)
            with problems.collecting():
                own.append(Face(f"Own {role}", style, _font_file(game.files, relative, place)))
    themed: dict[Role, list[Face]] = {}
    for theme_role, font in game.theme.spec.fonts.items():
        with problems.collecting():
            themed[theme_role] = _theme_faces(game, theme_role, font)
    return Fonts(own, themed, game.theme.spec.titles)


def _theme_faces(game: Game, role: Role, font: ThemeFont) -> list[Face]:
    if font == USUAL_FONTS.get(role):
        return _usual_faces(role)
    if not font.styles:
        place = game.theme.places.at("fonts", role)
        raise failure(place, "This family has no font.", "Name a file under `regular` or `bold`.")
    has_small_capitals = role == "headings" and game.theme.spec.titles == "small-capitals"
    faces = []
    for style, name in font.styles.items():
        place = game.theme.places.at("fonts", role, style)
        if font.package:
            data = _package_file(font.package, name, place).read_bytes()
        else:
            data = _font_file(GameFiles(game.theme.folders, game.files.reader), name, place)
        faces.append(_theme_face(role, style, data, font, has_small_capitals))
    return faces


@lru_cache(maxsize=48)
def _theme_face(role: Role, style: str, data: bytes, font: ThemeFont, has_small: bool) -> Face:
    """Kept, since every document of a build adjusts and measures the same faces."""
    name = (font.package or "theme").removeprefix("fontpkg-").replace("-", " ").title()
    data = adjusted(data, font.size, font.lining_figures)
    return Face(f"{name} {role}", style, data, font.package or "", has_small)


def _font_file(files: GameFiles, relative: str, place: Place) -> bytes:
    data = find_file(files, relative, place).data
    if not Face("", "", data).is_sound:
        raise failure(place, f'"{relative}" is not a font.', "Use a .ttf or an .otf.")
    return data
