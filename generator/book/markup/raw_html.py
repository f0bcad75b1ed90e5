"""Raw HTML to the same nodes as Markdown, so that none of it reaches a page as it was written."""

import html
import re
from collections.abc import Sequence
from html.parser import HTMLParser

import nh3

from generator.book.markup.html_attributes import attributes_of, read_attributes
from generator.book.markup.html_tables import PARSED_PART, TABLE_TAGS, with_whole_tables
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.common import limits
from generator.common.problems import Place, Problems, failure
from generator.game.text.gm_marks import first_mark


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_INLINE = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("u", "ins", "mark"), "u"),
    **{"sub": "sub", "sup": "sup", "a": "link", "span": "span"},
}
_BLOCKS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    **{tag: tag for tag in ("table", "thead", "tbody", "tr", "td", "th", "blockquote")},
    **{"tfoot": "tbody", "ul": "bullet_list", "ol": "ordered_list", "li": "list_item"},
    "pre": "fence",
}
_PARAGRAPHS = _names(
    "p div section article aside header footer main nav center details summary figure "
    "figcaption caption dl dt dd address form fieldset legend body html"
)
_CODE = frozenset({"script", "style"})
_WRAPPERS = _names(
    "font small big code kbd samp tt abbr acronym q time source picture link meta base "
    "head col colgroup wbr nobr"
)
# Dropped too, but their words are not to run into their neighbours'.
_WIDGETS = _names(
    "label button input select option textarea iframe object embed video audio svg math canvas "
    "title noscript template marquee"
)
_KEPT = {*_INLINE, *_BLOCKS, *_PARAGRAPHS, "br", "hr", "img"}
MARKUP = re.compile(
    r"""(?P<comment><!--.*?-->|<!doctype[^<>]*+>|<\?xml[^<>]*+>)
    | (?P<code><(?P<language>script|style)\b.*?</(?P=language)\s*+>)
    | </?(?P<name>[a-z][\w:-]*+)(?:[\s/](?:"[^"]*+"|'[^']*+'|[^<>"'])*+)?>
    | <""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_TABLE_PARTS = ("thead", "tbody", "tr")
_ATTRIBUTES = {
    "*": {"class", "style", "align"},
    "a": {"href", "id", "name"},
    "img": {"src", "alt", "width", "height"},
    "ol": {"start"},
    **{cell: {"colspan", "rowspan"} for cell in ("td", "th")},
    **{f"h{level}": {"id"} for level in range(1, 7)},
}


def converted(nodes: list[Node], problems: Problems) -> list[Node]:
    """`nodes`, which are siblings, with their raw HTML turned into nodes."""
    builder = _Builder()
    nodes, code_end = with_whole_tables(nodes), -1
    for index, node in enumerate(nodes):
        builder.place = node.place
        if index <= code_end:
            continue
        if node.kind in ("html_block", "html_inline") and (mark := _mark_in(node.text)):
            builder.add(Node("gm_mark", node.place, label=mark))
        if node.kind == "html_block":
            builder.add(*_block(node, problems))
        elif node.kind != "html_inline":
            builder.add(node)
        elif (code_end := _end_of_code(nodes, index)) > index:
            _report_code(node.place, problems)
        else:
            builder.feed(MARKUP.sub(_known_tag, node.text))
    return builder.finished()


def _mark_in(raw: str) -> str:
    """A GM mark in the words of raw HTML, where Markdown is not read, or as a comment alone."""

    def kept(found: re.Match[str]) -> str:
        is_mark = found["comment"] and first_mark(found[0]) == found[0]
        return found[0] if is_mark or found[0] == "<" else "\0"

    return first_mark(MARKUP.sub(kept, re.sub(r"(?is)<(code|pre)\b[^<]*+</\1>", "", raw)))


def _end_of_code(nodes: list[Node], start: int) -> int:
    """Where a script that opens in a paragraph ends. One that never does is only a word."""
    opened = re.match(r"<(script|style)\b", nodes[start].text, re.IGNORECASE)
    later = range(start, len(nodes)) if opened else ()
    closer = f"</{opened[1].lower()}" if opened else ""
    return next((n for n in later if nodes[n].text.lower().startswith(closer)), start - 1)


def _known_tag(found: re.Match[str]) -> str:
    """A word in angle brackets, such as <name>, is text. A mere wrapper is dropped."""
    name = (found["name"] or "").lower()
    if name == "span" and not _is_prose(found[0]):
        is_kept = found[0][1] == "/" or attributes_of(found[0]).keys() & {"class", "style"}
        return found[0] if is_kept else ""
    if name in _KEPT and not _is_prose(found[0]):
        return found[0]
    if found["comment"] or found["code"] or (name in _WRAPPERS and not _is_prose(found[0])):
        return ""
    is_widget = name in _WIDGETS or (name not in _CODE and re.search(r"\w=[\"']", found[0]))
    return " " if is_widget else html.escape(found[0])


def _is_prose(tag: str) -> bool:
    """Such as <a big rock>, or "if a <b and c> d"."""
    words = tag.lower().strip("</>").split()[1:]
    return "=" not in tag and bool(set(words) - {"open", "hidden", "markdown", "nowrap", "noshade"})


def _block(node: Node, problems: Problems) -> list[Node]:
    if any(found["code"] for found in MARKUP.finditer(node.text)):
        _report_code(node.place, problems)
    builder = _Builder(node.place, node.children)
    known = MARKUP.sub(_known_tag, node.text)
    # A blank line may have parted these rows from their table.
    part = re.search(r"<(table|thead|tbody|tfoot|tr|td|th)\b", known, re.IGNORECASE)
    if part and part[1].lower() != "table":
        known = f"{known[: part.start()]}<table>{known[part.start() :]}"
    builder.feed(
        nh3.clean(known, tags=_KEPT, attributes=_ATTRIBUTES, url_schemes=None, link_rel=None)
    )
    return _in_paragraphs(builder.finished())


def _report_code(place: Place, problems: Problems) -> None:
    problems.warning(place, "A script or a style is left out.", "Put styles in custom.css.")


def _in_paragraphs(nodes: list[Node]) -> list[Node]:
    blocks: list[Node] = []
    run: list[Node] = []
    for node in [*nodes, Node("gap")]:
        if node.kind not in ("gap", "hr", "paragraph", "container", *_BLOCKS.values()):
            run.append(node)
            continue
        if plain_text(run).strip() or any(each.kind in ("image", "link") for each in walk(run)):
            blocks.append(Node("paragraph", run[0].place, run))
        run = []
        if node.kind == "table":
            blocks += _in_paragraphs([c for c in node.children if c.kind not in _TABLE_PARTS])
            node.children = [c for c in node.children if c.kind in _TABLE_PARTS]
        if node.kind != "gap":
            blocks.append(node)
    return blocks


def _span(written: str) -> int:
    return min(50, int(written[:3])) if written.isdecimal() else 1


def _ends_in_words(parent: Node) -> bool:
    written = (
        node for node in reversed(parent.children) if node.kind != "text" or node.text.strip()
    )
    last = next(written, None)
    return last is not None and last.kind != "hardbreak" and last.kind not in _BLOCKS.values()


class _Builder(HTMLParser):
    def __init__(self, place: Place | None = None, parsed_parts: Sequence[Node] = ()) -> None:
        super().__init__()
        self._parsed_parts = dict(enumerate(parsed_parts))
        self.place, self._is_block = place or Place(), place is not None
        self._open: list[tuple[str, Node]] = [("", Node("root"))]

    def add(self, *nodes: Node) -> None:
        self._open[-1][1].children += nodes

    def finished(self) -> list[Node]:
        self.close()
        return self._open[0][1].children

    def handle_data(self, data: str) -> None:
        parent = self._open[-1][1].kind
        holds_text = parent not in ("table", "thead", "tbody", "tr", "bullet_list", "ordered_list")
        for index, piece in enumerate(PARSED_PART.split(data)):
            if index % 2:
                self.add(*filter(None, [self._parsed_parts.pop(int(piece[:9]), None)]))
            elif piece.strip() or (piece and holds_text):
                text = piece if parent == "fence" else re.sub(r"\s+", " ", piece)
                self.add(text_node(text, self.place))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        known = {*_ATTRIBUTES["*"], *_ATTRIBUTES.get(tag, ())}
        given = {name: value or "" for name, value in attrs if name in known}
        kind = _INLINE.get(tag) or (_BLOCKS.get(tag) if self._is_block else None)
        if tag == "img":
            description = text_node(given.get("alt", ""))
            image = Node("image", self.place, [description], address=given.get("src"))
            read_attributes(image, given)
            self.add(image)
        elif kind:
            node = Node(kind, self.place, address=given.get("href"), start=given.get("start", ""))
            node.id = given.get("id") or given.get("name")
            node.span = _span(given.get("rowspan", "")), _span(given.get("colspan", ""))
            node.level = int(tag[1]) if kind == "heading" else 0
            read_attributes(node, given)
            self.add(node)
            self._open.append((tag, node))
            if len(self._open) > limits.MARKDOWN_DEPTH:
                raise failure(self.place, "This HTML is nested too deeply.", "Close its tags.")
        else:
            self._break(tag)
            self._remember(tag, self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        tags = [name for name, _ in self._open]
        if tag in tags:
            innermost = len(tags) - 1 - tags[::-1].index(tag)
            node = self._open[innermost][1]
            del self._open[innermost:]
            if node.kind == "fence":
                node.text, node.children = plain_text(node.children), []
            elif node.kind in ("blockquote", "list_item"):
                node.children = _in_paragraphs(node.children)
        elif tag in _PARAGRAPHS or tag in _BLOCKS:
            self._break(tag)
            self._remember(tag, f"</{tag}>")

    def _remember(self, tag: str, written: str) -> None:
        """A paragraph may turn out to lie in a table, and to hold the end of one of its cells."""
        if tag in TABLE_TAGS and not self._is_block:
            self.add(Node("text", self.place, label=written))

    def _break(self, tag: str) -> None:
        parent = self._open[-1][1]
        if tag != "br" and self._is_block and parent.kind in ("root", "blockquote", "list_item"):
            self.add(Node("hr" if tag == "hr" else "gap", self.place))
        elif tag == "br" or _ends_in_words(parent):
            self.add(Node("hardbreak", self.place, text="\n"))
