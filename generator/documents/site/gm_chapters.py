"""The chapters that only the GM's handbook has, as the overview may speak of them."""

import re
from collections.abc import Mapping

from generator.book.markup.book import Book
from generator.book.markup.links import every_node
from generator.book.ornament import chapter_kicker
from generator.documents.site.facts import GmChapter, GmChapters
from generator.typesetting.press import Press


def gm_chapters(press: Press, players: Book, whole: Book, pages: Mapping[str, int]) -> GmChapters:
    """A title may give a plot away, so it is told only if the players' own book has its words."""
    known = {chapter.heading.place for chapter in players.chapters}
    nodes = every_node(n for each in players.chapters for n in (each.heading, *each.nodes))
    public = _bare(" ".join(node.text for node in nodes if node.kind == "text"))
    found = []
    for chapter in (each for each in whole.chapters if each.heading.place not in known):
        title = chapter.target.title
        parts = sorted([title, *title.split(": ")], key=len, reverse=True)
        told = next((part for part in parts if _bare(part) in public), "")
        kicker = chapter_kicker(press, chapter).removesuffix(press.words.ui("gm_only")).strip(" ·")
        page = pages.get(chapter.target.id, 0)  # `check` lays nothing out, and so has no pages.
        found.append(GmChapter(kicker=kicker, title=told, page=page))
    return GmChapters(chapters=found)


def _bare(text: str) -> str:
    """Its words alone, with a space on each side of every one."""
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
