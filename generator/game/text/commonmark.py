"""markdown-it without Rulepress's additions, for all that needs to know a text's blocks."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_block.table import getLine
from mdit_py_plugins.footnote import footnote_plugin

from generator.common import limits
from generator.game.text.gm_marks import BRACES

ATTRIBUTE_LIST = re.compile(r"\{:(?= *(?:[#.:][\w-]|[\w-]+=|toc\b))[^{}\n]{0,300}\}")
ATTRIBUTE_LINE = re.compile(f"{ATTRIBUTE_LIST.pattern}|(?i:{BRACES})")
# Raw HTML in which a line such as `::: gm` is not text.
_VERBATIM = re.compile(r"<(!--|(pre|script|style|textarea)\b)", re.IGNORECASE)
INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]


def plain_parser() -> MarkdownIt:
    """CommonMark with tables and footnotes."""
    # Past this depth markdown-it drops text in silence; parser.py refuses long before.
    markdown = MarkdownIt("commonmark", {"maxNesting": limits.MARKDOWN_DEPTH * 3}).enable("table")
    markdown.block.ruler.at("html_block", _bounded_html, {"alt": INTERRUPTS[:3]})
    return markdown.use(footnote_plugin, inline=False, move_to_end=False)


def _bounded_html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The standard rule runs on to a blank line, and would take `::: gm` for text."""
    first = getLine(state, start)
    verbatim = _VERBATIM.match(first)
    if verbatim and not _is_closed(state, start, verbatim[2]):
        return False
    if not silent and first.startswith("<") and not verbatim:
        for line in range(start + 1, end):
            text = getLine(state, line).rstrip()
            if not text or text.startswith(":::") or ATTRIBUTE_LINE.fullmatch(text):
                end = line
                break
    return html_block(state, start, end, silent)


def _is_closed(state: StateBlock, line: int, tag: str | None) -> bool:
    """A comment or a script that is left open would swallow the rest of the chapter."""
    closer = re.compile(f"</{tag}>" if tag else "-->", re.IGNORECASE)
    return bool(closer.search(state.src, state.bMarks[line]))
