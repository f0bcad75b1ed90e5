"""What plain Markdown makes of a text: where its code, its HTML and its headings are."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from markdown_it.token import Token

from generator.game.text.commonmark import plain_parser

Replacement = str | Callable[[re.Match[str]], str]

_PARSER = plain_parser().disable("inline")

CODE_SPAN = r"(?<!`)(?P<ticks>`++)(?:(?!\n[ ]*\n).)+?(?<!`)(?P=ticks)(?!`)"
_NOT_PROSE = re.compile(rf"\\[^\w\s]|<!--.*?-->|{CODE_SPAN}|(?<=\]\()[^()\s]++|://\S++", re.DOTALL)


@dataclass(frozen=True)
class Line:
    """`number` is the line's own in the source, for messages."""

    number: int
    text: str

    def becomes(self, *texts: str) -> list["Line"]:
        return [Line(self.number, text) for text in texts]


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


def line_of(found: re.Match[str], lines: list[Line]) -> Line:
    """The one of `lines` in which a match in their text starts."""
    return lines[min(found.string.count("\n", 0, found.start()), len(lines) - 1)]


@lru_cache(maxsize=1)  # Most steps change nothing, and the next asks about the same text.
def block_tokens(text: str) -> tuple[list[Token], dict[str, str]]:
    """The tokens, and the address of each link reference by its normalised label."""
    environment: dict[str, dict[str, dict[str, str]]] = {}
    tokens = _PARSER.parse(text, environment)
    return tokens, {name: each["href"] for name, each in environment.get("references", {}).items()}


def spans(lines: list[Line], *kinds: str) -> Iterator[tuple[int, int]]:
    """Where each block of these kinds starts and ends, as indexes of `lines`."""
    for token in block_tokens(joined(lines))[0]:
        if token.type in kinds and token.map:
            yield token.map[0], token.map[1]


def lines_of(lines: list[Line], *kinds: str) -> set[int]:
    return {index for span in spans(lines, *kinds) for index in range(*span)}


def code_lines(lines: list[Line]) -> set[int]:
    return lines_of(lines, "fence", "code_block")


def substituted(lines: list[Line], replacements: Mapping[str, Replacement]) -> list[Line]:
    """`re.sub` for each pattern in turn, but code, comments and addresses are left alone."""
    text = joined(lines)
    if not any(re.search(pattern, text, re.MULTILINE) for pattern in replacements):
        return lines
    code, origins = code_lines(lines), list(range(len(lines)))
    for pattern, replacement in replacements.items():
        wanted = re.compile(pattern, re.MULTILINE)
        if wanted.search(text):
            found = in_prose(wanted, text, origins, code)
            text, origins = replaced(text, origins, found, replacement)
    return list(map(Line, (lines[origin].number for origin in origins), text.split("\n")))


def in_prose(
    wanted: re.Pattern[str], text: str, origins: Iterable[int], code: Container[int]
) -> Iterator[re.Match[str]]:
    """The matches outside comments, addresses and the lines whose `origins` are among `code`."""
    rows = zip(origins, text.split("\n"), strict=True)
    prose = "\n".join("\0" * len(row) if origin in code else row for origin, row in rows)
    guarded = [found.span() for found in _NOT_PROSE.finditer(prose)]
    position = 0
    while position <= len(text) and (found := wanted.search(text, position)):
        start = found.start()
        nearest = bisect_right(guarded, (start, 0)) - 1
        position = start + 1
        if not (prose.startswith("\0", start) or (nearest >= 0 and start < guarded[nearest][1])):
            yield found
            position = max(position, found.end())


def replaced(
    text: str, origins: list[int], matches: Iterator[re.Match[str]], replacement: Replacement
) -> tuple[str, list[int]]:
    """`origins` says where each line came from, before and after."""
    parts, moved, row, done = [], [], 0, 0
    for found in matches:
        new = found.expand(replacement) if isinstance(replacement, str) else replacement(found)
        first = row + text.count("\n", done, found.start())
        moved += origins[row:first] + [origins[first]] * new.count("\n")
        parts += [text[done : found.start()], new]
        row, done = first + found[0].count("\n"), found.end()
    return "".join([*parts, text[done:]]), moved + origins[row:]


def numbered_lines(text: str, first: int = 1) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.split("\n"), first)]


@dataclass(frozen=True)
class Fence:
    """A block of code. `prefix` is what puts each of its lines in a list or a quotation."""

    opening: Line
    language: str
    prefix: str
    content: list[Line]


def with_fences_as(lines: list[Line], written: Callable[[Fence], list[Line] | None]) -> list[Line]:
    """`written` gives the lines that stand for a fence, without its prefix, or None to keep it."""
    text = joined(lines)
    tokens = block_tokens(text)[0] if "```" in text or "~~~" in text else []
    result: list[Line] = []
    done = 0
    for token in tokens:
        if token.type != "fence" or not token.map:
            continue
        start, end = token.map
        before = lines[start].text.partition(token.markup)[0]
        prefix = re.sub(r"[^>\s]", " ", before)
        texts = token.content.removesuffix("\n").split("\n") if token.content else []
        content = list(map(Line, (line.number for line in lines[start + 1 : end]), texts))
        language = "".join(token.info.lower().split()[:1])
        new = written(Fence(lines[start], language, prefix, content))
        if new is not None:
            gap = lines[start].becomes(prefix.rstrip())
            marks = [before, *[prefix] * len(new)]
            own = (Line(n.number, mark + n.text) for mark, n in zip(marks, new, strict=False))
            result += [*lines[done:start], *gap, *own, *gap]
            done = end
    return result + lines[done:]
