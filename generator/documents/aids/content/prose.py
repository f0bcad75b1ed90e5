"""Labels and formulas as the screen and the handouts print them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from markupsafe import Markup, escape

from generator.book.markup.book import Book, Medium, Target
from generator.book.markup.composer import Composer
from generator.book.markup.directives import DIRECTIVES
from generator.book.markup.links import resolve_links
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.book.markup.writer import Writer
from generator.common.problems import Place
from generator.documents.aids.layout.pieces import SMALLEST, Setting
from generator.game.text.references import (
    REFERENCE,
    UNBOUND,
    Bindings,
    Computed,
    Reference,
    compute,
    parse_reference,
    sign_of,
)
from generator.game.text.signs import signs_for
from generator.typesetting.press import Press
from rules.context import Context
from rules.errors import suggest, unknown_name
from rules.ids import RuleId
from rules.schema import Span

_SENTENCE_END = re.compile(r"[.!?](?=\s|$)")


class AidComposer(Composer):
    """Notes what a block's numbers depend on, so that suggested values can be marked.

    `pages` has the page of each id of `book`. Text for the GM only is never printed.
    """

    def __init__(self, press: Press, book: Book, pages: Mapping[str, int]) -> None:
        super().__init__(press, DIRECTIVES)
        self.book, self.pages = book, pages
        self.readers_book: Callable[[], Book] = lambda: book
        self.gm_book = self.readers_book
        self.rules = press.game.rules
        self.uses: set[RuleId] = set()
        # The suggestions that the text in hand has a sign for, and one that waits for a full stop.
        self._marked: set[str] = set()
        self._due: list[Node] = []
        self._is_at_cells = False

    def with_books(self, readers: Callable[[], Book], whole: Callable[[], Book]) -> Self:
        """Where its roll tables come from. A book is composed only once one is placed."""
        self.readers_book, self.gm_book = readers, whole
        return self

    def label(
        self, text: str, place: Place, inline: bool = True, bindings: Bindings = UNBOUND
    ) -> list[Node]:
        marks = filter(None, map(sign_of, REFERENCE.findall(text)))
        self._marked = {id_ for kind, id_ in marks if kind == "suggested"}
        return _without_repeats([*super().label(text, place, inline, bindings), *self._due_sign()])

    def compose(self, nodes: Iterable[Node]) -> list[Node]:
        """The end of a table's cell is also that of a sentence."""
        is_cell = self._is_at_cells
        composed = super().compose(nodes)
        self._is_at_cells = is_cell
        return _without_repeats([*composed, *self._due_sign()] if is_cell else composed)

    def begin_block(self) -> None:
        self.uses, self._marked = set(), set()

    def signs(self, shown: Iterable[RuleId] = ()) -> str:
        """For the title of a block, by all that it has used and that has no sign of its own."""
        return signs_for(self.rules, self.uses, shown)

    def signs_of(self, formula: str, bindings: Bindings) -> str:
        """For one value. A ruling marks it if the formula is just the name of what it affects."""
        rules = bindings.character.rules if bindings.character else self.rules
        shown = RuleId("constants", formula), rules.program.own_id("derived", formula)
        return signs_for(self.rules, self._uses_of(formula, bindings), shown)

    def citation(self, ids: Sequence[str], place: Place) -> str:
        """Such as "p. 12, 14". A handout, which has no book, cites nothing."""
        if not self.book.chapters:
            return ""
        for id_ in ids:
            if id_ not in self.pages:
                self._report_uncitable(id_, place)
        pages = sorted({self.pages[id_] for id_ in ids if id_ in self.pages})
        return f"{self.words.ui('page')}\u00a0{', '.join(map(str, pages))}" if pages else ""

    def value(self, formula: str, bindings: Bindings) -> Computed:
        self.uses |= self._uses_of(formula, bindings)
        return compute(self.rules, Reference(formula), bindings)

    def values(
        self, span: Span, name: str, where: str | None, bindings: Bindings
    ) -> list[Computed]:
        """The values of `span` that pass the formula `where`, which sees each as `name`."""
        domain = self.rules.program.domain(span, ())
        every = [Computed(value, domain.type) for value in domain.values]
        if where is None:
            return every
        return [v for v in every if self.value(where, bindings.with_names({name: v})).value]

    def own_label(self, id_: str) -> tuple[str, str]:
        """The path of a label under `blocks`, which has to be there."""
        if id_ not in self.words.labels.blocks:
            cause = f'{self.words.language}/labels.yaml has no "{id_}" under `blocks`.'
            raise unknown_name(cause, id_, self.words.labels.blocks, "Add it there.")
        return "blocks", id_

    def nodes(
        self, part: str, path: Sequence[str], bindings: Bindings, inline: bool = False
    ) -> list[Node]:
        text = getattr(self.words.label(*path), part, "") if path else ""
        if not text:
            return []
        return self.linked(self.label(text, self.words.place(*path, part), inline, bindings))

    def linked(self, nodes: list[Node]) -> list[Node]:
        resolve_links(nodes, self.book, self.words)
        return nodes

    def line(self, part: str, path: Sequence[str], bindings: Bindings) -> Markup:
        return self.inline(self.nodes(part, path, bindings, inline=True))

    def inline(self, nodes: Sequence[Node]) -> Markup:
        return self.writer(Setting(0, 9, 9)).inline(nodes)

    def writer(self, setting: Setting) -> Writer:
        width = setting.width
        medium = Medium(True, width, width, setting.table_sizes, SMALLEST, setting.least)
        return _CitingWriter(self, medium)

    def _report_uncitable(self, id_: str, place: Place) -> None:
        game, problems = self.press.game, self.press.problems
        cause = f'The players\' handbook in {self.words.language} has no "{id_}" to cite.'
        if game.files.is_inherited(place, "layout.yaml") or game.spec.omit_chapters:
            fix = f"No page is printed. Give a heading the id {{#{id_}}}, or replace this panel."
            problems.warning(place, cause, fix, unknown=id_)
        else:
            named = [each.id for each in self.book.targets.values() if each.kind != "spot"]
            fix = suggest(id_, named[:2000], f"Give a heading the id {{#{id_}}}.")
            problems.error(place, cause, fix, unknown=id_)

    def _one(self, node: Node) -> list[Node]:
        """A sentence with a value that rests on a suggestion ends with its sign."""
        if node.kind == "text" and self._due and (end := _SENTENCE_END.search(node.text)):
            before, after = node.text[: end.end()], node.text[end.end() :]
            return [replace(node, text=before), *self._due_sign(), replace(node, text=after)]
        self._is_at_cells = node.kind == "table"
        try:
            composed = super()._one(node)
        finally:
            self._is_at_cells = False
        if node.kind in ("paragraph", "heading") and composed:
            composed[-1].children = _without_repeats([*composed[-1].children, *self._due_sign()])
        elif node.kind == "reference" and not sign_of(node.text) and "" not in self._marked:
            uses = self._uses_of(parse_reference(node.text).formula, self.bindings)
            if new := [n for n in self.rules.suggestions_behind(uses) if n not in self._marked]:
                self._marked.update(new)
                self._due = [self.sign("suggestion", new[0], node.place)]
        return composed

    def _due_sign(self) -> list[Node]:
        due, self._due = self._due, []
        return due

    def _uses_of(self, formula: str, bindings: Bindings) -> frozenset[RuleId]:
        character = bindings.character
        rules = self.rules.of_kind(character.rules.program.kind) if character else self.rules
        types = {name: computed.type for name, computed in bindings.names.items()}
        return rules.program.compile(formula, Context(types, character is not None)).uses


