"""A book's chapters as pages of their own, with an id for each place that a search leads to."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from markupsafe import Markup

from generator.book.markup.book import WEB, Book, BookChapter, Target, slug
from generator.book.markup.figures import Figures
from generator.book.markup.nodes import Figure, Node
from generator.book.markup.writer import Writer
from generator.documents.site.assets import Assets
from generator.documents.site.facts import address
from generator.typesetting.press import Press
from generator.typesetting.tables.grid import Grid

# Windows keeps these names for devices.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
_LONGEST_NAME = 60
# The page's contents give the keyboard and screen readers the same links.
_PERMALINK = Markup('<a class="permalink" href="#{}" aria-hidden="true" tabindex="-1"></a>')


class _NumberedTables(Figures):
    """A page's third table has the id `table.3`, and its rows `table.3.1` and so on."""

    def start_page(self) -> None:
        self._numbers = count(1)

    def _grid(self, figure: Figure) -> Grid | None:
        if (grid := super()._grid(figure)) is None:
            return None
        id_, rows = f"table.{next(self._numbers)}", count(1)
        sections = [
            replace(
                section,
                rows=[
                    replace(row, attributes={**row.attributes, "id": f"{id_}.{next(rows)}"})
                    for row in section.rows
                ],
            )
            for section in grid.sections
        ]
        return replace(grid, sections=sections, attributes={**grid.attributes, "id": id_})


class ChapterWriter(Writer):
    """`files` has each chapter's page. `taken` are the names of the pages that are not chapters."""

    def __init__(self, press: Press, book: Book, taken: Iterable[str], assets: Assets) -> None:
        super().__init__(press, book, replace(WEB, href=self.href, picture=assets.picture))
        self.figures: _NumberedTables = _NumberedTables(press, self.medium, self.inline)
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
