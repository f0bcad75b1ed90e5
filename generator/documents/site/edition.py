"""The site of one game in one language. Paths are from its folder, site/<id>/<lang>/."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.book.markup.book import Book, BookChapter
from generator.book.markup.elements import Figure
from generator.book.markup.nodes import walk
from generator.book.ornament import chapter_dice, chapter_kicker
from generator.documents.site.addresses import Addresses, address
from generator.documents.site.assets import Assets
from generator.documents.site.chapters import ChapterWriter
from generator.documents.site.facts import ChapterPage, SiteMap
from generator.documents.site.passages import Passage, chapter_passages
from generator.documents.site.search import search_index
from generator.documents.site.theme import icon_url
from generator.documents.site.tools.pages import ROLL_SCRIPT, game_tools, tool_files, tool_page
from generator.typesetting.press import Output, Press

_DEEPEST_LISTED_HEADING = 3


@dataclass(frozen=True)
class Link:
    href: str
    title: str
    number: str = ""
    level: int = 0


class EditionSite:
    """`book` is the players'. links.py adds the links that lead beyond it."""

    def __init__(self, press: Press, book: Book) -> None:
        self._press, self._book = press, book
        self._tools, self._assets = game_tools(press), Assets(press)
        self._addresses = Addresses(book, [tool.slug for tool in self._tools])
        self._writer = ChapterWriter(press, book, self._addresses, self._assets)
        self._chapter_links = [
            Link(self._addresses.href(chapter.target), chapter.target.title, chapter.number)
            for chapter in book.chapters
        ]

    @cached_property
    def map(self) -> SiteMap:
        files = self._addresses.files
        return SiteMap(
            chapters=[ChapterPage(file=file, id=c.target.id) for c, file in files.items()],
            tools={f"{tool.slug}.html": tool.title for tool in self._tools},
            cover=self._assets.cover(),
            has_cover_image=bool(self._press.game.layout.cover.image),
            has_custom_styles=bool(self._assets.custom_styles),
        )

    def files(self) -> Iterator[Output]:
        passages: list[Passage] = []
        yield self._front_page()
        for position, chapter in enumerate(self._book.chapters):
            anchored = self._writer.anchored(chapter)
            passages += chapter_passages(self._writer, anchored)
            yield self._chapter_page(position, anchored)
        for tool in self._tools:
            passages.append(Passage(f"{tool.slug}.html", tool.title, []))
            values = tool_page(self._press, tool)
            yield self._page(f"{tool.slug}.html", "tool", tool.title, **values)
        yield Output("assets/search-index.js", search_index(self._press, passages).encode())
        yield from tool_files(self._press, self._tools)
        yield from self._assets.files()

    def _front_page(self) -> Output:
        href = self._addresses.href
        outline = [
            (link, [Link(href(s), s.title) for s in chapter.sections if s.level == 2])
            for link, chapter in zip(self._chapter_links, self._book.chapters, strict=True)
        ]
        return self._page("index.html", "front", "", outline=outline, site=self.map)

    def _chapter_page(self, position: int, chapter: BookChapter) -> Output:
        links = self._chapter_links
        has_roll_table = any(isinstance(node, Figure) and node.roll for node in walk(chapter.nodes))
        return self._page(
            self._addresses.files[chapter.target.chapter],
            "chapter",
            chapter.target.title,
            kicker=chapter_kicker(self._press, chapter),
            dice=chapter_dice(self._press, position),
            heading=self._writer.inline([chapter.heading]),
            body=self._writer.body(chapter),
            sections=_page_contents(chapter),
            previous=links[position - 1] if position else None,
            following=links[position + 1] if position + 1 < len(links) else None,
            scripts=[ROLL_SCRIPT] if has_roll_table else [],
        )

    @cached_property
    def _shell(self) -> dict[str, object]:
        words = self._press.words
        return {
            "subtitle": words.subtitle,
            "credits": words.credits,
            "accent": self._press.palette.accent,
            "icon": icon_url(self._press.palette.accent),
            "assets": "assets",
            "indexes": [{"folder": "", "name": ""}],
            "has_custom_styles": self.map.has_custom_styles,
            "chapters": self._chapter_links,
            "tools": [Link(file, title) for file, title in self.map.tools.items()],
            **dict.fromkeys(("sections", "scripts", "styles"), ()),
        }

    def _page(self, file: str, template: str, title: str, **values: object) -> Output:
        values = {**self._shell, "here": address(file), "title": title, **values}
        return Output(file, self._press.render(f"site/{template}.html", **values).encode())


def _page_contents(chapter: BookChapter) -> list[Link]:
    """Its sections; or if it has none, as in an appendix of tables, what it has captioned."""
    sections = [each for each in chapter.sections if each.level <= _DEEPEST_LISTED_HEADING]
    figures = (node.target for node in chapter.nodes if node.kind == "figure")
    listed = sections or filter(None, figures)
    return [Link(f"#{address(t.id)}", t.title, level=t.level) for t in listed if t.title]
