"""A page's links and pictures led to their new places, and its braces kept from being formulas."""

import html
import re
from itertools import accumulate, groupby

from markdown_it.common.utils import normalizeReference

from generator.common.problems import Place
from generator.game.text.dice import DIE
from generator.game.text.gm_marks import first_mark, gm_span
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.spelling.links import Links
from generator.pipelines.importer.spelling.pictures import Pictures
from generator.pipelines.importer.spelling.placing import placed_picture
from generator.reading.markdown.blocks import (
    CODE_SPAN,
    Line,
    block_tokens,
    code_lines,
    joined,
    line_of,
    lines_of,
)

_TEXT = r"(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+"
_ADDRESS = r"<[^<>\n]*+>|(?:[^()\s]|\([^()\s]*+\)|[ ](?![ ]*+[\"')]))*+"
_TITLE = r"(?:\s++(?:\"[^\"]*+\"|'[^']*+'))?\s*+"
_HTML = r"(?P<tag><(?i:img|a)\b[^<>]*+>)"
_IN_HTML = re.compile(rf"<!--.*?-->|{_HTML}", re.DOTALL)
_IN_MARKDOWN = re.compile(
    rf"""\\. | <!--.*?--> | <[a-z]++:[^\s<>]*+>
    | {CODE_SPAN}
    | {_HTML}
    | (?P<embedded>!?)\[\[(?P<wiki>[^\[\]\n]++)\]\](?!\()
    | !\[(?P<alt>{_TEXT})\]
        (?:\(\s*+(?P<picture>{_ADDRESS})(?P<hint>{_TITLE})\)|\[(?P<label>[^\[\]]*+)\])?
        (?P<attributes>[ ]?\{{:?[ ]*+(?=[#.][^\W\d]|[\w-]++=)[^{{}}\n]*+\}})?
    | \]\(\s*+(?P<link>{_ADDRESS})(?P<title>{_TITLE})\)
    | ^(?P<definition>[ ]{{0,3}}\[(?!\^)[^\[\]\n]++\]:[ \t]*+)(?P<defined><[^<>\n]*+>|\S++)
    | \{{(?P<slot>number|title|page)\}}(?=[^\[\]]*+\]\()
    | (?P<collision>\{{(?=\{{) | \[(?=\[[^\[\]]{{1,300}}\]\](?!\()))
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_ATTRIBUTE = r"""(\b{}\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))"""
# A virtual tabletop's [[1d6 + 2]] or [[/r d20]].
_ROLL = re.compile(rf"\d*{DIE}|/r|[\d\W]*$", re.IGNORECASE)
_PICTURE_SUFFIX = re.compile(r"\.(png|jpe?g|gif|webp|svg|bmp|tiff?|avif)$", re.IGNORECASE)


class Rewriter:
    def __init__(self, page: Page, links: Links, pictures: Pictures) -> None:
        self._page, self._links, self._pictures = page, links, pictures
        self._references: dict[str, str] = {}
        self._run: list[Line] = []

    def rewritten(self, lines: list[Line]) -> str:
        # A container's line ends a block of HTML, as a blank one does.
        spaced = [Line(0, "") if line.text.lstrip().startswith(":::") else line for line in lines]
        tokens, self._references = block_tokens(joined(spaced))
        code, raw = code_lines(spaced), lines_of(spaced, "html_block")
        starts = {token.map[0] for token in tokens if token.map}
        # Each run of lines lies within one block, and is all code, all HTML or all Markdown.
        blocks = accumulate(int(index in starts) for index in range(len(lines)))
        keys = ((block, index in code, index in raw) for index, block in enumerate(blocks))
        parts = []
        for (_, is_code, is_raw), run in groupby(zip(keys, lines, strict=True), lambda p: p[0]):
            self._run = [line for _, line in run]
            text = joined(self._run)
            pattern = _IN_HTML if is_raw else _IN_MARKDOWN
            parts.append(text if is_code else pattern.sub(self._one, text))
        return "\n".join(parts)

    def _one(self, found: re.Match[str]) -> str:
        parts = found.groupdict()
        if parts["tag"]:
            return self._tag(found)
        if parts.get("collision"):
            return f"\\{found[0]}"
        if parts.get("slot"):
            return f"{{ {found['slot']} }}"
        if parts.get("wiki"):
            return self._wiki(found)
        if parts.get("alt") is not None:
            label = normalizeReference(found["label"] or found["alt"])
            address = self._references.get(label) if found["picture"] is None else found["picture"]
            if address is None:
                return "![" + _IN_MARKDOWN.sub(self._one, found[0][2:])
            return self._picture(found["alt"], address.strip("<>"), found)
        if parts.get("link") is not None:
            return f"]({self._link(found['link'], found)}{found['title']})"
        if parts.get("definition"):
            return found["definition"] + self._link(found["defined"], found)
        return found[0]

    def _place(self, found: re.Match[str]) -> Place:
        return Place(self._page.file, line_of(found, self._run).number)

    def _link(self, written: str, found: re.Match[str]) -> str:
        words = found.string[max(0, found.start() - 100) : found.start()].rpartition("[")[2]
        return self._links.to_address(written, words, self._page, self._place(found))

    def _picture(self, alt: str, address: str, found: re.Match[str]) -> str:
        copy = self._pictures.copy(address, self._page, self._place(found))
        described, attributes = placed_picture(alt, address, found["attributes"] or "")
        described, hint = literal(described), found["hint"] or ""
        credits = re.findall(r'credit="([^"]*)"', attributes)
        words = " ".join(filter(None, [described + literal(hint), *map(literal, credits)]))
        picture = f"![{described}]({copy}{hint}){attributes}" if copy else words
        return _kept_secret(picture, found["attributes"] or "")

    def _wiki(self, found: re.Match[str]) -> str:
        """[[Page]], [[Page#Heading|words]], [[words|Page]] or ![[picture.png]]."""
        target, _, shown = (
            part.strip() for part in found["wiki"].replace("\\|", "|").partition("|")
        )
        if _PICTURE_SUFFIX.search(target.partition("#")[0]):
            return self._picture(f"|{shown}", target, found)
        if shown and self._named(shown) and not self._named(target.partition("#")[0]):
            target, shown = shown, target
        name, _, heading = re.sub(r"(?<!#)\^(?=[\w-]+$)", "#^", target).partition("#")
        headings = [] if name and heading.startswith("^") else heading.split("#")
        words = literal(shown or ": ".join(filter(None, [name, *headings])))
        if not self._named(name) and _ROLL.match(target):
            return f"\\{found[0]}" if found[0][0] == "[" else f"!\\{found[0][1:]}"
        heading = heading.rpartition("#")[2]
        return f"[{words}]({self._links.to_note(name, heading, self._page, self._place(found))})"

    def _named(self, name: str) -> bool:
        return bool(name) and self._links.knows(name, self._page)

    def _tag(self, found: re.Match[str]) -> str:
        tag, is_picture = found[0], found[0][1:4].lower() == "img"
        address = _attribute("src" if is_picture else "href", tag)
        described = _kept_secret(html.escape(_value(_attribute("alt", tag))), tag)
        if address is None:
            return described if is_picture else tag
        if not is_picture:
            new = self._link(_value(address), found)
        elif not (new := self._pictures.copy(_value(address), self._page, self._place(found))):
            return described
        return f'{tag[: address.start()]}{address[1]}"{html.escape(new)}"{tag[address.end() :]}'


def _kept_secret(words: str, written: str) -> str:
    """A picture, or the words in its place, are as secret as it was `written` to be."""
    return gm_span(words) if first_mark(written) else words


def literal(text: str) -> str:
    """Markdown in which nothing is one of Rulepress's additions."""
    return re.sub(r"(?<!\\)(\{(?=\{)|\[(?=\[))", r"\\\1", text)


def _attribute(name: str, tag: str) -> re.Match[str] | None:
    return re.search(_ATTRIBUTE.format(f"(?<!-){name}"), tag, re.IGNORECASE)


def _value(attribute: re.Match[str] | None) -> str:
    return html.unescape(attribute[2] or attribute[3] or attribute[4] or "") if attribute else ""
