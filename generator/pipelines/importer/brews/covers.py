"""A brew's covers: the front one names the book, and the others open its parts or close it."""

import re
from dataclasses import dataclass, field

from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.brews.blocks import BrewBlock, Part
from generator.reading.markdown.blocks import Line

_SIGN = re.compile(r"\{\{(front|inside|part|back)Cover\b[^{}\n]*\}\}")
_HEADING = re.compile(r" *(#{1,3}) *([^#\s].*?)[ #]*")
_PICTURE = re.compile(r" *!\[[^\]]*\]\(([^()\s]+)[^()]*\) *(?:\{[^{}]*\})? *")
_TRIMMING = re.compile(r" *(?:[-_*]{3,}|\{\{banner\b.*\}\}) *")
_PART_NUMBER = re.compile(r"(?i)(?:part|часть) \w+")


@dataclass
class BrewCover:
    """`words` has the `title` and the `subtitle`, in Markdown."""

    words: dict[str, str] = field(default_factory=dict)
    picture: Line | None = None

    def read(self, page: list[Part], is_old_cover: bool) -> list[Part]:
        """What is left of a page once this cover has taken its share."""
        texts = (each.text for each in page if isinstance(each, Line))
        sign = next(filter(None, map(_SIGN.search, texts)), None)
        unboxed = [_without_header_block(each) for each in page]
        kind = sign[1] if sign else "front" if is_old_cover or unboxed != page else ""
        page = unboxed
        # Where a mark stands, it cannot be told without parsing what the players may read.
        if not kind or any(first_mark(each.text) for each in page if isinstance(each, Line)):
            return page
        titles = _titles(page)
        rest = [each for each in page if each not in titles and not _is_trimming(each)]
        words = [_HEADING.sub(r"\2", line.text) for line in titles]
        if kind == "front" and words and not self.words:
            self.words = dict(zip(("title", "subtitle"), words, strict=False))
            self.picture = next(
                (e for e in rest if isinstance(e, Line) and _picture_address(e)), None
            )
            rest = [_as_words(each) for each in rest if each is not self.picture]
            return _titled(rest, f"{words[0]} {{.title-page}}") if _has_words(rest) else rest
        if kind == "part" and words:
            named = words[1:] if words[1:] and _PART_NUMBER.fullmatch(words[0]) else words
            return _titled(rest, f"{': '.join(named)} {{.part}}")
        new = [each for each in words if each not in self.words.values()]
        if kind == "back":
            return _titled(rest, f"{': '.join(new)} {{.plain}}") if new else rest
        return _titled(rest, f"{': '.join(new)} {{.title-page}}") if new else rest

    @property
    def picture_address(self) -> str:
        return _picture_address(self.picture) if self.picture else ""


def _without_header_block(part: Part) -> Part:
    """GM Binder has its title in a block."""
    if isinstance(part, Line) or "cover-header" not in part.styles or not part.is_closed:
        return part
    words = " ".join(line.text.strip("# ") for line in part.lines()).strip()
    is_plain = all(isinstance(each, Line) for each in part.content)
    return Line(part.opening.number, f"# {words}") if is_plain else part


def _titles(page: list[Part]) -> list[Line]:
    """The first heading, and the second if it is a lesser one."""
    found = [(e, h) for e in page if isinstance(e, Line) and (h := _HEADING.fullmatch(e.text))]
    has_subtitle = found[1:] and len(found[1][1][1]) > len(found[0][1][1])
    return [line for line, _ in found[: 2 if has_subtitle else 1]]


def _titled(rest: list[Part], heading: str) -> list[Part]:
    first = next((each for each in rest if isinstance(each, Line)), Line(1, ""))
    return [*first.becomes("", f"# {heading}", ""), *rest]


def _as_words(part: Part) -> Part:
    """On a cover the footer is a blurb."""
    if isinstance(part, BrewBlock) and "footnote" in part.styles:
        part.styles.remove("footnote")
    elif isinstance(part, Line):
        return Line(part.number, re.sub(r"\{\{footnote (.*)\}\}", r"\1", part.text))
    return part


def _has_words(parts: list[Part]) -> bool:
    lines = (line for p in parts for line in ([p] if isinstance(p, Line) else p.lines()))
    furniture = r"\{\{.*\}\}|\\page.*|<[^<>]*>"
    return any(re.search(r"\w", re.sub(furniture, "", line.text)) for line in lines)


def _is_trimming(part: Part) -> bool:
    return isinstance(part, Line) and bool(_TRIMMING.fullmatch(part.text))


def _picture_address(part: Part) -> str:
    found = _PICTURE.fullmatch(part.text) if isinstance(part, Line) else None
    return found[1] if found else ""
