"""A page for each kind: its entries as a list to filter, sort and search."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.book.loose_entries import entry_targets, with_entry_targets
from generator.book.markup.book import Book, Medium, Target
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.links import resolve_links
from generator.book.markup.nodes import Node, plain_text
from generator.book.markup.writer import Writer
from generator.book.stat_blocks import joined_texts, stat_block
from generator.documents.site.facts import address, as_json
from generator.documents.site.list_fields import ListField
from generator.documents.site.search import entry_passage
from generator.documents.site.search_index import Passage
from generator.game.character.profile import profile_layout
from generator.game.character.selection import sorted_by
from generator.game.model.game import Member
from generator.typesetting.press import Output, Press
from generator.typesetting.signs import legend_html

_SCRIPT, _STYLES = "assets/list.js", "assets/list.css"
_LONGEST_CELL = 60  # letters, on average
# In pixels, as in list.css: the room that the table has, and what its parts take.
_NARROW_WINDOW, _WIDE_WINDOW = 610, 870
_TYPE_SIZE, _NAME_WIDTH, _CELL_PADDING = 16, 196, 22


def list_files(press: Press) -> dict[str, str]:
    """The page of each kind that has entries. A chapter may well be named like the kind itself."""
    return {kind: f"list-{kind}.html" for kind, own in press.words.edition.entries.items() if own}


@dataclass(frozen=True)
class ListPage:
    """`values` are those of site/list.html."""

    file: str
    title: str
    values: Mapping[str, object]
    passages: Sequence[Passage]


class KindLists:
    """`press` has the players' game. `medium` knows where the parts of `book` are on the site."""

    def __init__(
        self, press: Press, book: Book, medium: Medium, directives: dict[str, Directive]
    ) -> None:
        self._press, self._files = press, list_files(press)
        self._targets = entry_targets(press.words)
        self._book = with_entry_targets(book, self._targets)
        self._composer = Composer(press, directives)
        self._writer = _ListWriter(press, self._book, replace(medium, href=self._href(medium.href)))

    def pages(self) -> Iterator[ListPage]:
        return (self._page(kind, file) for kind, file in self._files.items())

    def files(self) -> Iterator[Output]:
        if self._files:
            sheets = ("site/tools/common/controls.css", "site/styles/list.css")
            yield Output(_STYLES, "\n".join(map(self._press.stylesheet, sheets)).encode())
            yield Output(_SCRIPT, self._press.templates.text("site/scripts/list.js").encode())

    def _href(self, in_book: Callable[[Target], str]) -> Callable[[Target], str]:
        def href(target: Target) -> str:
            if target.kind != "entry":
                return in_book(target)
            return f"{address(self._files[target.chapter.key])}#{address(target.id)}"

        return href

    def _page(self, kind: str, file: str) -> ListPage:
        words, writer = self._press.words.of_kind(kind), self._writer
        title, members = (
            words.name("kinds", kind),
            sorted_by(words, words.edition.entries[kind], ["name"]),
        )
        note = self._composer.label_part("note", "kinds", kind)
        text = self._composer.label_part("text", "kinds", kind, inline=False)
        blocks = [stat_block(self._composer, member) for member in members]
        resolve_links([*note, *text, *blocks], self._book, words)
        targets = [self._targets[kind, member.key] for member in members]
        fields = self._fields(kind, members)
        columns = list(self._columns(kind, members))
        rows = [
            {
                "id": targets[index].id,
                "href": f"#{address(targets[index].id)}",
                "name": member.character.name,
                "cells": [column.cells[index] for column in columns],
                "data": as_json({id_: each.values_of(index) for id_, each in fields.items()}),
                "block": Markup(
                    str(writer.inline([block])).replace("<img ", '<img loading="lazy" ')
                ),
            }
            for index, (member, block) in enumerate(zip(members, blocks, strict=True))
        ]
        everything = "".join([plain_text([*note, *text]), *(str(row["block"]) for row in rows)])
        values = {
            "note": writer.inline(note),
            "text": writer.inline(text) + legend_html(words, everything),
            "name_heading": words.short("fields", "name"),
            "columns": [
                _described(fields[each.id]) | {"needs_wide_window": each.needs_wide_window}
                for each in columns
            ],
            "fields": [_described(field) for field in fields.values()],
            "rows": rows,
            "scripts": [_SCRIPT],
            "styles": [_STYLES],
        }
        found = (entry_passage(writer, *each, title) for each in zip(targets, blocks, strict=True))
        return ListPage(file, title, values, [Passage(address(file), title, []), *found])

    def _fields(self, kind: str, members: Sequence[Member]) -> dict[str, ListField]:
        """Only what the stat block shows, since layout.yaml may have left a value out of it."""
        words, profile = self._press.words.of_kind(kind), profile_layout(self._press.game, kind)
        declared = words.system.rules.program.fields
        shown = [*profile.line, *filter(None, [profile.subtitle]), *profile.details]
        shown += (id_ for line in profile.stats for id_ in line)
        short = (n for n in shown if n not in declared or declared[n].type != "long_text")
        return {id_: ListField(words, id_, members) for id_ in short}

    def _columns(self, kind: str, members: Sequence[Member]) -> Iterator["_Column"]:
        """The values of the one-line form, as far as they are brief and a window can hold them."""
        words, profile = self._press.words.of_kind(kind), profile_layout(self._press.game, kind)
        taken: float = _NAME_WIDTH
        for id_ in dict.fromkeys(profile.line):
            cells = [joined_texts(words, member.character, id_, profile) for member in members]
            parts = set(" ".join([words.short("fields", id_), *cells]).split(" "))
            widest = max(self._press.fonts.width(part, _TYPE_SIZE, bold=True) for part in parts)
            is_brief = 0 < sum(map(len, cells)) <= _LONGEST_CELL * len(cells)
            if is_brief and taken + widest + _CELL_PADDING <= _WIDE_WINDOW:
                taken += widest + _CELL_PADDING
                yield _Column(id_, cells, needs_wide_window=taken > _NARROW_WINDOW)


@dataclass(frozen=True)
class _Column:
    id: str
    cells: Sequence[str]
    needs_wide_window: bool


class _ListWriter(Writer):
    """Only a row has an id, since one text may stand in several entries."""

    def element(self, tag: str, node: Node, content: str, attributes: str = "") -> Markup:
        return super().element(tag, replace(node, target=None), content, attributes)


def _described(field: ListField) -> dict[str, object]:
    parts = "id", "name", "short", "choices", "range", "is_numeric", "is_sortable"
    return {part: getattr(field, part) for part in parts}