def _without_repeats(nodes: list[Node]) -> list[Node]:
    """A sign that its author typed may follow one that came by itself."""
    kept, last = [], Node("")
    for node in nodes:
        if not (node.kind == last.kind == "mark" and node.text == last.text):
            kept.append(node)
        if node.kind not in ("text", "softbreak") or node.text.strip():
            last = node
    return kept


class UnlinkedComposer(AidComposer):
    """Prints the handbook's labels on a handout, which cannot cite pages: links become text."""

    def linked(self, nodes: list[Node]) -> list[Node]:
        for link in (node for node in walk(nodes) if node.kind == "link"):
            link.address = None
            if not link.children or "{" in plain_text(link.children):  # The target words it.
                link.children = [text_node(self.words.ui("handbook"), link.place)]
        return nodes


class _CitingWriter(Writer):
    """What it refers to is in another document, so pages are printed and nothing is linked."""

    def __init__(self, composer: AidComposer, medium: Medium) -> None:
        super().__init__(composer.press, composer.book, medium)
        self._pages = composer.pages

    def page_number(self, target: Target) -> Markup:
        return escape(self._pages[target.id])

    def link(self, target: Target, content: str, class_: str = "reference") -> Markup:
        return escape(content)

    def element(self, tag: str, node: Node, content: str, attributes: str = "") -> Markup:
        return super().element(tag, replace(node, target=None), content, attributes)
