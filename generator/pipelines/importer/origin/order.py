"""The order of a book's files: its own table of contents, or else their names."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf

from generator.pipelines.importer.origin.pages import Page, loose_yaml
from generator.pipelines.importer.origin.sources import Source
from generator.reading.games.manuscript import natural_order

_CONTENTS = ("summary", "_sidebar")
_WEIGHTS = ("weight", "order", "nav_order", "sidebar_position")
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(<?([^()<>#\"]+)[^()]*\)|\[\[([^\[\]|#]+)[^\[\]]*\]\]")
_ENTRY = re.compile(r"\s*([-*+|\[]|\d+[.)]|#+ )")
_NAV_LINE = re.compile(r"""^( *)- +(?:(.+):(?: +|$))?["']?([^:\n"']*?)["']? *$""", re.MULTILINE)
_DEEPEST_MENU = 10


@dataclass(frozen=True)
class MenuItem:
    """A page, or a title over others, in a site's menu."""

    title: str
    page: Page | None = None
    children: list["MenuItem"] = field(default_factory=list)


def is_contents(page: Page) -> bool:
    """SUMMARY.md may just as well be a chapter that sums up."""
    lines = [line for line in page.body.split("\n") if line.strip()[:1] not in ("", "#")]
    links = sum(bool(_LINK.search(line)) for line in lines)
    return page.stem.lower() in _CONTENTS and links * 2 > len(lines)


def site_menu(source: Source) -> list[MenuItem]:
    """From mkdocs.yml, SUMMARY.md or _sidebar.md."""
    pages = sorted(source.pages.values(), key=lambda page: page.path.count("/"))
    menus = (_nested(_summary_lines(page, source)) for page in filter(is_contents, pages))
    own = _nested(_mkdocs_lines(source, pages[0])) if source.is_folder else []
    return own or next(filter(None, menus), [])


def is_ordered(pages: Iterable[Page], menu: Sequence[MenuItem]) -> bool:
    """Whether the source has an order of its own, beyond the alphabet."""
    return bool(menu) or any(weight_of(p) < inf or p.path[0].isdigit() for p in pages)


def reading_order(source: Source, menu: Sequence[MenuItem]) -> dict[Page, str]:
    """Every page, with the title that a table of contents gives it, if any."""
    folder_weights = cache(partial(_folder_weight, source))
    pages = sorted(source.pages.values(), key=lambda page: _position(page, folder_weights))
    listed = dict(_listed(menu))
    # Beside mkdocs.yml, README.md speaks of the repository, and does not open the book.
    has_home = not (listed and source.text("mkdocs.yml"))
    openers = [page for page in pages if page.is_opener and "/" not in page.path and has_home]
    order = {
        page: listed.get(page, "") for page in [*(p for p in openers if p not in listed), *listed]
    }
    for page in pages:
        _follow(page, source, order, pages, is_free=not listed)
    return order


def _follow(
    page: Page, source: Source, order: dict[Page, str], pages: Sequence[Page], is_free: bool
) -> None:
    """Add a page, and after a folder's opener those that it lists, if it lists enough of them."""
    order.setdefault(page, "")
    if not (page.is_opener and is_free):
        return
    folder = posixpath.dirname(page.path)
    beneath = dict.fromkeys(p for p in pages if p.path.startswith(folder) and p not in order)
    entries = {each: title for each, title in _entries(page, source) if each in beneath}
    branches = {_branch(each, folder) for each in beneath}
    if 2 * len({_branch(each, folder) for each in entries}) > len(branches):
        for each, title in entries.items():
            order[each] = order.get(each) or title
            _follow(each, source, order, pages, is_free)
            if each.is_opener:
                inside = posixpath.dirname(each.path) + "/"
                rest = (p for p in beneath if p.path.startswith(inside) and p not in entries)
                for other in rest:
                    _follow(other, source, order, pages, is_free)


def _branch(page: Page, folder: str) -> str:
    return page.path.removeprefix(folder).lstrip("/").partition("/")[0]


def _entries(page: Page, source: Source) -> Iterator[tuple[Page, str]]:
    for line in filter(_ENTRY.match, page.body.split("\n")):
        yield from linked_pages(line, page, source)


