"""The files of a book that is being imported. Nothing outside its folder is read."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from generator.common import limits
from generator.common.files import Reader, SourceFile, lies_within, shown
from generator.common.problems import Place, Problems, failure
from generator.pipelines.importer.origin.pages import Page, read_page
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd")
# These hold a site's sources, and are no part of its shape.
WRAPPERS = ("docs", "_docs", "doc", "content", "src", "source", "pages", "_pages", "markdown")
_SKIPPED_FOLDERS = ("node_modules", "__MACOSX", "site-packages", "_site", "_layouts", "_includes")


class Source:
    """A folder of Markdown, or one file with the folder around it, or `root`, for its pictures."""

    def __init__(
        self, path: Path, problems: Problems, reader: Reader | None = None, root: Path | None = None
    ) -> None:
        self._reader, self._problems = reader or Reader(), problems
        self.is_folder = path.is_dir()
        folder = (path if self.is_folder else path.absolute().parent).resolve()
        self.root = root or folder
        self.name = self.root.name if self.is_folder else path.stem
        self.pages: dict[str, Page] = {}
        if not self.is_folder:
            self._add((folder / path.name).relative_to(self.root).as_posix(), path)
        for name in self._listing if self.is_folder else []:
            if name.lower().endswith(MARKDOWN):
                self._add_inside(name)
        problems.stop_on_error()
        if not any(page.body.strip() for page in self.pages.values()):
            raise failure(Place(shown(path)), "There is no Markdown text here.", "Check the path.")
        if sum(len(page.body.encode()) for page in self.pages.values()) > limits.MARKDOWN_BYTES:
            cause = f"This is more than {limits.MARKDOWN_BYTES // limits.MEGABYTE} MB of text."
            raise failure(Place(shown(path)), cause, "Make two books of it.")

    def page(self, address: str, linked_from: Page, by_name: bool = False) -> Page | None:
        """The page that a link leads to. With `by_name`, as in a wiki, in whatever folder."""
        # On a site each page is a folder, so its links go one step further up.
        from_site = _readings(address.removeprefix("../"), linked_from)[:1]
        for path in _readings(address, linked_from) + from_site:
            if page := self._addresses.get(_folded(path)):
                return page
        names = (address.lstrip("./"), posixpath.basename(address)) if by_name else ()
        return next(filter(None, (self._names.get(_wiki_name(name)) for name in names)), None)

    def file(self, address: str, linked_from: Page) -> SourceFile | None:
        """Raises Failure for one that lies outside the folder or cannot be read."""
        paths = [self.root / path for path in _readings(address, linked_from)]
        inside = [path for path in paths if lies_within(path, self.root)]
        if found := next(filter(None, map(self._reader.find, inside)), None):
            return found
        if not lies_within(paths[0], self.root):
            cause = f'"{address[:80]}" lies outside {shown(self.root) or "."}, so it is not copied.'
            raise failure(Place(), cause)
        # Windows ignores case, and a wiki or a site generator has its own folder for pictures.
        end = _folded(f"/{posixpath.normpath(unquote(address)).lstrip('/')}")
        whole = {_folded(path) for path in _readings(address, linked_from)}
        for name in self._listing:
            is_match = _folded(name) in whole or _folded(f"/{name}").endswith(end)
            if is_match and lies_within(self.root / name, self.root):
                return self._reader.find(self.root / name)
        return None

    def text(self, name: str) -> str:
        """Of a file that is not Markdown, such as mkdocs.yml; "" if there is none."""
        path = self.root / name
        found = lies_within(path, self.root) and self._reader.find(path)
        return decode(found) if found else ""

    def _add(self, name: str, path: Path) -> None:
        source = self._reader.read(path)
        self.pages[name] = read_page(name, source)
        self._problems.add(encoding_notices(source, "save it as UTF-8, and try again"))

    def _add_inside(self, name: str) -> None:
        if lies_within(self.root / name, self.root):
            with self._problems.collecting():
                self._add(name, self.root / name)
        else:
            cause = "This is a link that leads out of the book's folder, so it is left out."
            self._problems.warning(Place(shown(self.root / name)), cause, "Copy the file in.")

    @cached_property
    def is_vault(self) -> bool:
        return (self.root / ".obsidian").is_dir()

    @cached_property
    def is_wiki(self) -> bool:
        pages = self.pages.values()
        return self.is_vault or any(re.search(r"\[\[#?[^\W\d]", page.body) for page in pages)

    @cached_property
    def breaks_lines(self) -> bool:
        """Obsidian shows a line's end as a break, unless it is told otherwise."""
        is_strict = re.search(r'"strictLineBreaks": *true', self.text(".obsidian/app.json"))
        return self.is_vault and not is_strict

    @cached_property
    def _listing(self) -> list[str]:
        return sorted(self._walk())

    def _walk(self) -> Iterator[str]:
        for folder, folders, names in os.walk(self.root, onerror=self._report_unreadable):
            here = Path(folder).relative_to(self.root)
            folders[:] = [f for f in folders if f[0] != "." and f not in _SKIPPED_FOLDERS]
            # Around a lone file may lie a whole home folder.
            if not self.is_folder and len(here.parts) > 1:
                folders.clear()
            for name in folders if self.is_folder else []:
                if Path(folder, name).is_symlink() and not lies_within(
                    Path(folder, name), self.root
                ):
                    self._add_inside((here / name).as_posix())
            yield from ((here / n).as_posix() for n in names if not n.startswith((".", "~$")))

    def _report_unreadable(self, error: OSError) -> None:
        if self.is_folder:
            cause = f"This cannot be read: {error.strerror}."
            self._problems.error(Place(str(error.filename)), cause, "Check its permissions.")

    @cached_property
    def _addresses(self) -> dict[str, Page]:
        known: dict[str, Page] = {}
        for path, page in self.pages.items():
            bare = posixpath.splitext(path)[0]
            folder = [posixpath.dirname(path) or "."] if page.is_opener else []
            indexes = [f"{each}/index.html" for each in folder]
            for address in (path, bare, f"{bare}.html", *folder, *indexes):
                known.setdefault(_folded(posixpath.normpath(address)), page)
        for path, page in self.pages.items():
            slugs = page.listed("slug", "id")
            for written in [
                *page.listed("permalink", "url", "redirect_from", "aliases", "alias", "slug"),
                *(posixpath.join(posixpath.dirname(path), slug) for slug in slugs),
                *_site_paths(page),
            ]:
                address = posixpath.normpath(written.strip("/") or ".").removesuffix(".html")
                for each in (address, f"{address}.html", f"{address}/index.html"):
                    known.setdefault(_folded(each), page)
        return known

    @cached_property
    def _names(self) -> dict[str, Page]:
        pages = list(reversed(self.pages.values()))
        titled = {
            _wiki_name(page.matter["title"]): page for page in pages if "title" in page.matter
        }
        aliased = {
            _wiki_name(name): page
            for page in pages
            for written in page.listed("aliases", "alias")
            for name in (written, *written.split(","))
        }
        # A vault's link names as many of a note's folders as tell it from its namesakes.
        paths = {
            _wiki_name("/".join(steps[start:])): page
            for page in pages
            for steps in [page.path.split("/")]
            for start in range(len(steps))
        }
        return titled | aliased | paths


def _site_paths(page: Page) -> list[str]:
    """A site leaves out the folder of its sources, a collection's _, and a file's number."""
    steps = posixpath.splitext(page.path)[0].split("/")
    steps = steps[:-1] if page.is_opener else steps
    inner = steps[1:] if steps and steps[0].lower() in WRAPPERS else steps
    tidied = (
        [re.sub(r"^_|^\d+[-_. ]+(?=\D)", "", step) for step in each] for each in (steps, inner)
    )
    return ["/".join(each).replace(" ", "-") for each in (inner, *tidied)]


def _readings(address: str, linked_from: Page) -> list[str]:
    """The paths from the book's folder that an address may mean, the likeliest first."""
    written = address.replace("\\", "/")
    folders = [""] if written.startswith("/") else [posixpath.dirname(linked_from.path), ""]
    return [
        posixpath.normpath(posixpath.join(folder, path.lstrip("/")))
        for folder in folders
        for path in dict.fromkeys([unquote(written), written])
    ]


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def _wiki_name(address: str) -> str:
    name = unquote(address)
    name = posixpath.splitext(name)[0] if name.lower().endswith(MARKDOWN) else name
    return re.sub(r"[\s_-]+", " ", _folded(name)).strip()
