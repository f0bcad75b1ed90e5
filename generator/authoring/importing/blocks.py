"""What plain Markdown makes of a text: where its code, its HTML and its headings are."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin


@cache
def _parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark").enable("table").disable("inline")
    return markdown.use(footnote_plugin, inline=False, move_to_end=False)


def block_tokens(text: str) -> tuple[list[Token], dict[str, str]]:
    """The tokens, and the address of each link reference by its normalised label."""
    environment: dict[str, dict[str, dict[str, str]]] = {}
    tokens = _parser().parse(text, environment)
    return tokens, {name: each["href"] for name, each in environment.get("references", {}).items()}


def lines_of(tokens: list[Token], *kinds: str) -> set[int]:
    """Counted from 0."""
    return {n for token in tokens if token.type in kinds and token.map for n in range(*token.map)}


def code_lines(text: str) -> set[int]:
    return lines_of(block_tokens(text)[0], "fence", "code_block")
