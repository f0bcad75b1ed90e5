"""A piece's HTML cut between two lines or two rows, so that it can go on on another card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from markupsafe import Markup

# A tag, spaces, or a word. A word without end counts as many, so that it too can be cut.
_TOKEN = re.compile(r"<[^>]*>|[ \t\r\n]+|(?:&#?\w+;|[^< \t\r\n]){1,40}")
_TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*)")
_VOID = frozenset({"br", "col", "hr", "img", "wbr"})
_HEADING = re.compile(r'<h\d|<p class="(?:subhead|box-title|caption|profile-name)\b')
_FIRST_NUMBER, _ROW_SPAN = re.compile(r' start="(\d+)"'), re.compile(r' rowspan="(\d+)"')
_TABLE_HEAD = re.compile(r"<colgroup>.*?</colgroup>|<thead>.*?</thead>", re.DOTALL)
# Words within these are not cut apart.
_WHOLE = frozenset({"table", "svg"})


@dataclass
class _Element:
    """`opening` opens it again after a cut. `count` is a list's next number, or a table's rows."""

    name: str
    opening: str
    count: int = 0
    spanned_rows: int = 0


@dataclass(frozen=True)
class _Cut:
    """It falls before the token `start`, and lies as high as the token `marked`."""

    start: int
    marked: int
    closing: str
    opening: str
    is_allowed: bool


class Cuttable:
    """Its possible cuts are numbered in reading order."""

    def __init__(self, html: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(html)
        self._open: list[_Element] = []
        self._cuts = list(self._find_cuts())

    def marked(self) -> Markup:
        """With a `data-cut` on what follows each cut, for a trial layout to say where it lies."""
        tokens = list(self._tokens)
        for number, cut in enumerate(self._cuts):
            token, mark = tokens[cut.marked], f' data-box="" data-cut="{number}"'
            tag = _TAG.match(token)
            tokens[cut.marked] = (
                f"{tag[0]}{mark}{token[tag.end() :]}" if tag else f"<span{mark}>{token}</span>"
            )
        return Markup("".join(tokens))

    def is_allowed(self, number: int) -> bool:
        """No cut strands a heading."""
        return self._cuts[number].is_allowed

    def between(self, first: int | None, last: int | None) -> Markup:
        """From one cut to another; None is the start or the end."""
        start, stop = (None if each is None else self._cuts[each] for each in (first, last))
        tokens = self._tokens[start.start if start else 0 : stop.start if stop else None]
        return Markup(
            "".join([start.opening if start else "", *tokens, stop.closing if stop else ""])
        )

    def _find_cuts(self) -> Iterator[_Cut]:
        # Elements that open just before a cut go after it, so it is noted where they begin.
        start, depth, is_held = 0, 0, True
        for index, token in enumerate(self._tokens):
            tag = _TAG.match(token)
            if token[0] in " \t\r\n" or (token[0] == "<" and not tag):
                continue
            if not (tag and tag[1]) and self._may_cut_before(tag[2] if tag else ""):
                outer = self._open[:depth]
                closing = "".join(f"</{each.name}>" for each in reversed(outer))
                yield _Cut(start, index, closing, self._reopened(depth), not is_held)
                is_held = any(_HEADING.match(each.opening) for each in self._open)
            if tag:
                self._follow(index, tag[2].lower(), is_closing=bool(tag[1]))
            if not tag or tag[1] or tag[2] in _VOID:
                start, depth = index + 1, len(self._open)

    def _may_cut_before(self, name: str) -> bool:
        """`name` is that of an opening tag, or "" for a word."""
        names = [each.name for each in self._open]
        if name == "tr" and names.count("table") == 1 and "thead" not in names:
            table = self._open[names.index("table")]
            return bool(table.count) and not table.spanned_rows
        return name in ("", "img", *_WHOLE) and _WHOLE.isdisjoint(names)

    def _follow(self, index: int, name: str, is_closing: bool) -> None:
        token, names = self._tokens[index], [each.name for each in self._open]
        table = next((each for each in reversed(self._open) if each.name == "table"), None)
        if is_closing and name in names:
            del self._open[len(names) - 1 - names[::-1].index(name) :]
            if name == "li" and self._open:
                self._open[-1].count += 1
            elif name == "tr" and table and "thead" not in names:
                table.count += 1
                table.spanned_rows = max(0, table.spanned_rows - 1)
        elif not is_closing and name not in _VOID and not token.endswith("/>"):
            first = _FIRST_NUMBER.search(token)
            self._open.append(_Element(name, token, int(first[1]) if first else int(name == "ol")))
            if table and (span := _ROW_SPAN.search(token)):
                table.spanned_rows = max(table.spanned_rows, int(span[1]))
            if name == "table":
                self._open[-1].opening += self._table_head(index)

    def _table_head(self, index: int) -> str:
        """The widths and the headings of the table at `index`, which each of its parts repeats."""
        following = (self._tokens[each] for each in range(index + 1, len(self._tokens)))
        head = "".join(
            takewhile(lambda each: not each.startswith(("<tbody", "</table")), following)
        )
        return "".join(_TABLE_HEAD.findall(head))

    def _reopened(self, depth: int) -> str:
        """A list goes on with its own numbers, and an item that was cut gets no second marker."""
        tags = []
        for each in self._open[:depth]:
            if each.name == "ol":
                tags.append(f'<ol style="counter-reset:list-item {each.count - 1}">')
            else:
                tags.append('<li style="list-style:none">' if each.name == "li" else each.opening)
        return "".join(tags)
