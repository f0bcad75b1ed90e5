"""A file's headings, brought to the levels at which each `#` is a chapter."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from generator.book.chapter_files import public
from generator.book.markup.book import slug
from generator.book.markup.nodes import Node, plain_text
from generator.book.markup.parser import Parser
from generator.common.problems import Place, Problems
from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.spelling.secrets import parsed, shows_nothing
from generator.reading.markdown.blocks import block_tokens

_FEW_WORDS = 12
_MARKUP = re.compile(r"[^\w ,.-]|_")
_ATTRIBUTES = re.compile(r"\s*(?<![\\{])\{:? ?([#.][^\W\d][^{}]*)\}$")
# Styles, tags, pictures, addresses, and a sidebar that has no box in it.
_UNREAD = re.compile(
    r"(?sm)<style.*?</style>|<[^<>]*>|!\[[^\]]*\](?:\([^()]*\)(?:\{[^{}]*\})?)?|\([^()\s]*\)"
    r"|https?://\S+|^::: sidebar\b(?:(?!:::).)*+^:::$"
)
_ATTRIBUTE_LINE = re.compile(r" *\{[:.][^{}]*\} *")


@dataclass(frozen=True)
class SourceHeading:
    level: int
    text: str
    start: int
    end: int
    is_boxed: bool = False

    @property
    def is_secret(self) -> bool:
        return is_secret_heading(self.text)


def parsed_heading(markdown: str) -> Node:
    return next(iter(Parser("“”‘’", Problems()).blocks(f"# {markdown}", Place())), Node(""))


def is_secret_heading(markdown: str) -> bool:
    return bool(first_mark(f"# {markdown}")) and "gm" in parsed_heading(markdown).classes


def public_words(markdown: str) -> str:
    """A heading's words, without any within it that are for the GM only."""
    if not _MARKUP.search(markdown):
        return " ".join(markdown.split())
    return " ".join(plain_text(public(parsed_heading(markdown).children)).split())


def loose_id(words: str) -> str:
    """Tools differ in what they make of a heading's case, spaces and dashes."""
    return re.sub(r"[\W_]+", "-", slug(words)).strip("-")


def github_ids(headings: Iterable[SourceHeading]) -> Iterator[str]:
    repeats = Counter[str]()
    for heading in headings:
        id_ = loose_id(public_words(heading.text))
        yield f"{id_}-{repeats[id_]}" if repeats[id_] else id_
        repeats[id_] += 1


def with_heading_attributes(text: str, attributes: Mapping[int, str]) -> str:
    """`attributes`, such as "#id" or ".part", are by the lines that their headings start on."""
    lines = text.split("\n")
    for each in (each for each in headings_of(text) if each.start in attributes):
        added, found = [attributes[each.start]], _ATTRIBUTES.search(each.text)
        # A mark such as "(GM only)" counts only at the very end of a heading.
        added += [".gm"] if each.is_secret else []
        own = found[1].split() if found else []
        words = each.text[: found.start()] if found else each.text
        braces = " ".join([*own, *(word for word in dict.fromkeys(added) if word not in own)])
        written = f"{'#' * each.level} {words} {{{braces}}}"
        lines[each.start : each.end] = [written, *[""] * (each.end - each.start - 1)]
    return "\n".join(lines)


def title_and_body(text: str) -> tuple[str, str]:
    """Of a text that `as_chapter` has made."""
    lines, first = text.split("\n"), headings_of(text)[0]
    rest = dropwhile(_ATTRIBUTE_LINE.fullmatch, lines[first.end :])
    return first.text, "\n".join([*lines[: first.start], *rest]).strip("\n")


def with_opening(text: str, added: str, is_first: bool = False) -> str:
    """`added` goes under its first heading: at once, or after the words that stand there."""
    lines, headings = text.split("\n"), headings_of(text)
    if is_first or first_mark(text) or ":::" in text:
        after = headings[0].end if headings else 0
        after += len(list(takewhile(_ATTRIBUTE_LINE.fullmatch, lines[after:])))
    else:
        after = headings[1].start if headings[1:] else len(lines)
    parts = ("\n".join(lines[:after]), added, "\n".join(lines[after:]))
    return "\n\n".join(filter(None, (part.strip("\n") for part in parts))) + "\n"


