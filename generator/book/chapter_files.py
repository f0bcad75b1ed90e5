"""A chapter's file to nodes that start with a heading, and what of them is for the GM only."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePosixPath

from generator.book.markup.book import unnumbered
from generator.book.markup.hiding import make_secret
from generator.book.markup.nodes import Node, is_secret_box, text_node, unmarked, walk
from generator.book.markup.parser import Parser
from generator.book.markup.pictures import lone_image
from generator.book.parts import settle_parts
from generator.common.problems import Place, Problems
from generator.game.model.game import Chapter
from generator.game.text.front_matter import front_matter, hiding_settings
from generator.game.text.words import humanised

ParsedFile = tuple[Chapter, list[Node]]


def parsed_files(files: Iterable[Chapter], quotes: str, problems: Problems) -> list[ParsedFile]:
    """A file that cannot be parsed is recorded in `problems`, and left out."""
    parser, result = Parser(quotes, problems), []
    for file in files:
        with problems.collecting():
            result.append((file, _parsed(parser, file, problems)))
    settle_parts([n for _, nodes in result for n in nodes if is_chapter_heading(n)], problems)
    return result


def surveyed_files(files: Iterable[Chapter]) -> list[ParsedFile]:
    """For reading only, since the nodes are shared. Whoever prints them reports their faults."""
    return _surveyed(tuple(files))


@lru_cache(maxsize=4)  # Secrets are sought twice in each language, and again at every save.
def _surveyed(files: tuple[Chapter, ...]) -> list[ParsedFile]:
    return parsed_files(files, "“”", Problems())


def _parsed(parser: Parser, chapter: Chapter, problems: Problems) -> list[Node]:
    matter, text = front_matter(chapter.text)
    start = Place(chapter.file, 1)
    nodes = _with_art_under_titles(list(_with_secret_chapters(parser.blocks(text, start))))
    first = next(filter(_is_printed, nodes), None)
    if not chapter.text.strip():
        problems.notice(Place(chapter.file), "This file is empty, so it makes no chapter.")
    if first is None and not matter.get("title"):
        return []
    is_secret = _is_secret_file(chapter, nodes, problems)
    if first is None or not is_chapter_heading(first):
        name = unnumbered(PurePosixPath(chapter.path).stem)
        title = matter.get("title") or humanised(re.sub(r"[-.]", " ", name))
        first = Node("heading", start, [text_node(title)], level=1)
        opening = next(chapters([first, *nodes]))[1:]
        # The name of a file of secrets is a secret too.
        if opening and not any(map(_is_printed, public(opening))):
            make_secret(first)
    nodes = [first, *(node for node in nodes if node is not first)]
    for heading in filter(is_chapter_heading, nodes if is_secret else []):
        make_secret(heading)
    return nodes


def is_chapter_heading(node: Node) -> bool:
    return node.kind == "heading" and node.level == 1


def chapters(nodes: Sequence[Node]) -> Iterator[Sequence[Node]]:
    """Each `#` heading, with all that follows it."""
    starts = [index for index, node in enumerate(nodes) if is_chapter_heading(node)]
    for start, end in zip(starts, [*starts[1:], len(nodes)], strict=False):
        yield nodes[start:end]


def public(nodes: Sequence[Node]) -> list[Node]:
    """A copy of parsed nodes without what is for the GM only."""
    return [replace(node, children=public(node.children)) for node in unmarked(nodes)]


def players_text(nodes: Sequence[Node]) -> list[Node]:
    """Without footnotes, since GM-only text alone may cite one."""
    return [node for node in public(nodes) if node.kind != "footnote_reference"]


def players_notes(nodes: Sequence[Node]) -> list[Node]:
    """The footnotes of a file that the players get."""
    notes = [node for node in walk(nodes) if node.kind == "footnote_reference"]
    cited, hidden = _citations(nodes), boxed_notes(nodes)
    uncited = {n.label for n in public(nodes) if n.kind == "footnote_reference"} - cited
    wanted, found = uncited | _citations(players_text(nodes)), list[Node]()
    # A note may cite another.
    while wanted := wanted - hidden:
        more = public([note for note in notes if note.label in wanted])
        found += more
        hidden |= wanted
        wanted = _citations(more)
    return found


def players_part(nodes: Sequence[Node]) -> Sequence[Node]:
    """Their text and their footnotes. It is `nodes` itself if they hold no secret, as most do."""
    if not any(is_secret_box(node) or "gm" in node.classes for node in walk(nodes)):
        return nodes
    return [*players_text(nodes), *players_notes(nodes)]


def boxed_notes(nodes: Sequence[Node]) -> set[str]:
    """A footnote that is written inside a secret block stays there, wherever it is cited."""
    blocks = (node for node in walk(nodes) if is_secret_box(node) or "gm" in node.classes)
    return {node.label for node in walk(blocks) if node.kind == "footnote_reference"}


def _citations(nodes: Iterable[Node]) -> set[str]:
    return {node.label for node in walk(nodes) if node.kind == "footnote_ref"}


def _is_printed(node: Node) -> bool:
    is_silent = node.kind == "directive" and node.command[0] in ("let", "use", "page")
    return not is_silent and node.kind != "footnote_reference"


def _with_art_under_titles(nodes: list[Node]) -> list[Node]:
    """An opener's picture is printed above the title, so it may well be written there.

    One that ends a secret section stays in it, as it may as well be that section's.
    """
    in_the_open = set(unmarked(nodes))
    for index, (node, following) in enumerate(pairwise(list(nodes))):
        image = lone_image(node) if is_chapter_heading(following) else None
        is_under_title = index > 0 and is_chapter_heading(nodes[index - 1])
        if image and "opener" in image.classes and node in in_the_open and not is_under_title:
            nodes[index : index + 2] = following, node
    return nodes


def _is_secret_file(chapter: Chapter, nodes: list[Node], problems: Problems) -> bool:
    settings = hiding_settings(chapter.text)
    for fence in (node for node in walk(nodes) if node.kind == "fence") if settings else ():
        # A setting that is quoted as code is only an example.
        first = (fence.place.line or 0) + 1
        for line in range(first, first + fence.text.count("\n")) if fence.is_fenced else ():
            settings.pop(line, None)
    usual = front_matter(chapter.text)[0].get("gm", "").lower() in ("true", "yes")
    for line, setting in [] if usual else list(settings.items())[-1:]:
        cause = f'"{setting[:40]}" is taken for a GM mark, so the players do not get this file.'
        fix = "Start the file with the three lines ---, gm: true and ---, or remove it."
        problems.notice(Place(chapter.file, line), cause, fix)
    return bool(settings)


def _with_secret_chapters(nodes: list[Node]) -> Iterator[Node]:
    """A `::: gm` around whole chapters makes them chapters for the GM."""
    for index, node in enumerate(nodes):
        if is_secret_box(node) and any(map(is_chapter_heading, node.children[:1])):
            following = next(filter(_is_printed, nodes[index + 1 :]), None)
            if following is None or is_chapter_heading(following) or is_secret_box(following):
                for heading in filter(is_chapter_heading, node.children):
                    make_secret(heading)
                yield from node.children
                continue
        yield node
