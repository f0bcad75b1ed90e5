"""A document's HTML, cut into parts that are laid out apart, and what each has to know of the rest.

A part never knows the number of its first page, since numbers are filled in afterwards. If the
styles tell left pages from right ones, it is drawn for both. So moving it costs nothing.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.typesetting.pdf.pagination import Pagination
from generator.typesetting.pdf.plate import OTHER_SIDE, Plate
from generator.typesetting.pdf.turning import turned

# In HTML, this allows a cut before the next element, which is made if that starts a new page.
CUT = "<!--cut-->"
# These stand for the pages before and after a part. Each gets a page, which is then thrown away.
BEFORE, AFTER = "data-pages-before", "data-pages-after"
_STAND_IN = '<div {} style="display:block;height:1px;break-before:{}"></div>'
_TAG = re.compile(r"<!--.*?-->|<(/?)([a-zA-Z][\w:-]*)(?:\"[^\"]*\"|'[^']*'|[^'\">])*>", re.DOTALL)
_VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
)
_BODY = re.compile(r"<style\b.*?</style>|<!--.*?-->|(<body\b[^>]*>)", re.DOTALL)
_METADATA = re.compile(r"<title>[^<]*</title>|<meta name=[^>]*>")
_SIDED = re.compile(
    r":(?:left|right|blank)\b(?=[^;{}]*\{)|break-before\s*:\s*(?:left|right|recto|verso)|--facing"
)
_STRING = re.compile(r"\bstring\(\s*([\w-]+)\s*(?:,\s*([\w-]+))?")


@dataclass(frozen=True)
class Part:
    html: str
    side: str = ""
    """Of its first page: "left", "right", or "" if that makes no difference."""
    strings: tuple[tuple[str, str], ...] = ()
    """The running heads that it takes over from the pages before it."""
    digits: int = 0
    """The room that its page references need, if that is more than their placeholders have."""


MakePlates = Callable[[Sequence[Part]], list[Plate]]


def head_and_body(html: str) -> tuple[str, str]:
    """The first ends with the body's tag, or is all of `html` if that has none."""
    tags = (found.end() for found in _BODY.finditer(html) if found[1])
    end = next(tags, len(html))
    return html[:end], html[end:]


def paginated(html: str, make: MakePlates) -> Pagination:
    """Each part is laid out on a guess of what precedes it, and again only if that was wrong.

    The guesses depend on the HTML alone, so what a cache holds cannot change the result.
    """
    source = _Source(html)
    spans = [(index, index + 1) for index in range(len(source.pieces))]
    plates: dict[Part, Plate] = {}

    def made(parts: Sequence[Part]) -> list[Plate]:
        if new := [part for part in dict.fromkeys(parts) if part not in plates]:
            plates.update(zip(new, make(new), strict=True))
        return [plates[part] for part in parts]

    while True:
        first = Part(source.html(*spans[0]))
        guess = tuple(sorted(made([first])[0].strings.items()))
        side = "right" if source.is_sided else ""
        parts = [first, *(Part(source.html(*span), side, guess) for span in spans[1:])]
        starts = [span[0] for span, p in zip(spans, made(parts), strict=True) if not p.runs_on]
        if len(starts) == len(spans):
            break
        spans = list(zip(starts, [*starts[1:], len(source.pieces)], strict=True))
    while True:
        sides = list(_sides(parts, made(parts)))
        book = Pagination(list(map(_on_side, parts, made(parts), sides)))
        corrected = list(_corrected(parts, made(parts), sides, book, source))
        if corrected == parts:
            return book
        parts = corrected


def _sides(parts: Sequence[Part], plates: Sequence[Plate]) -> Iterator[str]:
    """The side that each part falls on, if none gains or loses a page by changing its own."""
    side = ""
    for part, plate in zip(parts, plates, strict=True):
        yield part.side and side
        side = plate.next_side if part.side in ("", side) else OTHER_SIDE[plate.next_side]


def _on_side(part: Part, plate: Plate, side: str) -> Plate:
    return turned(plate) if side != part.side and plate.other_sides else plate


def _corrected(
    parts: Sequence[Part],
    plates: Sequence[Plate],
    sides: Sequence[str],
    book: Pagination,
    source: "_Source",
) -> Iterator[Part]:
    """Each part as it has to be, if those before it stay as they are."""
    strings: dict[str, str] = {}
    for part, plate, side in zip(parts, plates, sides, strict=True):
        wanted = {id_: len(book.number(id_)) for id_ in plate.digits}
        if any(wanted[id_] > room for id_, room in plate.digits.items()):
            part = replace(part, digits=max(wanted.values()))
        needed = {name for name, at in source.strings if at or name not in plate.opening_strings}
        known = dict(part.strings)
        known |= {n: strings.get(n, "") for n in needed if strings.get(n, "") != known.get(n, "")}
        side = part.side if plate.other_sides else side
        yield replace(part, side=side, strings=tuple(sorted(known.items())))
        strings |= plate.strings


class _Source:
    def __init__(self, html: str) -> None:
        self.pieces = html.split(CUT)
        css = " ".join(re.findall(r"<style\b.*?</style>", self.pieces[0], re.DOTALL))
        self.is_sided = bool(self.pieces[1:] and _SIDED.search(css))
        # Each running head's name, and whether it is wanted as it was before the page began.
        self.strings = {(name, at == "start") for name, at in _STRING.findall(css)}
        self._frames = list(self._opening_tags()) if self.pieces[1:] else [""]

    def html(self, start: int, stop: int) -> str:
        """Of the pieces from `start` up to `stop`. The parser closes the elements left open."""
        before = self._frames[start] + _STAND_IN.format(BEFORE, "auto") if start else ""
        after = _STAND_IN.format(AFTER, "page") if stop < len(self.pieces) else ""
        return "".join([before, *self.pieces[start:stop], after])

    def _opening_tags(self) -> Iterator[str]:
        """For each piece, the head of the document and the elements that are open at its start."""
        head, first = head_and_body(self.pieces[0])
        # Without its title, a chapter is the same in the players' edition and the GM's.
        head = _METADATA.sub("", head)
        opened: list[tuple[str, str]] = []
        yield ""
        for piece in [first, *self.pieces[1:-1]]:
            _follow(piece, opened)
            yield head + "".join(tag for _, tag in opened)


def _follow(html: str, opened: list[tuple[str, str]]) -> None:
    """Keep `opened`, the name and the tag of each open element, in step with `html`."""
    position = 0
    while tag := _TAG.search(html, position):
        position, name = tag.end(), (tag[2] or "").lower()
        if tag[1] and name in (names := [each for each, _ in opened]):
            del opened[len(names) - 1 - names[::-1].index(name) :]
        elif name and not (tag[1] or name in _VOID or tag[0].endswith("/>")):
            opened.append((name, tag[0]))
            # Nothing within an element that ends in this piece matters, so it is passed over.
            end = html.find(f"</{name}>", position)
            if end >= 0 and html.find(f"<{name}", position, end) < 0:
                position = end
