"""A chapter's blocks as runs of columns and of full width.

CSS's `column-span` would do this, but WeasyPrint loses text with it at the end of a page.
"""

from itertools import groupby

from markupsafe import Markup

from generator.book.markup.book import BookChapter
from generator.book.markup.nodes import Node, plain_text
from generator.book.markup.writer import Writer

# Fewer letters than this look too sparse in two columns, so they take the full width.
_SHORT_RUN = 330


def chapter_body(writer: Writer, chapter: BookChapter) -> Markup:
    medium = writer.medium
    if medium.column == medium.full or "wide" in chapter.heading.classes:
        return writer.blocks(chapter.nodes, medium.full)
    wide = _widened(chapter.nodes, [not writer.fits(node, medium.column) for node in chapter.nodes])
    parts = []
    for is_wide, run in groupby(zip(chapter.nodes, wide, strict=True), lambda pair: pair[1]):
        html = writer.blocks((node for node, _ in run), medium.full if is_wide else medium.column)
        parts.append(html if is_wide else Markup('<div class="columns">{}</div>').format(html))
    return Markup().join(parts)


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
    are_words = all(node.kind in ("paragraph", "heading", "hr") for node in nodes)
    return are_words and len(plain_text(nodes)) < _SHORT_RUN
