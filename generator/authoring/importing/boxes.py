"""Other tools' boxes and callouts, rewritten as containers."""

import re
from dataclasses import dataclass

from generator.authoring.importing.blocks import code_lines

_PREFIX = r"(?P<prefix>(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*[ \t]*)"
_COLONS = re.compile(_PREFIX + r"::(?P<fence>:*)(?P<rest>.*)")
_ADMONITION = re.compile(r"(?P<indent> *)(?:!!!|\?\?\?\+?) +(?P<rest>\w.*)")
_CALLOUT = re.compile(r"(?P<prefix> *(?:> ?)+)\[!(?P<kind>[\w-]+)\][+-]?(?P<title>.*)")
_HINT = re.compile(r" *\{% *(?:hint(?: +style=\"(?P<kind>\w+)\")?|(?P<end>endhint)) *%\} *")
_OWN_KINDS = ("note", "example", "gm")


@dataclass(frozen=True)
class Line:
    """`number` is the line's own in the source, for messages."""

    number: int
    text: str


def with_own_boxes(text: str) -> list[Line]:
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    # An admonition's text is indented like code, so each level is brought out before the next.
    while (unwrapped := _admonitions(lines)) != lines:
        lines = unwrapped
    return _fenced(lines)


def _code(lines: list[Line]) -> set[int]:
    return code_lines("\n".join(line.text for line in lines))


def _admonitions(lines: list[Line]) -> list[Line]:
    if not any(_ADMONITION.fullmatch(line.text) for line in lines):
        return lines
    code, result, index = _code(lines), [], 0
    while index < len(lines):
        line, found = lines[index], index not in code and _ADMONITION.fullmatch(lines[index].text)
        index += 1
        if not found:
            result.append(line)
            continue
        indent = found["indent"]
        result.append(Line(line.number, f"{indent}::: {found['rest']}"))
        while index < len(lines):
            inner = re.match(rf"{indent}(?: {{2,4}}|\t)|\s*$", lines[index].text)
            if not inner:
                break
            result.append(Line(lines[index].number, indent + lines[index].text[inner.end() :]))
            index += 1
        result += [Line(line.number, f"{indent}:::"), Line(line.number, "")]
    return result


def _fenced(lines: list[Line]) -> list[Line]:
    code, result = _code(lines), []
    open_prefixes: list[str] = []
    for index, line in enumerate(lines):
        text = line.text
        if index in code:
            result.append(line)
            continue
        if hint := _HINT.fullmatch(text):
            text = ":::" if hint["end"] else f"::: {hint['kind'] or 'note'}"
        if callout := _CALLOUT.fullmatch(text):
            title = _titled(callout["kind"].capitalize(), callout["title"].strip())
            result.append(Line(line.number, f"{callout['prefix']}**{title}**"))
            text = callout["prefix"].rstrip()
        elif found := _COLONS.fullmatch(text):
            prefix, rest = found["prefix"], found["rest"].strip(" \t:")
            if found["fence"] and re.match(r"[\w{]", rest):
                text = f"{prefix}::: {_opening(rest)}"
                open_prefixes.append(re.sub(r"[^>\s]", " ", prefix))
            elif found["fence"] and not rest and open_prefixes:
                text = f"{open_prefixes.pop()}:::"
            else:
                text = f"{prefix}\\{text[len(prefix) :]}"
        result.append(Line(line.number, text))
    return result + [Line(len(lines), f"{prefix}:::") for prefix in reversed(open_prefixes)]


def _opening(written: str) -> str:
    """Such as `warning Hot`, `tip[Hot]`, `note "Hot"` or `{.callout-tip title="Hot"}`."""
    found = re.match(r"\{?(?:#\S+ +)?\.?(?:callout-)?([\w-]*)\}?(.*)", written)
    kind, rest = found.groups() if found else ("note", written)
    if re.search(r"\{[^{}]*\.gm\b", written):
        kind = "gm"
    if written.startswith("{") and rest.rstrip().endswith("}"):
        rest = " ".join(re.findall(r'(?:title|name)="([^"]*)"', rest))
    title = re.sub(r'^\[(.*)\]$|^"(.*)"$', r"\1\2", rest.strip())
    if kind.lower() in _OWN_KINDS:
        return f"{kind.lower()} {title}".strip()
    return f"note {_titled(kind[:1].upper() + kind[1:], title)}"


def _titled(kind: str, title: str) -> str:
    return ": ".join(filter(None, [kind, title]))
