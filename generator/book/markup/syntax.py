"""markdown-it with Rulepress's additions."""

import re
from dataclasses import replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.common import limits
from generator.common.problems import Place, failure
from generator.game.text.commonmark import ATTRIBUTE_LINE, ATTRIBUTE_LIST, INTERRUPTS, plain_parser
from generator.game.text.gm_marks import COMMENT_SIGN, HIDING_TAG, MARK
from generator.game.text.references import REFERENCE

_DIRECTIVE = re.compile(r"::(?:(?P<fence>:+)\s*|(?=[A-Za-z]))(?P<rest>.*)")
_TERM = re.compile(r"\[\[([^\[\]]{1,300})\]\](?!\()")
_NAME = r"(?:#(?!\d+(?![\w-]))|\.(?!\d))[\w:.-]++"
# A value may quote a title in other marks, and an editor may have curled only one of its own.
_QUOTED = r"""(?>(?:"[^"]*+"|“[^”]*+”++|«[^»]*+»++)(?!\w)|["“«][^"”»]*+["”»]|'[^']*+')"""
ATTRIBUTE = rf"{_NAME}|[\w-]++ ?= ?(?:{_QUOTED}|[^\s{{}}]++)"
# Without the colon it must start with an id or a class, as {x=1} may well be prose.
ANY_LIST = rf"\{{(?::\s*|\s*(?=[#.]))(?:(?:{ATTRIBUTE})\s*){{1,12}}\}}"
_ANY_LIST = re.compile(ANY_LIST)
# After a picture it is no prose, so a slip in it is read and reported.
_PICTURE_LIST = re.compile(r"\{(?=\s*[#.][^\W\d]|[^{}]{0,600}=)[^{}]{1,600}\}")
_CLASS_LINE = re.compile(rf"(?=\{{ ?\.){ANY_LIST}")
# As Homebrewery and LaTeX write them.
_BREAK = re.compile(r"\\(?:new|clear)?(page|column)(?:break)?")
_PRIVATE_COMMENT = re.compile(f"{COMMENT_SIGN}.*?%%", re.DOTALL)
_HIDING_TAG = re.compile(HIDING_TAG, re.IGNORECASE)
_MARK = re.compile(MARK)
_OPEN_BRACKETS = re.compile(r"!?\[(?=(?:(?:[^\[\]]++|\[[^\[\]]*+\])*+\[){12})")
_TABLE_RULER = re.compile(r"[ \t>]*+(?=[^|]*\|)(?=[^-]*-)[ \t|:-]++")


@cache
def parser(quotes: str) -> MarkdownIt:
    markdown = plain_parser().enable(["strikethrough", "smartquotes"])
    markdown.options["typographer"] = True
    markdown.options["quotes"] = (quotes + "“”‘’")[:4] if len(quotes) != 2 else quotes * 2
    markdown.block.ruler.before("table", "directive", _directive, {"alt": INTERRUPTS})
    markdown.block.ruler.before("table", "attribute_line", _attribute_line, {"alt": INTERRUPTS})
    markdown.block.ruler.at("table", _whole_table, {"alt": ["paragraph", "reference"]})
    markdown.inline.ruler.before("text", "addition", _inline_addition)
    markdown.inline.ruler.before("text", "attribute_list", _attribute_list)
    markdown.inline.ruler.before("autolink", "span", _span)
    markdown.inline.ruler.before("link", "open_brackets", _open_brackets)
    markdown.inline.ruler.after("html_inline", "broken_tag", _broken_hiding_tag)
    return markdown


def require_small_tables(text: str, start: Place, one_place: bool = False) -> None:
    """Counts cells in the bare text, since parsing too many of them takes half a minute."""
    lines = text.split("\n")
    first = width = piped = tagged = 0
    for number, line in enumerate(lines):
        if not line.strip(" \t>"):
            width = 0
        elif width:
            piped += max(width, _bars_within(line) + 1)
        elif number and _TABLE_RULER.fullmatch(line):
            first, width = number, _bars_within(line) + 1
            piped = width
        for tag in re.findall(r"(?i)<(table|t[dh])\b", line) if "<" in line else ():
            first, tagged = (number + 1, 0) if len(tag) > 2 else (first, tagged + 1)
        if max(piped, tagged) > limits.WRITTEN_TABLE_CELLS:
            cause = f"This table has more than {limits.WRITTEN_TABLE_CELLS:,} cells."
            raise failure(start if one_place else replace(start, line=first), cause, "Split it.")


