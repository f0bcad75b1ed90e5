"""A book's shape: which notes lie under which, by a site's menu, its `parent`s or its folders."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from generator.book.markup.book import unnumbered
from generator.pipelines.authoring.starters import title_from_name
from generator.pipelines.importer.origin.order import MenuItem, folder_settings, weight_of
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import WRAPPERS, Source
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.spelling.headings import public_words
from rules.kinds import loosely

# What an index page may be called, which says nothing of its folder.
VAGUE_TITLE = re.compile(
    r"(?i)home(?: ?page)?|index|readme|intro(?:duction)?|overview|about|welcome|start here"
    r"|(?:table of )?contents|главная|введение|обзор|содержание|оглавление"
)
_DEEPEST = 12


@dataclass(eq=False)
class Branch:
    """A note, a folder, or a folder that a note opens.

    `entries` are the notes in it that have become entries, and `listing` the lines that print them.
    """

    name: str
    note: ImportedNote | None = None
    children: list["Branch"] = field(default_factory=list)
    entries: list[ImportedNote] = field(default_factory=list)
    listing: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        """In Markdown."""
        return self.note.title if self.note else re.sub(r"([\\`*_\[\]<{}#%=&])", r"\\\1", self.name)

    @property
    def is_folder(self) -> bool:
        return bool(self.children or self.entries)

    def beneath(self) -> Iterator["Branch"]:
        for child in self.children:
            yield child
            yield from child.beneath()

    def notes(self) -> Iterator[ImportedNote]:
        for branch in (self, *self.beneath()):
            yield from filter(None, [branch.note, *branch.entries])

    @property
    def words(self) -> int:
        return sum(note.words for note in self.notes())

    @property
    def is_secret(self) -> bool:
        """A folder that holds nothing but secrets has a secret name."""
        return all(note.is_secret for note in self.notes())


def outline(notes: Mapping[Page, ImportedNote], menu: Sequence[MenuItem], source: Source) -> Branch:
    """`notes` are in reading order. The root has no name."""
    return _Outliner(notes, source).root(menu)


def folder_title(name: str) -> str:
    return title_from_name(unnumbered(name))


def site_parents(pages: Sequence[Page], source: Source) -> dict[Page, Page]:
    """Jekyll's `parent` and `grand_parent` name pages by their titles."""
    titled = defaultdict[str, list[Page]](list)
    for page in pages:
        titled[loosely(page.matter.get("title", ""))].append(page)

    def likeness(page: Page, parent: Page) -> tuple[bool, int]:
        is_meant = parent.matter.get("parent") == page.matter.get("grand_parent")
        return is_meant, len(posixpath.commonprefix([page.path, parent.path]))

    parents = {}
    # In a vault a parent is likelier somebody's mother.
    for page in (each for each in pages if each.matter.get("parent") and not source.is_vault):
        named = [each for each in titled[loosely(page.matter["parent"])] if each is not page]
        if named:
            parents[page] = max(named, key=lambda each: likeness(page, each))
    return parents


class _Outliner:
    def __init__(self, notes: Mapping[Page, ImportedNote], source: Source) -> None:
        self._source, self._root = source, Branch("")
        self._branches = {page: Branch(note.name, note) for page, note in notes.items()}
        self._ranks = {note: rank for rank, note in enumerate(notes.values())}
        self._parents: dict[Branch, Branch] = {}
        self._folders = {"": self._root}
        self._openers: dict[str, Page] = {}
        folders = {posixpath.dirname(page.path) for page in notes}
        for page in sorted(notes, key=lambda page: not page.is_opener):
            beside = posixpath.splitext(page.path)[0]
            opened = posixpath.dirname(page.path) if page.is_opener else beside
            if opened and not _is_wrapper(opened) and (page.is_opener or opened in folders):
                self._openers.setdefault(opened, page)
        self._opened = {page: folder for folder, page in self._openers.items()}

    def root(self, menu: Sequence[MenuItem]) -> Branch:
        self._follow(menu, self._root)
        parents = site_parents(list(self._branches), self._source)
        heads = set(parents.values())
        for page, branch in self._branches.items():
            if page in parents:
                self._parents.setdefault(branch, self._branches[parents[page]])
            elif page in heads:
                self._parents.setdefault(branch, self._root)
            elif branch not in self._parents:
                folder = posixpath.dirname(self._opened.get(page, page.path))
                self._parents[branch] = self._folder(folder)
        for branch in self._parents:
            if not self._reaches_root(branch):
                self._parents[branch] = self._root
            self._parents[branch].children.append(branch)
        self._tidy(self._root, by_weight=bool(parents) and not menu)
        return self._without_wrapper(self._root)

    def _follow(self, items: Sequence[MenuItem], parent: Branch) -> None:
        for item in items:
            inner = list(item.children)
            page = item.page
            if (
                not page
                and inner
                and inner[0].page
                and inner[0].page.is_opener
                and not inner[0].title
            ):
                page = inner.pop(0).page
            branch = self._branches.get(page) if page else None
            if branch is None or branch in self._parents:
                branch = Branch(item.title)
            elif item.title and inner:
                branch.name = item.title
            self._parents[branch] = parent
            self._follow(inner, branch)

    def _folder(self, path: str) -> Branch:
        if _is_wrapper(path):
            return self._root
        if path not in self._folders:
            label = folder_settings(self._source, path).get("label")
            name = label or folder_title(posixpath.basename(path))
            if opener := self._openers.get(path):
                self._folders[path] = self._branches[opener]
                self._folders[path].name = name
            else:
                self._folders[path] = Branch(name)
                self._parents[self._folders[path]] = self._folder(posixpath.dirname(path))
        return self._folders[path]

    def _reaches_root(self, branch: Branch) -> bool:
        for _ in range(_DEEPEST):
            branch = self._parents.get(branch, branch)
        return branch is self._root

    def _tidy(self, branch: Branch, by_weight: bool) -> None:
        def position(child: Branch) -> tuple[bool, float, int]:
            first = next(child.notes())
            is_home = first.page.is_opener and "/" not in first.page.path
            weight = weight_of(child.note.page) if by_weight and child.note else float("inf")
            return not is_home, weight, self._ranks[first]

        for child in branch.children:
            self._tidy(child, by_weight)
        filled = (child for child in branch.children if child.note or child.children)
        branch.children = [e for child in sorted(filled, key=position) for e in _opened(child)]

    def _without_wrapper(self, root: Branch) -> Branch:
        """An archive often holds one folder, which holds the book."""
        while len(root.children) == 1 and root.children[0].note is None:
            inner = root.children[0].children
            if sum(bool(each.children) for each in inner) < 2 or root.children[0].is_secret:
                break
            if loosely(root.children[0].name) not in loosely(self._source.name):
                break
            root.children = inner
        return root


def _is_wrapper(folder: str) -> bool:
    return all(step.lower() in WRAPPERS for step in folder.split("/"))


def _opened(branch: Branch) -> list[Branch]:
    """What stands for a branch, once it is known whether its note can head it."""
    note = branch.note
    if not (note and branch.children):
        return [branch]
    own = Branch(note.name, note)
    if note.has_secret_title and not branch.is_secret:
        return [own, *branch.children]  # The folder's name is the secret note's too.
    if VAGUE_TITLE.fullmatch(public_words(note.title)) and not VAGUE_TITLE.fullmatch(branch.name):
        return [Branch(branch.name, None, [own, *branch.children])]
    return [branch]
