"""The site of one game in one language. Paths are from its folder, site/<id>/<lang>/."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from generator.book.loose_entries import entry_directives
from generator.book.markup.book import Book, BookChapter
from generator.book.markup.composer import Directive
from generator.book.markup.nodes import Figure, walk
from generator.book.ornament import chapter_dice, chapter_kicker
from generator.documents.job import Job
from generator.documents.registry import DOCUMENTS
from generator.documents.site.assets import Assets
from generator.documents.site.chapter_writer import ChapterWriter
from generator.documents.site.facts import ChapterPage, SiteMap, address
from generator.documents.site.lists import KindLists, list_files
from generator.documents.site.offline import app_files
from generator.documents.site.search import chapter_passages
from generator.documents.site.search_index import INDEX_FILE, Passage, search_index
from generator.documents.site.theme import icon_url
from generator.documents.site.tools.pages import ROLL_SCRIPT, game_tools, tool_files, tool_page
from generator.documents.site.twins import chapter_anchors
from generator.typesetting.press import Output, Press
from generator.typesetting.signs import with_legend

_DEEPEST_LISTED_HEADING = 3


@dataclass(frozen=True)
class Link:
    href: str
    title: str
    number: str = ""
    level: int = 0
    role: str = "chapter"
    is_in_part: bool = False
    is_front_matter: bool = False


class EditionSite:
    """`book` is the players', and `directives` are those that an entry's text may use.

    links.py adds the links that lead beyond it.
    """

    def __init__(self, press: Press, book: Book, directives: dict[str, Directive]) -> None:
        self._press, self._book = press, book
        self._tools, self._assets = game_tools(press, book), Assets(press)
        # The menu offers the lists with the tools, so an ejected template has them too.
        self._titles = {f: press.words.name("kinds", k) for k, f in list_files(press).items()}
        self._titles |= {f"{tool.slug}.html": tool.title for tool in self._tools}
        taken = [file.removesuffix(".html").lower() for file in self._titles]
        self._writer = ChapterWriter(press, book, taken, self._assets)
        self._lists = KindLists(press, book, self._writer.medium, directives)
        self._chapters = [self._writer.anchored(chapter) for chapter in book.chapters]
        self._chapter_links = [self._link(chapter) for chapter in book.chapters]

    def _link(self, chapter: BookChapter) -> Link:
        return Link(
            self._writer.href(chapter.target),
            chapter.target.title,
            chapter.number,
            role=chapter.role,
            is_in_part=bool(chapter.part),
            is_front_matter=chapter.is_front_matter,
        )

    @cached_property
    def map(self) -> SiteMap:
        is_translated = len(self._press.game.editions) > 1
        return SiteMap(
            chapters=[
                ChapterPage(
                    file=self._writer.files[chapter.target.chapter],
                    id=chapter.target.id,
                    anchors=chapter_anchors(chapter) if is_translated else [],
                )
                for chapter in self._chapters
            ],
            tools=self._titles,
            cover=self._assets.cover(),
            has_cover_image=bool(self._press.game.layout.cover.image),
            has_custom_styles=bool(self._assets.custom_styles),
        )

    def files(self) -> Iterator[Output]:
        passages: list[Passage] = []
        yield self._front_page()
        for position, chapter in enumerate(self._chapters):
            self._writer.figures.start_page()
            yield self._chapter_page(position, chapter)
            passages += chapter_passages(self._writer, chapter)
        for page in self._lists.pages():
            passages += page.passages
            yield self._page(page.file, "list", page.title, **page.values)
        for tool in self._tools:
            passages.append(Passage(f"{tool.slug}.html", tool.title, []))
            values = tool_page(self._press, tool)
            yield self._page(f"{tool.slug}.html", "tool", tool.title, **values)
        index = search_index(self._press.words, passages)
        yield Output(INDEX_FILE, index.encode())
        yield from tool_files(self._writer, self._tools)
        yield from self._lists.files()
        yield from self._assets.files()
        yield from app_files(self._press)

    def _front_page(self) -> Output:
        href = self._writer.href
        outline = [
            (link, [Link(href(s), s.title) for s in chapter.sections if s.level == 2])
            for link, chapter in zip(self._chapter_links, self._book.chapters, strict=True)
        ]
        return self._page("index.html", "front", "", outline=outline, site=self.map)

    def _chapter_page(self, position: int, chapter: BookChapter) -> Output:
        links = self._chapter_links
        has_roll_table = any(isinstance(node, Figure) and node.roll for node in walk(chapter.nodes))
        art, text = map(self._writer.body, chapter.art_and_text())
        text = with_legend(self._press.words, text)
        return self._page(
            self._writer.files[chapter.target.chapter],
            "chapter",
            chapter.target.title,
            kicker=chapter_kicker(self._press, chapter),
            dice=chapter_dice(self._press, chapter),
            heading=self._writer.inline([replace(chapter.heading, html_classes=())]),
            role=chapter.role,
            classes=" ".join(chapter.html_classes(has_art=bool(art))),
            art=art,
            text=text,
            # For a template that knows nothing of art.
            body=art + text,
            members=[
                link
                for link, each in zip(links, self._book.chapters, strict=True)
                if each.part is chapter.target.chapter
            ],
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
            "tools": [Link(address(file), title) for file, title in self.map.tools.items()],
            **dict.fromkeys(("sections", "scripts", "styles"), ()),
        }

    def _page(self, file: str, template: str, title: str, **values: object) -> Output:
        values = {**self._shell, "here": address(file), "title": title, **values}
        return Output(file, self._press.render(f"site/{template}.html", **values).encode())


def _page_contents(chapter: BookChapter) -> list[Link]:
    """Its sections; or if it has none, as in an appendix of tables, what it has captioned."""
    sections = [each for each in chapter.sections if each.level <= _DEEPEST_LISTED_HEADING]
    figures = (node.target for node in chapter.nodes if isinstance(node, Figure))
    listed = sections or filter(None, figures)
    return [Link(f"#{address(t.id)}", t.title, level=t.level) for t in listed if t.title]


def pages(job: Job) -> Iterator[Output]:
    site = EditionSite(job.press, job.book, entry_directives(lambda: job.manuscript, job.secrets))
    job.facts["site"] = site.map.model_dump_json()
    return site.files()


def proof(job: Job) -> Iterable[Output]:
    return pages(job) if job.press.has_own_templates else ()


def downloads(job: Job) -> Iterator[Output]:
    for document in DOCUMENTS.values():
        if names := {f"{pdf.name}.pdf" for pdf in document.pdfs if pdf.is_download}:
            offered = (output for output in job.run(document.make) if output.path in names)
            # Stopping early spares the layout of what follows, such as the GM's edition.
            yield from islice(offered, len(names))
