"""The running state of a book being composed: its chapters, ids and numbers."""

from collections import Counter
from pathlib import PurePosixPath

from generator.book.markup.book import Book, BookChapter, Target, TargetKind, slug, unnumbered
from generator.book.markup.nodes import Node, plain_text
from generator.common.problems import Place
from generator.game.model.game import Game
from generator.game.text.words import Words

# In the contents and in links. The heading itself is printed whole.
_LONGEST_TITLE = 500
_ROMAN = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


class Numbering:
    def __init__(self, words: Words) -> None:
        self.book = Book()
        self.chapter = BookChapter("", "")
        self._words = words
        self._counts: Counter[str] = Counter()
        self._levels: list[int] = []
        self._section: Target | None = None
        self._part: BookChapter | None = None

    def open_chapter(self, heading: Node, path: str, is_first_of_file: bool) -> BookChapter:
        name = slug(unnumbered(PurePosixPath(path).stem))
        wanted = name if is_first_of_file else slug(heading.id or plain_text([heading]))
        repeat = self._next(f"key {wanted}")
        key = wanted if repeat == 1 else f"{wanted}--{repeat}"
        self.chapter = BookChapter(key, path, self._chapter_number(heading), heading)
        self.book.chapters.append(self.chapter)
        if self.chapter.role == "part":
            self._part = self.chapter
        elif self.chapter.role == "chapter" and "no-part" not in heading.classes:
            self.chapter.part = self._part
        self._levels, self._section = [], None
        self.heading(heading)
        return self.chapter

    def heading(self, node: Node) -> None:
        """Give a heading its id, and a level that skips none."""
        is_chapter = node is self.chapter.heading
        written = 1 if is_chapter else max(2, node.level)
        self._levels = [*(level for level in self._levels if level < written), written]
        title = plain_text(node.children).strip()
        if len(title) > _LONGEST_TITLE:
            title = f"{title[:_LONGEST_TITLE]}…"
        target = self.target(
            "chapter" if is_chapter else "section",
            slug(title),
            node.place,
            title,
            self.chapter.number if is_chapter else "",
            node.id,
        )
        target.level = node.level = len(self._levels)
        node.target = self._section = target
        if not is_chapter:
            self.chapter.sections.append(target)

    def numbered(
        self, kind: TargetKind, wanted: str, place: Place, title: str, id_: str | None
    ) -> Target:
        """A table or a figure. They share one count in each chapter."""
        prefix = self.chapter.number
        number = ".".join(filter(None, [prefix, str(self._next(f"figure {prefix}"))]))
        if isinstance(game := self._words.system, Game) and not game.layout.table_numbers:
            number = ""
        return self.target(kind, wanted, place, title, number, id_)

    def spot(self, place: Place) -> Target:
        """A point in the text that an index or a list leads back to."""
        count = self._next(f"spot {self.chapter.key}")
        return self.target("spot", f"at-{len(self.book.chapters)}-{count}", place)

    def target(
        self,
        kind: TargetKind,
        wanted: str,
        place: Place,
        title: str = "",
        number: str = "",
        id_: str | None = None,
    ) -> Target:
        """`id_` is one that the author wrote; `wanted` is used, made unique, if there is none."""
        if id_ and id_ in self.book.claimed_at:
            cause = f"The id #{id_} is already used at {self.book.claimed_at[id_]}."
            self._words.problems.warning(place, cause, "Give one of them another id.")
        elif id_:
            self.book.claimed_at[id_] = place
            if holder := self.book.targets.get(id_):
                # A written id comes before one that was made from a heading's words.
                holder.id = self.book.free_id(id_)
                self.book.targets[holder.id] = self.book.targets.pop(id_)
        free = self.book.free_id(id_ or wanted)
        self.book.targets[free] = Target(free, kind, title, number, self.chapter, self._section)
        return self.book.targets[free]

    def _chapter_number(self, heading: Node) -> str:
        if "plain" in heading.classes:
            return ""
        if "part" in heading.classes:
            return _roman(self._next("part"))
        if "appendix" not in heading.classes:
            return str(self._next("chapter"))
        letters = self._words.ui("appendix_letters") or "A"
        repeats, index = divmod(self._next("appendix") - 1, len(letters))
        return letters[index] * (repeats + 1)

    def _next(self, series: str) -> int:
        self._counts[series] += 1
        return self._counts[series]


def _roman(number: int) -> str:
    numeral = ""
    for letters, value in _ROMAN.items():
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral
