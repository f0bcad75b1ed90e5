"""A brew as a tree of blocks: `{{note` … `}}`, and the `<div class="note">` of older brews."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.common import limits
from generator.game.text.gm_marks import first_mark
from generator.reading.markdown.blocks import Line, code_lines, in_prose, joined, replaced, spans

STYLES = r"""(?:[\w#%.,;:=()/+!-]|"[^"\n]*+")*+"""
PICTURE = r"(?P<picture>!\[[^\[\]\n]*+\](?:\([^()\n]*+\))?)"
PAGE_BREAK = re.compile(r" *\\page(?:break(?:Num)?)? *(?:\{.*\})? *")
_OPENING = re.compile(rf" *\{{\{{({STYLES}) *")
_DIV = re.compile(r"<(/?)div\b([^<>]*+)>", re.IGNORECASE)
_KNOWN_CLASS = re.compile(
    r"\b(?:wide|descriptive|note|classTable|toc|footnote|pageNumber|cover-[\w-]+|watermark)\b"
)


@dataclass
class BrewBlock:
    """`styles` are its classes and its CSS, such as "wide" and "top:0"."""

    opening: Line
    styles: list[str]
    content: list["Line | BrewBlock"] = field(default_factory=list)
    is_closed: bool = False

    def lines(self) -> Iterator[Line]:
        for each in self.content:
            yield from [each] if isinstance(each, Line) else each.lines()


Part = Line | BrewBlock


def split_styles(written: str) -> list[str]:
    return [word.strip() for word in re.findall(r'(?:"[^"]*"|[^,;])+', written)]


def brew_tree(lines: list[Line]) -> list[Part]:
    lines = _without_known_divs(_without_quoted_boxes(_without_spacers(lines)))
    code, stack = code_lines(lines), [BrewBlock(lines[0], [])]
    for index, line in enumerate(lines):
        opening = _OPENING.fullmatch(re.sub(r"([,;:]) +", r"\1", line.text))
        # What a block holds is often indented, and is no code for that.
        is_code = index in code and not (stack[1:] and line.text.startswith(("  ", "\t")))
        if opening and not is_code and len(stack) < limits.MARKDOWN_DEPTH // 2:
            block = BrewBlock(line, split_styles(opening[1]))
            stack[-1].content.append(block)
            stack.append(block)
        elif line.text.strip() == "}}" and not is_code and stack[1:]:
            _unindent(stack[-1])
            stack.pop().is_closed = True
        else:
            stack[-1].content.append(line)
    return stack[0].content


def pages_of(parts: Sequence[Part]) -> list[list[Part]]:
    pages: list[list[Part]] = [[]]
    for part in parts:
        pages[-1].append(part)
        if isinstance(part, Line) and PAGE_BREAK.fullmatch(part.text):
            pages.append([])
    return pages


def _unindent(block: BrewBlock) -> None:
    texts = [each.text for each in block.content if isinstance(each, Line) and each.text.strip()]
    indent = min((len(text) - len(text.lstrip()) for text in texts), default=0)
    block.content = [
        Line(each.number, each.text[indent:]) if isinstance(each, Line) else each
        for each in block.content
    ]


def _without_spacers(lines: list[Line]) -> list[Line]:
    """A line of colons is a gap, unless it closes a box that was opened with colons."""
    code, result, open_boxes = code_lines(lines), list(lines), 0
    for index, line in enumerate(lines):
        found = re.fullmatch(r"([ \t>]*+)(:++) *(.*)", line.text)
        if not found or index in code:
            continue
        is_fence = len(found[2]) > 2
        if found[3]:
            open_boxes += is_fence
        elif is_fence and open_boxes:
            open_boxes -= 1
        else:
            result[index] = Line(line.number, found[1].rstrip())
    return result


def _without_quoted_boxes(lines: list[Line]) -> list[Line]:
    """In an older brew a headed quotation is a note, a monster under a rule, and wide under two."""
    result = list(lines)
    for start, end in reversed(list(spans(lines, "blockquote_open"))):
        is_inner = start > 0 and lines[start - 1].text.startswith(">")
        if is_inner or not re.match(r"> ?#{2,6}(?!#)", lines[start].text):
            continue
        first = start
        while first and re.fullmatch(r" *(?:_{3,} *)?", lines[first - 1].text):
            first -= 1
        rules = sum("_" in line.text for line in lines[first:start])
        styles = ("note", "monster", "monster,wide")[min(rules, 2)]
        content = [Line(line.number, re.sub("^ *> ?", "", line.text)) for line in lines[start:end]]
        opening, closing = lines[start].becomes("", f"{{{{{styles}"), content[-1].becomes("}}")
        result[first:end] = [*opening, *content, *closing]
    return result


def _without_known_divs(lines: list[Line]) -> list[Line]:
    """Each `<div>` that has a class of the Homebrewery's is written as a block in braces."""
    text, rows = joined(lines), list(range(len(lines)))
    written: dict[int, str] = {}
    opened: list[re.Match[str]] = []
    tags = list(in_prose(_DIV, text, rows, code_lines(lines))) if "<div" in text.lower() else []
    for tag in tags:
        if not tag[1]:
            opened.append(tag)
        elif opened and not first_mark((start := opened.pop())[0]):
            classes = re.search(r"""class *= *["']?([\w -]*)""", start[2])
            if classes and _KNOWN_CLASS.search(classes[1]):
                written[start.start()] = f"\n{{{{{','.join(classes[1].split())}\n"
                written[tag.start()] = "\n}}\n"
    known = (tag for tag in tags if tag.start() in written)
    text, rows = replaced(text, rows, known, lambda tag: written[tag.start()])
    return list(map(Line, (lines[row].number for row in rows), text.split("\n")))
