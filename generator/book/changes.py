"""The page that says how a game differs from the one that it extends."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from urllib.parse import quote

from generator.book.chapter_files import ParsedFile, chapters, parsed_files, players_text
from generator.book.markup.book import slug
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import placement
from generator.book.markup.nodes import Node, directives, plain_text, text_node, walk
from generator.book.markup.parser import Parser
from generator.book.players_view import find_secrets
from generator.common.problems import Place, Problems
from generator.game.comparison import wording
from generator.game.comparison.definitions import Edit, edits, new_values, touched
from generator.game.comparison.entries import (
    EntryEdit,
    NewEntryValue,
    entry_edits,
    new_entry_values,
)
from generator.game.comparison.numbers import Move, foremost, moves
from generator.game.model.game import Chapter, Game, Manuscript
from generator.game.model.views import View
from generator.game.secrets import NO_SECRETS, Secrets, is_secret, players_game
from generator.game.text.words import Words
from generator.typesetting.press import Press
from rules.characters import Character
from rules.ids import RuleId

_ODDS_SHOWN = 12
_ODDS_OF_EACH = 4
_VERBS = ("added", "changed", "removed")


@dataclass(frozen=True)
class ChangeSection:
    """`key` is "values", "rules", "odds", "chapters", "tables", or "kinds." and a kind's id."""

    key: str
    title: str
    nodes: list[Node]


def with_changes_page(press: Press, files: list[ParsedFile]) -> list[ParsedFile]:
    """Unless a chapter has `::changes`, one is added for it before the appendices."""
    if any(_has_directive(nodes) for _, nodes in files):
        return files
    place = press.game.places.at("extends")
    title = [text_node(press.words.ui("changes_title"))]
    heading = Node("heading", place, title, level=1, classes=["plain", "wide"])
    page = [heading, Node("directive", place, text="changes")]
    classes = [set(nodes[0].classes) if nodes else {"plain"} for _, nodes in files]
    end = next((index for index, each in enumerate(classes) if "appendix" in each), len(files))
    # What follows the last numbered chapter, such as a glossary, belongs with the appendices.
    position = max((i + 1 for i in range(end) if "plain" not in classes[i]), default=end)
    return [*files[:position], (Chapter("changes.md", place.file, ""), page), *files[position:]]


def changes_directive(manuscript: Manuscript, secrets: Secrets) -> Directive:
    def directive(composer: Composer, node: Node, _: str) -> list[Node]:
        if manuscript.parent is None:
            cause = "This game extends no other, so it has no changes to list."
            composer.press.problems.warning(node.place, cause, "Remove this line.")
            return []
        page = _Page(composer, manuscript, manuscript.parent, secrets, node.place)
        return composer.compose(page.nodes())

    return directive


def change_sections(
    composer: Composer, manuscript: Manuscript, secrets: Secrets
) -> list[ChangeSection]:
    """For a page outside the book, so they have no links. They are still to be composed."""
    assert manuscript.parent
    place = composer.press.game.places.at("extends")
    return _Page(composer, manuscript, manuscript.parent, secrets, place, False).sections()


def parent_words(parent: Game, press: Press) -> Words:
    """In the press's language, if the parent has it."""
    edition = parent.editions.get(press.language) or next(iter(parent.editions.values()))
    return Words(parent, edition, Problems(), press.game.layout.formats)


def _has_directive(nodes: Iterable[Node]) -> bool:
    return ("changes", "") in directives(nodes)


