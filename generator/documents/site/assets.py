"""An edition's styles, scripts, fonts and pictures. Paths are from its folder."""

import base64
import re
from collections.abc import Iterator

from generator.book.markup.book import WEB
from generator.book.ornament import cover_image, cover_picture
from generator.common.files import digest
from generator.documents.site.theme import theme_css
from generator.typesetting.faces import Face
from generator.typesetting.fonts import Fonts
from generator.typesetting.press import Output, Press
from rules.javascript import literal

_BOOK_STYLES = ("base", "text", "tables", "handbook", "encounter", "art")
_SITE_STYLES = ("shell", "reading", "fronts", "search", "found", "print")
_SCRIPTS = (
    *("bar", "menu", "contents", "languages", "tables", "found"),
    *("search-words", "search-tables", "search-ranking", "search-history", "search-box"),
    "offline",
)
_SCRIPT_LABELS = ("search_loading", "offline_saving", "offline_saved", "offline_failed", "install")
# SVG stays within the page: as a file of the site, its scripts could be run.
_PHOTOGRAPH = re.compile(r"data:image/(png|jpeg|gif|webp);base64,(.*)")


class Assets:
    def __init__(self, press: Press) -> None:
        self._press = press
        self._pictures: dict[str, bytes] = {}
        self.custom_styles = press.custom_styles("site")

    def picture(self, url: str) -> str:
        """Moves a picture from a `data:` URL to a file, so that the words need not wait for it."""
        found = _PHOTOGRAPH.match(url)
        if not found:
            return url
        data = base64.b64decode(found[2])
        path = f"assets/pictures/{digest(data)[:16]}.{found[1]}"
        self._pictures[path] = data
        return path

    def cover(self) -> str:
        """The address of the cover's picture."""
        if url := cover_image(self._press):
            return self.picture(url)
        picture = str(cover_picture(self._press, 400, 280, WEB))
        # A drawing in a file of its own cannot use the page's fonts.
        drawing = re.sub(r'font-family="[^"]*"', 'font-family="sans-serif"', picture, count=1)
        # It brings its own ground, since the home page shows games of several themes together.
        ground = f'style="background:{self._press.palette.cover_ground}" viewBox="-20 -14 440 308"'
        drawing = drawing.replace('viewBox="0 0 400 280"', ground, 1)
        self._pictures["assets/cover.svg"] = drawing.encode()
        return "assets/cover.svg"

    def files(self) -> Iterator[Output]:
        press = self._press
        scripts = (press.templates.text(f"site/scripts/{name}.js") for name in _SCRIPTS)
        # They are not in the page, so that a game with its own base.html has them too.
        labels = {key: press.words.ui(f"site_{key}") for key in _SCRIPT_LABELS}
        texts = {
            "site.css": self._styles(),
            "custom.css": self.custom_styles,
            "site.js": "\n".join([f"const siteLabels = {literal(labels)};", *scripts]),
            "theme.js": press.templates.text("site/scripts/theme.js"),
            "fonts/licences.txt": _licences(press.fonts),
        }
        yield from (Output(f"assets/{name}", text.encode()) for name, text in texts.items() if text)
        for face in press.fonts.faces:
            yield Output(f"assets/{_font_file(face)}", face.for_web(press.cache))
        yield from (Output(path, data) for path, data in self._pictures.items())

    def _styles(self) -> str:
        press = self._press
        paths = [f"styles/{name}.css" for name in _BOOK_STYLES]
        paths += [f"site/styles/{name}.css" for name in _SITE_STYLES]
        paths.append("styles/marks.css")
        fonts = press.fonts.css(_font_file).replace("@font-face{", "@font-face{font-display:swap;")
        sheets = [*map(press.stylesheet, paths), press.theme_styles(*paths)]
        return "\n".join([fonts, theme_css(press.palette), *sheets])


def _font_file(face: Face) -> str:
    return f"fonts/{face.family.lower().replace(' ', '-')}-{face.style}.woff"


def _licences(fonts: Fonts) -> str:
    families = {
        package.removeprefix("fontpkg-").replace("-", " ").upper(): licence
        for package, licence in fonts.licences().items()
    }
    parts = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in families.items())
    # Without the mark, a browser has to guess the encoding of a text file.
    return "\ufeff" + "\n\n".join(parts)
