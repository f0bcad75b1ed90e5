"""Raw HTML to the same nodes as Markdown, so that none of it reaches a page as it was written."""

import html
import re
from html.parser import HTMLParser

import nh3

from generator import limits
from generator.markup.nodes import Node, plain_text, text_node
from generator.problems import Place, Problems, failure


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_INLINE = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("u", "ins", "mark"), "u"),
    **{"sub": "sub", "sup": "sup", "a": "link"},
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
    "span font small big code kbd samp tt abbr acronym q time label button input select "
    "option textarea iframe object embed video audio source picture svg math canvas link meta "
    "base head title noscript template col colgroup wbr nobr marquee"
)
_KEPT = {*_INLINE, *_BLOCKS, *_PARAGRAPHS, "br", "hr", "img"}
_TAG = re.compile(r"</?([A-Za-z][\w:-]*)(?:\"[^\"<]*\"|'[^'<]*'|[^<>])*+>")
_ATTRIBUTES = {
    "a": {"href", "id", "name"},
    "img": {"src", "alt"},
    "ol": {"start"},
    **{cell: {"colspan", "rowspan"} for cell in ("td", "th")},
    **{f"h{level}": {"id"} for level in range(1, 7)},
}


def converted(nodes: list[Node], problems: Problems) -> list[Node]:
    """`nodes`, which are siblings, with their raw HTML turned into nodes."""
    builder = _Builder(problems)
    for node in nodes:
        builder.place = node.place
        if node.kind == "html_block":
            builder.add(*_block(node, problems))
        elif node.kind == "html_inline":
            builder.feed(_TAG.sub(_known_tag, node.text))
        else:
            builder.add(node)
    builder.close()
    return builder.root.children


def _known_tag(found: re.Match[str]) -> str:
    """A word in angle brackets, such as <name>, is text. A mere wrapper is dropped."""
    name = found[1].lower()
    if name in _KEPT or name in _CODE:
        return found[0]
    return "" if name in _WRAPPERS or "=" in found[0] else html.escape(found[0])


def _block(node: Node, problems: Problems) -> list[Node]:
    if re.search(r"<(script|style)\b", node.text, re.IGNORECASE):
        _report_code(node.place, problems)
    builder = _Builder(problems, node.place)
    known = _TAG.sub(_known_tag, node.text)
    builder.feed(
        nh3.clean(known, tags=_KEPT, attributes=_ATTRIBUTES, url_schemes=None, link_rel=None)
    )
    builder.close()
    return _in_paragraphs(builder.root.children)


def _report_code(place: Place, problems: Problems) -> None:
    problems.warning(place, "A script or a style is left out.", "Put styles in custom.css.")


def _in_paragraphs(nodes: list[Node]) -> list[Node]:
    blocks: list[Node] = []
    run: list[Node] = []
    for node in [*nodes, Node("gap")]:
        if node.kind not in ("gap", "hr", *_BLOCKS.values()):
            run.append(node)
            continue
        if plain_text(run).strip() or any(each.kind in ("image", "link") for each in run):
            blocks.append(Node("paragraph", run[0].place, run))
        run = []
        blocks += [] if node.kind == "gap" else [node]
    return blocks


class _Builder(HTMLParser):
    def __init__(self, problems: Problems, place: Place | None = None) -> None:
        super().__init__()
        self.root, self.place = Node("root"), place or Place()
        self._problems, self._is_block = problems, place is not None
        self._open: list[tuple[str, Node]] = [("", self.root)]
        self._in_code = False

    def add(self, *nodes: Node) -> None:
        if not self._in_code:
            self._open[-1][1].children += nodes

    def handle_data(self, data: str) -> None:
        parent = self._open[-1][1].kind
        holds_text = parent not in ("table", "thead", "tbody", "tr", "bullet_list", "ordered_list")
        if data.strip() or holds_text:
            self.add(
                text_node(data if parent == "fence" else re.sub(r"\s+", " ", data), self.place)
            )

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        facts = {name: value or "" for name, value in attrs if name in _ATTRIBUTES.get(tag, ())}
        kind = _INLINE.get(tag) or (_BLOCKS.get(tag) if self._is_block else None)
        if tag in _CODE:
            self._in_code = True
            _report_code(self.place, self._problems)
        elif tag == "img":
            self.add(Node("image", self.place, [text_node(facts.get("alt", ""))], facts=facts))
        elif kind:
            node = Node(kind, self.place, facts=facts)
            if kind == "heading":
                node.facts["level"] = int(tag[1])
            self.add(node)
            self._open.append((tag, node))
            if len(self._open) > limits.MARKDOWN_DEPTH:
                raise failure(self.place, "This HTML is nested too deeply.", "Close its tags.")
        else:
            self._break(tag)

    def handle_endtag(self, tag: str) -> None:
        tags = [name for name, _ in self._open]
        if tag in _CODE:
            self._in_code = False
        elif tag in tags:
            node = self._open[len(tags) - 1 - tags[::-1].index(tag)][1]
            del self._open[len(tags) - 1 - tags[::-1].index(tag) :]
            if node.kind == "fence":
                node.text, node.children = plain_text(node.children), []
            elif node.kind in ("blockquote", "list_item"):
                node.children = _in_paragraphs(node.children)
        elif tag in _PARAGRAPHS:
            self._break(tag)

    def _break(self, tag: str) -> None:
        parent = self._open[-1][1]
        if tag != "br" and self._is_block and parent.kind in ("root", "blockquote", "list_item"):
            self.add(Node("hr" if tag == "hr" else "gap", self.place))
        elif tag == "br" or (parent.children and parent.children[-1].kind != "hardbreak"):
            self.add(Node("hardbreak", self.place, text="\n"))
