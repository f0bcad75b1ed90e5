"""The order of a book's files: its own table of contents, or else their names."""

import posixpath
import re
from collections.abc import Iterator

from generator.pipelines.importer.pages import Page
from generator.pipelines.importer.sources import Source
from generator.reading.games.manuscript import natural_order

_CONTENTS = ("summary", "_sidebar")
_WEIGHTS = ("weight", "order", "nav_order", "sidebar_position")
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(<?([^()<>#\"]+)[^()]*\)|\[\[([^\[\]|#]+)[^\[\]]*\]\]")
_ENTRY = re.compile(r"\s*([-*+|\[]|\d+[.)]|#+ )")


def is_contents(page: Page) -> bool:
    """SUMMARY.md may just as well be a chapter that sums up."""
    lines = [line for line in page.body.split("\n") if line.strip()[:1] not in ("", "#")]
    links = sum(bool(_LINK.search(line)) for line in lines)
    return page.stem.lower() in _CONTENTS and links * 2 > len(lines)


def reading_order(source: Source) -> dict[Page, str]:
    """Every page, with the title that a table of contents gives it, if any."""
    pages = sorted(source.pages.values(), key=lambda page: _position(page, source))
    openers = [page for page in pages if page.is_opener and "/" not in page.path]
    listed = _from_mkdocs(source, pages[0])
    # Beside mkdocs.yml, README.md speaks of the repository, and does not open the book.
    openers = [] if listed else openers
    for page in filter(is_contents, pages):
        listed = listed or dict(_entries(page, source))
    order = {
        page: listed.get(page, "") for page in [*(p for p in openers if p not in listed), *listed]
    }
    for page in pages:
        _follow(page, source, order, is_free=not listed)
    return order


def _follow(page: Page, source: Source, order: dict[Page, str], is_free: bool) -> None:
    """Add a page, and after a folder's opener those that it lists, if it lists enough of them."""
    order.setdefault(page, "")
    if not (page.is_opener and is_free):
        return
    folder = posixpath.dirname(page.path)
    beneath = {p for p in source.pages.values() if p.path.startswith(folder) and p not in order}
    entries = {each: title for each, title in _entries(page, source) if each in beneath}
    branches = {_branch(each, folder) for each in beneath}
    if 2 * len({_branch(each, folder) for each in entries}) > len(branches):
        for each, title in entries.items():
            order[each] = order.get(each) or title
            _follow(each, source, order, is_free)
            if each.is_opener:
                inside = posixpath.dirname(each.path) + "/"
                rest = (p for p in beneath if p.path.startswith(inside) and p not in entries)
                for other in sorted(rest, key=lambda p: _position(p, source)):
                    _follow(other, source, order, is_free)


def _branch(page: Page, folder: str) -> str:
    return page.path.removeprefix(folder).lstrip("/").partition("/")[0]


def _entries(page: Page, source: Source) -> Iterator[tuple[Page, str]]:
    for line in filter(_ENTRY.match, page.body.split("\n")):
        for title, address, name in _LINK.findall(line):
            if found := source.page((address or name).strip(), page, by_name=bool(name)):
                yield found, title


def site_settings(source: Source) -> dict[str, str]:
    """The `name`, `author` and `description` in mkdocs.yml."""
    pairs = re.findall(r"^site_(\w+): +(.+)$", source.text("mkdocs.yml"), re.MULTILINE)
    return {key: value.strip("\"' ") for key, value in pairs if source.is_folder}


def _from_mkdocs(source: Source, any_page: Page) -> dict[Page, str]:
    entry = re.compile(r"^ *- +(?:(.+): +)?[\"']?([^:\n]+?\.md)[\"']? *$", re.MULTILINE)
    listed = {}
    for title, path in entry.findall(source.text("mkdocs.yml")):
        if page := source.page(f"/docs/{path}", any_page) or source.page(f"/{path}", any_page):
            listed[page] = title.strip("\"'")
    return listed


def _position(page: Page, source: Source) -> list[tuple[bool, float, object]]:
    """In each folder the opener comes first, then pages by their weights, then by their names."""
    *folders, name = page.path.split("/")
    steps: list[tuple[bool, float, object]] = []
    for depth, folder in enumerate(folders, 1):
        opener = source.page("/" + "/".join(folders[:depth]), page)
        steps.append((True, _weight(opener), natural_order(folder)))
    return [*steps, (not page.is_opener, _weight(page), natural_order(page.stem or name))]


def _weight(page: Page | None) -> float:
    written = (page.matter.get(key, "") for key in _WEIGHTS) if page else ()
    return next((float(w) for w in written if re.fullmatch(r"-?\d+(\.\d+)?", w)), float("inf"))
