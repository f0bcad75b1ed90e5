"""What a composed chapter does as a whole with its art, its breaks and its first letter."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from generator.book.markup.book import BookChapter
from generator.book.markup.composer import Composer
from generator.book.markup.drop_caps import open_with_drop_cap
from generator.book.markup.nodes import BoxNode, Node, PictureNode, text_node, walk

_OFF_THE_PAGE = ("plate", "head", "foot", "opener")
_BREAKS = ("page_break", "column_break")


def place_art(composer: Composer, chapter: BookChapter) -> None:
    """Breaks and art that runs off the page leave their boxes, and the opener's goes first."""
    nodes = [each for node in chapter.nodes for each in _lifted(node, composer.words.ui("gm_only"))]
    opener = next((node for node in nodes if _placement(node) == "opener"), None)
    nodes.sort(key=lambda node: node is not opener)
    for block in nodes:
        for node in walk([block]):
            is_second = _placement(node) == "opener" and node is not opener
            if isinstance(node, PictureNode) and (is_second or node is not block):
                _keep_within_text(composer, node)
            _drop_breaks_within(composer, node)
    # A chapter ends its page anyway, so a break at its end would only add an empty one.
    while nodes and nodes[-1].kind in _BREAKS:
        nodes.pop()
    chapter.nodes = nodes


def add_opening_drop_cap(composer: Composer, chapter: BookChapter) -> None:
    """A theme asks for one in each numbered chapter, and an author in any."""
    if "drop-cap" not in chapter.heading.classes:
        if composer.press.theme.drop_caps and chapter.number and chapter.role == "chapter":
            open_with_drop_cap(chapter.nodes, is_asked=False)
    elif not open_with_drop_cap(chapter.nodes, is_asked=True):
        cause = "This chapter does not start with a paragraph of words, so it gets no drop cap."
        fix = "Put {.drop-cap} at the end of the paragraph that is to have one."
        composer.press.problems.notice(chapter.heading.place, cause, fix)


def _placement(node: Node) -> str:
    return node.placement if isinstance(node, PictureNode) else ""


def _lifted(block: Node, gm_only: str) -> Iterator[Node]:
    """`block`, and then such art from within it. Art out of the GM's box says whose it is."""
    if block.kind not in ("box", "group"):
        yield block
        return
    parts = [each for child in block.children for each in _lifted(child, gm_only)]
    art = [each for each in parts if _placement(each) in _OFF_THE_PAGE]
    yield from _parted_at_breaks(block, [each for each in parts if each not in art], bool(art))
    is_secret = isinstance(block, BoxNode) and block.variant == "gm"
    for picture in art:
        if is_secret and isinstance(picture, PictureNode):
            credit = picture.image.credit
            picture.image.credit = [text_node(f"{gm_only} · " if credit else gm_only), *credit]
        yield picture


def _parted_at_breaks(block: Node, content: list[Node], has_lost_art: bool) -> Iterator[Node]:
    """A box around each run of `content`. The first keeps the title and the id of `block`."""
    is_empty = all(node.kind in _BREAKS for node in content)
    if is_empty and (not has_lost_art or block.asides() or block.target):
        block.children = []
        yield block
    for is_break, run in groupby(content, lambda node: node.kind in _BREAKS):
        if is_break:
            yield from run
            continue
        block.children = list(run)
        yield block
        block = replace(block, target=None)
        if isinstance(block, BoxNode):
            block.title, block.tag = (), replace(block.tag, target=None)


def _drop_breaks_within(composer: Composer, node: Node) -> None:
    for child in (child for child in node.children if child.kind in _BREAKS):
        cause = "A break does nothing in a list or a quotation."
        composer.press.problems.notice(child.place, cause, "Put a blank line above it, unindented.")
        node.children = [each for each in node.children if each is not child]


def _keep_within_text(composer: Composer, picture: PictureNode) -> None:
    if picture.placement not in _OFF_THE_PAGE:
        return
    cause = f"This picture cannot be .{picture.placement} here, so it is set as .wide."
    fix = "Take it out of its list, quotation or entry. A chapter has only one .opener."
    composer.press.problems.notice(picture.place, cause, fix)
    picture.image.placement, picture.classes = "wide", ["wide"]
