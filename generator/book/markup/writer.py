"""Composed nodes to HTML. Every piece of text is escaped here, and no raw HTML gets this far."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from generator.book.markup.book import Book, Medium, Target, first_in_sections
from generator.book.markup.class_names import PAGE_PLACEMENTS, PARAGRAPH_STYLES
from generator.book.markup.figures import Figures
from generator.book.markup.nodes import (
    BoxNode,
    DrawnDice,
    Figure,
    MarkNode,
    Node,
    PictureNode,
    plain_text,
    walk,
)
from generator.book.markup.picture_html import PictureWriter
from generator.typesetting import measures
from generator.typesetting.drawing.dice import dice_row
from generator.typesetting.palette import INK
from generator.typesetting.pdf.origins import origin_attribute
from generator.typesetting.press import Press

_TAGS = {
    **{kind: kind for kind in ("em", "strong", "s", "u", "sub", "sup", "blockquote")},
    **{"bullet_list": "ul", "ordered_list": "ol", "list_item": "li", "spot": "span"},
}
_BLOCKS = frozenset({"p", "ul", "ol", "li", "blockquote", "div", "pre", "hr", "figure"})
_DIVS = {
    "group": "block",
    "wrap": "wrap",
    "page_break": "page-break",
    "column_break": "column-break",
}
# What each takes from the width of its contents, in points. A box has a border too.
_INSETS = {
    "box": 2 * measures.BOX_PADDING + 1,
    "blockquote": measures.QUOTE_INDENT + measures.QUOTE_RULE,
    "bullet_list": measures.LIST_INDENT,
    "ordered_list": measures.NUMBERED_LIST_INDENT,
}
_UNBROKEN_BOX = 600  # letters
_LONG_WORD = re.compile(r"(\S{28,})")
_ENDLESS_WORD = re.compile(r"\S{250}(?=\S{50})")
_SHORT_WORD = re.compile(r"(?<![^\s(«„])([вксоуяиаВКСОУЯИА]) ")


class TemplatedNode(Node):
    """A node that a template of its own writes, such as a glossary's term."""

    def html(self, writer: "Writer", width: float) -> Markup:
        raise NotImplementedError


