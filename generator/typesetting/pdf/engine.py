"""The one module that imports WeasyPrint, and only once a document is laid out."""

import gc
import io
import logging
import os
import platform
import re
import sys
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import Any

from generator.common.problems import NOWHERE, Failure, Place, Problem
from generator.typesetting.pdf import (
    columns,
    continued,
    glyphs,
    line_ends,
    page_numbers,
    resources,
    tags,
)
from generator.typesetting.pdf.boxes import marked_boxes
from generator.typesetting.pdf.guard import Guard
from generator.typesetting.pdf.origins import Origins
from generator.typesetting.pdf.printed import Printed

_GET_PANGO = {
    "darwin": "Run `brew install pango`.",
    "win32": "Install MSYS2 into C:\\msys64 and run `pacman -S mingw-w64-ucrt-x86_64-pango` in it. "
    "If it is elsewhere, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder.",
}
_GET_PANGO_ON_LINUX = (
    "On Debian or Ubuntu, run "
    "`sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`."
)
NO_PANGO = Problem(
    NOWHERE,
    "PDFs need the Pango library, which is not installed, so none was made.",
    _GET_PANGO.get(sys.platform, _GET_PANGO_ON_LINUX),
)


@cache
def weasyprint() -> Any:
    """The library. Raises Failure, which says how to get Pango, if that is missing."""
    # Without libharfbuzz-subset, embedded fonts would carry the time of the build.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    if sys.platform == "darwin":
        look_in_homebrew(os.environ, platform.machine())
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise Failure(NO_PANGO) from None
    columns.install(weasyprint.layout)
    line_ends.install(weasyprint.layout)
    return weasyprint


def look_in_homebrew(environment: MutableMapping[str, str], machine: str) -> None:
    """Only Homebrew's own Python looks for libraries in /opt/homebrew.

    macOS has read the variable already, but ctypes reads it anew when it searches for Pango.
    """
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    folders = environment.get(name, "").split(":")
    if machine == "arm64":  # An Intel Python could not load what is there.
        folders.append("/opt/homebrew/lib")
    # Setting the variable hides the usual folders, so they are listed too.
    folders += ["/usr/local/lib", "/usr/lib"]
    environment[name] = ":".join(filter(None, dict.fromkeys(folders)))


def lay_out(
    html: str,
    name: str,
    fonts: Mapping[str, bytes],
    covered: Collection[str],
    *,
    tagged: bool = False,
    write: bool = True,
) -> Printed:
    """`name` is the document's, for messages. `covered` is every letter that `fonts` have."""
    library = weasyprint()
    options = {"pdf_variant": "pdf/ua-1"} if tagged else {}
    with _logged(name) as logged, _collector_paused(), _font_store(library) as store:
        source = library.HTML(string=html, url_fetcher=_fetcher(library, fonts))
        root = source.etree_element
        missing = glyphs.replace_missing(root.find("body"), covered)
        document = _render(source, {**options, "font_config": store})
        pages = [page._page_box for page in document.pages]
        anchors: dict[str, int] = {}
        for number, page in enumerate(document.pages, 1):
            anchors = dict.fromkeys(page.anchors, number) | anchors
        faults = Guard(pages, Origins(root, name)).faults(anchors, missing)
        if "data-continued" in html:
            continued.drop_first(pages)
        if page_numbers.placeholders(root):
            page_numbers.fill_in(root, pages, anchors)
            # Links are gathered when a page is made, and have moved since.
            document.pages = [library.Page(page) for page in pages]
        tags.drop_nested_links(document)
        finisher = tags.complete_tags if tagged else None
        pdf = document.write_pdf(finisher=finisher, **options) if write else b""
        return Printed(pdf, len(pages), anchors, marked_boxes(pages), [*faults, *logged])


def _render(source: Any, options: Mapping[str, object]) -> Any:
    """Lay out once; again only if the pages outnumber what the placeholders can hold."""
    document = source.render(**options)
    digits = len(str(len(document.pages)))
    placeholders = page_numbers.placeholders(source.etree_element)
    short = [element for element in placeholders if len(element.text or "") < digits]
    for element in short:
        element.text = "0" * digits
    return _render(source, options) if short else document


def _fetcher(library: Any, fonts: Mapping[str, bytes]) -> Any:
    class Fetcher(library.urls.URLFetcher):  # type: ignore[misc]
        def __init__(self) -> None:
            # The base class would set up the network, which nothing here may reach.
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            data, media_type = resources.load(url, fonts)
            return library.urls.URLFetcherResponse(url, data, {"Content-Type": media_type})

    return Fetcher()


@contextmanager
def _logged(name: str) -> Iterator[list[Problem]]:
    """WeasyPrint only logs a missing picture or a style that it ignores."""
    problems: list[Problem] = []

    class Recorder(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = re.sub(r"(data:[^,\s]*),[^\s'\"]*", r"\1", record.getMessage())[:300]
            if message.startswith("No anchor"):
                return  # The guard reports these, with their source lines.
            is_lost = message.startswith("Failed to load image")
            fix = "Check the picture." if is_lost else "Check custom.css and own templates."
            cause = message.rstrip(".") + "."
            problems.append(
                Problem(Place(detail=name), cause, fix, "error" if is_lost else "warning")
            )

    logger, recorder = logging.getLogger("weasyprint"), Recorder(logging.WARNING)
    logger.addHandler(recorder)
    try:
        yield problems
    finally:
        logger.removeHandler(recorder)


@contextmanager
def _font_store(library: Any) -> Iterator[Any]:
    """It copies fonts to a temporary folder, which it would remove only once it is collected."""
    store = library.text.fonts.FontConfiguration()
    try:
        yield store
    finally:
        store.__del__()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes millions of objects that live to its end, so sweeping them is wasted."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
