"""Folders whose notes have like front matter, and so are things of one kind."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from generator.pipelines.importer.entries.records import PICTURE_KEYS, written_items
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import hiding_flag
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.shape.outline import Branch

# What a vault, a site or their plugins keep for themselves.
_HOUSEKEEPING = re.compile(
    r"title|name|link_?title|alias(?:es)?|css_?class(?:es)?|layout|template|permalink|slug|u?u?id"
    r"|url|redirect_\w+|publish(?:ed)?|public|share|visible|visibility|audience|draft|(?:grand_)?parent"
    r"|has_(?:children|toc)|(?:nav|search|sidebar|dg|banner|toc|seo|og|meta|excalidraw|kanban)(?:_\w+)?"
    r"|obsidian\w*|date|(?:date_?|last_?)?(?:created|modified|updated|edited)(?:_?(?:date|at|on))?"
    r"|lastmod|creation_date|lang|license|keywords|sitemap|comments|math|icon|sticker"
    r"|note_?(?:type|icon)|file_?class|statblock\w*|hide_(?:title|table_of_contents|toc)|up"
    r"|book_?(?:toc|hidden|collapse_?section|flat_?section|search_?exclude|comments)"
)
# Any page may have these, so they are no sign of a kind, though an entry prints them.
_COMMONPLACE = (
    "tags",
    "tag",
    "description",
    "summary",
    "subtitle",
    "categories",
    "status",
    "author",
    "authors",
    "menu",
)
_FEWEST_NOTES = 3
_SHARE = 0.6


def is_housekeeping(key: str, value: object) -> bool:
    """An `order` is a page's place if it is a number, and else likelier one of knights."""
    name = re.sub(r"[\s-]", "_", key.lower())
    is_place = name == "order" and re.fullmatch(r"[\d.-]*", str(value))
    return bool(is_place or _HOUSEKEEPING.fullmatch(name))


def own_properties(page: Page) -> dict[str, object]:
    """What a note's front matter says of its subject."""
    if all(is_housekeeping(key, value) for key, value in page.matter.items()):
        return {}
    own = {
        key: value
        for key, value in page.properties.items()
        if not is_housekeeping(key, value) and hiding_flag(key, value) is None
    }
    # On a site a weight orders the pages, and in a vault it is a thing's own.
    is_ordered = "title" in page.matter and own.keys() <= {"weight", "type", *_COMMONPLACE}
    return {} if is_ordered else own


def like_notes(branch: Branch) -> Iterator[tuple[Branch, list[ImportedNote]]]:
    """Each kind's branch and notes. Like subfolders, such as levels of spells, are one kind."""
    notes = _candidates(branch)
    shared = _shared_keys(notes)
    folders = (_shared_keys(_candidates(each)) for each in branch.children if each.children)
    are_alike = all(len(own & shared) * 2 > len(own | shared) for own in folders)
    members = [note for note in notes if len(_keys(note) & shared) * 2 >= len(shared)]
    own = [each.note for each in branch.children if each.note in notes]
    # A book is not one kind because most of its notes lie in one folder.
    has_several = len(branch.children) > 1 and (bool(branch.name or branch.note) or len(own) > 1)
    if shared and are_alike and has_several and len(members) >= _FEWEST_NOTES:
        yield branch, members
        return
    loose = Branch(branch.name, branch.note, [e for e in branch.children if not e.children])
    if len(loose.children) < len(branch.children):
        yield from ((branch, members) for _, members in like_notes(loose))
    for child in (each for each in branch.children if each.children):
        yield from like_notes(child)


def _candidates(branch: Branch) -> dict[ImportedNote, None]:
    """In a bestiary the stat blocks are the entries, and the front matter only repeats them."""
    notes = [each.note for each in branch.beneath() if each.note and not each.children]
    others = [note for note in notes if not note.has_stat_blocks]
    return dict.fromkeys(notes if 2 * len(others) > len(notes) else others)


def _keys(note: ImportedNote) -> set[str]:
    return {key.lower() for key in own_properties(note.page)} - {*_COMMONPLACE, *PICTURE_KEYS}


def _shared_keys(notes: Iterable[ImportedNote]) -> set[str]:
    """Two or more that most of the notes have, or one if it holds numbers."""
    listed: Sequence[ImportedNote] = list(notes)
    counts = Counter(key for note in listed for key in _keys(note))
    shared = {key for key, count in counts.items() if count >= _SHARE * len(listed)}
    if len(shared) != 1:
        return shared
    values = (v for note in listed for k, v in note.page.matter.items() if k in shared)
    are_numbers = all(re.fullmatch(r"[+-]?\d+", each) for each in written_items(list(values)))
    return (
        shared
        if are_numbers and not shared & {"weight", "session", "chapter", "version"}
        else set()
    )
