"""A book's nodes as the site's pages have them: with permalinks, and pictures in files."""

from dataclasses import replace

from markupsafe import Markup

from generator.book.markup.book import Book, BookChapter, Target, slug
from generator.book.markup.medium import WEB
from generator.book.markup.nodes import Node
from generator.book.markup.writer import Writer
from generator.documents.site.addresses import Addresses, address
from generator.documents.site.assets import Assets
from generator.typesetting.press import Press

# The page's contents give the keyboard and screen readers the same links.
_PERMALINK = Markup('<a class="permalink" href="#{}" aria-hidden="true" tabindex="-1"></a>')


class ChapterWriter(Writer):
    def __init__(self, press: Press, book: Book, addresses: Addresses, assets: Assets) -> None:
        super().__init__(press, book, replace(WEB, href=addresses.href, picture=assets.picture))

    def body(self, chapter: BookChapter) -> Markup:
        # A dash is not to start a line.
        return Markup(str(self.inline(chapter.nodes)).replace(" —", "\u00a0—"))

    def element(self, tag: str, node: Node, content: str, attributes: str = "") -> Markup:
        if node.level > 1 and node.target:
            content = f"{content}{_PERMALINK.format(address(node.target.id))}"
        return super().element(tag, node, content, attributes)

    def anchored(self, chapter: BookChapter) -> BookChapter:
        """A copy in which terms, rows and characters have ids, as a search leads to them."""
        nodes = list(chapter.nodes)
        for position, node in enumerate(nodes):
            if node.kind in ("term_entry", "row_entry", "profile"):
                id_ = self.book.free_id(slug(node.text))
                self.book.targets[id_] = Target(id_, "spot", node.text, "", chapter)
                nodes[position] = replace(node, target=self.book.targets[id_])
        return replace(chapter, nodes=nodes)
