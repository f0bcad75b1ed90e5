"""`@document handbook { … }` in custom.css, which aims the rules in it at some documents."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import tinycss2
import tinycss2.bytes

from generator.common.files import SourceFile
from generator.common.problems import Place, Problem, Problems
from rules.errors import suggest

# Each name, with the files that it stands for. The GM's editions go with the players'.
_DOCUMENTS = {
    "handbook": r"handbook.*",
    "handbook.pdf": r"handbook.*\.pdf",
    "handbook.html": r"handbook.*\.html",
    "site": r"site",
    "screen": r"screen\.pdf",
    "handouts": r"handouts.*|changes\.pdf",
    "cards": r"(party-|sessions/)?cards(/.*|-gm\.pdf|\.pdf)",
    "slips": r"slips\.pdf",
    "sheet": r"sheet\.pdf",
    "session": r"sessions/[^/]*",
}
_OTHER_SPELLINGS = {"sheets": "sheet", "sessions": "session"}
_DEEPEST = 20


def aimed_at(
    file: str, tokens: list[Any], source: str, problems: Problems, depth: int = 0
) -> list[Any]:
    """Those of the stylesheet `source` that hold for `file`, such as "screen.pdf" or "site"."""
    kept: list[Any] = []
    rest = iter(tokens)
    for token in rest:
        if _is_rule(token, "document") and depth < _DEEPEST:
            names, block = _prelude_and_block(rest)
            place = Place(source, token.source_line)
            if block is None:
                fix = "Write @document handbook { … }, with the rules between the braces."
                problems.warning(place, "This @document has no rules.", fix)
            elif any(re.fullmatch(each, file) for each in _patterns(names, place, problems)):
                kept += aimed_at(file, block.content, source, problems, depth + 1)
            continue
        if token.type == "{} block" and depth < _DEEPEST:
            token.content = aimed_at(file, token.content, source, problems, depth + 1)
        kept.append(token)
    return kept


def report_page_sizes(tokens: list[Any], source: str, problems: Problems) -> None:
    """Of a whole stylesheet, before it is aimed."""
    for line in _page_rules(tokens, ("size",)):
        cause = "This @page rule sets the size of every PDF, the screen and the sheets too."
        fix = "For the book's size use --paper, or else put it within @document handbook { … }."
        problems.notice(Place(source, line), cause, fix)


def with_page_rules_named(
    faults: Iterable[Problem], file: str, stylesheets: Iterable[SourceFile]
) -> Iterator[Problem]:
    """The faults of a PDF's layout, which may well come of a page that custom.css has changed."""
    places: list[Place] = []
    for source in stylesheets:
        text, _ = tinycss2.bytes.decode_stylesheet_bytes(source.data)
        tokens = tinycss2.parse_component_value_list(text, True)
        tokens = aimed_at(file, tokens, source.name, Problems())
        places += (Place(source.name, line) for line in _page_rules(tokens, ("size", "margin")))
    for fault in faults:
        if places and re.search(r"(is cut off|overflows its place)\.$", fault.cause):
            fix = f"The @page rule at {places[-1]} changes this document's pages."
            fix += " Use --paper for the book's size, or aim the rule with @document NAME { … }."
            yield replace(fault, fix=fix)
        else:
            yield fault


def _page_rules(tokens: list[Any], properties: tuple[str, ...]) -> Iterator[int]:
    """The line of each @page rule that sets one of `properties`."""
    rest = iter(tokens)
    for token in rest:
        block = _prelude_and_block(rest)[1] if _is_rule(token, "page") else None
        words = (each for each in (block.content if block else ()) if each.type == "ident")
        if any(word.lower_value.startswith(properties) for word in words):
            yield token.source_line


def _is_rule(token: Any, name: str) -> bool:
    return bool(token.type == "at-keyword" and token.lower_value == name)


def _prelude_and_block(rest: Iterator[Any]) -> tuple[str, Any]:
    """Takes an at-rule's tokens from `rest`. The block is None if it has none."""
    prelude: list[Any] = []
    for token in rest:
        if token.type == "{} block" or token == ";":
            return tinycss2.serialize(prelude), token if token != ";" else None
        prelude.append(token)
    return "", None


def _patterns(names: str, place: Place, problems: Problems) -> list[str]:
    patterns = []
    for written in re.findall(r"""[^\s,"']+""", names.lower()) or [""]:
        name = written if written in _DOCUMENTS else written.removesuffix(".pdf")
        if pattern := _DOCUMENTS.get(_OTHER_SPELLINGS.get(name, name)):
            patterns.append(pattern)
        else:
            cause = f'There is no document "{written[:40]}" to aim these rules at.'
            problems.warning(place, cause, suggest(name, _DOCUMENTS))
    return patterns
