"""What a site's templates write in a page, and what they keep out of it."""

import re

from generator.common.problems import Place
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.reading.markdown.blocks import Line, joined, line_of, substituted

_QUOTED = r"""["']([^"'\n]++)["']"""
_TEMPLATES = {
    r"\{\{-? *site\.(?:base)?url *-?\}\}": "",
    rf"\{{\{{-? *{_QUOTED} *\| *(?:(?:relative|absolute)_url|prepend: *site\.\w+) *-?\}}\}}": r"\1",
    r"\{%-? *link +([^%\n]+?) *-?%\}": r"/\1",
    rf"\{{\{{[<%] *(?:rel)?ref +{_QUOTED} *[>%]\}}\}}": r"\1",
}
# Kramdown puts the page's contents in the place of this item, whatever it says.
_MARKER = r"^ *(?:[-*+]|\d+\.) [^\n]*+\n *\{: ?toc *\} *$"
_CONTENTS_TITLE = r"(?i:(?:table of )?contents|on this page|содержание|оглавление)"
_ATTRIBUTES = r"(?:\s*+\{:[^{}\n]*+\})?\s*+"
_OWN_CONTENTS = (
    rf"^<details\b[^<>]*+>\s*+<summary\b[^<>]*+>[^<>]*+</summary>{_ATTRIBUTES}{_MARKER}\s*</details>"
    rf"|^#+ {_CONTENTS_TITLE}{_ATTRIBUTES}{_MARKER}|{_MARKER}|^ *\{{: ?toc *\}} *$"
)
# Those of Liquid, Kramdown, Hugo, MDX and Jinja, each as its opening and its end.
_COMMENT_SIGNS = (
    (r"\{%-? *comment *-?%\}", r"\{%-? *endcomment *-?%\}"),
    (r"\{%-? *if false *-?%\}", r"\{%-? *(?:endif|else) *-?%\}"),
    (r"\{::comment\}", r"\{:/(?:comment)?\}"),
    (r"\{\{[<%-]? */\*", r"\*/ *[>%-]?\}\}"),
    (r"\{/\*", r"\*/\}"),
    (r"\{#-?\s", r"-?#\}"),
)
_TAG = r"\{%[^%\n]{1,200}+%\}|\{\{[<%][^{}\n]{1,200}+\}\}"


def with_template_comments(lines: list[Line]) -> list[Line]:
    """Each is written as a private comment of Obsidian's, which a later step puts out of sight."""

    def comment(found: re.Match[str]) -> str:
        space = " " if found.string[: found.start()][-1:].strip() else ""
        return f"{space}%% {re.sub('%(?=%)', '% ', found[1])} %%"

    text = joined(lines)
    closed = (signs for signs in _COMMENT_SIGNS if re.search(signs[1], text))
    return substituted(lines, {rf"{start}((?s:.*?)){end}": comment for start, end in closed})


def report_template_tags(lines: list[Line], page: Page, account: Account) -> None:
    """Of those that no step has converted."""

    def report(found: re.Match[str]) -> str:
        cause = f'The template tag "{found[0][:40]}" is printed as it is written.'
        place = Place(page.file, line_of(found, lines).number)
        account.missed("template tag", place, cause, "Write what it showed in its place.", "notice")
        return found[0]

    substituted(lines, {_TAG: report})


def without_templates(lines: list[Line], page: Page, account: Account) -> list[Line]:
    """With the addresses that templates would write, and without the page's own contents."""

    def contents(found: re.Match[str]) -> str:
        account.dropped("table of contents", Place(page.file, line_of(found, lines).number))
        return ""

    def own_value(found: re.Match[str]) -> str:
        return page.matter.get(found[1].lower(), found[0])

    lines = substituted(lines, {_OWN_CONTENTS: contents, r"\{\{ *page\.(title) *\}\}": own_value})
    lines = substituted(lines, {r"\{%-? *(?:end)?raw *-?%\}": ""})
    if not any("{{" in line.text or "{%" in line.text for line in lines):
        return lines
    # These stand within addresses, which `substituted` leaves alone.
    for pattern, address in _TEMPLATES.items():
        wanted = re.compile(rf"(?:(?<=\]\()|(?<==[\"'])|(?<=\]: )){pattern}")
        for _ in range(2):
            lines = [Line(line.number, wanted.sub(address, line.text)) for line in lines]
    return lines
