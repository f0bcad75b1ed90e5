"""Where a book may be cut, so that its chapters are laid out apart.

The finished HTML is searched, and not the template, since a game may have its own book.html.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.common.problems import Place, Problems
from generator.typesetting.pdf.parts import CUT, head_and_body

_CLASSES = re.compile(
    r"""class=["']((?:[^"'<>]* )?(?:chapter|contents)(?: [^"'<>]*)?)["'][^<>]*>"""
)
# Elements that open just before a chapter go with it, so that their top edges are on its page.
_WRAPPERS = re.compile(r"(?:<(?:main|div|article)\b[^<>]*>\s*)*$")
_STYLES = re.compile(r"<style\b[^>]*>(.*?)</style>", re.DOTALL)
# Comments, strings and addresses may hold any words.
_NOT_RULES = re.compile(r"""/\*.*?\*/|"[^"\n]*"|'[^'\n]*'""", re.DOTALL)
# A page's margin may show its number and the count of pages, which are filled in afterwards.
_MARGIN = re.compile(r"@(?:top|bottom|left|right)-[\w-]+\s*\{[^{}]*\}")
_FOLIO = re.compile(r"counter\(\s*pages?\s*\)")
_PARTS = r"(?:\.(?:chapter|run-on|contents|cover)|(?<![\w.#-])(?:section|nav|header|main))(?![\w-])"
_BY_POSITION = r":(?:nth|first|last|only)-(?!l[ei])"
# By these, one chapter's look depends on the others.
_TIES = re.compile(
    "|".join(
        [
            r"target-(?:counters?|text)\(",
            r"\bcounters?\((?!\s*list-item\b)[^)]*\)",
            r"counter-(?:reset|set|increment)\s*:[^;}]*\bpage\b",
            r"\brunning\(",
            r"position\s*:\s*fixed",
            r"float\s*:\s*footnote",
            r":nth\(",
            r"break-after\s*:\s*(?:left|right|recto|verso)",
            rf"{_PARTS}[^\s,>{{}}]*?(?:{_BY_POSITION}|\s*[+~])",
            rf"[+~]\s*{_PARTS}",
            rf"\b(?:main|body)\s*>\s*\*?{_BY_POSITION}",
            r"\b(?:html|root|body|main):has\(",
        ]
    ),
    re.IGNORECASE,
)
_TIES_IN_HTML = re.compile(r"<(?:style|link|use)\b")
_FIXED = re.compile(r"position\s*:\s*fixed(?=[^<>]*>)")


def with_cuts(html: str, problems: Problems) -> str:
    """A book whose styles tie its chapters together is left whole."""
    head, body = head_and_body(str(html))  # As Markup, it would escape the cuts.
    if tie := _tie(head, body):
        cause = f'"{tie}" ties the chapters together, so each edit lays out the whole handbook.'
        fix = "For quicker builds, take it out of custom.css or the game's own templates."
        problems.notice(Place(detail="handbook"), cause, fix)
        return html
    edges = [0, *_openings(body), len(body)]
    return head + CUT.join(body[start:stop] for start, stop in pairwise(edges))


def _tie(head: str, body: str) -> str:
    css = _NOT_RULES.sub("", " ".join(_STYLES.findall(head)))
    css = _MARGIN.sub(lambda margin: _FOLIO.sub("", margin[0]), css)
    found = _TIES.search(css) or _TIES_IN_HTML.search(body) or _FIXED.search(body)
    return " ".join(found[0].split()) if found else ""


def _openings(body: str) -> Iterator[int]:
    """Where the contents start, and each chapter that does not run on."""
    done = 0
    for found in _CLASSES.finditer(body):
        tag = body.rfind("<", done, found.start())
        if tag >= 0 and "run-on" not in found[1].split():
            wrappers = _WRAPPERS.search(body, max(done, tag - 300), tag)
            yield wrappers.start() if wrappers else tag
        done = found.end()
