"""A game's custom.css, made safe to put into any page: it can load only the game's own files."""

from typing import Any

import tinycss2
import tinycss2.bytes

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Place, Problems
from generator.typesetting.images import data_url, find_file, image_url, is_remote

_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_LOADERS = ("image-set", "-webkit-image-set", "image", "src", "cross-fade")


def safe_css(source: SourceFile, files: GameFiles, problems: Problems) -> str:
    text, encoding = tinycss2.bytes.decode_stylesheet_bytes(source.data)
    if "\ufffd" in text:
        cause = f"Some of this file is not {encoding.name} text."
        problems.warning(Place(source.name), cause, "Save it as UTF-8.")
    cleaner = _Cleaner(source.name, files, problems)
    css: str = tinycss2.serialize(cleaner.clean(tinycss2.parse_component_value_list(text, True)))
    return css.replace("</", "<\\/").replace("<!--", "")


class _Cleaner:
    def __init__(self, file: str, files: GameFiles, problems: Problems) -> None:
        self._file, self._files, self._problems = file, files, problems

    def clean(self, tokens: list[Any], depth: int = 0) -> list[Any]:
        kept: list[Any] = []
        is_importing = False
        for token in tokens:
            place = Place(self._file, token.source_line)
            name = getattr(token, "lower_name", "")
            if is_importing:
                is_importing = token != ";"
            elif token.type == "at-keyword" and token.lower_value == "import":
                is_importing = True
                self._problems.warning(place, "@import is left out.", "Paste those styles here.")
            elif token.type == "url" or name == "url":
                kept.append(self._url(token, place))
            elif name in _LOADERS:
                self._problems.warning(place, f"{name}() is left out.", "Use url().")
            elif token.type == "error" or depth > 20:
                self._problems.warning(
                    place, "This is not valid CSS.", "Check quotes and brackets."
                )
            else:
                for part in ("content", "arguments"):
                    if hasattr(token, part):
                        setattr(token, part, self.clean(getattr(token, part), depth + 1))
                kept.append(token)
        return kept

    def _url(self, token: Any, place: Place) -> Any:
        strings = [each for each in getattr(token, "arguments", ()) if each.type == "string"]
        address = token.value if token.type == "url" else strings[0].value if strings else ""
        if address.startswith(("data:", "#")):
            return token
        url = ""
        if is_remote(address):
            cause = f'"{address[:80]}" is not fetched.'
            self._problems.warning(place, cause, "Save it into the game's folder.")
        else:
            with self._problems.collecting():
                found = find_file(self._files, address, place)
                is_font = found.path.suffix.lower() in _FONT_SUFFIXES
                url = data_url(found.data, "font/ttf") if is_font else image_url(found, place)
        return tinycss2.parse_one_component_value(f'url("{url}")' if url else "none")
