"""Other tools' boxes and callouts, rewritten as containers."""

import re
from collections.abc import Callable

from generator.common import limits
from generator.game.text.gm_marks import GM_ONLY, first_mark, names_secret
from generator.reading.markdown.blocks import Line, code_lines, joined, lines_of, spans

# A box's title that calls it secret, and says nothing else.
SECRET_TITLE = (
    rf"(?i:{GM_ONLY}|(?:for (?:the )?)?[gd]m(?:['’]?s)?(?: notes?| info)?|secrets?|spoilers?"
    r"|hidden|private|секреты?|тайн[аы]|спойлер|для (?:мастера|ведущего))"
)
_PREFIX = r"(?P<prefix>(?:[ \t]*+(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\s]++\]:))*+[ \t]*+)"
_COLONS = re.compile(_PREFIX + r"::(?P<fence>:*)(?P<rest>.*)")
_ADMONITION = re.compile(
    r'(?P<indent> *)(?:(?:!!!|\?\?\?\+?) +(?P<rest>[a-zA-Z].*)|===[!+]? +(?P<tab>".*") *)'
)
_CALLOUT = re.compile(
    r"(?P<outer>[ >]*)> ?\[!(?P<kind>[\w-]+)(?P<more>\|[^\]]*)?\][+-]?(?P<title>.*)"
)
_HINT = re.compile(r" *\{% *(?:hint(?: +style=\"(?P<kind>[\w-]+)\")?|(?P<end>endhint)) *%\} *")
_OWN_KINDS = {
    **{kind: kind for kind in ("note", "example", "gm", "quote", "sidebar", "box")},
    **dict.fromkeys(("read-aloud", "readaloud", "descriptive", "boxed-text"), "read-aloud"),
    **dict.fromkeys(("statblock", "infobox", "aside", "inset"), "sidebar"),
    "cite": "quote",
}
# These only arrange a page, so their text goes on as usual.
_ARRANGEMENTS = ("", "columns", "column", "center", "panel-tabset")


