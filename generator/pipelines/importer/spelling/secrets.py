"""What a book's author kept from its readers: private comments, and what is hidden or secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from generator.book.chapter_files import parsed_files, public
from generator.book.markup.nodes import Node, is_secret_box, plain_text, walk
from generator.book.markup.parser import Parser
from generator.common.problems import Failure, Place, Problems
from generator.game.model.game import Chapter
from generator.game.text import gm_marks
from generator.game.text.gm_marks import GM_ONLY, first_mark, gm_span, names_secret
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import GM_NOTES, is_secret_title
from generator.reading.markdown.blocks import Line, block_tokens, joined, spans, substituted
from generator.reading.markdown.boxes import SECRET_TITLE

_MARKED = (
    r"(?<![!\]\[])\[(?P<span>(?:[^\[\]]|\[[^\[\]]*+\])++)\]"
    r"|(?P<element>!?\[[^\[\]]*+\]\([^()\n]*+\)|(?P<stars>\*{1,3}|_{1,3}|`)[^*_`\n]++(?P=stars))"
)
_SPELLINGS = {
    rf"(?i)(?:{_MARKED}){gm_marks.BRACES}": gm_span(r"\g<span>\g<element>"),
    rf"(?i)<details\b([^<>]*+>\s*+<summary[^<>]*+>(?:<\w+>|\W)*{SECRET_TITLE}[^\w<]*</)": (
        r'<details class="gm"\1'
    ),
}
_TAG = r"(?<!\S)#[\w/-]++(?![^{}\n]*\})"
_LABEL = rf"\*\*(?i:secrets?|секреты?|тайн[аы]|{GM_ONLY}|{GM_NOTES})(?::\*\*|\*\*:)"
# A label speaks of the lines up to the next one, and if it stands alone, of the block under it.
_LABELLED = {
    rf"^{_LABEL}(?: *\n\n(?![#:`~<\n]))?.*+(?:\n(?!\*\*\w|[#:`~<]| *$).*+)*+": (
        "::: gm\n\\g<0>\n:::"
    ),
    rf"^[ \t>]*+(?:(?:[-*+]|\d+\.) |(?<=>)|(?<=> )){_LABEL}.*+": r"\g<0> {.gm}",
}
_UNSEEN_CLASS = re.compile(r"(?i)([^{}<>]++)\{[^{}]*?(?:display ?: *none|visibility ?: *hidden)")


def unseen_classes(page: Page) -> list[str]:
    """The classes that the page's own styles hide."""
    sheets = re.findall(r"(?is)<style\b[^<>]*+>([^<]*+)|^```css\n([^`]*+)", page.body, re.MULTILINE)
    rules = (rule for sheet in sheets for rule in "".join(sheet).split("}"))
    hiding = (rule for rule in rules if _UNSEEN_CLASS.match(rule))
    return [name for rule in hiding for name in re.findall(r"\.([\w-]+)\s*[,{]", rule)]


def with_own_marks(lines: list[Line], page: Page, is_wiki: bool) -> list[Line]:
    """Whatever is hidden in a way that a chapter cannot be, given a mark that it can have."""
    names = unseen_classes(page)
    unseen = rf"""(?<=\s)class\s*=\s*["'](?=(?:[\w-]++\s++)*?(?:{"|".join(names)})[\s"'])"""
    lines = substituted(lines, {**_SPELLINGS, **({unseen: r"\g<0>gm "} if names else {})})
    if is_wiki:
        lines = substituted(lines, {_TAG: _tag_as_mark, **_LABELLED})
    return _with_secret_headings(lines, is_wiki)


def _tag_as_mark(tag: re.Match[str]) -> str:
    return "{.gm}" if any(map(names_secret, tag[0][1:].split("/"))) else tag[0]


def _with_secret_headings(lines: list[Line], is_wiki: bool) -> list[Line]:
    result = list(lines)
    for opening, inline in pairwise(block_tokens(joined(lines))[0]):
        if opening.type != "heading_open" or not opening.map:
            continue
        title = inline.content.partition("\n")[0].partition("{")[0].strip()
        if is_secret_title(title, is_wiki) and not first_mark(f"# {inline.content}"):
            line = lines[opening.map[0]]
            marked = line.text.replace(title, f"{title} {{.gm}}", 1)
            result[opening.map[0]] = Line(line.number, marked)
    return result


def settled_marks(text: str, lines: Sequence[Line], page: Page, account: Account) -> str:
    """`text`, with all that it hides in the `account`. It is made from `lines`, one for one."""
    if not first_mark(text):
        return text
    rows = _with_idle_marks_widened(text)
    numbers = [
        lines[min(index, len(lines) - 1)].number
        for index, row in enumerate(rows)
        for _ in row.split("\n")
    ]
    text = "\n".join(rows)
    nodes = blocks_of(text)
    for node in _outermost_secrets(nodes):
        words = " ".join(" ".join(plain_text([each]) for each in node.children).split())
        shown = words if 0 < len(words) <= 50 else f"{words[:49]}…"
        place = Place(page.file, numbers[(node.place.line or 1) - 1])
        account.hid("passage", place, f'This is for the GM only: "{shown}"')
    for mark in _idle_marks(nodes):
        cause = f'"{(mark.label or mark.text)[:40]}" looks like a GM mark, but its end is unclear.'
        fix = "The book will not build until the chapter has that text between ::: gm and :::."
        place = Place(page.file, numbers[(mark.place.line or 1) - 1])
        account.missed("unclear GM mark", place, cause, fix)
    return text


def _with_idle_marks_widened(text: str) -> list[str]:
    """Its lines, with a mark amid a paragraph or in a table's cell made to hide all its block."""
    marks = _idle_marks(blocks_of(text))
    braced = (mark for mark in marks if re.match(r"\{[^{%/]", mark.text))
    marked = {(mark.place.line or 0) - 1 for mark in braced}
    rows = text.split("\n")
    bare = [Line(0, "" if row.lstrip().startswith(":::") else row) for row in rows]
    for start, end in spans(bare, "paragraph_open"):
        if marked.intersection(range(start, end)):
            rows[end - 1] = f"{rows[end - 1].rstrip()} {{.gm}}"
    for start, end in spans(bare, "table_open"):
        if marked.intersection(range(start, end)):
            ruler = rows[start + 1]
            rows[end - 1] += f"\n{ruler.removesuffix(ruler.lstrip(' >'))}{{: .gm}}"
    return rows


def parsed(text: str) -> list[Node]:
    """As a build reads a chapter."""
    files = parsed_files([Chapter("page.md", "", text)], "“”", Problems())
    return [node for _, nodes in files for node in nodes]


def blocks_of(text: str) -> list[Node]:
    """Nothing, if it cannot be parsed: the build will say why."""
    with suppress(Failure):
        return Parser("“”", Problems()).blocks(text, Place())
    return []


def shows_nothing(nodes: Sequence[Node]) -> bool:
    """Whether the players get no word, picture or entry of these."""
    seen = public(nodes)
    has_more = any(node.kind in ("directive", "image") for node in walk(seen))
    return not (has_more or plain_text(seen).strip())


def _outermost_secrets(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if "gm" in node.classes or is_secret_box(node):
            yield node
        else:
            yield from _outermost_secrets(node.children)


def _idle_marks(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in walk(public(nodes)) if node.kind == "gm_mark"]
