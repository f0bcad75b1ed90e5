"""A game's custom.css, made safe to put into any page: it can load only the game's own files."""

from typing import Any

import tinycss2
import tinycss2.bytes

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Place, Problems
from generator.typesetting.aimed_css import aimed_at, report_page_sizes
from generator.typesetting.images import data_url, find_file, image_url, is_remote

_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_LOADERS = ("image-set", "-webkit-image-set", "image", "src", "cross-fade")


def safe_css(
    source: SourceFile, files: GameFiles, problems: Problems, file: str | None = None
) -> str:
    """With `file`, which is the document's, the rules that are aimed at others are left out."""
    text, encoding = tinycss2.bytes.decode_stylesheet_bytes(source.data)
    if "\ufffd" in text:
        cause = f"Some of this file is not {encoding.name} text."
        problems.warning(Place(source.name), cause, "Save it as UTF-8.")
    tokens = tinycss2.parse_component_value_list(text, True)
    if file is not None:
        report_page_sizes(tokens, source.name, problems)
        tokens = aimed_at(file, tokens, source.name, problems)
    css: str = tinycss2.serialize(_cleaned(tokens, source.name, files, problems))
    return css.replace("</", "<\\/").replace("<!--", "")


def _cleaned(
    tokens: list[Any], file: str, files: GameFiles, problems: Problems, depth: int = 0
) -> list[Any]:
    kept: list[Any] = []
    is_importing = False
    for token in tokens:
        place = Place(file, token.source_line)
        name = getattr(token, "lower_name", "")
        if is_importing:
            is_importing = token != ";"
        elif token.type == "at-keyword" and token.lower_value == "import":
            is_importing = True
            problems.warning(place, "@import is left out.", "Paste those styles here.")
        elif token.type == "url" or name == "url":
            kept.append(_embedded(token, place, files, problems))
        elif name in _LOADERS:
            problems.warning(place, f"{name}() is left out.", "Use url().")
        elif token.type == "error" or depth > 20:
            problems.warning(place, "This is not valid CSS.", "Check quotes and brackets.")
        else:
            for part in ("content", "arguments"):
                if hasattr(token, part):
                    inner = _cleaned(getattr(token, part), file, files, problems, depth + 1)
                    setattr(token, part, inner)
            kept.append(token)
    return kept


def _embedded(token: Any, place: Place, files: GameFiles, problems: Problems) -> Any:
    strings = [each for each in getattr(token, "arguments", ()) if each.type == "string"]
    address = token.value if token.type == "url" else strings[0].value if strings else ""
    if address.startswith(("data:", "#")):
        return token
    url = ""
    if is_remote(address):
        cause = f'"{address[:80]}" is not fetched.'
        problems.warning(place, cause, "Save it into the game's folder.")
    else:
        with problems.collecting():
            found = find_file(files, address, place)
            is_font = found.path.suffix.lower() in _FONT_SUFFIXES
            url = data_url(found.data, "font/ttf") if is_font else image_url(found, place)
    return tinycss2.parse_one_component_value(f'url("{url}")' if url else "none")
