"""What a site generator's own files say of a book, and what its templates write in a page."""

import re
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any

from generator.pipelines.importer.origin.pages import Page, loose_yaml
from generator.pipelines.importer.origin.sources import Source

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
