"""What lies between `::: KIND` and `:::`: a box, a group with a class, or text on a condition."""

from typing import TYPE_CHECKING

from generator.book.markup.class_names import BOX_WORDS, is_class_name
from generator.book.markup.nodes import BoxNode, Figure, Node, text_node
from generator.common.problems import Place
from generator.game.text.references import Reference, compute
from rules.errors import RuleError, unknown_name

if TYPE_CHECKING:
    from generator.book.markup.composer import Composer

KINDS = (*BOX_WORDS, "box", "formula", "option", "ruling", "suggestion", "if", "wide", "gm")
# The other boxes have no word of Rulepress's before their title.
_TAGS = {"example": "example", "note": "note", "gm": "gm_only"}


def composed_container(composer: "Composer", node: Node) -> list[Node]:
    kind, argument = node.command
    kind = kind.lower()
    if kind == "group":
        return _group(composer, node)
    if kind not in KINDS:
        fix = f"For a box of your own kind, write ::: box {kind[:40]}."
        raise unknown_name(f'"::: {kind}" is unknown.', kind, KINDS, fix)
    if kind == "if":
        holds = compute(composer.words.system.rules, Reference(argument), composer.bindings).value
        return composer.compose(node.children) if holds else []
    box = _empty_box(composer, kind, argument, node.place)
    box.children = composer.compose(node.children)
    return [box]


def boxed_by_class(composer: "Composer", written: Node, blocks: list[Node]) -> Node | None:
    """The box around `blocks` that a class such as {.note} on `written` asks for."""
    for kind in (kind for kind in ("gm", *BOX_WORDS) if kind in written.classes):
        box = _empty_box(composer, kind, "", written.place)
        box.children = blocks
        return box
    return None


def _empty_box(composer: "Composer", kind: str, argument: str, place: Place) -> BoxNode:
    """`argument` is the rest of its opening line."""
    words, own = composer.words, []
    if kind == "box":
        name, _, argument = argument.partition(" ")
        if not is_class_name(name):
            raise RuleError("This box has no kind.", "Write one word, as in ::: box spell.")
        kind = name.lower() if name.lower() in BOX_WORDS else "own"
        own = [composer.own_classes.renamed(name, place)] if kind == "own" else []
    if kind in ("ruling", "suggestion", "option"):
        id_, _, argument = argument.partition(" ")
        is_option = kind == "option"
        tag = text_node(words.option_title(id_)) if is_option else composer.mark(kind, id_, place)
    else:
        tag = text_node(words.ui(_TAGS[kind]) if kind in _TAGS else "")
    title = composer.inline_text(argument.lstrip("—–- ") if kind == "quote" else argument, place)
    return BoxNode("box", place, variant=kind, tag=tag, title=title, html_classes=own)


def _group(composer: "Composer", node: Node) -> list[Node]:
    """Blocks that share the author's classes, as in `::: {.handout}`."""
    blocks = composer.compose(node.children)
    if box := boxed_by_class(composer, node, blocks):
        return [box]
    is_idle = not node.classes and not any(
        map(composer.own_classes.is_styled, node.written_classes)
    )
    # A figure is a frame already, and may float only if it stands by itself.
    is_figure = len(blocks) == 1 and isinstance(blocks[0], Figure)
    return blocks if is_idle or is_figure or not blocks else [Node("group", node.place, blocks)]
