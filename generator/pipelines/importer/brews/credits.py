"""A brew's `{{artist` blocks, each of which credits the picture beside it."""

import re

from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.brews.blocks import PICTURE, STYLES, BrewBlock, Part
from generator.reading.markdown.blocks import Line

CREDIT_STYLE = "credit:"
_LONE_PICTURE = re.compile(
    rf" *{PICTURE}(?<=\)) *(?:\{{(?![.#]|[\w-]+=)(?P<styles>{STYLES})\}})? *"
)
# More letters than these are a caption's, or a paragraph's.
_LONGEST_CREDIT = 300


def with_credits(page: list[Part]) -> list[Part]:
    """The picture above such a block, or else the one below, has its words among its styles."""
    result = list(page)
    filled = [n for n, part in enumerate(page) if isinstance(part, BrewBlock) or part.text.strip()]
    for rank, index in enumerate(filled):
        block = page[index]
        if not isinstance(block, BrewBlock) or not (words := _credit(block)):
            continue
        for beside in [*filled[:rank][-1:], *filled[rank + 1 : rank + 2]]:
            line = result[beside]
            if not isinstance(line, Line) or CREDIT_STYLE in line.text:
                continue
            if found := _LONE_PICTURE.fullmatch(line.text):
                styles = ",".join(filter(None, [found["styles"], f'{CREDIT_STYLE}"{words}"']))
                result[beside] = Line(line.number, f"{found['picture']}{{{styles}}}")
                result[index] = Line(block.opening.number, "")
                break
    return result


def _credit(block: BrewBlock) -> str:
    """Its words on one line; or "" if it is another block, or more than a credit can hold."""
    others = [
        style for style in block.styles if ":" not in style or re.search("none|hidden", style)
    ]
    if others != ["artist"] or not block.is_closed:
        return ""
    if not all(isinstance(each, Line) for each in block.content):
        return ""
    texts = (re.sub(r"^#+ *(\S.*)", r"*\1*", line.text.strip()) for line in block.lines())
    words = re.sub(r'"([^"]*)"', r"“\1”", ", ".join(filter(None, texts)))
    is_plain = not (first_mark(words) or re.search(r'["{}<\\]|!\[|\]\((?!http)|::', words))
    return words if is_plain and len(words) <= _LONGEST_CREDIT else ""
