"""The last net: the files for the players are searched for the GM-only passages."""

import html
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import closing, suppress
from functools import cache
from pathlib import Path, PurePosixPath

import pypdfium2

from generator.book.secret_passages import found_in, letters
from generator.common.bundle import product_templates
from generator.common.problems import Place, Problems
from generator.documents.registry import PDFS

_FOR_THE_GM = {pdf.name for pdf in PDFS if pdf.is_secret}
_TEXTS = (".html", ".js", ".json", ".csv", ".svg")
_UNREAD = re.compile(r"<style>.*?</style>|;base64,[\w+/=]+", re.DOTALL)


def report_leaks(
    files: Mapping[str, Path],
    passages: Mapping[str, Place],
    is_asked: bool,
    problems: Problems,
    searched: Mapping[str, Container[int]] | None = None,
) -> bool:
    """Whether there are any. `files` says where the contents of each output path now are.

    Files that this build was not asked for are only warned of, so that it can mend the others.
    `searched` has the indexes of a PDF's pages that are known to hold none.
    """
    found = list(_leaks(files, passages, searched or {}))
    for path, place in found:
        if is_asked:
            cause = f"This is for the GM only, but its words would be in {path}, which is public."
            fix = "Take them out of the template that has them, or reword them here."
            problems.error(place, cause, fix)
        else:
            cause = f"This is for the GM only, but {path}, from an earlier build, still has it."
            problems.warning(place, cause, "Build without --only and --lang before you publish.")
    return bool(found)


def _leaks(
    files: Mapping[str, Path], passages: Mapping[str, Place], searched: Mapping[str, Container[int]]
) -> Iterator[tuple[str, Place]]:
    for path, file in files.items():
        name = PurePosixPath(path)
        is_for_gm = name.stem in _FOR_THE_GM and len(name.parts) == 3 and name.parts[1] != "tables"
        if not is_for_gm and name.suffix in (".pdf", *_TEXTS) and file.is_file():
            data = file.read_bytes()
            if name.suffix == ".pdf":
                text = _pdf_text(data, searched.get(path, ()))
            else:
                text = _plain_text(data, name.suffix)
            if found := found_in(letters(text), passages):
                own = found - found_in(_product_letters(), found)
                yield from ((path, passages[each]) for each in sorted(own))


def _pdf_text(data: bytes, searched: Container[int]) -> str:
    with suppress(pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(data)) as pdf:
        bookmarks = [bookmark.get_title() for bookmark in pdf.get_toc()]
        pages = (pdf[index] for index in range(len(pdf)) if index not in searched)
        return " ".join([*(page.get_textpage().get_text_range() for page in pages), *bookmarks])
    return ""


def _plain_text(data: bytes, suffix: str) -> str:
    text = _UNREAD.sub("", data.decode(errors="replace"))
    if suffix in (".html", ".svg"):
        described = re.findall(r'\b(?:alt|title|aria-label|content)="([^"]*)"', text)
        return html.unescape(" ".join([re.sub(r"<[^<>]*>", "", text), *described]))
    return re.sub(r"\\u([0-9a-f]{4})|\\n", lambda code: chr(int(code[1] or "20", 16)), text)


@cache
def _product_letters() -> str:
    """Rulepress's own pages and scripts may hold any common phrase."""
    files = (path for path in sorted(product_templates().rglob("*")) if path.suffix in _TEXTS)
    return letters(" ".join(path.read_text("utf-8") for path in files))
