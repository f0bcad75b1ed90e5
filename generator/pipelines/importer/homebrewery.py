"""The Homebrewery's and GM Binder's marks, which lay out their pages by hand."""

import re

from generator.pipelines.importer.blocks import Line, code_lines, spans, substituted

_SIGNS = re.compile(r"^(\\(page|pagebreakNum|column|columnbreak) *|renderer: (V3|legacy))$", re.M)
_STYLES = r"""(?:[\w#%.,:=()/-]|"[^"\n]*+")*+"""
_BLOCK = re.compile(rf" *\{{\{{({_STYLES}) *")
_BOXES = {"note", "descriptive", "monster"}


def is_brew(text: str) -> bool:
    has_blocks = re.search(r"^\{\{(note|descriptive|monster|wide|classTable)\b[^ {}]*$", text, re.M)
    return bool(has_blocks or _SIGNS.search(text))


def from_brew(lines: list[Line]) -> list[Line]:
    has_containers = any(re.match(r":::+ *\w", line.text) for line in lines)
    space = "::?" if has_containers else ":+"
    page_marks = {
        rf"^(?:\\(?:page|column)\w* *(?:\{{.*\}})?|{space}) *$": "",
        r"\{\{pageNumber\b[^{}\n]*\}\}": "",
        r"(?<=[^\s:])[ \t]*+::(?!:)[ \t]*+(\S.*)$": r" \1  ",
        r"^((?:> ?)*#{1,6})(?=[^\W\d])": r"\1 ",
        r"\^(?=\|)": "",
    }
    lines = _blocks(substituted(lines, page_marks))
    # A span may lie in another, and the inner one goes first.
    for _ in range(3):
        lines = substituted(lines, {rf"\{{\{{({_STYLES})(?: ([^{{}}\n]*+))?\}}\}}": _span})
    return substituted(lines, {rf"(?<!\{{)\{{(?=[^{{}}\s]*:\S){_STYLES}\}}": ""})


def _span(found: re.Match[str]) -> str:
    """Its first word is its styles. A lone plain word, or one after a space, is likelier prose."""
    if not found[1] or (found[2] is None and re.fullmatch(r"\w[^\WA-Z]*", found[1])):
        return found[0]
    return found[2] or ""


def _blocks(lines: list[Line]) -> list[Line]:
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
        elif opening := _BLOCK.fullmatch(line.text):
            is_box = bool(_BOXES & set(opening[1].split(",")))
            result += line.becomes("", "::: note" if is_box else "", "")
            closers.append(":::" if is_box else "")
        elif line.text.strip() == "}}" and closers:
            result += line.becomes("", closers.pop(), "")
        else:
            result.append(line)
    return result
