"""What other tools, from Obsidian to Pandoc, add to Markdown, in Rulepress's words."""

import re

from generator.book.markup.class_names import RULEPRESS_WORDS
from generator.game.text.gm_marks import BRACES, FENCE, HIDING_TAG, first_mark, names_secret
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.spelling.secrets import unseen_classes, with_own_marks
from generator.reading.markdown.blocks import Line, code_lines, joined, spans, substituted
from generator.reading.markdown.obsidian import HIGHLIGHTS

_BRACKETED = r"(?:\\.|[^\[\]\\]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])++"
_ATTRIBUTE = r"""(?:[#.][^\W\d][\w:.-]*+|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++))"""
_ATTRIBUTES = rf"\{{:? *(?:{_ATTRIBUTE} *)++\}}"
_HEADING = r"^( {0,3}#{1,6} [^{}\n]*?) *"
_LAYOUT = r"\\(?:newpage|clearpage|pagebreak|tableofcontents)|\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]"
_OPEN_TAG = r"</?(?:div|details|center|aside)\b[^<>]*>|<summary>.*</summary>"
_CALLOUT_CLASSES = ("warning", "important", "highlight", "tip", "info", "callout")
_SPELLINGS = {
    rf"^ {{0,3}}(?:{_LAYOUT}) *$": "",
    rf"^(?!(?i:{HIDING_TAG}))<h1\b[^<>]*>([^<>\n]+)</h1> *$": "\n# \\1\n",
    # Other tools read the Markdown that follows such a tag at once.
    rf"^((?:{_OPEN_TAG}) *)\n(?=[^\s<])": "\\1\n\n",
    # An infobox has its title as a top heading.
    r"^(::: sidebar) *\n\s*# ([^{}<%\n]+)$": r"\1 \2",
    # The items of a lettered list, which would run together.
    r"\n(?=(?:\(?[a-zа-я@]\)|[a-z#]\.) )": "  \n",
    _HEADING + r"\{ *-(?: ([^{}\n]*))?\} *$": r"\1 {.plain \2}",
    r"\.unnumbered(?=[^{}\n]*\} *$)": ".plain",
    _HEADING + rf"\{{ *(?=[\w-]+=)((?:{_ATTRIBUTE} *)++)\}} *$": r"\1 {: \2}",
    rf"(?<![!\]\[])\[({_BRACKETED})\](?!(?i:{BRACES})){_ATTRIBUTES}": r"\1",
    # A picture keeps its attributes for now.
    rf"(?<!!)(\[(?:{_BRACKETED})?\]\([^()\n]*+\))(?!(?i:{BRACES})){_ATTRIBUTES}": r"\1",
    **HIGHLIGHTS,
    r"(?<=[\w,.])( ?)---( ?)(?=\w)": r"\1—\2",
    r"(?<=\d)--(?=\d)|(?<=[\w,.] )--(?= \w)|(?<=[ |])--(?=\d)": "–",
    r"^\*\[([^\[\]\n]+)\]: *(?=\S)": "\n**\\1**: ",
}


def with_own_spellings(lines: list[Line], page: Page, source: Source) -> list[Line]:
    """This follows the boxes, whose text may have been indented like code."""
    lines = substituted(with_own_marks(_definitions(lines), page, source.is_wiki), _SPELLINGS)
    return _line_breaks(_inline_notes(lines), source.breaks_lines)


def _definitions(lines: list[Line]) -> list[Line]:
    """A term on one line and `: its meaning` on the next become one paragraph."""
    if not re.search(r"^[:~] +\S", joined(lines), re.MULTILINE):
        return lines
    code, tables = code_lines(lines), {end + 1 for _, end in spans(lines, "table_open")}
    result: list[Line] = []
    in_meaning = False
    for index, line in enumerate(lines):
        meaning = (
            None
            if re.match(f"(?i){FENCE}", line.text)
            else re.match(r"[:~] +(?=[^\s:])", line.text)
        )
        term = next((n for n in (index - 1, index - 2) if n >= 0 and lines[n].text.strip()), None)
        if meaning and term is not None and index not in code and index not in tables:
            if not in_meaning and re.fullmatch(r"\w[^*|]{0,80}", lines[term].text):
                result[term - index :] = lines[term].becomes(f"**{lines[term].text.strip()}**  ")
                in_meaning = True
            elif in_meaning:
                result += line.becomes("")
            result += line.becomes(line.text[meaning.end() * in_meaning :])
        elif in_meaning and line.text[:1] in ("", " ", "\t"):
            result += line.becomes(re.sub(r"^(?: {1,4}|\t)", "", line.text))
        else:
            result.append(line)
            in_meaning = False
    return result


def _inline_notes(lines: list[Line]) -> list[Line]:
    notes: list[str] = []

    def cited(found: re.Match[str]) -> str:
        notes.append(" ".join(found[1].split()))
        return f"[^inline-{len(notes)}]"

    lines = substituted(lines, {rf"(?<!\[)\^\[({_BRACKETED})\](?![(\[])": cited})
    written = [f"[^inline-{number}]: {note}" for number, note in enumerate(notes, 1)]
    return lines + lines[-1].becomes("", *written) if notes else lines


def _line_breaks(lines: list[Line], are_all_kept: bool) -> list[Line]:
    """Obsidian keeps each line of a paragraph apart, and Pandoc those that start with a bar."""
    result = list(lines)
    for start, end in spans(lines, "paragraph_open"):
        is_verse = end - start > 1 and all(
            re.fullmatch(r"\| [^|]*", line.text) for line in lines[start:end]
        )
        for index in range(start, end) if is_verse or are_all_kept else ():
            text = lines[index].text[2:].lstrip() if is_verse else lines[index].text
            is_last = index == end - 1 or text.endswith("\\") or text.startswith(":::")
            result[index] = Line(lines[index].number, text if is_last else text.rstrip() + "  ")
    return result


def without_foreign_classes(lines: list[Line], page: Page) -> list[Line]:
    """A site's own classes, such as `{: .no_toc }`, have no styles here."""
    unseen = unseen_classes(page)

    def own(word: str) -> str:
        name = word.removeprefix(".")
        if word.startswith("#") or (name != word and name in RULEPRESS_WORDS):
            return word
        return ".gm" if name in unseen else ".note" if name in _CALLOUT_CLASSES else ""

    def kept(found: re.Match[str]) -> str:
        words = re.findall(_ATTRIBUTE, found["list"])
        left = list(dict.fromkeys(filter(None, map(own, words))))
        if left == words or first_mark(found[0]) or any(names_secret(w[1:]) for w in words):
            return found[0]
        return f"{found['before']}{{: {' '.join(left)}}}" if left else found["before"].rstrip()

    at_line_end = rf"^(?P<before>[ >]*+|#.*?[^)\n] )(?=\{{[:#.])(?P<list>{_ATTRIBUTES}) *$"
    return substituted(lines, {at_line_end: kept})
