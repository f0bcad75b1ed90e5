"""Parsed nodes to composed ones: references computed, secrets kept out, parts numbered."""

import posixpath
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from generator.book.markup import roll_tables, written_tables
from generator.book.markup.book import TargetKind
from generator.book.markup.containers import boxed_by_class, composed_container
from generator.book.markup.drop_caps import add_drop_cap
from generator.book.markup.nodes import (
    DrawnDice,
    Figure,
    ImageNode,
    MarkNode,
    Node,
    PictureNode,
    plain_text,
    run_together,
    text_node,
    unmarked,
    walk,
)
from generator.book.markup.numbering import Numbering
from generator.book.markup.own_classes import OwnClasses
from generator.book.markup.parser import Parser
from generator.book.markup.pictures import PictureReader, with_pictures_apart, with_text_wrapped
from generator.common.problems import Place
from generator.game.model.game import Picture
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.references import (
    UNBOUND,
    Bindings,
    dice_faces,
    sign_of,
)
from generator.game.text.signs import SIGNS
from generator.typesetting.images import embedded_image, is_remote, picture_url
from generator.typesetting.press import Press
from rules.errors import RuleError, unknown_name

Directive = Callable[["Composer", Node, str], list[Node]]

_CLASS_KINDS = {"heading": "heading", "paragraph": "paragraph", "span": "span"}


