"""The page that says how a game differs from the one that it extends."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from generator.comparison import wording
from generator.comparison.definitions import Edit, edits, new_values, touched
from generator.comparison.numbers import Move, moves
from generator.handbook.chapter_files import ParsedFile, chapters, parsed, public
from generator.markup.book import slug
from generator.markup.composing import Composer, Directive
from generator.markup.nodes import Node, plain_text, text_node, walk
from generator.markup.parsing import Parser
from generator.model.game import Chapter, Game, Manuscript
from generator.problems import Place, Problems
from generator.text.words import Words
from generator.typeset.press import Press

_ODDS_SHOWN = 12
_ODDS_OF_EACH = 3
_VERBS = ("added", "changed", "removed")


def with_changes_page(press: Press, files: list[ParsedFile]) -> list[ParsedFile]:
    """Unless a chapter has `::changes`, one is added for it before the appendices."""
    if any(_directives(nodes, "changes") for _, nodes in files):
        return files
    place = press.game.places.at("extends")
    title = [text_node(press.words.ui("changes_title"))]
    heading = Node("heading", place, title, facts={"level": 1, "classes": ["plain", "wide"]})
    page = (
        Chapter("changes.md", place.file, ""),
        [heading, Node("directive", place, text="changes")],
    )
    classes = [set(nodes[0].classes) if nodes else {"plain"} for _, nodes in files]
    numbered = [i for i, each in enumerate(classes) if not each & {"plain", "appendix"}]
    position = next(
        (index for index, each in enumerate(classes) if "appendix" in each),
        numbered[-1] + 1 if numbered else len(files),
    )
    # What follows the last numbered chapter, such as a glossary, belongs with the appendices.
    position = max((index + 1 for index in numbered if index < position), default=position)
    return [*files[:position], page, *files[position:]]


def changes_directive(manuscript: Manuscript, for_gm: bool) -> Directive:
    def directive(composer: Composer, node: Node, _: str) -> list[Node]:
        if manuscript.parent is None:
            cause = "This game extends no other, so it has no changes to list."
            composer.press.problems.warning(node.place, cause, "Remove this line.")
            return []
        page = _Page(composer.press, manuscript, manuscript.parent, for_gm, node.place)
        return composer.compose(page.nodes())

    return directive


def _directives(nodes: Iterable[Node], name: str) -> list[list[str]]:
    lines = (node.text.split() for node in walk(nodes) if node.kind == "directive")
    return [line[1:] for line in lines if line[0] == name]


class _Page:
    def __init__(
        self, press: Press, manuscript: Manuscript, parent: Game, for_gm: bool, place: Place
    ) -> None:
        game, formats = press.game, press.game.layout.formats
        self._game, self._old, self._new = game, parent.rules, game.rules
        self._for_gm, self._place, self._ui = for_gm, place, press.words.ui
        # Labels are checked where they are printed in their own right.
        self._words = Words(game, press.words.edition, Problems(), formats)
        edition = parent.editions.get(press.language) or next(iter(parent.editions.values()))
        self._old_words = Words(parent, edition, Problems(), formats)
        self._files = self._parsed(manuscript.chapters)
        self._old_files = self._parsed(manuscript.parent_chapters)

    def nodes(self) -> list[Node]:
        moved, secret = moves(self._old, self._new), self._secret_tables()
        odds = [move for move in moved.odds if move.group == "checks" or move.id not in secret]
        tables = [Edit("changed", ("tables", id_)) for id_ in moved.tables]
        all_edits = [*edits(self._old, self._new), *self._reworked(), *tables]
        of_tables = [e for e in all_edits if e.path[0] == "tables" and e.path[1] not in secret]
        sections = {
            "values": self._values(),
            "rules": self._listed(self._named(e for e in all_edits if e.path[0] != "tables")),
            "odds": self._odds(odds),
            "chapters": self._listed(self._chapters()),
            "tables": self._listed(self._named(of_tables)),
        }
        key = "changes_lead" if any(sections.values()) else "changes_none"
        nodes = [self._node("paragraph", self._ui(key, parent=self._old_words.title))]
        for name, content in sections.items():
            if content:
                heading = self._node("heading", self._ui(f"changes_{name}"))
                heading.facts["level"] = 2
                nodes += [heading, *content]
        return nodes

    def _values(self) -> list[Node]:
        rows = [
            [
                wording.name_of(self._words, change.path),
                wording.written(self._old_words, change, change.before),
                wording.written(self._words, change, change.after),
            ]
            for change in new_values(self._old, self._new)
        ]
        return self._table(["what", "before", "after"], rows)

    def _reworked(self) -> Iterator[Edit]:
        """A formula has no name in print, so what follows from it is listed in its place."""
        formulas = {id_ for id_ in touched(self._old, self._new) if id_.startswith("formulas.")}
        old, new = self._old.program, self._new.program
        for name, check in new.checks.items():
            if name in old.checks and check.uses & formulas:
                yield Edit("changed", ("checks", name))
        for name, formula in new.derived[None].items():
            if name in old.derived[None] and formula.uses & formulas:
                yield Edit("changed", ("derived", name))

    def _named(self, found: Iterable[Edit]) -> Iterator[tuple[str, Node]]:
        names = []
        for edit in found:
            words = self._old_words if edit.verb == "removed" else self._words
            is_limit = edit.path[0] == "limits"
            name = self._ui("changes_limits") if is_limit else wording.name_of(words, edit.path)
            names.append(("changed" if is_limit else edit.verb, name))
        return ((verb, text_node(name)) for verb, name in dict.fromkeys(names) if name)

    def _odds(self, odds: Sequence[Move]) -> list[Node]:
        write, shown = self._words.numbers.write, Counter[tuple[str, str]]()
        rows: list[list[str]] = []
        for move in odds:
            shown[move.group, move.id] += 1
            if shown[move.group, move.id] <= _ODDS_OF_EACH and len(rows) < _ODDS_SHOWN:
                chances = (self._words.value(v, move.type) for v in (move.before, move.after))
                where = wording.subject(self._words, move), wording.circumstances(self._words, move)
                rows.append([*where, *chances, write(move.shift or 0, "gap")])
        table = self._table(["what", "case", "before", "after", "points"], rows)
        note = self._ui("changes_largest", shown=len(rows), all=len(odds))
        return [self._node("paragraph", note), *table] if len(rows) < len(odds) else table

    def _chapters(self) -> Iterator[tuple[str, Node]]:
        old, new = self._seen_chapters(self._old_files), self._seen_chapters(self._files)
        for (path, id_), nodes in new.items():
            if _content(nodes) != _content(old.get((path, id_), [])):
                link = Node("link", self._place, facts={"href": quote(posixpath.basename(path))})
                link.facts["href"] += f"#{id_}" * bool(id_)
                yield "changed" if (path, id_) in old else "added", link
        for key, nodes in old.items():
            if key not in new:
                yield "removed", text_node(plain_text(nodes[:1]))

    def _seen_chapters(self, files: list[ParsedFile]) -> dict[tuple[str, str], Sequence[Node]]:
        """By their files and, past a file's first chapter, their headings."""
        return {
            (file.path, _heading_id(each[0]) if number else ""): each
            for file, nodes in files
            for number, each in enumerate(chapters(self._seen(nodes)))
            if not _directives(each, "changes")
        }

    def _seen(self, nodes: list[Node]) -> list[Node]:
        if self._for_gm:
            return nodes
        # A footnote may be cited by GM-only text alone.
        return [node for node in public(nodes) if node.kind != "footnote_reference"]

    def _secret_tables(self) -> set[str]:
        """Those that only GM-only text prints."""
        files = [nodes for _, nodes in (*self._files, *self._old_files)]
        hidden = self._placed(files) - self._placed(self._seen(nodes) for _, nodes in self._files)
        was_public = self._placed(self._seen(nodes) for _, nodes in self._old_files)
        return hidden - (was_public - self._placed(nodes for _, nodes in self._files))

    def _placed(self, files: Iterable[list[Node]]) -> set[str]:
        layout, placed = self._game.layout, set()
        for nodes in files:
            for name, views in (("table", layout.tables), ("chart", layout.charts)):
                ids = [arguments[0] for arguments in _directives(nodes, name) if arguments]
                placed |= {getattr(views.get(id_), "table", None) or id_ for id_ in ids}
        return placed

    def _parsed(self, files: Iterable[Chapter]) -> list[ParsedFile]:
        problems, result = Problems(), []
        for file in files:
            with problems.collecting():
                result.append((file, parsed(Parser(self._ui("quotes"), problems), file)))
        return result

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

    def _node(self, kind: str, text: str) -> Node:
        return Node(kind, self._place, [text_node(text)])


def _heading_id(heading: Node) -> str:
    return heading.facts.get("id") or slug(plain_text([heading]))


def _content(nodes: Iterable[Node]) -> list[tuple[str, str, object]]:
    return [(node.kind, node.text, node.facts.get("src")) for node in walk(nodes)]
