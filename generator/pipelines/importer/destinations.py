"""Each pending link led to a heading, an entry or an element, which gets an id for it."""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.book.chapter_files import public
from generator.book.markup.book import slug
from generator.book.markup.nodes import plain_text, walk
from generator.game.text.gm_marks import first_mark, gm_span
from generator.pipelines.importer.entries.records import EntryRecord
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.shape.chapters import BookPassage
from generator.pipelines.importer.spelling.headings import (
    github_ids,
    headings_of,
    loose_id,
    with_heading_attributes,
)
from generator.pipelines.importer.spelling.links import PENDING_ADDRESS, PendingLink
from generator.pipelines.importer.spelling.secrets import blocks_of
from generator.reading.markdown.blocks import joined, numbered_lines, substituted

_LINK = re.compile(
    rf"(?:\[(?P<words>(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+)\]\((?=#))?{PENDING_ADDRESS}"
    r"""(?(words)(?:\s++(?:"[^"]*+"|'[^']*+'))?\s*+\))"""
)
_WRITTEN_ID = re.compile(
    r"""\{(?=:| ?[#.])[^{}\n]*(?<![^\s{:])#([\w:.-]+)[^{}\n]*\}"""
    r"""|<(?:a|h\d)\b[^<>]*?\s(?:id|name)=["']?([^\s"'<>]+)"""
)
_ELEMENT_ID = re.compile(r"""<\w++[^<>]*?\s(?:id|name)=["']?([^\s"'>]++)[^<>]*+>""")
# Nothing can stand between the items of a list or the rows of a table.
_OPENING_TAGS = re.compile(
    _ELEMENT_ID.pattern + r"(?:\s*+<(?:thead|tbody|tr|td|th|li)\b[^<>]*+>)*+"
)


@dataclass(eq=False)
class _Destination:
    """`id` is empty until a link needs one. It is then made from `words`."""

    words: str
    is_secret: bool
    id: str = ""


@dataclass
class _Places:
    """What a link can lead to within one passage. `headings` are by their lines."""

    passage: BookPassage
    elements: dict[str, _Destination] = field(default_factory=dict)
    is_read: bool = False
    # The ids that its author wrote, each with the one that it has in the book.
    own_ids: dict[str, str] = field(default_factory=dict)

    @cached_property
    def headings(self) -> dict[int, _Destination]:
        text, is_secret = self.passage.text, self.passage.is_secret
        self.is_read = True
        starts = {each.start for each in headings_of(text)}
        nodes = blocks_of(text)
        seen = {n.place.line: n for n in walk(public(nodes)) if n.kind == "heading"}
        found = {}
        for node in (each for each in walk(nodes) if each.kind == "heading"):
            if (start := (node.place.line or 0) - 1) in starts:
                words = plain_text([seen.get(node.place.line, node)])
                is_hidden = is_secret or node.place.line not in seen
                found[start] = _Destination(words, is_hidden, node.id or "")
        return found

    @cached_property
    def by_id(self) -> dict[str, _Destination]:
        headings = headings_of(self.passage.text)
        pairs = zip(github_ids(headings), headings, strict=True)
        return {
            id_: self.headings[each.start] for id_, each in pairs if each.start in self.headings
        }

    @cached_property
    def element_ids(self) -> set[str]:
        return set(_ELEMENT_ID.findall(self.passage.text))

    def element(self, id_: str) -> _Destination | None:
        if id_ not in self.elements and id_ in self.element_ids:
            self.elements[id_] = _Destination(id_, self.passage.is_secret)
        return self.elements.get(id_)


def _is_alone(link: re.Match[str]) -> bool:
    """As an embedded note is, or an item of an index that has no others under it."""
    text = link.string
    before = text[text.rfind("\n", 0, link.start()) + 1 : link.start()]
    start = re.fullmatch(r"([ \t>]*+)(?:[-*+] |\d+[.)] )?", before)
    end = start and re.compile(rf" *+(?:\Z|\n(?!\n*{start[1]}[ \t]++\S))").match(text, link.end())
    # A line may also end where it does only because it was full.
    above = text[: link.start() - len(before)][-200:].removesuffix("\n").rpartition("\n")[2]
    is_wrapped = start and start[0] == start[1] and re.fullmatch(r"[^#:].*\S", above)
    return bool(end) and not is_wrapped


