"""What an author's attributes do where they stand, and a notice for each that does nothing."""

import re
from functools import cached_property

from generator.book.markup.book import BOOK_STYLES
from generator.book.markup.class_names import (
    ALIGNMENTS,
    RULEPRESS_WORDS,
    STYLED_WORDS,
    WORDS_BY_KIND,
    html_class,
    is_class_name,
)
from generator.book.markup.nodes import Node, walk
from generator.common.problems import Place
from generator.typesetting.press import Press
from rules.errors import suggest

_TABLE_PARTS = ("thead", "tbody", "tr", "td", "th")
_HOMES = {
    "chapter": "a chapter's # heading",
    "picture": "a picture",
    "paragraph": "a paragraph",
    "caption": "a ::caption",
}


class OwnClasses:
    def __init__(self, press: Press) -> None:
        self._press = press
        self._reported: set[str] = set()

    def checked(self, node: Node, kind: str) -> list[str]:
        """The classes that its HTML is to have. `kind` is a key of WORDS_BY_KIND."""
        for name, _ in node.settings if kind != "picture" else ():
            fix = "Remove it, or give this a class and style that in custom.css."
            self.report(node.place, f'The attribute "{name[:40]}" does nothing here.', fix)
        names = (self._for_html(name, node.place, kind) for name in node.written_classes)
        return list(dict.fromkeys(filter(None, names)))

    def report_within_table(self, table: Node) -> None:
        """Rows and cells are written anew, and keep only their spans and a heading's alignment."""
        for part in (each for each in walk([table]) if each.kind in _TABLE_PARTS):
            names = (f"class .{n[:40]}" for n in part.written_classes if n not in ALIGNMENTS)
            for name in [*names, *(f'attribute "{name}"' for name, _ in part.settings)]:
                fix = "Give the table a class, and style its cells by that in custom.css."
                self.report(part.place, f"The {name} does nothing to a row or a cell.", fix)

    def report(self, place: Place, cause: str, fix: str) -> None:
        """Once, since a book from another tool may have the same attribute on every page."""
        if cause not in self._reported:
            self._reported.add(cause)
            self._press.problems.notice(place, cause, fix)

    def is_styled(self, name: str) -> bool:
        return html_class(name) in self._styled

    def renamed(self, name: str, place: Place) -> str:
        """A class of the author's own as the HTML has it, which they are told if it differs."""
        own = html_class(name)
        if own != name and not self.is_styled(name):
            cause = f"Rulepress uses the class .{name} itself, so this one is called .{own}."
            self.report(place, cause, f"Style .{own} in custom.css, or choose another name.")
        return own

    def _for_html(self, name: str, place: Place, kind: str) -> str:
        if name in WORDS_BY_KIND[kind]:
            return name if name in STYLED_WORDS and kind != "picture" else ""
        if not is_class_name(name):
            fix = "Name it with letters, digits and hyphens, starting with a letter."
            self.report(place, f'"{name[:40]}" cannot be a class, so it does nothing.', fix)
            return ""
        if name in RULEPRESS_WORDS and not self.is_styled(name):
            home = next(noun for each, noun in _HOMES.items() if name in WORDS_BY_KIND[each])
            self.report(place, f".{name} does nothing here.", f"Put it on {home}, or remove it.")
            return html_class(name)
        own = self.renamed(name, place)
        if own == name and not self.is_styled(name):
            fix = suggest(name, WORDS_BY_KIND[kind], "Style it in custom.css, or remove it.")
            self.report(place, f"No style names the class .{name}, so it does nothing.", fix)
        return own

    @cached_property
    def _styled(self) -> set[str]:
        """Every class that a book's stylesheets name, whichever document they are aimed at."""
        files = self._press.game.files
        own = [f"templates/{folder}" for folder in ("styles", "site/styles")]
        paths = ["custom.css", *(f"{each}/{name}" for each in own for name in files.names(each))]
        layers = (layer for path in paths if path.endswith(".css") for layer in files.layers(path))
        sheets = [self._press.styles(*BOOK_STYLES)]
        sheets += [layer.data.decode(errors="replace") for layer in layers]
        return {name for css in sheets for name in re.findall(r"\.([^\W\d][\w-]*)", css)}