def with_own_boxes(lines: list[Line]) -> list[Line]:
    # An admonition's text is indented like code, so each level is brought out before the next.
    for _ in range(limits.MARKDOWN_DEPTH // 4):
        lines, before = _callouts(_admonitions(lines), "::: {}".format), lines
        if lines == before:
            break
    return _fenced(_unindented(lines))


def with_callouts_as_boxes(lines: list[Line]) -> list[Line]:
    """For a text that is otherwise in Rulepress's own Markdown."""
    for _ in range(limits.MARKDOWN_DEPTH // 4):
        lines, before = _callouts(lines, lambda written: _opening(written) or "::: sidebar"), lines
        if lines == before:
            break
    return lines


def without_boxes(lines: list[Line]) -> list[Line]:
    """For a page whose boxes do not nest: their lines are printed as they were written."""
    code = code_lines(lines)
    return [line if index in code else _as_text(line) for index, line in enumerate(lines)]


def _unindented(lines: list[Line]) -> list[Line]:
    """A marked block that is indented is not meant for code."""
    result = list(lines)
    for start, end in spans(lines, "code_block") if first_mark(joined(lines)) else ():
        for index in range(start, end) if first_mark(joined(lines[start:end])) else ():
            result[index] = Line(
                lines[index].number, re.sub(r"\t| {4}", "", lines[index].text, count=1)
            )
    return result


def _as_text(line: Line, in_html: bool = False) -> Line:
    text = line.text.replace("::", "&#58;:" if in_html else "\\::", 1)
    is_plain = _COLONS.fullmatch(line.text) and not first_mark(line.text)
    return Line(line.number, text) if is_plain else line


def _admonitions(lines: list[Line]) -> list[Line]:
    if not any(_ADMONITION.fullmatch(line.text) for line in lines):
        return lines
    code, result, index = code_lines(lines), [], 0
    while index < len(lines):
        line, found = lines[index], index not in code and _ADMONITION.fullmatch(lines[index].text)
        index += 1
        if not found:
            result.append(line)
            continue
        indent, inside = found["indent"], []
        while index < len(lines):
            inner = re.match(rf"{indent}(?: {{2,4}}|\t)|\s*$", lines[index].text)
            if not inner:
                break
            inside += lines[index].becomes(indent + lines[index].text[inner.end() :])
            index += 1
        if not any(each.text.strip() for each in inside) and '"' not in line.text:
            result += [line, *inside]  # Such as "!!! Never do this."
            continue
        opening = found["rest"] or f"note {found['tab']}"
        result += [*line.becomes(f"{indent}::: {opening}", ""), *inside]
        result += line.becomes(f"{indent}:::", "")
    return result


def _callouts(lines: list[Line], opening: Callable[[str], str]) -> list[Line]:
    if not any(_CALLOUT.fullmatch(line.text) for line in lines):
        return lines
    ends, result, index = dict(spans(lines, "blockquote_open")), [], 0
    while index < len(lines):
        line, found = lines[index], index in ends and _CALLOUT.fullmatch(lines[index].text)
        if not found:
            result.append(line)
            index += 1
            continue
        outer = found["outer"]
        marks = re.compile(rf"(?:(?: *>){{0,{outer.count('>') + 1}}} ?)")
        is_secret = any(map(names_secret, re.findall(r"[\w-]+", found["more"] or "")))
        kind = "gm" if is_secret else found["kind"].lower()
        result += line.becomes(outer + opening(f"{kind} {found['title']}"), outer)
        for each in lines[index + 1 : ends[index]]:
            result += each.becomes(outer + marks.sub("", each.text, count=1))
        result += line.becomes(outer, f"{outer}:::", outer)
        index = ends[index]
    return result


def _fenced(lines: list[Line]) -> list[Line]:
    code, raw, result = code_lines(lines), lines_of(lines, "html_block"), []
    closers: list[str] = []
    in_comment = is_short = False
    for index, line in enumerate(lines):
        text = line.text
        if hint := _HINT.fullmatch(text):
            text = ":::" if hint["end"] else f"::: {hint['kind'] or 'note'}"
        found = None if index in code or in_comment else _COLONS.fullmatch(text)
        in_comment = index in raw and (in_comment or "<!--" in text) and "-->" not in text
        rest = found["rest"].strip(" \t:") if found else ""
        if found and found["fence"] and re.fullmatch(rf"\W*{SECRET_TITLE}\W*", rest):
            rest = "gm"
        # A secret box may open and close with two colons, by a slip.
        is_fence = found and (found["fence"] or (names_secret(rest) if rest else is_short))
        is_short = bool(found and rest and not found["fence"]) if is_fence else is_short
        if not found:
            result.append(line)
        elif is_fence and re.match(r"[\w{.]", rest):
            opening, inner = _opening(rest), re.sub(r"[^>\s]", " ", found["prefix"])
            result += line.becomes(found["prefix"] + opening)
            closers.append(f"{inner}:::" if opening.startswith(":::") else inner)
        elif is_fence and not rest and closers:
            result += line.becomes(closers.pop())
        else:
            result.append(_as_text(line, index in raw and not found["fence"]))
    return result + lines[-1].becomes(*reversed(closers))


def _opening(written: str) -> str:
    """Such as `warning Hot`, `tip[Hot]`, `note "Hot"` or `{.callout-tip title="Hot"}`."""
    found = re.match(r"\{? *(?:#[^\s}]+ *)?\.?(?:callout-)?([\w-]*)\}?(.*)", written)
    kind, rest = found.groups() if found else ("note", written)
    classes = re.match(r"""[\w -]*(?=")|$""", rest)
    if any(map(names_secret, [kind, *(classes[0].split() if classes else ())])):
        kind, rest = "gm", rest[classes.end() if classes else 0 :]
    elif first_mark(written):
        kind = "gm"
    if written.startswith("{") and rest.rstrip().endswith("}"):
        rest = " ".join(re.findall(r'(?:title|name)="([^"]*)"', rest))
    title = re.sub(r'^\[([^\[\]]*)\]$|^"([^"]*)"$', r"\1\2", rest.strip())
    if re.fullmatch(rf"\W*{SECRET_TITLE}\W*", title):
        kind = "gm"
    if kind.lower() == "wide" and not title:
        return "::: wide"
    if kind.lower() == "box" and not re.match(r"[^\W\d][\w-]{0,79}(?: |$)", title):
        kind = "sidebar"
    if kind.lower() in _OWN_KINDS:
        return f"::: {_OWN_KINDS[kind.lower()]} {title}".strip()
    if kind.lower() in _ARRANGEMENTS and not title:
        return ""
    return "::: note " + ": ".join(filter(None, [kind[:1].upper() + kind[1:], title]))