class Destinations:
    def __init__(
        self,
        passages: Sequence[BookPassage],
        entries: Mapping[Page, tuple[str, EntryRecord]],
        pending: Sequence[PendingLink],
        account: Account,
    ) -> None:
        self._pending, self._account = pending, account
        self._places = [_Places(each) for each in passages]
        self._of_pages = {p.passage.note.page: p for p in self._places if p.passage.note}
        self._entries = {
            page: _Destination(record.name, record.is_secret, id_)
            for page, (id_, record) in entries.items()
        }
        written = (found for each in passages for found in _WRITTEN_ID.finditer(each.text))
        self._taken = {found[1] or found[2] for found in written}
        self._taken |= {each.id for each in self._entries.values()}
        self._written: set[str] = set()
        for places in sorted(self._places, key=lambda each: each.passage.is_secret):
            self._set_ids_apart(places)
        self._found = [self._destination(link) for link in pending]
        # The players' headings choose first, so that no number tells of a secret namesake.
        for each in sorted(filter(None, self._found), key=lambda each: each.is_secret):
            each.id = each.id or self._free_id(each.words)

    def settle_passages(self) -> None:
        for places in self._places:
            passage = places.passage
            passage.text = self.with_addresses(self._with_ids(places), passage.is_secret)

    def with_addresses(self, text: str, is_secret: bool) -> str:
        """A link that the players get is only words, if they do not get what it leads to."""
        numbers = [int(found["number"]) for found in re.finditer(PENDING_ADDRESS, text)]
        found = (self._found[number] for number in numbers if number < len(self._found))
        hidden: set[str | None] = set()
        if not is_secret and first_mark(text) and any(each and each.is_secret for each in found):
            nodes = blocks_of(text)
            hidden = {n.address for n in walk(nodes)} - {n.address for n in walk(public(nodes))}

        def written(link: re.Match[str]) -> str:
            number, own = int(link["number"]), f"#imported-link-{link['number']}-"
            if number >= len(self._pending):
                return link[0]
            pending, to = self._pending[number], self._found[number]
            words = _LINK.sub(written, link["words"]) if link["words"] else link["words"]
            whole = (
                link[0]
                if words is None
                else f"[{words}{link[0][link.end('words') - link.start() :]}"
            )
            if words and pending.target is pending.origin and not pending.fragment:
                return words  # A note's title is often a link to the note itself.
            is_barred = to is not None and to.is_secret and not (is_secret or own in hidden)
            if to and not is_barred:
                return whole.replace(own, f"#{to.id}")
            if to and words and _is_alone(link):
                cause = "This link to a secret stands alone, so it is for the GM only."
                self._account.hid("link to a secret", pending.place, cause)
                return gm_span(whole.replace(own, f"#{to.id}"))
            if is_barred:
                cause = "This link leads to a secret, so only its words are printed."
                self._account.hid("link to a secret", pending.place, cause)
            elif pending.target and not pending.name:
                return whole.replace(own, pending.written)  # The build may know it, or will warn.
            else:
                address = (pending.name or pending.written)[:80]
                cause = f'The link to "{address}" leads nowhere, so only its words are printed.'
                self._account.missed("link to nowhere", pending.place, cause, "", "notice")
            if words is None:
                return f"#{to.id}" if to else pending.written
            return words

        return _LINK.sub(written, text) if numbers else text

    def _set_ids_apart(self, places: _Places) -> None:
        """On a site each page may have its own #top."""

        def renamed(found: re.Match[str]) -> str:
            group = 1 if found[1] else 2
            id_ = found[group]
            if id_ not in places.own_ids:
                places.own_ids[id_] = self._free_id(id_) if id_ in self._written else id_
            start, end = (position - found.start() for position in found.span(group))
            return found[0][:start] + places.own_ids[id_] + found[0][end:]

        lines = substituted(numbered_lines(places.passage.text), {_WRITTEN_ID.pattern: renamed})
        places.passage.text = joined(lines)
        self._written.update(places.own_ids.values())

    def _destination(self, link: PendingLink) -> _Destination | None:
        if link.target in self._entries:
            return self._entries[link.target]
        places = self._of_pages.get(link.target or link.origin)
        fragment = link.fragment if link.target else link.name
        if places and places.passage.note:
            meant = places.passage.note.anchors.get(fragment, [fragment])
            fragment = next((each for each in meant if each == loose_id(link.words)), meant[0])
            first = next(iter(places.headings.values()), None)
            if link.target and not fragment:
                return first
            if found := self._within(places, fragment):
                return found
            is_dropped = fragment in _ELEMENT_ID.findall(places.passage.note.page.body)
            is_title = loose_id(fragment) == loose_id(places.passage.note.title)
            if link.target and (link.target is not link.origin or is_dropped or is_title):
                return first
        is_named = fragment and (link.name or link.target)
        return self._anywhere.get(loose_id(fragment)) if is_named else None

    def _within(self, places: _Places, fragment: str) -> _Destination | None:
        if not fragment:
            return None
        if id_ := places.own_ids.get(fragment):
            headings = (each for each in places.headings.values() if each.id == id_)
            return next(headings, _Destination(id_, places.passage.is_secret, id_))
        elsewhere = _Destination(fragment, False, fragment) if fragment in self._written else None
        return places.by_id.get(loose_id(fragment)) or places.element(fragment) or elsewhere

    @cached_property
    def _anywhere(self) -> dict[str, _Destination]:
        """The first heading of each name, and rather one that the players get."""
        named = [pair for places in self._places for pair in places.by_id.items()]
        named += ((loose_id(each.words), each) for each in self._entries.values())
        named.sort(key=lambda pair: pair[1].is_secret)
        return dict(reversed(named))

    def _free_id(self, words: str) -> str:
        stem = slug(words)
        # An id that is a number alone would be read as text.
        id_ = stem = f"n-{stem}" if stem.isdecimal() else stem
        count = 1
        while id_ in self._taken:
            count += 1
            id_ = f"{stem}-{count}"
        self._taken.add(id_)
        return id_

    def _with_ids(self, places: _Places) -> str:
        text = places.passage.text
        if places.is_read:
            new = {n: e for n, e in places.headings.items() if e.id and e.id not in self._written}
            text = with_heading_attributes(text, {line: f"#{e.id}" for line, e in new.items()})
        waiting = dict(places.elements)

        def anchored(tags: re.Match[str]) -> str:
            linked = filter(None, (waiting.pop(id_, None) for id_ in _ELEMENT_ID.findall(tags[0])))
            return tags[0] + "".join(f'<a id="{html.escape(each.id)}"></a>' for each in linked)

        return _OPENING_TAGS.sub(anchored, text) if waiting else text
