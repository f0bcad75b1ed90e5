"""A chapter's blocks as runs of columns and of full width, each marked with how it may be moved.

CSS's `column-span` would make the runs, but WeasyPrint loses text with it at the end of a page.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from generator.book.markup.book import BookChapter
from generator.book.markup.nodes import Figure, Node, PictureNode, plain_text, walk
from generator.book.markup.writer import Writer
from generator.typesetting.pdf.roles import CONTINUED, PLACARDS, ROLE

# Fewer letters than this look too sparse in two columns, so they take the full width.
_SHORT_RUN = 330
# A paragraph this short, between a heading and a table, is a part of that table's title.
_SHORT_LINE = 160
_BREAKS = {"page_break": "page", "column_break": "column"}
_DISPLAYS = frozenset({"figure", "picture", "box", "profile", "encounter"})
# A formula is a part of its sentence, and words to read aloud are a part of their scene.
_BOXES_OF_TEXT = frozenset({"formula", "read-aloud"})
_FIRST_TAG = re.compile(r'\s*<\w+(?=(?:[^<>]*? class="([^"]*)")?)')


def chapter_body(writer: Writer, chapter: BookChapter) -> Markup:
    medium, nodes = writer.medium, chapter.nodes
    if not medium.paged:
        return writer.blocks(nodes, medium.full)
    has_columns = medium.column != medium.full and "wide" not in chapter.heading.classes
    # What belongs to the page has no bearing on the text around it.
    text = [node for node in nodes if not _placard(node)]
    wide = [not (has_columns and writer.fits(node, medium.column)) for node in text]
    in_columns = {n for n, is_wide in zip(text, _widened(text, wide), strict=True) if not is_wide}
    before = {node: text[max(0, index - 2) : index] for index, node in enumerate(text)}
    parts = []
    for is_run, run in groupby(nodes, in_columns.__contains__):
        width = medium.column if is_run else medium.full
        html = Markup().join(_marked(writer, node, before.get(node, ()), width) for node in run)
        parts.append(Markup('<div class="columns">{}</div>').format(html) if is_run else html)
    return Markup().join(parts)


def _placard(node: Node) -> str:
    placement = node.placement if isinstance(node, PictureNode) else ""
    return placement if placement in PLACARDS else ""


def _marked(writer: Writer, node: Node, before: Sequence[Node], width: float) -> Markup:
    html = str(writer.blocks([node], width))
    if not (tag := _FIRST_TAG.match(html)):
        return Markup(html)
    classes = (tag[1] or "").split()
    marks = Markup(' {}="{}"').format(ROLE, " ".join(_roles(node, classes, before)))
    if "figure" in classes or "profile" in classes:
        marks += Markup(' {}="{}"').format(CONTINUED, writer.press.words.ui("continued"))
    end = html.index(">", tag.end())
    return Markup(f"{html[:end]}{marks}{html[end:]}")


def _roles(node: Node, classes: Sequence[str], before: Sequence[Node]) -> Iterator[str]:
    """`before` has the two blocks that precede it, or as many as there are."""
    if own := _placard(node) or _BREAKS.get(node.kind):
        yield own
        return
    kinds = {each.kind for each in walk(node.children)}
    # A heading's place is in the order of the contents.
    is_display = not _DISPLAYS.isdisjoint(classes) or ("block" in classes and "figure" in kinds)
    is_display = is_display and _BOXES_OF_TEXT.isdisjoint(classes) and "heading" not in kinds
    yield "display" if is_display else "text"
    if node.target and (isinstance(node, Figure) or "encounter" in classes):
        yield "numbered"
    if "whole" in node.html_classes:
        yield "unbroken"
    last = before[-1] if before else None
    words = plain_text([last]).rstrip() if last and last.kind == "paragraph" else ""
    is_under_title = len(before) < 2 or before[0].kind == "heading"
    is_short_line = is_display and 0 < len(words) < _SHORT_LINE
    if last is None or (is_under_title and (is_short_line or "lead" in last.classes)):
        yield "titled"
    elif words.endswith(":"):
        yield "introduced"
    elif is_display and "here" not in (*classes, *node.classes):
        yield "floats"


def _widened(nodes: list[Node], wide: list[bool]) -> list[bool]:
    """Headings, and a few lines that lead into or follow a wide block, go wide with it."""
    result = list(wide)
    for index in reversed(range(len(nodes) - 1)):
        if result[index + 1] and not wide[index]:
            is_heading = nodes[index].kind == "heading"
            opens_section = index > 0 and nodes[index - 1].kind == "heading"
            result[index] = is_heading or (
                wide[index + 1] and opens_section and _is_short(nodes[index : index + 1])
            )
    for is_wide, run in groupby(enumerate(list(result)), lambda pair: pair[1]):
        indexes = [index for index, _ in run]
        if not is_wide and _is_short([nodes[index] for index in indexes]):
            result[indexes[0] : indexes[-1] + 1] = [True] * len(indexes)
    return result


def _is_short(nodes: list[Node]) -> bool:
    are_words = all(node.kind in ("paragraph", "heading", "hr", "page_break") for node in nodes)
    return are_words and len(plain_text(nodes)) < _SHORT_RUN
