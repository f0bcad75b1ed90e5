"""The classes that mean something to Rulepress, by where they may stand."""

import re

from generator.book.markup.nodes import Node
from generator.game.text.gm_marks import names_secret

BOX_WORDS = ("example", "note", "read-aloud", "quote", "sidebar")
FRONT_MATTER = ("title-page", "copyright", "dedication")
ALIGNMENTS = ("left", "right", "center")
# These take the width of the page, or more.
PAGE_PLACEMENTS = ("wide", "plate", "head", "foot", "opener")
PLACEMENTS = (*ALIGNMENTS, *PAGE_PLACEMENTS)
PARAGRAPH_STYLES = ("lead", "stat-line", "subhead")

_OF_ANY_BLOCK = {"wide", "whole", "here", *BOX_WORDS}
_OF_CHAPTERS = {"plain", "appendix", "run-on", "wide", "part", "no-part", "drop-cap"}
WORDS_BY_KIND = {
    "chapter": {*_OF_CHAPTERS, *FRONT_MATTER},
    "heading": {"wide", *ALIGNMENTS},
    "paragraph": {*_OF_ANY_BLOCK, *ALIGNMENTS, *PARAGRAPH_STYLES, "drop-cap"},
    "block": {*_OF_ANY_BLOCK, "center"},
    "caption": {"wide", "here", "chances", "apart", "keep-dice"},
    "picture": {*PLACEMENTS, "whole", "here"},
    "span": set[str](),
}
RULEPRESS_WORDS = frozenset({"gm"}.union(*WORDS_BY_KIND.values()))
# The others change what is written, and these leave the work to a stylesheet.
STYLED_WORDS = frozenset({*ALIGNMENTS, "whole"})

# Rulepress's stylesheets and scripts would take a block with one of these for a part of their own.
_TAKEN = re.compile(
    r"(?:abroad|art|blank-page|bleeds|block|box|box-title|box-source|brief|broad|breakable|caption|chapter|chart|columns"
    r"|column-break|compact|contents|cover|credit|dice|done|encounter|entry|figure|footnote"
    r"|front-matter|grid|has-art|in-part|index|initial|ink-saver|kicker|long|mark|number|outside"
    r"|own|page|page-break|permalink|picture|profile|reference|scroll|session|site|sized|star|stars"
    r"|stats|tag|task|term|tight|to-contents|wrap|s\d\d?"
    r"|(?:contents|cover|entry|figure|index|opener|profile|site)-.*)"
)


def add_classes(node: Node, written: list[str]) -> None:
    """Rulepress's own words are read in any case. The author's keep theirs, as CSS minds it."""
    names = [n.lower() if n.lower() in RULEPRESS_WORDS else n for n in written if n]
    names = ["gm" if names_secret(name) else name for name in names]
    node.written_classes = [*node.written_classes, *(name for name in names if name != "gm")]
    node.classes = [*node.classes, *(name for name in names if name in RULEPRESS_WORDS)]


def is_class_name(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d][\w-]{0,79}", name))


def html_class(name: str) -> str:
    """An author's class as the HTML has it."""
    return f"own-{name}" if name in RULEPRESS_WORDS or _TAKEN.fullmatch(name) else name
