"""A brew without the furniture of its pages, and with its blocks in Rulepress's words."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from generator.common.problems import Place
from generator.game.text.gm_marks import SECRET_WORD, first_mark, gm_span, names_secret
from generator.pipelines.importer.brews.blocks import (
    PAGE_BREAK,
    PICTURE,
    STYLES,
    BrewBlock,
    Part,
    brew_tree,
    pages_of,
    split_styles,
)
from generator.pipelines.importer.brews.covers import BrewCover
from generator.pipelines.importer.brews.credits import CREDIT_STYLE, with_credits
from generator.pipelines.importer.brews.variables import with_variables
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.spelling.placing import styled
from generator.pipelines.importer.spelling.secrets import unseen_classes
from generator.reading.markdown.blocks import (
    Fence,
    Line,
    joined,
    line_of,
    substituted,
    with_fences_as,
)

_SIGNS = re.compile(
    r"^(?:\\(?:page|pagebreakNum|column|columnbreak) *(?:\{.*\})?|renderer: (?:V3|legacy))$"
    r"|^\{\{(?:[\w:#%-]++, ?)*(?:note|descriptive|monster|wide|classTable|toc|quote)\b[^ {}]*$"
    r"|^\{\{(?:(?:front|part)Cover|pageNumber|footnote )|<div class=.pageNumber|\.phb\b[^{}\n]*\{"
    r"|^___\n> ?##.*+\n> ?\*.*+\n> ?___"
    r"|\$\[(?P<variable>\w+)\]\(|^\[(?P<name>\w+)\]:(?=(?s:.{0,5000}?)\$\[(?P=name)\W)"
    rf"|(?i:^ *\{{\{{(?:[\w:#%-]++, ?)*{SECRET_WORD}(?:,\S*)? *$)",
    re.MULTILINE,
)
_BOXES = {
    "descriptive": "read-aloud",
    "quote": "quote",
    "note": "note",
    "monster": "sidebar",
}
_FURNITURE = {
    **dict.fromkeys(("footnote", "pageNumber"), "page footer"),
    **dict.fromkeys(("watermark", "logo", "banner", "cover-diamond"), "page ornament"),
    "toc": "table of contents",
    "index": "index of page numbers",
}
# A footer with more words than this is a real footnote.
_FOOTER_WORDS = 16
# Such a heading above another is the first line of one title.
_CHAPTER_NUMBER = (
    r"^((#{1,2}) (?i:chapter|part|appendix|глава|часть|приложение) \w+)[:.]? *\n\s*\2 "
)
_PAGE_LINK = r"\[[^\n]*\]\(#p\d+\)"
_BARE_CONTENTS = (
    r"^#+ *(?i:(?:table of )?contents|содержание|оглавление) *\n\s*+"
    rf"(?:[-*#\s]*+{_PAGE_LINK}[* ]*+(?:\n|\Z))++"
)


def is_brew(page: Page) -> bool:
    return bool(_SIGNS.search(f"{page.head}\n{page.body}"))


class Brew:
    def __init__(self, page: Page, account: Account) -> None:
        self.cover = BrewCover()
        self._page, self._account = page, account
        self._unseen = set(unseen_classes(page))

    def converted(self, lines: list[Line]) -> list[Line]:
        has_old_cover = re.search(r"#p1\b[^{}]*\{[^{}]*text-align: *center", joined(lines))
        lines = with_variables(self._without_styles(lines), self._page.file, self._account)
        lines = substituted(lines, {_BARE_CONTENTS: "{{toc\n}}\n", r"<img\b[^<>]*+>": _from_tag})
        pages = pages_of(brew_tree(lines))
        parts = (
            part
            for number, page in enumerate(pages)
            for part in with_credits(self.cover.read(page, bool(has_old_cover) and not number))
        )
        return self._respelt(list(self._written(parts, [])) or lines[0].becomes(""))

    def _without_styles(self, lines: list[Line]) -> list[Line]:
        def fence(block: Fence) -> list[Line] | None:
            if block.language == "css":
                self._drop("stylesheet", block.opening)
            # An empty block of code once stood for the end of a column.
            return [] if block.language == "css" or not block.content else None

        def style(found: re.Match[str]) -> str:
            self._drop("stylesheet", line_of(found, lines))
            return ""

        lines = substituted(lines, {r"(?is)<style\b[^<>]*+>[^<]*+</style>": style})
        return with_fences_as(lines, fence)

    def _written(self, parts: Iterable[Part], styles: Sequence[str]) -> Iterator[Line]:
        """`styles` are those of the block around these parts."""
        for part in parts:
            if isinstance(part, BrewBlock):
                yield from self._block(part)
            else:
                yield from self._line(part, styles)

    def _line(self, line: Line, styles: Sequence[str]) -> Iterator[Line]:
        lone = styles and re.fullmatch(rf" *{PICTURE} *(?:\{{({STYLES})\}})? *", line.text)
        if lone:
            own = [*(style for style in styles if ":" in style), *filter(None, [lone[2]])]
            yield Line(line.number, f"{lone[1]}{{{','.join(own)}}}" if own else line.text)
        elif "artist" in styles:
            yield Line(line.number, re.sub(r"^#+ *(\S.*)", r"**\1**  ", line.text))
        else:
            yield line

    def _block(self, block: BrewBlock) -> Iterator[Line]:
        lines = list(block.lines())
        noun = self._furniture(block.styles, joined(lines))
        if noun and block.is_closed and not any(PAGE_BREAK.fullmatch(e.text) for e in lines):
            self._drop(noun, block.opening, joined(lines))
            return
        content = list(self._written(block.content, block.styles))
        # A chapter cannot start inside a box, and a box that is left open has no end to go by.
        may_box = block.is_closed and not any(re.match(r"#(?!#)", each.text) for each in content)
        is_secret = self._hides(block.styles)
        styles = block.styles if may_box and not is_secret else []
        box = next((box for name, box in _BOXES.items() if name in styles), "")
        if box == "quote":
            box, content = _attributed(content)
        elif "monster" in styles:
            content = [Line(each.number, re.sub(r"^_{3,} *$", "", each.text)) for each in content]
        elif box:
            box, content = _titled(box, content)
        boxes = (
            ["gm"] if is_secret else list(filter(None, ["wide" if "wide" in styles else "", box]))
        )
        if block.is_closed and not any(each.text.strip() for each in content):
            boxes = [each for each in boxes if " " in each]
        yield from block.opening.becomes("", *(f"::: {each}" for each in boxes), "")
        yield from content
        if block.is_closed:
            yield from (content or [block.opening])[-1].becomes("", *[":::"] * len(boxes), "")

    def _respelt(self, lines: list[Line]) -> list[Line]:
        lines = substituted(
            lines,
            {
                r"^ *\\(?:page|column)\w* *(?:\{.*\})? *$": "",
                _CHAPTER_NUMBER: r"\1: ",
                # A pair starts a line of its own.
                r"^(?!#|.*::)(.*[^\s|])\n(?=[^:\n]++:?\** *::(?!:) *\S)": "\\1  \n",
                r"(?<=[^\s:])[ \t]*+::(?!:)[ \t]*+(\S.*)$": r" \1  ",
                r"^((?:> ?)*#{1,6})(?=[^\W\d])": r"\1 ",
                r"^(?::-:|:-|-:) (?!.*\|)": "",
                r"(?<=\w)\^\^(\w++)\^\^": r"<sub>\1</sub>",
                r"(?<=\w)\^(\w++)\^": r"<sup>\1</sup>",
                r":(>+)": lambda found: "\u00a0" * len(found[1]),
                rf"{PICTURE} ?\{{(?![.#]|[\w-]+=)({STYLES})\}}": self._picture,
            },
        )
        # A span may lie in another, and the inner one goes first.
        for _ in range(3):
            lines = self._without_spans(lines)
        injected = rf"(?<!\{{)\{{(?![\w-]+=)(?=[^{{}}\s]*:\S)({STYLES})\}}|^\{{(wide)\}}$"
        return substituted(lines, {injected: self._injected})

    def _without_spans(self, lines: list[Line]) -> list[Line]:
        def span(found: re.Match[str]) -> str:
            """Its first word is its styles. A lone word, or one after a space, is prose."""
            styles, words = split_styles(found[1]), found[2] or ""
            if noun := self._furniture(styles, words):
                self._drop(noun, line_of(found, lines), words)
                return ""
            if not styles or (found[2] is None and re.fullmatch(r"\w[^\WA-Z0-9]*", found[1])):
                return found[0]
            return gm_span(words) if words and self._hides(styles) else words

        return substituted(lines, {rf"\{{\{{({STYLES})(?: ([^{{}}\n]*+))?\}}\}}": span})

    def _picture(self, found: re.Match[str]) -> str:
        styles = split_styles(found[2])
        attributes = [".gm"] if self._hides(styles) else styled(styles)
        credits = (style for style in styles if style.startswith(CREDIT_STYLE))
        attributes += (style.replace(":", "=", 1) for style in credits)
        if not attributes and ":" not in found[2]:
            return found[0]
        return found[1] + (f"{{{' '.join(attributes)}}}" if attributes else "")

    def _injected(self, found: re.Match[str]) -> str:
        return "{.gm}" if self._hides(split_styles(found[1] or "")) else ""

    def _furniture(self, styles: Sequence[str], words: str) -> str:
        name = next((style for style in styles if style in _FURNITURE), "")
        is_footnote = name == "footnote" and len(words.split()) > _FOOTER_WORDS
        return "" if is_footnote else _FURNITURE.get(name, "")

    def _hides(self, styles: Sequence[str]) -> bool:
        words = (style.replace('"', "").strip(".#") for style in styles)
        unseen = ("display:none", "visibility:hidden")
        return any(names_secret(w) or w in self._unseen or w.lower() in unseen for w in words)

    def _drop(self, noun: str, line: Line, words: str = "") -> None:
        self._account.dropped(noun, Place(self._page.file, line.number), words)


def _titled(box: str, content: list[Line]) -> tuple[str, list[Line]]:
    """A box's opening, with the small heading that it starts with, and its other lines."""
    first, second, *_ = [*(each for each in content if each.text.strip()), Line(0, ""), Line(0, "")]
    found = re.fullmatch(r"#{4,6} *([^#{}]+)", first.text)
    if not found or first_mark(first.text) or second.text.startswith("{"):
        return box, content
    return f"{box} {found[1]}", [each for each in content if each is not first]