def as_chapter(text: str, fallback_title: str) -> tuple[str, str]:
    """The title and the text of one file of many."""
    text = _title_first(text)
    lines, headings = text.split("\n"), unboxed_headings(text)
    first = headings[0] if headings else None
    is_top = first and (first.level == 1 or all(h.level > first.level for h in headings[1:]))
    if first and is_top and not _has_words(lines[: first.start]):
        return first.text, _joined(_with_levels(lines, [first], first.level - 1))
    title = _kept_as_secret_as(text, fallback_title)
    return title, _joined([f"# {title}", "", text.strip("\n")])


def _kept_as_secret_as(text: str, title: str) -> str:
    """The name of a file that holds nothing but secrets is a secret too."""
    is_secret = first_mark(text) and shows_nothing(public(parsed(f"# -\n\n{text}"))[1:])
    return f"{title} {{.gm}}" if is_secret else title


def as_book(text: str, fallback_title: str, has_title: bool, has_cover: bool) -> tuple[str, str]:
    """The title and the text of a book in one file.

    A lone top heading is the book's title, unless the book `has_cover` with another.
    """
    text = _title_first(text, may_be_lesser=True)
    lines, headings = text.split("\n"), unboxed_headings(text)
    top = min((each.level for each in headings), default=1)
    tops = [each for each in headings if each.level == top]
    title, is_titled = fallback_title, len(tops) == 1 and tops[0] is headings[0] and not has_cover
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
    raised = _with_levels(lines, headings, top - 1)
    if tops and not _has_words(lines[: tops[0].start]):
        return title, _joined(raised)
    shifted = "\n".join(raised).strip("\n")
    title = _kept_as_secret_as(text, title)
    return title, _joined([_unnumbered(title), "", shifted])


def _title_first(text: str, may_be_lesser: bool = False) -> str:
    """A logo, badges, tags or an infobox above the first `#` heading are too little for a chapter.

    If the title `may_be_lesser`, the same goes for mere pictures above any top heading.
    """
    lines, headings = text.split("\n"), unboxed_headings(text)
    if not headings or headings[0].is_secret:
        return text
    first, above = headings[0], "\n".join(lines[: headings[0].start])
    is_top = may_be_lesser and all(each.level >= first.level for each in headings)
    shown = _UNREAD.sub("", above)
    if not _has_words([above]) or ":::" in shown or first_mark("\n".join(lines[: first.end + 2])):
        return text
    words = len(re.findall(r"\S*\w\S*", shown))
    if words > _FEW_WORDS or (first.level > 1 and (words or not is_top or ":::" in above)):
        return text
    heading = f"{'#' * first.level} {first.text}"
    return "\n".join([heading, "", above.strip("\n"), "", *lines[first.end :]])


def headings_of(text: str) -> list[SourceHeading]:
    """Those that are in no list and no quotation."""
    lines, tokens = text.split("\n"), block_tokens(re.sub(r"(?m)^( *)::.*", r"\1***", text))[0]
    headings, open_boxes = [], 0
    for token, inline in pairwise(tokens):
        if token.level or not token.map:
            continue
        if token.type == "heading_open":
            words, (start, end) = " ".join(inline.content.split()), token.map
            headings.append(SourceHeading(int(token.tag[1]), words, start, end, open_boxes > 0))
        # A box's line may lie in a block of HTML, and in a block of code it is only text.
        for line in lines[slice(*token.map)] if token.type in ("hr", "html_block") else ():
            if line.lstrip().startswith(":::"):
                open_boxes = max(0, open_boxes + (1 if line.strip(": ") else -1))
    return headings


def unboxed_headings(text: str) -> list[SourceHeading]:
    """Only these can open a chapter."""
    return [each for each in headings_of(text) if not each.is_boxed]


def _has_words(lines: list[str]) -> bool:
    return bool(re.sub(r"<!--.*?-->", "", "\n".join(lines), flags=re.DOTALL).strip())


def _unnumbered(title: str) -> str:
    attributes = re.search(r"\s\{:? ?[#.][^{}]*\}$", title)
    return f"# {title[:-1]} .plain}}" if attributes else f"# {title} {{.plain}}"


def _with_levels(lines: list[str], headings: list[SourceHeading], rise: int) -> list[str]:
    result = list(lines)
    for each in headings if rise else []:
        written = f"{'#' * max(1, each.level - rise)} {each.text}"
        result[each.start : each.end] = [written, *[""] * (each.end - each.start - 1)]
    return result


def _joined(lines: list[str]) -> str:
    return "\n".join(lines).strip("\n") + "\n"