class _Page:
    def __init__(
        self,
        composer: Composer,
        manuscript: Manuscript,
        parent: Game,
        secrets: Secrets,
        place: Place,
        has_links: bool = True,
    ) -> None:
        self._has_links = has_links
        press, for_gm, self._secrets = composer.press, composer.for_gm, NO_SECRETS
        if not for_gm:
            # An old value stays as secret as the parent kept it.
            earlier = find_secrets(parent, [Manuscript(manuscript.parent_chapters)], Problems())
            parent, self._secrets = players_game(parent, earlier), secrets | earlier
        game, formats = press.game, press.game.layout.formats
        self._game, self._old, self._new = game, parent.rules, game.rules
        self._for_gm, self._place, self._ui = for_gm, place, press.words.ui
        # Labels are checked where they are printed in their own right.
        self._words = Words(game, press.words.edition, Problems(), formats)
        self._old_words = parent_words(parent, press)
        self._files = parsed_files(manuscript.chapters, self._ui("quotes"), Problems())
        self._old_files = parsed_files(manuscript.parent_chapters, self._ui("quotes"), Problems())

    def nodes(self) -> list[Node]:
        sections = self.sections()
        key = "changes_lead" if sections else "changes_none"
        lead = self._node("em", self._ui(key, parent=self._old_words.title))
        nodes = [Node("paragraph", self._place, [lead])]
        for section in sections:
            nodes += [self._node("heading", section.title, level=2), *section.nodes]
        return nodes

    def sections(self) -> list[ChangeSection]:
        moved = moves(self._old, self._new)
        tables = [Edit("changed", ("tables", id_)) for id_ in moved.tables]
        found = [*edits(self._old, self._new), *self._reworked(), *tables]
        found = [edit for edit in found if not is_secret(edit.path, self._secrets)]
        sections = {
            "values": self._values(),
            "rules": self._rules(edit for edit in found if edit.path[0] != "tables"),
            "odds": self._odds([m for m in moved.odds if (m.group, m.id) not in self._secrets]),
            "chapters": self._listed(self._chapters()),
            "tables": self._listed(self._named(e for e in found if e.path[0] == "tables")),
        }
        titled = [ChangeSection(key, self._ui(f"changes_{key}"), sections[key]) for key in sections]
        titled[2:2] = self._kinds()
        return [section for section in titled if section.nodes]

    def _kinds(self) -> Iterator[ChangeSection]:
        """A section for each kind, with the values of its entries that have moved."""
        old, new = self._old_words.system.rules, self._words.system.rules
        if self._old_words.language != self._words.language:
            old, new = self._old, self._new
        values = [each for each in new_entry_values(old, new) if self._is_open(each)]
        found = [each for each in entry_edits(old, new, self._as_seen) if self._is_open(each)]
        for kind in {**new.catalogue, **old.catalogue}:
            rows = [self._entry_row(each) for each in values if each.kind == kind]
            names = [(e.verb, text_node(self._entry_name(e))) for e in found if e.kind == kind]
            words = self._words if kind in new.catalogue else self._old_words
            content = [*self._table(["what", "before", "after"], rows), *self._listed(names)]
            yield ChangeSection(f"kinds.{kind}", words.name("kinds", kind), content)

    def _as_seen(self, entry: Character, id_: str) -> object:
        field, value = entry.rules.program.fields.get(id_), entry.entries.get(id_)
        if self._for_gm or not field or field.type != "long_text":
            return value
        text = "" if field.gm else str(value or "")
        return _content(players_text(Parser("“”", Problems()).blocks(text, self._place)))

    def _is_open(self, change: EntryEdit | NewEntryValue) -> bool:
        return not is_secret(("lookups", change.kind, change.key), self._secrets)

    def _entry_name(self, edit: EntryEdit) -> str:
        words = self._old_words if edit.verb == "removed" else self._words
        return words.name("lookups", edit.kind, edit.key)

    def _entry_row(self, change: NewEntryValue) -> list[str]:
        old, new = (words.of_kind(change.kind) for words in (self._old_words, self._words))
        name = new.name("lookups", change.kind, change.key)
        texts = (
            words.value(
                value,
                words.system.rules.program.value_type(change.field),
                words.format_of(change.field),
            )
            for words, value in ((old, change.before), (new, change.after))
        )
        return [f"{name} · {new.name('fields', change.field)}", *texts]

    def _values(self) -> list[Node]:
        rows = [
            [
                wording.name_of(self._words, change.path),
                wording.written(self._old_words, change.path, change.before),
                wording.written(self._words, change.path, change.after),
            ]
            for change in new_values(self._old, self._new)
            if not is_secret(change.path, self._secrets)
        ]
        return self._table(["what", "before", "after"], rows)

    def _rules(self, found: Iterable[Edit]) -> list[Node]:
        """A lookup's new row is given in full; all else is only named."""
        rows, others = [], []
        for edit in found:
            is_row = edit.verb == "added" and edit.path[0] == "lookups"
            if is_row and (cells := wording.new_row(self._words, *edit.path[1:])):
                rows.append([wording.name_of(self._words, edit.path), cells])
            else:
                others.append(edit)
        return [*self._table(["new", "row"], rows), *self._listed(self._named(others))]

    def _reworked(self) -> Iterator[Edit]:
        """A formula has no name in print, so what follows from it is listed in its place."""
        formulas = {id_ for id_ in touched(self._old, self._new) if id_.group == "formulas"}
        old, new = self._old.program, self._new.program
        for name, check in new.checks.items():
            if name in old.checks and check.uses & formulas:
                yield Edit("changed", ("checks", name))
        for name, formula in new.character.derived.items():
            if name in old.character.derived and formula.uses & formulas:
                yield Edit("changed", ("derived", name))

    def _named(self, found: Iterable[Edit]) -> Iterator[tuple[str, Node]]:
        names, anchors = {}, self._table_anchors if self._has_links else {}
        for edit in found:
            words = self._old_words if edit.verb == "removed" else self._words
            is_limit = edit.path[0] == "limits"
            name = self._ui("changes_limits") if is_limit else wording.name_of(words, edit.path)
            names["changed" if is_limit else edit.verb, name] = anchors.get(edit.path)
        for (verb, name), anchor in names.items():
            if name:
                link = Node("link", self._place, [text_node(name)], address=anchor)
                yield verb, link if anchor else text_node(name)

    @cached_property
    def _table_anchors(self) -> dict[tuple[str, ...], str]:
        """Where each table is first printed, unless that depends on a container."""
        anchors: dict[tuple[str, ...], str] = {}
        for node in (node for _, nodes in self._files for node in self._seen(nodes)):
            name, argument = node.command
            if node.kind == "directive" and name == "table":
                id_, _, flags = placement(argument)
                table = self._game.layout.tables.get(id_, View()).table or id_
                own = (flag for flag in flags if flag.startswith("#"))
                anchors.setdefault(("tables", table), next(own, f"#table-{id_}"))
        return anchors

    def _seen(self, nodes: list[Node]) -> list[Node]:
        return nodes if self._for_gm else players_text(nodes)

    def _odds(self, odds: Sequence[Move]) -> list[Node]:
        words, rows = self._words, []
        shown = islice(foremost(self._without_repeats(odds), _ODDS_OF_EACH), _ODDS_SHOWN)
        for move in shown:
            chances = (words.value(value, move.type) for value in (move.before, move.after))
            name = wording.name_of(words, (move.group, move.id))
            case = wording.circumstances(words, move)
            rows.append([name, case, *chances, words.numbers.write(move.shift or 0, "gap")])
        table = self._table(["what", "case", "before", "after", "points"], rows)
        note = self._node("paragraph", self._ui("changes_largest"))
        return [note, *table] if 0 < len(rows) < len(odds) else table

    def _without_repeats(self, odds: Sequence[Move]) -> Iterator[Move]:
        """One move for each case of a check, and none from a table that only repeats a check's."""
        checks = {RuleId("checks", move.id) for move in odds if move.group == "checks"}
        cases = set()
        for move in odds:
            case = move.group, move.id, *move.position.values()
            is_repeat = move.group == "tables" and checks & self._new.program.tables[move.id].uses
            if not is_repeat and case not in cases:
                cases.add(case)
                yield move

    def _chapters(self) -> Iterator[tuple[str, Node]]:
        old, new = self._seen_chapters(self._old_files), self._seen_chapters(self._files)
        for (path, id_), nodes in new.items():
            if _content(nodes) != _content(old.get((path, id_), [])):
                file = quote(posixpath.basename(path))
                link = Node("link", self._place, address=f"{file}#{id_}" if id_ else file)
                title = link if self._has_links else Node("span", self._place, nodes[0].children)
                yield "changed" if (path, id_) in old else "added", title
        for key, nodes in old.items():
            if key not in new:
                yield "removed", text_node(plain_text(nodes[:1]))

    def _seen_chapters(self, files: list[ParsedFile]) -> dict[tuple[str, str], Sequence[Node]]:
        """By their files and, past a file's first chapter, their headings."""
        return {
            (file.path, (each[0].id or slug(plain_text(each[:1]))) if number else ""): each
            for file, nodes in files
            for number, each in enumerate(chapters(self._seen(nodes)))
            if not _has_directive(each)
        }

    def _listed(self, entries: Iterable[tuple[str, Node]]) -> list[Node]:
        found, items = list(entries), []
        for verb in _VERBS:
            names = [n for each, node in found if each == verb for n in (text_node("; "), node)]
            if names:
                lead = self._node("strong", self._ui(f"changes_{verb}"))
                items.append(Node("paragraph", self._place, [lead, text_node(" "), *names[1:]]))
        return items

    def _table(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Node]:
        head = [self._node("th", self._ui(f"changes_{key}")) for key in headings]
        body = [[self._node("td", cell) for cell in row] for row in rows]
        lines = [Node("tr", self._place, cells) for cells in (head, *body)]
        return [Node("table", self._place, lines)] if rows else []

    def _node(self, kind: str, text: str, level: int = 0) -> Node:
        return Node(kind, self._place, [text_node(text)], level=level)


def _content(nodes: Iterable[Node]) -> list[tuple[str, str, object]]:
    return [(node.kind, node.text, node.kind == "image" and node.address) for node in walk(nodes)]