def _attributed(content: list[Line]) -> tuple[str, list[Line]]:
    """A quotation's opening, which names its source, and its other lines."""
    for line in content:
        found = re.fullmatch(r" *\{\{attribution (.*)\}\} *", line.text)
        if found and not first_mark(found[1]):
            return f"quote {found[1]}", [each for each in content if each is not line]
    return "quote", content


def _from_tag(found: re.Match[str]) -> str:
    """An older brew's `<img>` as a newer one writes it."""
    pairs = re.findall(r"""([\w-]+) *= *(?:"([^"]*)"|'([^']*)')""", found[0])
    given = {name.lower(): html.unescape(first or second) for name, first, second in pairs}
    line_start = found.string.rfind("\n", 0, found.start()) + 1
    is_alone = not found.string[line_start : found.start()].strip()
    if first_mark(found[0]) or not is_alone or not given.get("src") or "class" in given:
        return found[0]
    sizes = (f"{name}:{given[name]}" for name in ("width", "height", "align") if name in given)
    styles = re.sub(r"\s", "", ";".join([given.get("style", ""), *sizes])).strip(";")
    described = re.sub(r"[\[\]]", "", given.get("alt", ""))
    braces = f"{{{styles}}}" if styles and re.fullmatch(STYLES, styles) else ""
    return f"\n![{described}](<{given['src']}>){braces}\n"
