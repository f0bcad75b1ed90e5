"""What a site generator's own files say of a book, and what its templates write in a page."""

import re
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any

from generator.common.problems import Place
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page, loose_yaml
from generator.pipelines.importer.origin.sources import Source
from generator.reading.markdown.blocks import Line, substituted

_SETTINGS_FILES = (
    *("mkdocs.yml", "mkdocs.yaml", "_config.yml", "_config.yaml", "docs/_config.yml"),
    *("book.toml", "book.json", "_quarto.yml", "hugo.toml", "hugo.yaml", "config.toml"),
    *("docusaurus.config.js", "docusaurus.config.ts", "quartz.config.ts"),
)
_KEYS = {
    "title": "site_name|title|pageTitle",
    "description": "site_description|subtitle|tagline|description",
    "author": "site_author|authors?",
    "url": "site_url|url|baseURL",
    "base": "baseurl|baseUrl",
}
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


@dataclass(frozen=True)
class SiteSettings:
    """`roots` are what the site's own addresses may start with. `unpublished` are patterns."""

    title: str = ""
    description: str = ""
    author: str = ""
    roots: tuple[str, ...] = ()
    unpublished: tuple[str, ...] = ()

    def leaves_out(self, page: Page) -> str:
        """The pattern that keeps `page` off the site, or ""."""
        paths = (page.path, page.path.removeprefix("docs/"))
        for written in self.unpublished:
            pattern = written.removeprefix("./").strip("/")
            patterns = (pattern, f"{pattern}/*", f"*/{pattern}", f"*/{pattern}/*")
            if any(fnmatch(path, each) for path in paths for each in patterns):
                return written
        return ""


def site_settings(source: Source) -> SiteSettings:
    texts = (source.text(name) for name in _SETTINGS_FILES if source.is_folder)
    text = next(filter(None, texts), "")
    data = loose_yaml(text)
    url, base = (_setting(key, text, data).rstrip("/") for key in ("url", "base"))
    path = re.sub(r"^\w+://[^/]*", "", url)
    roots = tuple(filter(None, [url and url + base, path + base]))
    words = (_setting(key, text, data) for key in ("title", "description", "author"))
    return SiteSettings(next(words), next(words), next(words), roots, _unpublished(text, data))


def _setting(name: str, text: str, data: dict[str, Any]) -> str:
    for key in _KEYS[name].split("|"):
        value = next((value for own, value in data.items() if re.fullmatch(key, own)), None)
        value = value.get("name") if isinstance(value, dict) else value
        if isinstance(value, str):
            return value
    # In YAML the settings of plugins are indented, and so is all of Quarto's `book`.
    indent = "" if data and "book" not in data else " *"
    pattern = rf"""^{indent}"?(?:{_KEYS[name]})"? *[:=] *\[?(?:"(.*?)"|'(.*?)'|([^\s#>|{{].*))"""
    found = re.search(pattern, text, re.MULTILINE)
    return "".join(found.groups("")).strip() if found else ""


def _unpublished(text: str, data: dict[str, Any]) -> tuple[str, ...]:
    """Jekyll's `exclude` and `defaults`, MkDocs' `exclude_docs`, and Quartz's `ignorePatterns`."""
    listed = re.findall(
        r"^(?:exclude|exclude_docs|draft_docs): *(.*(?:\n(?:[ \t-].*|#.*|))*)"
        r"|ignorePatterns: *\[([^\]]*)\]",
        text,
        re.MULTILINE,
    )
    items = re.split(r"[,\n]", re.sub(r"#.*", "", "\n".join(map("".join, listed))))
    patterns = [item.strip(" \t|[]\"'").removeprefix("- ").strip(" \"'") for item in items]
    defaults = data.get("defaults")
    for default in defaults if isinstance(defaults, list) else ():
        match default:
            case {"scope": {"path": str(path)}, "values": {"published": "false"}}:
                patterns.append(path)
    return ("_drafts", *filter(None, patterns))


def without_templates(lines: list[Line], page: Page, account: Account) -> list[Line]:
    """With the addresses that templates would write, and without the page's own contents."""

    def contents(found: re.Match[str]) -> str:
        number = lines[found.string.count("\n", 0, found.start())].number
        account.dropped("table of contents", Place(page.file, number))
        return ""

    def own_value(found: re.Match[str]) -> str:
        return page.matter.get(found[1].lower(), found[0])

    lines = substituted(lines, {_OWN_CONTENTS: contents, r"\{\{ *page\.(title) *\}\}": own_value})
    if not any("{{" in line.text or "{%" in line.text for line in lines):
        return lines
    # These stand within addresses, which `substituted` leaves alone.
    for pattern, address in _TEMPLATES.items():
        wanted = re.compile(rf"(?:(?<=\]\()|(?<==[\"'])|(?<=\]: )){pattern}")
        for _ in range(2):
            lines = [Line(line.number, wanted.sub(address, line.text)) for line in lines]
    return lines
