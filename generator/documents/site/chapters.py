"""A chapter as the body of a page, and as the passages that a search leads to."""

import html
import re
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from generator.book.listings import MarkEntry
from generator.book.markup.book import Book, BookChapter, Target, slug
from generator.book.markup.medium import WEB
from generator.book.markup.nodes import Node
from generator.book.markup.writer import Writer
from generator.documents.site.addresses import Addresses, address
from generator.typesetting.press import Press

# Blocks that are found by their own names, beside the section that they stand in.
_NAMED_BLOCKS = ("figure", "mark_entry", "term_entry", "row_entry", "profile")
_HEADING = re.compile(r'(<h([2-6])[^>]* id="([^"]*)">.*?)(</h\2>)', re.DOTALL)
_OWN_NAME = re.compile(r'<p class="(caption|entry-title)">.*?</p>|(?<=class="term")[^<]*<b>.*?</b>')
_UNSEARCHED = re.compile(r'<span class="mark .*?</span>|<sup class="footnote">\d*|<svg.*?</svg>')
_DICE = re.compile(r'<svg [^>]*class="dice"[^>]*><title>[^<\d-]*([^<]*)</title>.*?</svg>')
_LINE_END = re.compile(r"</(?:p|td|th|li|pre|h\d)>")
_INLINE_TAG = re.compile(r"</?(?:a|b|code|em|s|span|strong|sub|sup|u)\b[^>]*>")


@dataclass
class Passage:
    """`trail` has the titles of the chapter and the section that it stands in."""

    href: str
    title: str
    trail: list[str]
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Cells of bare numbers are left out, and lines with no stop are parted by dots."""
        markup = _DICE.sub(r"[\1]", " ".join(self.parts))
        lines = _LINE_END.split(_INLINE_TAG.sub("", _UNSEARCHED.sub("", markup)))
        words = (html.unescape(re.sub(r"<[^>]*>", " ", line)).split() for line in lines)
        kept = [text for line in words if re.search(r"[^\W\d]", text := " ".join(line))]
        stopped = (line if line[-1] in ".:;!?…" else f"{line} ·" for line in kept)
        return " ".join(stopped).removesuffix(" ·")


@dataclass(frozen=True)
class WrittenChapter:
    heading: Markup
    body: Markup
    passages: list[Passage]


class ChapterWriter:
    def __init__(self, press: Press, book: Book, addresses: Addresses) -> None:
        self._book, self._href, self._ui = book, addresses.href, press.words.ui
        self._writer = Writer(press, book, replace(WEB, href=addresses.href))

    def write(self, chapter: BookChapter) -> WrittenChapter:
        section = Passage(self._href(chapter.target), chapter.target.title, [])
        passages, parts = [section], []
        for node in chapter.nodes:
            if node.kind in ("term_entry", "row_entry", "profile"):
                node = self._with_anchor(node, chapter)
            markup = str(self._writer.inline([node]))
            parts.append(markup)
            target = node.target
            if target and node.kind == "heading":
                section = Passage(self._href(target), target.title, [chapter.target.title])
                passages.append(section)
            elif target and node.kind in _NAMED_BLOCKS:
                trail, rest = [*section.trail, section.title], _OWN_NAME.sub("", markup, count=1)
                passages.append(
                    Passage(self._href(target), self._name(node, target), trail, [rest])
                )
            elif node.kind != "index":
                section.parts.append(markup)
        # A dash is not to start a line.
        body = Markup(_HEADING.sub(_with_permalink, "".join(parts)).replace(" —", "\u00a0—"))
        return WrittenChapter(self._writer.inline([chapter.heading]), body, passages)

    def _with_anchor(self, node: Node, chapter: BookChapter) -> Node:
        """A glossary's term and a character have no id in the book, which never refers to them."""
        id_ = self._book.free_id(slug(node.text))
        self._book.targets[id_] = Target(id_, "spot", node.text, "", chapter)
        return replace(node, target=self._book.targets[id_])

    def _name(self, node: Node, target: Target) -> str:
        if node.kind == "figure":
            return f"{self._ui(f'{target.kind}_number', number=target.number)}. {target.title}"
        return f"{node.tag}. {target.title}" if isinstance(node, MarkEntry) else target.title


def _with_permalink(heading: re.Match[str]) -> str:
    # The page's contents give the keyboard and screen readers the same links.
    link = Markup('<a class="permalink" href="#{}" aria-hidden="true" tabindex="-1"></a>')
    return heading[1] + str(link.format(address(html.unescape(heading[3])))) + heading[4]