class Composer:
    """`directives` are the lines such as `::table` that this text may use."""

    def __init__(
        self, press: Press, directives: dict[str, Directive] | None = None, for_gm: bool = False
    ) -> None:
        self.press, self.words = press, press.words
        self.parser = Parser(self.words.ui("quotes"), press.problems)
        self.numbering = Numbering(self.words)
        self.own_classes = OwnClasses(press)
        self._pictures = PictureReader(self.own_classes, press.problems, self.inline_text)
        self.bindings = UNBOUND
        self.footnote_numbers: dict[str, int] = {}
        # Nothing refers to these, yet their words are not to be lost.
        self.uncited_footnotes: set[str] = set()
        self._directives, self.for_gm = directives or {}, for_gm
        self.is_in_entry = False
        self._labels_in_progress: set[Place] = set()

    def compose(self, nodes: Iterable[Node]) -> list[Node]:
        composed: list[Node] = []
        caption = None
        for node in self.visible(nodes):
            with self.words.collecting(node.place):
                result = self._with_classes(node, self._one(node))
                if caption and result:
                    result, caption = self._captioned(caption, result), None
                if result and result[0].kind == "caption":
                    caption, result = result[0], []
                # A picture's id waits until it is known whether the picture is a block.
                composed += result if node.kind == "image" else map(self._with_target, result)
        if caption:
            composed += self._captioned(caption, [])
        return with_text_wrapped(composed)

    def visible(self, nodes: Iterable[Node]) -> list[Node]:
        """`nodes` without the sections and blocks that this reader may not see."""
        nodes = list(nodes)
        public = list(unmarked(nodes))
        self.numbering.book.has_secrets |= len(public) < len(nodes)
        return nodes if self.for_gm else public

    def label(
        self, text: str, place: Place, inline: bool = True, bindings: Bindings = UNBOUND
    ) -> list[Node]:
        """A label's Markdown."""
        if place in self._labels_in_progress:
            raise RuleError("This label's text places itself.", "Remove that directive.")
        self._labels_in_progress.add(place)
        outer, self.bindings = self.bindings, bindings
        try:
            if inline and not first_mark(text):
                return self.compose(self.parser.inline(text, place))
            blocks = self.compose(self.parser.blocks(text, place, one_place=True))
            return run_together(blocks) if inline else blocks
        finally:
            self.bindings = outer
            self._labels_in_progress.discard(place)

    def label_part(self, part: str, *path: str, inline: bool = True) -> list[Node]:
        """One part of the label at `path`, such as the `text` of ("rulings", "ties")."""
        text = getattr(self.words.label(*path), part, "")
        return self.label(text, self.words.place(*path, part), inline) if text else []

    def mark(self, kind: str, id_: str, place: Place) -> Node:
        """The mark of a ruling or a suggestion, which its entry in the list leads back to."""
        title = self.words.mark_title(kind, id_)
        spot = self.numbering.spot(place)
        self.numbering.book.marks.setdefault(f"{kind}-{id_}", []).append(spot)
        return MarkNode("mark", place, text=title, target=spot, variant=kind, of=id_)

    def inline_text(self, text: str, place: Place) -> list[Node]:
        return self.compose(self.parser.inline(text, place)) if text else []

    def _with_classes(self, written: Node, blocks: list[Node]) -> list[Node]:
        """`blocks` are what `written` has become. A paragraph and a picture have theirs by now."""
        if written.kind in ("paragraph", "image"):
            return blocks
        if written.written_classes or written.settings:
            names = self.own_classes.checked(written, _CLASS_KINDS.get(written.kind, "block"))
            for block in blocks:
                block.html_classes = [*block.html_classes, *names]
        if written.kind in ("container", "directive", "table"):
            for block in blocks:
                block.classes = [*block.classes, *sorted({"wide", "here"} & set(written.classes))]
            if written.id and blocks and not blocks[0].target:
                blocks[0].id = written.id
            elif written.id and written.id not in self.numbering.book.claimed_at:
                cause = f"The id #{written.id[:40]} does nothing here."
                self.own_classes.report(written.place, cause, "Give it to a heading near by.")
        return blocks

    def _with_target(self, node: Node) -> Node:
        if node.id and not node.target:
            id_ = re.sub(r"[^\w:.-]", "-", node.id)
            node.target = self.numbering.target("spot", id_, node.place, id_=id_)
        return node

    def sign(self, kind: str, id_: str, place: Place) -> Node:
        """That mark as the small sign that follows a value or a sentence."""
        return replace(self.mark(kind, id_, place), text=SIGNS[kind])

    def _leave_pictures_inline(self, blocks: list[Node]) -> None:
        for image in (node for node in walk(blocks) if isinstance(node, ImageNode)):
            self._with_target(image)
            self._pictures.report_unplaced(image)

    def _one(self, node: Node) -> list[Node]:
        match node.kind:
            case "reference":
                return [self._reference(node)]
            case "term":
                return self._term(node)
            case "attributes":
                if node.text:
                    cause = f'"{node.text[:40]}" follows nothing that it can speak of.'
                    fix = "Write [words]{.class}, or put it at the end of the paragraph."
                    self.own_classes.report(node.place, cause, fix)
                return []
            case "gm_mark":
                if not self.for_gm:
                    self.press.problems.add([idle_mark(node.place, node.label or node.text)])
                return [text_node(node.text, node.place)]
            case "footnote_reference":
                if node.label in self.uncited_footnotes:
                    self.footnote_numbers.setdefault(node.label, len(self.footnote_numbers) + 1)
                return []
            case "footnote_ref":
                numbers = self.footnote_numbers
                number = numbers.setdefault(node.label, len(numbers) + 1)
                return [Node("footnote_ref", node.place, text=str(number))]
            case "directive":
                name, argument = node.command
                self.compose(node.children)  # Only a mark that hides nothing can be there.
                if name not in self._directives:
                    raise unknown_name(f'"::{name}" is unknown here.', name, self._directives)
                return self._directives[name](self, node, argument)
            case "container":
                return composed_container(self, node)
            case "table":
                self.own_classes.report_within_table(node)
                tables = written_tables.composed(node, self.compose, self.press.problems)
                self._leave_pictures_inline(tables)
                return tables
        return self._finished(replace(node, children=self.compose(node.children)))

    def _finished(self, node: Node) -> list[Node]:
        match node.kind:
            case "image":
                images = self._image(node)
                return [self._pictures.image(n) if n.kind == "image" else n for n in images]
            case "heading":
                self.numbering.heading(node)
                self._leave_pictures_inline([node])
            case "link":
                node.chapter = self.numbering.chapter
            case "paragraph":
                return self._paragraph(node)
        return [node]

    def _paragraph(self, node: Node) -> list[Node]:
        node.html_classes = [*node.html_classes, *self.own_classes.checked(node, "paragraph")]
        blocks = with_pictures_apart(node)
        for block in (each for each in blocks if each.kind == "paragraph"):
            self._leave_pictures_inline([block])
            if "drop-cap" in block.classes and not add_drop_cap(block):
                cause = "This paragraph does not start with a letter, so it gets no drop cap."
                self.press.problems.notice(node.place, cause, "Reword it, or remove .drop-cap.")
        box = boxed_by_class(self, node, [])
        if box:
            box.children = with_text_wrapped(list(map(self._with_target, blocks)))
        return [box] if box else blocks

    def _reference(self, node: Node) -> Node:
        sign = sign_of(node.text)
        if sign is None:
            return text_node(self.words.reference(node.text, node.place, self.bindings), node.place)
        kind, argument = sign
        if kind in ("ruling", "suggested"):
            return self.sign("ruling" if kind == "ruling" else "suggestion", argument, node.place)
        faces = dice_faces(self.press.game.rules, argument, self.bindings)
        sides = 6 if kind == "dice" else int(kind[1:])
        # The text stands for the dice wherever only their width or their words are wanted.
        text = "\u00a0".join(f"[{face}]" for face in faces)
        return DrawnDice("dice", node.place, text=text, faces=faces, sides=sides)

    def _term(self, node: Node) -> list[Node]:
        shown = entry = node.text
        if "=" in node.text:
            shown, _, entry = node.text.rpartition("=")
        children = self.compose(self.parser.inline(shown.strip(), node.place))
        words = " ".join(plain_text(self.compose(self.parser.inline(entry, node.place))).split())
        if not words:
            raise RuleError("This index term is empty.", "Write [[term]] or [[shown = entry]].")
        spot = self.numbering.spot(node.place)
        self.numbering.book.index.setdefault(words[0].upper() + words[1:], []).append(spot)
        return [Node("spot", node.place, children, target=spot)]

    def _image(self, node: Node) -> list[Node]:
        address = node.address or ""
        if is_remote(address) and not address.startswith("data:"):
            cause = f'The picture "{address[:80]}" is not fetched, so its description is printed.'
            self.press.problems.warning(node.place, cause, "Save it into the game's folder.")
            credit = self.inline_text(dict(node.settings).get("credit", ""), node.place)
            gap = [text_node(" ", node.place)] if credit else []
            return [Node("em", node.place, node.children), *gap, *credit]
        base = posixpath.dirname(self.numbering.chapter.path)
        if self.is_in_entry and not address.startswith("data:"):
            picture = Picture(address, Path(node.place.file).parent, node.place)
            node.address = picture_url(self.press.game.files, picture)
            return [node]
        node.address = embedded_image(self.press.game.files, address, node.place, base)
        return [node]

    def _captioned(self, caption: Node, following: list[Node]) -> list[Node]:
        first = following[0] if following else caption
        if first.kind in ("box", "group", "wrap"):
            first.children = self._captioned(caption, first.children)
            return following
        if first.kind == "paragraph" and following[1:] and isinstance(following[1], PictureNode):
            return [first, *self._captioned(caption, following[1:])]
        is_picture = first.kind == "paragraph" and any(n.kind == "image" for n in walk([first]))
        figure = Figure("figure", first.place, [self._with_target(first)]) if is_picture else first
        if not isinstance(figure, Figure) or figure.target:
            cause = "This caption has no Markdown table or picture under it."
            self.press.problems.error(caption.place, cause, "Move it to just above one.")
            return following
        title = plain_text(caption.children)
        kind: TargetKind = "figure" if is_picture or isinstance(first, PictureNode) else "table"
        figure.caption, figure.classes = caption.children, [*figure.classes, *caption.classes]
        figure.html_classes = [*figure.html_classes, *caption.html_classes]
        id_ = caption.id or figure.id
        figure.target = self.numbering.numbered(kind, kind, caption.place, title, id_)
        if "chances" in caption.classes:
            roll_tables.add_chances(figure.children, figure.roll, self.words)
        return [figure, *following[1:]]
