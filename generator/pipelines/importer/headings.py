"""A file's headings, brought to the levels at which each `#` is a chapter."""

import re
from dataclasses import dataclass

from generator.book.chapter_files import public
from generator.book.markup.nodes import Node, plain_text
from generator.book.markup.parser import Parser
from generator.common.problems import Place, Problems
from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.blocks import block_tokens
from generator.pipelines.importer.secrets import parsed

_FEW_WORDS = 12


@dataclass(frozen=True)
class _Heading:
    level: int
    text: str
    start: int
    end: int

    @property
    def is_secret(self) -> bool:
        return "gm" in parsed_heading(self.text).classes


def parsed_heading(markdown: str) -> Node:
    return next(iter(Parser("“”‘’", Problems()).blocks(f"# {markdown}", Place())), Node(""))


def as_chapter(text: str, fallback_title: str) -> tuple[str, str]:
    """The title and the text of one file of many."""
    text = _title_first(text)
    lines, headings = text.split("\n"), _headings(text)
    first = headings[0] if headings else None
    is_top = first and (first.level == 1 or all(h.level > first.level for h in headings[1:]))
    if first and is_top and not _has_words(lines[: first.start]):
        return first.text, _joined(_with_levels(lines, [first], first.level - 1))
    title = _kept_as_secret_as(text, fallback_title)
    return title, _joined([f"# {title}", "", text.strip("\n")])


def _kept_as_secret_as(text: str, title: str) -> str:
    """The name of a file that holds nothing but secrets is a secret too."""
    is_secret = first_mark(text) and not plain_text(public(parsed(f"# -\n\n{text}"))[1:]).strip()
    return f"{title} {{.gm}}" if is_secret else title


def as_book(text: str, fallback_title: str, has_title: bool) -> tuple[str, str]:
    """The title and the text of a book in one file. A lone top heading is the book's title."""
    text = _title_first(text)
    lines, headings = text.split("\n"), _headings(text)
    top = min((each.level for each in headings), default=1)
    tops = [each for each in headings if each.level == top]
    title, is_titled = fallback_title, len(tops) == 1 and tops[0] is headings[0]
    if is_titled and not _has_words(lines[: tops[0].start]) and not tops[0].is_secret:
        title = tops[0].text
        below = min((each.level for each in headings[1:]), default=top)
        if sum(each.level == below for each in headings[1:]) > 1:
            has_opening = _has_words(lines[tops[0].end : headings[1].start])
            # With a title in the front matter, this one is not on the cover.
            is_kept = has_opening or (has_title and title != fallback_title)
            lines = _with_levels(lines, headings[1:], below - 1)
            opening = [_unnumbered(title)] if is_kept else []
            return title, _joined([*opening, *lines[: tops[0].start], *lines[tops[0].end :]])
    if tops and not _has_words(lines[: tops[0].start]):
        return title, _joined(_with_levels(lines, headings, top - 1))
    shifted = "\n".join(_with_levels(lines, headings, top - 1)).strip("\n")
    title = _kept_as_secret_as(text, title)
    return title, _joined([_unnumbered(title), "", shifted])


def _title_first(text: str) -> str:
    """A logo, badges or tags above the first `#` heading are too little for a chapter."""
    lines, first = text.split("\n"), next(iter(_headings(text)), None)
    if first is None or first.level > 1 or first.is_secret:
        return text
    above = "\n".join(lines[: first.start])
    shown = re.sub(r"(?s)<style.*?</style>|<[^<>]*>|!\[[^\]]*\]|\([^()\s]*\)", "", above)
    if not _has_words([above]) or len(shown.split()) > _FEW_WORDS or ":::" in above:
        return text
    if first_mark("\n".join(lines[: first.end + 2])):
        return text
    return "\n".join([f"# {first.text}", "", above.strip("\n"), "", *lines[first.end :]])


def _headings(text: str) -> list[_Heading]:
    tokens = block_tokens(re.sub(r"(?m)^( *)::.*", r"\1***", text))[0]
    return [
        _Heading(int(token.tag[1]), " ".join(tokens[index + 1].content.split()), *token.map)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]


def _has_words(lines: list[str]) -> bool:
    return bool(re.sub(r"<!--.*?-->", "", "\n".join(lines), flags=re.DOTALL).strip())


def _unnumbered(title: str) -> str:
    attributes = re.search(r"\s\{:? ?[#.][^{}]*\}$", title)
    return f"# {title[:-1]} .plain}}" if attributes else f"# {title} {{.plain}}"


def _with_levels(lines: list[str], headings: list[_Heading], rise: int) -> list[str]:
    result = list(lines)
    for each in headings if rise else []:
        written = f"{'#' * max(1, each.level - rise)} {each.text}"
        result[each.start : each.end] = [written, *[""] * (each.end - each.start - 1)]
    return result


def _joined(lines: list[str]) -> str:
    return "\n".join(lines).strip("\n") + "\n"
