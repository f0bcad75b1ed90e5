"""What other tools, from Obsidian to the Homebrewery, add to Markdown, in Rulepress's words."""

import re

from generator.common.problems import Problems
from generator.game.text.gm_marks import BRACES, FENCE, HIDING_TAG, SECRET_WORD, names_secret
from generator.pipelines.importer.blocks import Line, code_lines, joined, spans, substituted
from generator.pipelines.importer.pages import Page
from generator.pipelines.importer.secrets import with_own_marks, without_comments
from generator.pipelines.importer.sources import Source

_BRACKETED = r"(?:\\.|[^\[\]\\]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])++"
_ATTRIBUTE = r"""(?:[#.][^\W\d][\w:.-]*+|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++))"""
_ATTRIBUTES = rf"\{{:? *(?:{_ATTRIBUTE} *)++\}}"
_HEADING = r"^( {0,3}#{1,6} [^{}\n]*?) *"
_LAYOUT = r"\\(?:newpage|clearpage|pagebreak|tableofcontents)|\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]"
_OPEN_TAG = r"</?(?:div|details|center|aside)\b[^<>]*>|<summary>.*</summary>"
_SPELLINGS = {
    rf"^ {{0,3}}(?:{_LAYOUT}) *$": "",
    rf"^(?!(?i:{HIDING_TAG}))<h1\b[^<>]*>([^<>\n]+)</h1> *$": "\n# \\1\n",
    # Other tools read the Markdown that follows such a tag at once.
    rf"^((?:{_OPEN_TAG}) *)\n(?=[^\s<])": "\\1\n\n",
    # The items of a lettered list, which would run together.
    r"\n(?=(?:\(?[a-zа-я@]\)|[a-z#]\.) )": "  \n",
    _HEADING + r"\{ *-(?: ([^{}\n]*))?\} *$": r"\1 {.plain \2}",
    r"\.unnumbered(?=[^{}\n]*\} *$)": ".plain",
    _HEADING + rf"\{{ *(?=[\w-]+=)((?:{_ATTRIBUTE} *)++)\}} *$": r"\1 {: \2}",
    rf"(?<![!\]\[])\[({_BRACKETED})\](?!(?i:{BRACES})){_ATTRIBUTES}": r"\1",
    rf"(\]\([^()\n]*+\))(?!(?i:{BRACES})){_ATTRIBUTES}": r"\1",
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


def plain_markdown(page: Page, source: Source, problems: Problems) -> list[Line]:
    lines = [Line(number, text) for number, text in enumerate(page.body.split("\n"), 1)]
    lines = without_comments(lines, page.file, problems)
    if _is_brew(f"{page.head}\n{page.body}"):
        lines = _from_brew(lines)
    if source.is_wiki:
        lines = substituted(lines, {r"(?:^| )\^[A-Za-z0-9-]{3,} *$": ""})
    return lines


def with_own_spellings(lines: list[Line], page: Page, source: Source) -> list[Line]:
    """This follows the boxes, whose text may have been indented like code."""
    lines = substituted(with_own_marks(_definitions(lines), page), _SPELLINGS)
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
            is_last = index == end - 1 or text.endswith("\\")
            result[index] = Line(lines[index].number, text if is_last else text.rstrip() + "  ")
    return result


def _is_brew(text: str) -> bool:
    has_blocks = re.search(r"^\{\{(note|descriptive|monster|wide|classTable)\b[^ {}]*$", text, re.M)
    has_secrets = re.search(rf"(?im)^ *\{{\{{(?:[\w:#%-]++, ?)*{SECRET_WORD}(?:,\S*)? *$", text)
    return bool(has_blocks or has_secrets or _BREW_SIGNS.search(text))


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
    return substituted(lines, {rf"(?<!\{{)\{{(?=[^{{}}\s]*:\S)({_STYLES})\}}": _brew_styles})


def _brew_styles(found: re.Match[str]) -> str:
    return "{.gm}" if _hides(found[1]) else ""


def _hides(styles: str) -> bool:
    words = (word.strip('.#"') for word in styles.lower().split(","))
    return any(names_secret(w) or w in ("display:none", "visibility:hidden") for w in words)


def _brew_span(found: re.Match[str]) -> str:
    """Its first word is its styles. A lone plain word, or one after a space, is likelier prose."""
    if not found[1] or (found[2] is None and re.fullmatch(r"\w[^\WA-Z]*", found[1])):
        return found[0]
    return (
        f'<span class="gm">{found[2]}</span>' if found[2] and _hides(found[1]) else found[2] or ""
    )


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
        elif opening := _BREW_BLOCK.fullmatch(line.text.replace(", ", ",")):
            is_box = bool(_BREW_BOXES & set(opening[1].split(",")))
            fence = "::: gm" if _hides(opening[1]) else "::: note" if is_box else ""
            result += line.becomes("", fence, "")
            closers.append(fence[:3])
        elif line.text.strip() == "}}" and closers:
            result += line.becomes("", closers.pop(), "")
        else:
            result.append(line)
    return result