def _bars_within(row: str) -> int:
    return row.strip(" \t>|").replace("\\|", "").count("|")


def _directive(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    text = getLine(state, line).rstrip()
    foreign = _BREAK.fullmatch(text)
    found = _DIRECTIVE.fullmatch(f"::{foreign[1]}" if foreign else text)
    if not found or state.is_code_block(line) or (not found["fence"] and _MARK.match(found[0])):
        return False
    if not silent:
        token = state.push("container" if found["fence"] else "directive", "", 0)
        token.content, token.map = found["rest"], [line, line + 1]
        state.line = line + 1
    return True


def _attribute_line(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """`{: .note}` alone speaks of the block just above it, or else of the next."""
    text = getLine(state, line).rstrip()
    if not (ATTRIBUTE_LINE.fullmatch(text) or _CLASS_LINE.fullmatch(text)) or state.is_code_block(
        line
    ):
        return False
    if not silent:
        token = state.push("attribute_line", "", 0)
        token.content, token.map = text, [line, line + 1]
        token.meta["follows"] = line > 0 and not state.isEmpty(line - 1)
        token.meta["precedes"] = not state.isEmpty(line + 1)
        state.line = line + 1
    return True


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The standard rule drops the cells of a row that is longer than the header."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    tokens: list[Token] = []
    row = cells = 0
    for token in state.tokens[first:]:
        if token.type == "tr_open" and token.map:
            row, cells = token.map[0], 0
        if token.type in ("td_open", "th_open"):
            cells += 1
        if token.type == "tr_close":
            for surplus in _cells(getLine(state, row))[cells:]:
                content = Token("inline", "", 0, map=[row, row + 1], content=surplus, children=[])
                tokens += [Token("td_open", "td", 1), content, Token("td_close", "td", -1)]
        tokens.append(token)
    state.tokens[first:] = tokens
    return True


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(line.strip().removeprefix("|"))]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _inline_addition(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "{[:;!?%gGгГ":
        return False
    for kind, pattern in (
        ("reference", REFERENCE),
        ("term", _TERM),
        ("private_comment", _PRIVATE_COMMENT),
        ("gm_mark", _MARK),
        ("attributes", ATTRIBUTE_LIST),
    ):
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                # Quotes curl by what they touch, so no space is left at either end.
                state.push(kind, "", 0).content = found[found.re.groups].strip()
            state.pos = found.end()
            return True
    return False


def _attribute_list(state: StateInline, silent: bool) -> bool:
    """One that follows a picture, or that touches a link, emphasis or code."""
    if state.src[state.pos] != "{" or silent or not state.tokens or state.pending.strip():
        return False
    is_of_picture = state.tokens[-1].type == "image"
    if not is_of_picture and (state.pending or state.src[state.pos - 1] not in ")]}*_`~"):
        return False
    found = (_PICTURE_LIST if is_of_picture else _ANY_LIST).match(
        state.src, state.pos, state.posMax
    )
    if found:
        state.push("attributes", "", 0).content = found[0]
        state.pos = found.end()
    return bool(found)


def _span(state: StateInline, silent: bool) -> bool:
    """[words]{.class}. With a GM mark the brackets are text, and the mark speaks of its block."""
    if state.src[state.pos] != "[" or silent or state.src.find("]{", state.pos) < 0:
        return False
    end = parseLinkLabel(state, state.pos)
    found = _ANY_LIST.match(state.src, end + 1, state.posMax) if end > 0 else None
    if not found or _MARK.match(state.src, end + 1, state.posMax):
        return False
    outer_end, state.pos, state.posMax = state.posMax, state.pos + 1, end
    state.push("span_open", "", 1).meta["attributes"] = found[0]
    state.md.inline.tokenize(state)
    state.push("span_close", "", -1)
    state.pos, state.posMax = found.end(), outer_end
    return True


def _open_brackets(state: StateInline, silent: bool) -> bool:
    """A bracket with a dozen more left open after it is text, and its end is not looked for."""
    if found := _OPEN_BRACKETS.match(state.src, state.pos, state.posMax):
        if not silent:
            state.pending += found[0]
        state.pos = found.end()
    return bool(found)


def _broken_hiding_tag(state: StateInline, silent: bool) -> bool:
    """One that is not sound HTML would be printed, with all that it was to hide."""
    if found := _HIDING_TAG.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("gm_mark", "", 0).content = found[0]
        state.pos = found.end()
    return bool(found)