class Writer:
    def __init__(self, press: Press, book: Book, medium: Medium) -> None:
        self.press, self.book, self.medium = press, book, medium
        self.figures = Figures(press, medium, self.inline)
        self.pictures = PictureWriter(press, medium, self.inline)
        self._in_link = False

    def inline(self, nodes: Iterable[Node]) -> Markup:
        return self.blocks(nodes, self.medium.column)

    def blocks(self, nodes: Iterable[Node], width: float) -> Markup:
        parts = []
        for node in nodes:
            if node.kind == "text":
                parts.append(self._text(node.text))
                continue
            if parts and isinstance(node, MarkNode):
                parts[-1] = parts[-1].rstrip(" \u00a0")
            with self.press.words.collecting(node.place):
                parts.append(self._node(node, width))
        return Markup("".join(parts))

    def fits(self, node: Node, width: float) -> bool:
        """Whether a block, with all the tables in it, can be set in `width`."""
        if "wide" in node.classes or _is_wide_box(node):
            return False
        if isinstance(node, PictureNode):
            return node.placement not in PAGE_PLACEMENTS
        if isinstance(node, Figure):
            return self.figures.fits(node, width)
        return all(self.fits(child, width - _inset(node)) for child in node.children)

    def page_number(self, target: Target) -> Markup:
        return Markup('<span data-page="{}">{}</span>').format(target.id, "0" * self.medium.digits)

    def link(self, target: Target, content: str, class_: str = "reference") -> Markup:
        anchor = Markup('<a class="{}" href="{}">{}</a>')
        return anchor.format(class_, self.medium.href(target), content)

    def places(self, targets: Iterable[Target]) -> Markup:
        """Where something is found: its pages, or in a browser its sections."""
        if self.medium.paged:
            links = (
                self.link(target, (", " if number else "") + self.page_number(target), "page")
                for number, target in enumerate(targets)
            )
            return Markup("<span data-page-list>{}</span>").format(Markup().join(links))
        first = first_in_sections(targets).items()
        return Markup("; ").join(self.link(target, section.title) for section, target in first)

    def element(self, tag: str, node: Node, content: str, attributes: str = "") -> Markup:
        """`content` and `attributes` are HTML."""
        attributes = _with_classes(str(attributes), node.html_classes)
        if node.target:
            attributes += f' id="{escape(node.target.id)}"'
        if self.medium.paged and (tag in _BLOCKS or node.kind == "heading"):
            attributes += str(origin_attribute(node.place))
        return Markup(f"<{tag}{attributes}>{content}</{tag}>")

    def _text(self, text: str) -> str:
        if self.medium.paged and not text.isascii():
            text = _SHORT_WORD.sub("\\1\u00a0", text.replace(" —", "\u00a0—"))
        if len(text) < 28 or not _LONG_WORD.search(text):
            return escape(text)
        # Only such words may break anywhere, as allowing it slows the layout of every line.
        parts = enumerate(map(self._in_pieces, _LONG_WORD.split(text)))
        return "".join(f'<span class="breakable">{p}</span>' if n % 2 else str(p) for n, p in parts)

    def _in_pieces(self, text: str) -> str:
        """Each line of a word takes as long to lay out as all the rest of it, so it is cut up."""
        pieces = _ENDLESS_WORD.sub("\\g<0>\0", text).split("\0") if self.medium.paged else [text]
        return "<wbr>".join(map(escape, pieces))

    def _node(self, node: Node, width: float) -> str:
        match node:
            case DrawnDice():
                title = self.press.words.ui("dice_showing", faces=", ".join(map(str, node.faces)))
                return dice_row(self.figures.pen, node.faces, node.sides, 10.5, INK, title)
            case MarkNode():
                return self._mark(replace(node, text=self.sign_text(node)), "mark sign")
            case PictureNode():
                block = self.pictures.block(node, width, self.figures.caption(node))
                return self.element("figure", node, *block)
            case Figure():
                return self.element("div", node, self.figures.html(node, width), ' class="figure"')
            case BoxNode():
                return self._box(node, width)
            case TemplatedNode():
                return node.html(self, width)
        match node.kind:
            case "softbreak":
                return " "
            case "hardbreak":
                return "<br>"
            case "hr":
                return f"<hr{_with_classes('', node.html_classes)}>"
            case "code_inline":
                breakable = ' class="breakable"' if _ENDLESS_WORD.search(node.text) else ""
                return f"<code{breakable}>{self._in_pieces(node.text)}</code>"
            case "fence":
                return self.element("pre", node, self._in_pieces(node.text))
            case "footnote_ref":
                return f'<sup class="footnote">{node.text}</sup>'
            case "image":
                return self.pictures.image(node)
            case "link":
                return self._link(node)
        return self._plain_element(node, self.blocks(node.children, width - _inset(node)))

    def _plain_element(self, node: Node, content: Markup) -> str:
        if node.kind == "heading":
            secret = ' class="gm"' if "gm" in node.classes else ""
            return self.element(f"h{node.level}", node, content, secret)
        if node.kind == "paragraph":
            kind = next(filter(node.classes.__contains__, PARAGRAPH_STYLES), "")
            kind = kind or ("tight" if node.is_tight else "")
            return self.element("p", node, content, kind and f' class="{kind}"')
        if node.kind in _DIVS:
            return self.element("div", node, content, f' class="{_DIVS[node.kind]}"')
        start = node.start[:9]
        attributes = ' class="gm"' if "gm" in node.classes else ""
        if start.isdecimal():
            attributes = f' start="{start}" style="counter-reset:list-item {int(start) - 1}"'
        return self.element(_TAGS.get(node.kind, "span"), node, content, attributes)

    def sign_text(self, node: MarkNode) -> str:
        """A ruling's sign has its number in the list of rulings, if the book has that list."""
        entry = self.book.targets.get(f"{node.variant}-{node.of}")
        return node.text + (entry.number if entry and node.variant == "ruling" else "")

    def _mark(self, node: MarkNode, class_: str) -> Markup:
        content = escape(node.text.replace(" ", "\u00a0"))
        entry = self.book.targets.get(f"{node.variant}-{node.of}")
        if entry and not self._in_link:
            content = self.link(entry, content, "entry")
        return self.element("span", node, content, f' class="{class_} {node.variant}"')

    def _link(self, node: Node) -> Markup:
        is_nested, self._in_link = self._in_link, True
        content = self.inline(node.children)
        self._in_link = is_nested
        if isinstance(target := node.to, Target):
            page = self.page_number(target) if self.medium.paged else escape(target.title)
            if "{page}" in content:
                spaced = "\u00a0" if self.medium.paged else " "
                content = Markup(
                    str(content).replace(" {page}", spaced + "{page}").replace("{page}", page)
                )
            elif self.medium.paged and "bare" not in node.classes:
                content += Markup(" ({}\u00a0{})").format(self.press.words.ui("page"), page)
            content = content if is_nested else self.link(target, content)
        elif node.to and not is_nested:
            anchor = Markup('<a class="outside" href="{}" rel="noopener noreferrer">{}</a>')
            content = anchor.format(node.to, content)
        return self.element("span", node, content) if node.target else content

    def _box(self, node: BoxNode, width: float) -> Markup:
        tag = node.tag
        label = self._mark(tag, "tag") if isinstance(tag, MarkNode) else escape(tag.text)
        title = self.inline(node.title)
        content = self.blocks(node.children, width - _inset(node))
        if node.variant == "quote":
            content += title and Markup('<p class="box-source">{}</p>').format(title)
        elif label or title:
            label = label and Markup('<span class="tag">{}</span> ').format(label)
            content = Markup('<p class="box-title">{}{}</p>').format(label, title) + content
        is_short = len(plain_text([node])) < _UNBROKEN_BOX
        has_figure = any(each.kind == "figure" for each in walk([node]))
        classes = f"box {node.variant}" + (" whole" if is_short and not has_figure else "")
        classes = "block" if _is_wide_box(node) else classes
        return self.element("div", node, content, f' class="{classes}"')


def _with_classes(attributes: str, names: Sequence[str]) -> str:
    """`attributes`, which are HTML, with `names` added to their classes."""
    if not names:
        return attributes
    added = escape(" ".join(names))
    before, has_classes, after = attributes.partition(' class="')
    classes, _, rest = after.partition('"')
    return (
        f'{before} class="{classes} {added}"{rest}' if has_classes else f'{before} class="{added}"'
    )


def _is_wide_box(node: Node) -> bool:
    return isinstance(node, BoxNode) and node.variant == "wide"


def _inset(node: Node) -> float:
    return 0 if _is_wide_box(node) else _INSETS.get(node.kind, 0)
