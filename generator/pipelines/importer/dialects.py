"""What other tools, from Obsidian to the Homebrewery, add to Markdown, in Rulepress's words."""

import re

from generator.pipelines.importer.blocks import Line, code_lines, joined, spans, substituted
from generator.pipelines.importer.pages import Page
from generator.pipelines.importer.sources import Source

_BRACKETED = r"(?:\\.|[^\[\]\\]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])++"
_ATTRIBUTE = r"""(?:[#.][^\W\d][\w:.-]*+|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++))"""
_ATTRIBUTES = rf"\{{:? *(?:{_ATTRIBUTE} *)++\}}"
_HEADING = r"^( {0,3}#{1,6} [^{}\n]*?) *"
_LAYOUT = r"\\(?:newpage|clearpage|pagebreak|tableofcontents)|\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]"
_OPEN_TAG = r"</?(?:div|details|center|aside)\b[^<>]*>|<summary>.*</summary>"
_SPELLINGS = {
    rf"^ {{0,3}}(?:{_LAYOUT}) *$": "",
    r"^<h1\b[^<>]*>([^<>\n]+)</h1> *$": "\n# \\1\n",
    # Other tools read the Markdown that follows such a tag at once.
    rf"^((?:{_OPEN_TAG}) *)\n(?=[^\s<])": "\\1\n\n",
    # The items of a lettered list, which would run together.
    r"\n(?=(?:\(?[a-zа-я@]\)|[a-z#]\.) )": "  \n",
    _HEADING + r"\{ *-(?: ([^{}\n]*))?\} *$": r"\1 {.plain \2}",
    r"\.unnumbered(?=[^{}\n]*\} *$)": ".plain",
    _HEADING + rf"\{{ *(?=[\w-]+=)((?:{_ATTRIBUTE} *)++)\}} *$": r"\1 {: \2}",
    rf"(?<![!\]\[])\[({_BRACKETED})\](?![^{{}}]*\.gm\b){_ATTRIBUTES}": r"\1",
    rf"(\]\([^()\n]*+\))(?![^{{}}]*\.gm\b){_ATTRIBUTES}": r"\1",
    r"(?<![\w=])==(?=[^\s=])([^=\n]++)(?<=\S)==(?![\w=])": r"<mark>\1</mark>",
    r"(?<=[\w,.])( ?)---( ?)(?=\w)": r"\1—\2",
    r"(?<=\d)--(?=\d)|(?<=[\w,.] )--(?= \w)": "–",
    r"^\*\[([^\[\]\n]+)\]: *(?=\S)": "\n**\\1**: ",
}
# The Homebrewery and GM Binder lay out their pages by hand.
_BREW_SIGNS = re.compile(
    r"^(\\(page|pagebreakNum|column|columnbreak) *|renderer: (V3|legacy))$", re.M
)
_STYLES = r"""(?:[\w#%.,:=()/-]|"[^"\n]*+")*+"""
_BREW_BLOCK = re.compile(rf" *\{{\{{({_STYLES}) *")
_BREW_BOXES = {"note", "descriptive", "monster"}


def plain_markdown(page: Page, source: Source) -> list[Line]:
    lines = [Line(number, text) for number, text in enumerate(page.body.split("\n"), 1)]
    if _is_brew(f"{page.head}\n{page.body}"):
        lines = _from_brew(lines)
    if source.is_wiki:
        comment, block_id = r"(?<![\w%])%%((?s:.*?))%%", r"(?:^| )\^[A-Za-z0-9-]{3,} *$"
        lines = substituted(lines, {comment: _comment, block_id: ""})
    return lines


def with_own_spellings(lines: list[Line], source: Source) -> list[Line]:
    """This follows the boxes, whose text may have been indented like code."""
    lines = substituted(_definitions(lines), _SPELLINGS)
    return _line_breaks(_inline_notes(lines), source.breaks_lines)


def _comment(found: re.Match[str]) -> str:
    """An Obsidian comment is private. It stays in the chapter's file, and is not printed."""
    before = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
    is_followed = found.string[found.end() : found.end() + 200].partition("\n")[0].strip()
    # A line that starts with a comment is all taken for HTML.
    guard = "<wbr>" if is_followed and not re.search(r"[^\W\d]", before) else ""
    return f"{guard}<!-- {' '.join(found[1].replace('--', '–').split())} -->"


def _definitions(lines: list[Line]) -> list[Line]:
    """A term on one line and `: its meaning` on the next become one paragraph."""
    if not re.search(r"^[:~] +\S", joined(lines), re.MULTILINE):
        return lines
    code, tables = code_lines(lines), {end + 1 for _, end in spans(lines, "table_open")}
    result: list[Line] = []
    in_meaning = False
    for index, line in enumerate(lines):
        meaning = re.match(r"[:~] +(?=[^\s:])", line.text)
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
            is_last = index == end - 1 or text.endswith("\\")
            result[index] = Line(lines[index].number, text if is_last else text.rstrip() + "  ")
    return result


def _is_brew(text: str) -> bool:
    has_blocks = re.search(r"^\{\{(note|descriptive|monster|wide|classTable)\b[^ {}]*$", text, re.M)
    return bool(has_blocks or _BREW_SIGNS.search(text))


def _from_brew(lines: list[Line]) -> list[Line]:
    has_containers = any(re.match(r":::+ *\w", line.text) for line in lines)
    space = "::?" if has_containers else ":+"
    page_marks = {
        rf"^(?:\\(?:page|column)\w* *(?:\{{.*\}})?|{space}) *$": "",
        r"\{\{pageNumber\b[^{}\n]*\}\}": "",
        r"(?<=[^\s:])[ \t]*+::(?!:)[ \t]*+(\S.*)$": r" \1  ",
        r"^((?:> ?)*#{1,6})(?=[^\W\d])": r"\1 ",
        r"\^(?=\|)": "",
    }
    lines = _brew_blocks(substituted(lines, page_marks))
    # A span may lie in another, and the inner one goes first.
    for _ in range(3):
        lines = substituted(lines, {rf"\{{\{{({_STYLES})(?: ([^{{}}\n]*+))?\}}\}}": _brew_span})
    return substituted(lines, {rf"(?<!\{{)\{{(?=[^{{}}\s]*:\S){_STYLES}\}}": ""})


def _brew_span(found: re.Match[str]) -> str:
    """Its first word is its styles. A lone plain word, or one after a space, is likelier prose."""
    if not found[1] or (found[2] is None and re.fullmatch(r"\w[^\WA-Z]*", found[1])):
        return found[0]
    return found[2] or ""


def _brew_blocks(lines: list[Line]) -> list[Line]:
    code, result = code_lines(lines), []
    # An empty block of code once stood for the end of a column.
    fences = (span for span in spans(lines, "fence") if span[1] - span[0] == 2)
    breaks = {n for a, b in fences if lines[b - 1].text.strip() == "```" for n in range(a, b)}
    closers: list[str] = []
    for index, line in enumerate(lines):
        if index in breaks:
            result += line.becomes("")
        elif index in code:
            result.append(line)
        elif opening := _BREW_BLOCK.fullmatch(line.text):
            is_box = bool(_BREW_BOXES & set(opening[1].split(",")))
            result += line.becomes("", "::: note" if is_box else "", "")
            closers.append(":::" if is_box else "")
        elif line.text.strip() == "}}" and closers:
            result += line.becomes("", closers.pop(), "")
        else:
            result.append(line)
    return result
