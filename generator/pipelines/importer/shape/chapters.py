"""An outline as parts and chapters, in which short notes run on as sections."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from statistics import median

from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.shape.outline import VAGUE_TITLE, Branch
from generator.pipelines.importer.shape.sections import DEEPEST_NOTE, as_section
from generator.pipelines.importer.spelling.headings import (
    headings_of,
    public_words,
    unboxed_headings,
    with_heading_attributes,
    with_opening,
)

# In words. About 800 fill a page of A4.
_SHORT_NOTE = 300
_SHORT_CHAPTER = 450
_SMALLEST_PART = 1500
_LONGEST_PART_OPENING = 120
# Fewer short notes than this in a row are each a chapter, and more are sections of one.
_FEWEST_GATHERED = 8


@dataclass(eq=False)
class BookPassage:
    """A note, or a folder's heading, as a chapter has it."""

    note: ImportedNote | None
    text: str
    is_secret: bool


@dataclass(eq=False)
class ChapterFile:
    """`head` is its front matter."""

    name: str
    passages: list[BookPassage]
    words: int
    head: str = ""
    is_part: bool = False

    def text(self) -> str:
        texts = [self.head, *(passage.text.strip("\n") for passage in self.passages)]
        return "\n\n".join(filter(None, texts)) + "\n"

    def add_class(self, name: str) -> None:
        first = self.passages[0]
        for heading in headings_of(first.text)[:1]:
            first.text = with_heading_attributes(first.text, {heading.start: f".{name}"})


def chapter_files(root: Branch, book_title: str, is_ordered: bool) -> list[ChapterFile]:
    """Unless the source `is_ordered`, the notes beside its folders come before those."""
    shaper = _Shaper(root, is_ordered)
    root.name = book_title
    parts = {each for each in root.children if _can_be_part(each)}
    folders = [each for each in root.children if each.is_folder]
    # One part alone divides nothing.
    parts = parts if len(folders) > 1 else set()
    files: list[ChapterFile] = []
    is_after_part = False
    for branch in shaper.gathered(root):
        if branch in parts:
            files += shaper.part(branch)
        else:
            files.append(shaper.chapter(branch))
            if is_after_part:
                files[-1].add_class("no-part")
        is_after_part = branch in parts
    _run_on(files)
    return files


def _can_be_part(branch: Branch) -> bool:
    chapters = [each for each in branch.children if each.is_folder or each.words > _SHORT_CHAPTER]
    share = sum(each.words for each in chapters) / max(1, branch.words)
    return branch.words >= _SMALLEST_PART and len(chapters) > 1 and share > 0.5


def _run_on(files: Sequence[ChapterFile]) -> None:
    """A chapter starts a page, unless it or what is on the page before it is short."""
    on_page = None
    for file in files:
        is_short = on_page is not None and min(on_page, file.words) < _SHORT_CHAPTER
        if on_page is not None and is_short and not file.is_part:
            file.add_class("run-on")
            on_page += file.words
        else:
            on_page = None if file.is_part else file.words


class _Shaper:
    def __init__(self, root: Branch, is_ordered: bool) -> None:
        self._is_ordered, self._numbers = is_ordered, count(1)
        self._titles = Counter(note.title for note in root.notes())

    def gathered(self, folder: Branch) -> Iterator[Branch]:
        """Its branches as chapters. Its short notes and its entries share one, under its name."""
        children = folder.children
        loose = [each for each in children if not each.is_folder]
        is_short = bool(loose) and median(each.words for each in loose) < _SHORT_NOTE
        if not self._is_ordered and is_short and len(loose) >= _FEWEST_GATHERED:
            children = [*loose, *(each for each in children if each.is_folder)]
        name = public_words(folder.title)
        if folder.listing:
            yield Branch(name, None, [], folder.entries, folder.listing)
        for is_folder, run in groupby(children, lambda each: each.is_folder):
            own = list(run)
            if (
                is_folder
                or len(own) < _FEWEST_GATHERED
                or median(e.words for e in own) >= _SHORT_NOTE
            ):
                yield from own
            elif (home := own[0].note) and not home.has_secret_title and home.title == name:
                yield Branch(name, home, own[1:])
            else:
                yield Branch(name, None, own)

    def part(self, branch: Branch) -> Iterator[ChapterFile]:
        note = branch.note
        is_brief = note and note.words <= _LONGEST_PART_OPENING and len(headings_of(note.text)) == 1
        if note and is_brief:
            opener = self.chapter(Branch(branch.name, note))
        else:
            name, is_secret = public_words(branch.title), branch.is_secret
            opener = ChapterFile(name, [_heading(Branch(name), 1, is_secret)], 0)
        opener.is_part = True
        opener.add_class("part")
        yield opener
        if note and not is_brief:
            yield self.chapter(Branch(branch.name, note))
        yield from map(self.chapter, self.gathered(branch))

    def chapter(self, branch: Branch) -> ChapterFile:
        note = branch.note
        if note and not branch.is_folder:
            head = note.page.head
            if note.is_secret:
                head = "\n".join([*(head.split("\n")[:-1] or ["---"]), "gm: true", "---"])
                head = note.page.head if note.page.matter.get("gm") == "true" else head
            # A chapter's file gives its name to a page of the site.
            name = "chapter" if note.has_secret_title and not note.is_secret else note.name
            return ChapterFile(
                name, [BookPassage(note, note.text, note.is_secret)], note.words, head
            )
        head = "---\ngm: true\n---" if branch.is_secret else ""
        return ChapterFile(branch.name, list(self._passages(branch, 1)), branch.words, head)

    def _passages(self, branch: Branch, level: int) -> Iterator[BookPassage]:
        if note := branch.note:
            text = as_section(note, level, next(self._numbers), self._own_title(note, level))
            passage = BookPassage(note, text, note.is_secret)
        else:
            passage = _heading(branch, level, branch.is_secret)
        if branch.listing:
            passage.text = with_opening(passage.text, "\n".join(branch.listing))
        yield passage
        for child in branch.children:
            yield from self._passages(child, min(level + 1, DEEPEST_NOTE))

    def _own_title(self, note: ImportedNote, level: int) -> str:
        """The name of its file, if its first heading is only the first of its sections."""
        tops = sum(each.level == 1 for each in unboxed_headings(note.text))
        words = public_words(note.title)
        is_vague = self._titles[note.title] > 2 or (level > 1 and VAGUE_TITLE.fullmatch(words))
        is_other = words.casefold() != note.name.casefold() and not note.page.is_opener
        if (tops > 1 or (is_vague and is_other)) and (note.is_secret or not note.has_secret_title):
            return Branch(note.page.matter.get("title") or note.name).title
        return ""


def _heading(branch: Branch, level: int, is_secret: bool) -> BookPassage:
    mark = " {.gm}" if is_secret else ""
    return BookPassage(None, f"{'#' * level} {branch.title}{mark}", is_secret)
