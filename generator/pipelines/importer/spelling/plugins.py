"""What the plugins of Obsidian write as code: boxes, dice, queries and buttons."""

import re
from collections.abc import Callable

from generator.common import limits
from generator.common.problems import Place
from generator.game.text.gm_marks import first_mark, gm_span, names_secret
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import is_secret_key
from generator.reading.markdown.blocks import (
    Fence,
    Line,
    joined,
    line_of,
    substituted,
    with_fences_as,
)

_BOX_SETTING = re.compile(r"(title|collapse|icon|color|metadata) *:(.*)", re.IGNORECASE)
# A reader never sees these as they are written, and a query may well name what is secret.
_PROGRAMS = re.compile(
    r"dataview(?:js)?|datacore\w*|tasks|query|base|button|meta-bind[\w-]*|js-engine|leaflet|zoommap"
    r"|mapview|toc|table-of-contents|folder-overview|ccard|calendarium|aat-vertical-timeline"
    r"|tracker|chartsview|compressed-json|excalidraw|custom-frames|todoist|waypoint"
)
_DRAWINGS = re.compile(r"mermaid|chart|encounter(?:-table)?|timeline[\w-]*|statblock|plantuml|dot")
_ORDINARY_CODE = re.compile(
    r"|te?xt|plain(?:text)?|none|md|markdown|ya?ml|json\w?|toml|ini|csv|xml|html|s?css|[jt]sx?|sql"
    r"|javascript|typescript|py(?:thon)?|(?:ba|z)?sh|shell|console|c|cpp|c#|java|lua|ruby|rust|go"
    r"|r|diff|(?:la)?tex|anydice"
)
_DICE = r"`dice(?:-mod|[+-])?: *(?P<roll>[^`\n]++)`(?: \(`?(?P<again>[^()`\n]++)`?\))?"
_INLINE_PROGRAM = r"`(?:\$?= *[a-z(\[]|(?:INPUT|VIEW|BUTTON)\[|button-|encounter:)[^`\n]*+`"

# Stat blocks have rolls without backticks. "Hit dice: 2d8" is none.
_BARE_DICE = r"\bdice: ?(?P<roll>\d*d\d[\d +-]*+(?:\|[a-z]++)++)(?: \((?P<again>[^()\n]++)\))?"
_BARE_ATTACK = r"\bdice: ?1?d20 ?[+-] ?\d+ \(([+-]\d[^()\n]*+)\)"
_OWN_PROPERTY = re.compile(
    r"`(?:= *this\.(?P<queried>[\w.-]+) *|VIEW\[\{(?P<viewed>[\w-]+)\}\](?:\[\w+\])?"
    r"|INPUT\[.*:(?P<edited>[\w-]+)\])`"
)
_FIELD = r"(?P<key>[^\W\d][\w -]{0,40}+)[*_]{0,2}::[*_]{0,2}(?!:) *+"
_FIELD_VALUE = r"(?P<value>(?:[^()\[\]\n]|\[\[[^\[\]\n]*+\]\]|\([^()\n]*+\))*+)"
_FIELD_LINE = rf"^(?P<before>[ >]*+(?:[-*+] )?)[*_]{{0,2}}{_FIELD}(?<= )(?P<value>.*)$"
_FIELD_AMID_TEXT = rf"(?<![\[\]])[\[(](?P<before>){_FIELD}{_FIELD_VALUE}[\])](?!\()"
# The plugin Pathfinder 2E Action Icons draws these, and the words are English and Russian.
_ACTIONS = {
    "0": ("free action", "свободное действие"),
    "1": ("one action", "одно действие"),
    "2": ("two actions", "два действия"),
    "3": ("three actions", "три действия"),
    "r": ("reaction", "реакция"),
}


