"""The attributes of raw HTML, read as if they were Markdown's. None is passed on as written."""

import html
import re
from collections.abc import Mapping

from generator.book.markup.class_names import ALIGNMENTS, add_classes
from generator.book.markup.nodes import Node
from generator.game.text.gm_marks import names_secret

_PAIR = re.compile(r"""([\w:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s<>]++))""")
_BREAK = re.compile(r"(?:page-)?break-(before|after)\s*:\s*(page|always|column)\b", re.IGNORECASE)
_BREAK_CLASS = re.compile(r"(?<![\w-])(page|column)[-_]?break(?![\w-])", re.IGNORECASE)
_PICTURE_STYLES = {"width": "width", "height": "height", "float": "align"}


def attributes_of(tag: str) -> dict[str, str]:
    pairs = _PAIR.findall(tag)
    return {name.lower(): html.unescape("".join(values)) for name, *values in pairs}


def read_attributes(node: Node, given: Mapping[str, str]) -> None:
    """What hides an element has done so by now, and a break is left to `forced_breaks`."""
    names = _BREAK_CLASS.sub("", given.get("class", "")).split()
    add_classes(node, [name for name in names if not names_secret(name)])
    settings = {}
    if node.kind == "image":
        settings = {name: given[name] for name in ("width", "height", "align") if name in given}
    elif (align := given.get("align", "").lower()) in ALIGNMENTS:
        add_classes(node, [align])
    for declaration in filter(str.strip, given.get("style", "").lower().split(";")):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if node.kind == "image" and name in _PICTURE_STYLES:
            settings[_PICTURE_STYLES[name]] = value
        elif node.kind != "image" and name == "text-align" and value in ALIGNMENTS:
            add_classes(node, [value])
        elif node.kind != "container" or not _BREAK.match(declaration.strip()):
            settings["style"] = ""
    if node.kind in ("td", "th"):
        node.align = next((name for name in node.classes if name in ALIGNMENTS), node.align)
    node.settings = [*node.settings, *settings.items()]


def forced_breaks(given: Mapping[str, str]) -> dict[str, str]:
    """The directive, "page" or "column", that an element asks for "before" or "after" itself."""
    found = _BREAK.findall(given.get("style", "").lower())
    found += [("before", kind) for kind in _BREAK_CLASS.findall(given.get("class", "").lower())]
    return {side: "column" if kind == "column" else "page" for side, kind in found}
