"""What a book's author kept from its readers: private comments, and what is hidden or secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from generator.book.chapter_files import parsed_files, public
from generator.book.markup.nodes import Node, is_secret_box, plain_text, walk
from generator.book.markup.parser import Parser
from generator.common.problems import Failure, Place, Problems
from generator.game.model.game import Chapter
from generator.game.text import gm_marks
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import GM_ONLY, first_mark
from generator.pipelines.importer.blocks import (
    Line,
    in_prose,
    joined,
    replaced,
    spans,
    substituted,
)
from generator.pipelines.importer.pages import Page

# A box's title that calls it secret, and says nothing else.
SECRET_TITLE = (
    rf"(?i:{GM_ONLY}|(?:for (?:the )?)?[gd]m(?:['’]?s)?(?: notes?| info)?|secrets?|spoilers?"
    r"|hidden|private|секреты?|тайн[аы]|спойлер|для (?:мастера|ведущего))"
)
_MARKED = (
    r"(?<![!\]\[])\[(?P<span>(?:[^\[\]]|\[[^\[\]]*+\])++)\]"
    r"|(?P<element>!?\[[^\[\]]*+\]\([^()\n]*+\)|(?P<stars>\*{1,3}|_{1,3}|`)[^*_`\n]++(?P=stars))"
)
_SPELLINGS = {
    rf"(?i)(?:{_MARKED}){gm_marks.BRACES}": r'<span class="gm">\g<span>\g<element></span>',
    rf"(?i)<details\b([^<>]*+>\s*+<summary[^<>]*+>(?:<\w+>|\W)*{SECRET_TITLE}[^\w<]*</)": (
        r'<details class="gm"\1'
    ),
    rf"(?i)^ {{0,3}}#{{1,6}} (?:[^{{}}\n]*[(\[:—–] ?)?{GM_ONLY}[)\]!.:]? *$": r"\g<0> {.gm}",
}
_UNSEEN_CLASS = re.compile(r"(?i)([^{}<>]++)\{[^{}]*?(?:display ?: *none|visibility ?: *hidden)")
_SURE_SIGN = re.compile(gm_marks.COMMENT_SIGN)


def without_comments(lines: list[Line], file: str, problems: Problems) -> list[Line]:
    """Obsidian's `%% … %%` stays in the chapter's file, as a comment that is not printed."""
    text = joined(lines)
    if "%%" not in text:
        return lines
    code = {index for span in spans(lines, "fence") for index in range(*span)}
    signs = list(in_prose(re.compile("%%"), text, range(len(lines)), code))
    if signs and not any(_SURE_SIGN.match(text, sign.start()) for sign in signs):
        place = Place(file, lines[text.count("\n", 0, signs[0].start())].number)
        problems.notice(place, "This %% follows a number or a die, so it is printed as text.")
        return lines
    comments: list[re.Match[str]] = []
    for start, end in _comment_spans(signs, text):
        if end is None:
            cause = "A %% comment is left open, so nothing from here to the file's end is printed."
            place = Place(file, lines[text.count("\n", 0, start)].number)
            problems.warning(place, cause, "Move the chapter's last --> to where it should end.")
        comments += re.compile(r"(?s).+").finditer(text, start, end or len(text))
    text, origins = replaced(text, list(range(len(lines))), iter(comments), _comment)
    return list(map(Line, (lines[origin].number for origin in origins), text.split("\n")))


def _comment_spans(signs: Sequence[re.Match[str]], text: str) -> Iterator[tuple[int, int | None]]:
    """If a sign is missing, any but a plain pair on one line may be the comment left open."""
    for opening, closing in zip_longest(signs[::2], signs[1::2]):
        is_sure = closing and _SURE_SIGN.match(text, opening.start())
        if len(signs) % 2 and not (is_sure and "\n" not in text[opening.end() : closing.start()]):
            yield opening.start(), None
            return
        yield opening.start(), closing.end()


def _comment(found: re.Match[str]) -> str:
    text, inside = found.string, found[0].replace("--", "–")
    if inside.count("%%") != 2 or not inside.endswith("%%"):
        return f"\n\n<!--\n{inside.strip()}\n-->"
    before = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
    is_followed = text[found.end() : found.end() + 200].partition("\n")[0].strip()
    # A line that starts with a comment is all taken for HTML.
    guard = "<wbr>" if is_followed and not re.search(r"[^\W\d]", before) else ""
    return f"{guard}<!-- {' '.join(inside.split())} -->"


def unindented(lines: list[Line]) -> list[Line]:
    """A marked block that is indented is not meant for code."""
    result = list(lines)
    for start, end in spans(lines, "code_block") if first_mark(joined(lines)) else ():
        for index in range(start, end) if first_mark(joined(lines[start:end])) else ():
            result[index] = Line(
                lines[index].number, re.sub(r"\t| {4}", "", lines[index].text, count=1)
            )
    return result


def with_own_marks(lines: list[Line], page: Page) -> list[Line]:
    """Whatever is hidden in a way that a chapter cannot be, given a mark that it can have."""
    styles = " ".join(re.findall(r"(?is)<style\b[^<>]*+>([^<]*+)", page.body))
    rules = (rule for rule in styles.split("}") if _UNSEEN_CLASS.match(rule))
    names = [name for rule in rules for name in re.findall(r"\.([\w-]+)\s*[,{]", rule)]
    unseen = rf"""(?<=\s)class\s*=\s*["'](?=(?:[\w-]++\s++)*?(?:{"|".join(names)})[\s"'])"""
    return substituted(lines, {**_SPELLINGS, **({unseen: r"\g<0>gm "} if names else {})})


def settled_marks(text: str, lines: Sequence[Line], page: Page, problems: Problems) -> str:
    """`text`, with all that it hides listed in `problems`. It is made from `lines`, one for one."""
    for line, setting in list(hiding_settings(f"{page.head}\n").items())[:1]:
        problems.notice(Place(page.file, line), f'This file is for the GM only, by "{setting}".')
    if not first_mark(text):
        return text
    rows = _with_idle_marks_widened(text)
    numbers = [
        lines[min(index, len(lines) - 1)].number
        for index, row in enumerate(rows)
        for _ in row.split("\n")
    ]
    text = "\n".join(rows)
    nodes = _blocks(text)
    for node in _outermost_secrets(nodes):
        words = " ".join(" ".join(plain_text([each]) for each in node.children).split())
        shown = words if len(words) <= 50 else f"{words[:49]}…"
        place = Place(page.file, numbers[(node.place.line or 1) - 1])
        problems.notice(place, f'This is for the GM only: "{shown}"')
    for mark in _idle_marks(nodes):
        cause = f'"{(mark.label or mark.text)[:40]}" looks like a GM mark, but its end is unclear.'
        fix = "The book will not build until the chapter has that text between ::: gm and :::."
        problems.warning(Place(page.file, numbers[(mark.place.line or 1) - 1]), cause, fix)
    return text


def _with_idle_marks_widened(text: str) -> list[str]:
    """Its lines, with a mark amid a paragraph or in a table's cell made to hide all its block."""
    marks = _idle_marks(_blocks(text))
    braced = (mark for mark in marks if re.match(r"\{[^{%/]", mark.text))
    marked = {(mark.place.line or 0) - 1 for mark in braced}
    rows = text.split("\n")
    bare = [Line(0, "" if row.lstrip().startswith(":::") else row) for row in rows]
    for start, end in spans(bare, "paragraph_open"):
        if marked.intersection(range(start, end)):
            rows[end - 1] = f"{rows[end - 1].rstrip()} {{.gm}}"
    for start, end in spans(bare, "table_open"):
        if marked.intersection(range(start, end)):
            ruler = rows[start + 1]
            rows[end - 1] += f"\n{ruler.removesuffix(ruler.lstrip(' >'))}{{: .gm}}"
    return rows


def parsed(text: str) -> list[Node]:
    """As a build reads a chapter."""
    files = parsed_files([Chapter("page.md", "", text)], "“”", Problems())
    return [node for _, nodes in files for node in nodes]


def _blocks(text: str) -> list[Node]:
    """Nothing, if it cannot be parsed: the build will say why."""
    with suppress(Failure):
        return Parser("“”", Problems()).blocks(text, Place())
    return []


def _outermost_secrets(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if "gm" in node.classes or is_secret_box(node):
            yield node
        else:
            yield from _outermost_secrets(node.children)


def _idle_marks(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in walk(public(nodes)) if node.kind == "gm_mark"]