def with_admonitions(lines: list[Line]) -> list[Line]:
    """A fence such as ```ad-note becomes a container. One may lie in another."""
    for _ in range(limits.MARKDOWN_DEPTH // 4):
        if not re.search(r"(?i)(?:```|~~~) *ad-", joined(lines)):
            break
        lines = with_fences_as(lines, _admonition)
    return lines


def _admonition(fence: Fence) -> list[Line] | None:
    if not re.fullmatch(r"ad-\w[\w-]*", fence.language):
        return None
    settings: dict[str, str] = {}
    content = list(fence.content)
    while content and (found := _BOX_SETTING.fullmatch(content[0].text)):
        settings[found[1].lower()] = found[2].strip()
        del content[0]
    after = fence.opening.text.lower().partition(fence.language)[2]
    words = re.findall(r"[\w-]+", f"{after} {settings.get('metadata', '')}")
    is_secret = names_secret(fence.language) or any(map(names_secret, words))
    kind = "gm" if is_secret else fence.language.removeprefix("ad-")
    opening = fence.opening.becomes(f"::: {kind} {settings.get('title', '')}".strip(), "")
    return [*opening, *content, *(content or opening)[-1].becomes("", ":::")]


def without_plugins(lines: list[Line], page: Page, is_wiki: bool, account: Account) -> list[Line]:
    """What can be said in words is, and the account hears of the rest."""

    def block(fence: Fence) -> list[Line] | None:
        name, place = fence.language[:30], Place(page.file, fence.opening.number)
        if _PROGRAMS.fullmatch(name) and not first_mark(fence.opening.text):
            cause = f"This {name} block works only in Obsidian, so it is kept as a comment."
            account.missed(f"{name} block", place, cause, "Write what it showed in its place.")
            texts = (line.text.replace("--", "–") for line in fence.content)
            return fence.opening.becomes(f"<!-- {name} block", *filter(str.strip, texts), "-->")
        is_foreign = is_wiki and not _ORDINARY_CODE.fullmatch(name) and not names_secret(name)
        if is_foreign or _DRAWINGS.fullmatch(name):
            cause = f"This {name} block is not converted, so it is printed as it is written."
            account.missed(f"{name} block", place, cause, "Put text or a picture in its place.")
            keys = (re.match(r"\W*([\w -]+)\W?:", line.text) for line in fence.content)
            if any(is_secret_key(key[1]) for key in keys if key):
                code = [*fence.opening.becomes("`" * 8), *fence.content]
                return [*fence.opening.becomes("::: gm"), *code, *code[-1].becomes("`" * 8, ":::")]
        return None

    def program(found: re.Match[str]) -> str:
        if (value := _own_property(found[0], page)) is not None:
            return value
        cause = f'"{found[0][1:-1][:40]}" works only in Obsidian, so it is kept as a comment.'
        fix = "Write what it showed in its place."
        account.missed("inline query", Place(page.file, line_of(found, lines).number), cause, fix)
        return f"<wbr><!-- {found[0].replace('--', '–').replace('|', '¦')} -->"

    def action(found: re.Match[str]) -> str:
        english, russian = _ACTIONS[found[1]]
        return f"\\[{russian if re.search('[а-я]{3}', found.string) else english}\\]"

    lines = with_fences_as(lines, block)
    spellings: dict[str, str | Callable[[re.Match[str]], str]] = {
        _DICE: _roll,
        _BARE_DICE: _roll,
        _BARE_ATTACK: r"\1",
        r"`pf2:([0-3r])`": action,
        r"(?<=\|) *dice: *(?=\d*[dк]\d)": " ",
    }
    if is_wiki:
        spellings |= {_INLINE_PROGRAM: program, _FIELD_AMID_TEXT: _field, _FIELD_LINE: _field}
    return substituted(lines, spellings)


def _field(found: re.Match[str]) -> str:
    """Dataview's `key:: value`, also in brackets. In round ones it shows only the value."""
    key, value = found["key"].strip("_ "), found["value"].strip()
    words = value if found[0].startswith("(") else f"**{key}:** {value}"
    return found["before"] + _as_secret_as(key, words)


def _as_secret_as(key: str, words: str) -> str:
    return gm_span(words) if words and is_secret_key(key) else words


def _roll(found: re.Match[str]) -> str:
    """Dice Roller's formula, the words that it shows instead, or a link to the table it rolls."""
    again = f" ({found['again']})" if found["again"] else ""
    if table := re.search(r"(\d+(?:d\d+)?)? *(\[\[[^\[\]]+\]\])", found["roll"]):
        return (f"{table[1]} × " if table[1] else "") + table[2] + again
    formula, *flags = (part.strip() for part in re.split(r"\\?\|", found["roll"]))
    shown = next((flag[5:-1] for flag in flags if re.fullmatch(r"text\(.*\)", flag)), formula)
    is_repeated = "".join(shown.split()) == "".join((found["again"] or "").split())
    return (shown + ("" if is_repeated else again)).replace("*", "\\*")


def _own_property(code: str, page: Page) -> str | None:
    """What Dataview shows for `= this.level`, and Meta Bind for a view or an input of it."""
    found = _OWN_PROPERTY.fullmatch(code)
    key = "".join(found.groups("")).lower() if found else ""
    if not found or not (found["edited"] or key in ("file.name", *page.matter)):
        return None
    value = page.stem if key == "file.name" else ", ".join(page.listed(key))
    return _as_secret_as(key, " ".join(re.sub(r"(?s)%%.*?(%%|$)", "", value).split()))
