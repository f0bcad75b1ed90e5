"""The roll tables of a book, and the names that they go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count

from generator.book.markup.book import Book, BookChapter, Target, slug
from generator.book.markup.nodes import Figure, Node, plain_text, run_together, walk
from generator.book.markup.roll_tables import RollTable
from generator.common.problems import NOWHERE
from rules.errors import unknown_name
from rules.kinds import loosely


@dataclass(frozen=True, eq=False)
class BookTable:
    """`targets` name it: its caption and, unless that has an id, a heading right above it."""

    figure: Figure
    roll: RollTable
    chapter: BookChapter
    targets: Sequence[Target]
    id: str
    title: str

    @property
    def is_apart(self) -> bool:
        return "apart" in self.figure.classes

    def footnote(self, mark: Node) -> list[Node]:
        """The words of the note that `mark` refers to. A chapter's notes close it, after a rule."""
        nodes = self.chapter.nodes
        has_notes = len(nodes) > 1 and nodes[-2].kind == "hr" and nodes[-2].place == NOWHERE
        notes = nodes[-1].children if has_notes else []
        return run_together(notes[int(mark.text) - 1 : int(mark.text)])


def book_tables(book: Book) -> list[BookTable]:
    """In the book's order. One without a name of its own is called after its section."""
    found: list[BookTable] = []
    taken = set(book.targets)
    for chapter in book.chapters:
        for figure, section, is_titled in _figures(chapter):
            assert figure.roll
            targets = [figure.target] if figure.target else []
            if is_titled and not any(each.id in book.claimed_at for each in targets):
                targets.append(section)
            id_ = _id_of(targets, section, book, taken)
            taken.add(id_)
            headings = figure.children[0].children[1 : figure.roll.width]
            named = " · ".join(filter(None, (plain_text([cell]).strip() for cell in headings)))
            title = (targets[0].title if targets else "") or named or section.title
            found.append(BookTable(figure, figure.roll, chapter, targets, id_, title))
    return found


def _id_of(targets: Sequence[Target], section: Target, book: Book, taken: set[str]) -> str:
    """A written id, or else one made from its heading, its caption or its section."""
    if targets and (targets[-1].id in book.claimed_at or targets[-1] is section):
        return targets[-1].id
    stem = slug(targets[0].title) if targets else section.id
    ids = chain([stem], (f"{stem}-{number}" for number in count(1)))
    return next(id_ for id_ in ids if id_ not in taken)


def _figures(chapter: BookChapter) -> Iterator[tuple[Figure, Target, bool]]:
    """Each roll table, its section, and whether nothing stands between it and the heading."""
    section, is_titled = chapter.target, True
    for node in _blocks(chapter.nodes):
        if node.kind == "heading" and node.target:
            section, is_titled = node.target, True
            continue
        for each in walk([node]):
            if isinstance(each, Figure) and each.roll:
                yield each, section, is_titled and each is node
        is_titled = False


def _blocks(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield from _blocks(node.children) if node.kind == "box" else [node]


def find_table(tables: Sequence[BookTable], name: str) -> BookTable | None:
    """By an id, or else by its caption, its heading or its number."""
    name = name.strip().removeprefix("#")
    by_id = (t for t in tables if name in (t.id, *(target.id for target in t.targets)))
    by_words = (t for t in tables if loosely(name) in _spoken_names(t))
    return next(by_id, None) or next(by_words, None)


def named_table(tables: Sequence[BookTable], name: str, others: Sequence[str] = ()) -> BookTable:
    """`others` are further names that might have been meant."""
    if table := find_table(tables, name):
        return table
    known = [*(each.id for each in tables), *others]
    fix = "" if known else "Head a table's first column with dice, and give its caption an id."
    raise unknown_name(f'There is no roll table "{name}".', name, known, fix)


def _spoken_names(table: BookTable) -> list[str]:
    numbers = (target.number for target in table.targets if target.kind == "table")
    titles = (table.title, *(target.title for target in table.targets))
    return [*numbers, *(loosely(title) for title in titles)]