def linked_pages(text: str, page: Page, source: Source) -> Iterator[tuple[Page, str]]:
    """Those that some text of `page` links to, each with the words of a Markdown link."""
    for title, address, name in _LINK.findall(text):
        if found := source.page((address or name).strip(), page, by_name=bool(name)):
            yield found, title


def _listed(menu: Sequence[MenuItem]) -> Iterator[tuple[Page, str]]:
    for item in menu:
        if item.page:
            yield item.page, item.title
        yield from _listed(item.children)


def _nested(lines: Iterable[tuple[int, MenuItem]]) -> list[MenuItem]:
    """Each item lies under the last one that is indented less. A title over nothing is left out."""
    root = MenuItem("")
    stack = [(-inf, root)]
    for indent, item in lines:
        while stack[-1][0] >= indent or len(stack) > _DEEPEST_MENU:
            stack.pop()
        stack[-1][1].children.append(item)
        stack.append((indent, item))
    return root.children if any(_listed(root.children)) else []


def _summary_lines(page: Page, source: Source) -> Iterator[tuple[int, MenuItem]]:
    """Its first heading is its own. Any other, like a line that is no link, heads a group."""
    lines = list(filter(_ENTRY.match, page.body.expandtabs(4).split("\n")))
    for line in lines[lines[0].startswith("# ") :] if lines else ():
        indent = -1 if line.startswith("#") else len(line) - len(line.lstrip())
        linked = list(linked_pages(line, page, source))
        yield from ((indent, MenuItem(title, each)) for each, title in linked)
        words = re.sub(r"\([^()]*\)$|<[^<>]*>|^[\s#*+-]+|[*\[\]]", "", line).strip()
        if not linked and words:
            yield indent, MenuItem(words)


def _mkdocs_lines(source: Source, any_page: Page) -> Iterator[tuple[int, MenuItem]]:
    """Read line by line, as the file often has tags that only MkDocs can load."""
    settings = source.text("mkdocs.yml") or source.text("mkdocs.yaml")
    nav = re.search(r"^(?:nav|pages):.*\n((?:[ \t#-].*\n?|\n)*)", settings, re.MULTILINE)
    folder = re.search(r"""^docs_dir: *["']?([^\s"']+)""", settings, re.MULTILINE)
    for indent, title, path in _NAV_LINE.findall(nav[1] if nav else ""):
        paths = (f"/{folder[1] if folder else 'docs'}/{path}", f"/{path}") if path else ()
        page = next(filter(None, (source.page(each, any_page) for each in paths)), None)
        yield len(indent), MenuItem(title.strip("\"'"), page)


def _position(
    page: Page, folder_weight: Callable[[str], float]
) -> list[tuple[bool, float, object]]:
    """In each folder the opener comes first, then pages by their weights, then by their names."""
    *folders, name = page.path.split("/")
    steps: list[tuple[bool, float, object]] = [
        (True, folder_weight("/".join(folders[:depth])), natural_order(folder))
        for depth, folder in enumerate(folders, 1)
    ]
    return [*steps, (not page.is_opener, weight_of(page), natural_order(page.stem or name))]


def folder_settings(source: Source, folder: str) -> dict[str, str]:
    """The `label` and the `position` that Docusaurus keeps beside a folder's pages."""
    text = source.text(f"{folder}/_category_.json") or source.text(f"{folder}/_category_.yml")
    return {key: value for key, value in loose_yaml(text).items() if isinstance(value, str)}


def _folder_weight(source: Source, folder: str) -> float:
    opener = source.page(f"/{folder}", next(iter(source.pages.values())))
    own = _number([folder_settings(source, folder).get("position", "")])
    return min(own, weight_of(opener) if opener else inf)


def weight_of(page: Page) -> float:
    # A site's page has a title. Without one, a weight is likelier that of a sword.
    keys = (
        key
        for key in _WEIGHTS
        if key != "weight" or "title" in page.matter or len(page.matter) == 1
    )
    return _number(page.matter.get(key, "") for key in keys)


def _number(texts: Iterable[str]) -> float:
    return next((float(each) for each in texts if re.fullmatch(r"-?\d+(\.\d+)?", each)), inf)
