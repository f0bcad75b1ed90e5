"""A note as a section of a chapter, which it shares with others and must leave undisturbed."""

import json
import re

from markdown_it.common.utils import normalizeReference

from generator.book.chapter_files import public
from generator.book.markup.nodes import plain_text, walk
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import HIDING_TAG, first_mark
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.spelling.headings import headings_of, with_heading_attributes
from generator.pipelines.importer.spelling.secrets import blocks_of
from generator.reading.markdown.blocks import (
    block_tokens,
    code_lines,
    joined,
    numbered_lines,
    substituted,
)

DEEPEST_NOTE = 5
_DEEPEST_HEADING = 6
_HTML_HEADING = re.compile(r"(?i)(</?h)([1-6])\b")
_CLOSERS = "--></pre></script></style></textarea>"


def as_section(note: ImportedNote, level: int, number: int, own_title: str) -> str:
    """`number` tells its footnotes from other notes'. `own_title` goes above its headings."""
    text = _with_own_labels(_closed(_without_settings(note.text)), number)
    alone = text
    if own_title:
        text = f"# {own_title}\n\n{_releveled(text, 2, False)}"
    if note.is_secret:
        tops = (each.start for each in headings_of(text) if each.level == 1)
        text = with_heading_attributes(text, dict.fromkeys(tops, ".gm"))
    text = _releveled(text, level, note.is_secret or bool(first_mark(text)))
    if note.is_secret or first_mark(text):
        # A heading in HTML, for one, might end a secret section early.
        shown = set() if note.is_secret else _public_words(f"{own_title}\n\n{alone}")
        if not _public_words(text) <= shown:
            first = headings_of(text)[0]
            lines = with_heading_attributes(text, {first.start: ".gm"}).split("\n")
            text = "\n".join([*lines[: first.end], "", "::: gm", *lines[first.end :], ":::"])
    return text.strip("\n") + _kept_matter(note)


def _public_words(text: str) -> set[str]:
    leaves = (node for node in walk(public(blocks_of(text))) if not node.children)
    return {word for node in leaves for word in re.findall(r"\w+", plain_text([node]))}


def _kept_matter(note: ImportedNote) -> str:
    """Front matter can stand only at the top of a file."""
    matter = json.dumps(note.page.matter, ensure_ascii=False).replace("--", "–")
    return f"\n\n<!-- {matter} -->" if note.page.matter.keys() - {"title"} else ""


def _without_settings(text: str) -> str:
    """A stray `gm: true` has hidden its note, and is not to hide the whole chapter."""
    settings = hiding_settings(f"\n{text}\n")
    if not settings:
        return text
    lines = numbered_lines(text, 2)
    code = code_lines(lines)
    return "\n".join(
        f"<wbr>{line.text}" if line.number in settings and index not in code else line.text
        for index, line in enumerate(lines)
    )


def _closed(text: str) -> str:
    """With an end for whatever would run on into the next note."""
    while re.search(r"```|~~~|(?i:<(?:!--|pre|script|style|textarea))", text):
        last = block_tokens(f"{text}\n\n# -\n\n{_CLOSERS}")[0]
        lines = text.split("\n")
        runaway = next((t for t in last if t.map and t.map[0] < len(lines) < t.map[1] - 1), None)
        if runaway is None or runaway.map is None:
            break
        if runaway.type == "fence":
            text += f"\n{runaway.markup}"
        elif opener := re.search(r"<(!--|\w+)", lines[runaway.map[0]]):
            # Nothing closes this one, so nothing closes any like it that follows.
            code = code_lines(numbered_lines(text))
            for index in {runaway.map[0], *(set(range(runaway.map[0], len(lines))) - code)}:
                lines[index] = lines[index].replace(opener[0], f"&lt;{opener[1]}", 1)
            text = "\n".join(lines)
        else:
            break
    for tag in re.finditer(f"(?i){HIDING_TAG}", text):
        name = re.split(r"[^\w-]", tag[0][1:])[0]
        opened, closed = (len(re.findall(rf"(?i)<{sign}{name}\b", text)) for sign in ("", "/"))
        if name.lower() not in ("img", "br", "hr", "input"):
            text += f"\n\n</{name}>" * (opened - closed)
    return text


def _with_own_labels(text: str, number: int) -> str:
    """Each note may have a footnote 1, or a link that it calls [map]."""
    if "]:" not in text:
        return text
    references = set(block_tokens(text)[1])
    footnotes = set(re.findall(r"\[\^([^\]\s]+)\]:", text))

    def footnote(found: re.Match[str]) -> str:
        return f"[^{number}-{found[1]}]" if found[1] in footnotes else found[0]

    def reference(found: re.Match[str]) -> str:
        label = found["label"] or found["words"]
        if normalizeReference(label) not in references:
            return found[0]
        new = f"[{number}-{label}]"
        line_start = found.string.rfind("\n", 0, found.start()) + 1
        is_first = not found.string[line_start : found.start()].strip(" >")
        is_definition = is_first and found.string.startswith(":", found.end())
        return new if is_definition else f"[{found['words']}]{new}"

    pattern = r"\[(?P<words>[^\[\]]++)\](?:\[(?P<label>[^\[\]]*+)\])?+(?!\()"
    lines = substituted(numbered_lines(text), {r"\[\^([^\]\s]+)\]": footnote})
    return joined(substituted(lines, {pattern: reference}) if references else lines)


def _releveled(text: str, top: int, has_secrets: bool) -> str:
    """Its headings from `top` down, in the same order of rank and with no level skipped."""
    lines, tokens = text.split("\n"), block_tokens(re.sub(r"(?m)^( *)::.*", r"\1***", text))[0]
    written = [(t, tokens[n + 1].content) for n, t in enumerate(tokens) if t.type == "heading_open"]
    levels = {int(token.tag[1]) for token, _ in written}
    levels |= {int(tag[2]) for tag in _HTML_HEADING.finditer(text)}
    new = {level: top + rank for rank, level in enumerate(sorted(levels))}
    nodes = blocks_of(text) if has_secrets and max(new.values()) > _DEEPEST_HEADING else []
    hidden = {n.place.line for n in walk(nodes) if n.kind == "heading"}
    hidden -= {n.place.line for n in walk(public(nodes)) if n.kind == "heading"}
    hidden -= {n.place.line for n in walk(nodes) if "gm" in n.classes}
    for token, words in written:
        start, end = token.map or (0, 0)
        level, words = new[int(token.tag[1])], " ".join(words.split())
        prefix = "".join(re.findall(r"^(?:[ >]|[-*+] |\d+[.)] )*", lines[start]))
        heading = f"{'#' * min(level, _DEEPEST_HEADING)} {words}"
        # At the level of the secret heading above it, it would end that one's section.
        if level > _DEEPEST_HEADING and start + 1 in hidden:
            heading = f"\n<b>{words}</b>\n" if not token.level else heading
        blank = re.sub(r"[^>]", " ", prefix).rstrip()
        lines[start:end] = [prefix + heading, *[blank] * (end - start - 1)]

    def html_heading(tag: re.Match[str]) -> str:
        return f"{tag[1]}{min(new[int(tag[2])], _DEEPEST_HEADING)}"

    return joined(
        substituted(numbered_lines("\n".join(lines)), {_HTML_HEADING.pattern: html_heading})
    )
