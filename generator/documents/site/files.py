"""The site of one game in one language. Paths are from its folder, site/<id>/<lang>/."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from markupsafe import Markup

from generator.book.loose_entries import entry_directives
from generator.book.markup.book import WEB, Book, BookChapter, Target, slug
from generator.book.markup.composer import Directive
from generator.book.markup.nodes import Figure, Node, walk
from generator.book.markup.writer import Writer
from generator.book.ornament import chapter_dice, chapter_kicker
from generator.documents.job import Job
from generator.documents.registry import DOCUMENTS
from generator.documents.site.assets import Assets
from generator.documents.site.facts import ChapterPage, SiteMap, address
from generator.documents.site.lists import KindLists, list_files
from generator.documents.site.search import Passage, chapter_passages, search_index
from generator.documents.site.theme import icon_url
from generator.documents.site.tools.pages import ROLL_SCRIPT, game_tools, tool_files, tool_page
from generator.typesetting.press import Output, Press
from generator.typesetting.signs import with_legend

# Windows keeps these names for devices.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
_LONGEST_NAME = 60
_DEEPEST_LISTED_HEADING = 3
# The page's contents give the keyboard and screen readers the same links.
_PERMALINK = Markup('<a class="permalink" href="#{}" aria-hidden="true" tabindex="-1"></a>')


class _ChapterWriter(Writer):
    """`files` has each chapter's page. `taken` are the names of the pages that are not chapters."""

    def __init__(self, press: Press, book: Book, taken: Iterable[str], assets: Assets) -> None:
        super().__init__(press, book, replace(WEB, href=self.href, picture=assets.picture))
        used = {"index", *_DEVICES, *taken}
        self.files: dict[BookChapter, str] = {}
        for number, chapter in enumerate(book.chapters, 1):
            name = chapter.key[:_LONGEST_NAME]
            name = f"book-{name}" if name in used else name
            while name in used:
                name += f"-{number}"
            used.add(name)
            self.files[chapter] = f"{name}.html"

    def href(self, target: Target) -> str:
        page = address(self.files[target.chapter])
        return page if target.kind == "chapter" else f"{page}#{address(target.id)}"

    def body(self, nodes: Iterable[Node]) -> Markup:
        # A dash is not to start a line.
        return Markup(str(self.inline(nodes)).replace(" —", "\u00a0—"))

    def element(self, tag: str, node: Node, content: str, attributes: str = "") -> Markup:
        if node.level > 1 and node.target:
            content = f"{content}{_PERMALINK.format(address(node.target.id))}"
        return super().element(tag, node, content, attributes)

    def anchored(self, chapter: BookChapter) -> BookChapter:
        """A copy in which terms, rows and characters have ids, as a search leads to them."""
        nodes = list(chapter.nodes)
        for position, node in enumerate(nodes):
            if node.kind in ("term_entry", "row_entry", "profile") and not node.target:
                id_ = self.book.free_id(slug(node.text))
                self.book.targets[id_] = Target(id_, "spot", node.text, "", chapter)
                nodes[position] = replace(node, target=self.book.targets[id_])
        return replace(chapter, nodes=nodes)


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
        self._writer = _ChapterWriter(press, book, taken, self._assets)
        self._lists = KindLists(press, book, self._writer.medium, directives)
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
        files = self._writer.files
        return SiteMap(
            chapters=[ChapterPage(file=file, id=c.target.id) for c, file in files.items()],
            tools=self._titles,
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
        for page in self._lists.pages():
            passages += page.passages
            yield self._page(page.file, "list", page.title, **page.values)
        for tool in self._tools:
            passages.append(Passage(f"{tool.slug}.html", tool.title, []))
            values = tool_page(self._press, tool)
            yield self._page(f"{tool.slug}.html", "tool", tool.title, **values)
        index = search_index(self._press.language, passages)
        yield Output("assets/search-index.js", index.encode())
        yield from tool_files(self._writer, self._tools)
        yield from self._lists.files()
        yield from self._assets.files()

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
