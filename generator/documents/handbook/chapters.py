"""What book.html is told of each chapter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.book.markup.book import BookChapter
from generator.book.markup.writer import Writer
from generator.book.ornament import chapter_dice, chapter_kicker
from generator.documents.handbook.columns import chapter_body
from generator.typesetting.signs import with_legend


def chapter_values(writer: Writer) -> list[dict[str, object]]:
    """In the book's order, with the parts and the pages that go before the contents."""
    chapters = writer.book.chapters
    front = sum(chapter.is_front_matter for chapter in chapters)
    turned = set(_after_blank_pages(chapters[:front]) if writer.medium.paged else ())
    return [
        {**_chapter(writer, chapter, index - front), "follows_blank_page": chapter in turned}
        for index, chapter in enumerate(chapters)
    ]


def _after_blank_pages(front_matter: Sequence[BookChapter]) -> Iterator[BookChapter]:
    """A title page and a dedication are right-hand pages. Each is taken to be one page long."""
    is_left = True  # The cover is the first page.
    for chapter in front_matter:
        if is_left and chapter.role != "copyright":
            yield chapter
        else:
            is_left = not is_left


def _chapter(writer: Writer, chapter: BookChapter, position: int) -> dict[str, object]:
    sections = [target for target in chapter.sections if target.level == 2]
    entries = [
        {"id": target.id, "title": target.title, "page": writer.page_number(target)}
        for target in [chapter.target, *sections]
    ]
    runs_on = "run-on" in chapter.heading.classes and position > 0
    art, rest = ([], chapter.nodes) if runs_on else chapter.art_and_text()
    art_html: Markup = writer.blocks(art, writer.medium.full)
    text = chapter_body(writer, replace(chapter, nodes=rest))
    if not writer.medium.paged:
        text = with_legend(writer.press.words, text)
    return {
        **entries[0],
        "sections": entries[1:],
        "number": chapter.number,
        "role": chapter.role,
        "is_front_matter": chapter.is_front_matter,
        "is_in_part": bool(chapter.part),
        "classes": " ".join(chapter.html_classes(has_art=bool(art))),
        "kicker": chapter_kicker(writer.press, chapter),
        "runs_on": runs_on,
        "has_title": chapter.has_title,
        "heading": writer.inline([replace(chapter.heading, classes=(), html_classes=())]),
        "dice": chapter_dice(writer.press, chapter),
        "art": art_html,
        "text": text,
        # For a template that knows nothing of art.
        "body": art_html + text,
    }
