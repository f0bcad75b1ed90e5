"""A cell's link to a kind, such as [a monster](#monsters "threat < 5"), rolls an entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from generator.book.markup.book import Book, entry_id
from generator.book.markup.nodes import Figure, Node, text_node, walk
from generator.book.rolling.cells import Write
from generator.game.character.selection import matching
from generator.game.model.game import Member
from generator.game.text.words import Words
from rules.errors import RuleError
from rules.random_tables import RandomTable, TableFace


@dataclass(frozen=True)
class KindReading:
    """The entries of a kind for which the formula `where` holds."""

    kind: str
    where: str = ""

    def members(self, words: Words) -> Sequence[Member]:
        """Raises RuleError if there are none."""
        if found := matching(words, self.kind, self.where):
            return found
        cause = (
            f"There is none among the {self.kind} to roll{self.where and f' with {self.where}'}."
        )
        raise RuleError(cause, "Add one. A players' table cannot roll those for the GM only.")

    def random_table(self, book: Book, words: Words, write: Write) -> RandomTable:
        """Each entry is as likely as any other, and leads to where the book prints it."""
        results = []
        for member in self.members(words):
            target = book.aliases.get(entry_id(self.kind, member.key))
            name = Node("link", children=[text_node(member.character.name)], to=target)
            results.append([write([name])])
        faces = [TableFace(None, 1, place) for place in range(len(results))]
        return RandomTable(words.name("kinds", self.kind), "", faces, results)


def mark_kind_links(book: Book, words: Words) -> None:
    """Before links are resolved. The kind's id becomes the link's `text`.

    Such a link need not lead anywhere in the book, but does if a heading has the kind's id.
    """
    kinds = words.system.spec.kinds
    nodes = walk(node for chapter in book.chapters for node in chapter.nodes) if kinds else ()
    for figure in (node for node in nodes if isinstance(node, Figure) and node.roll):
        for link in (node for node in walk(figure.children) if node.kind == "link"):
            address = unquote(link.address or "")
            if address.startswith("#") and address[1:] in kinds:
                link.text = address[1:]
                if link.text not in book.targets:
                    link.address = None
                    link.children = link.children or [text_node(words.name("kinds", link.text))]
