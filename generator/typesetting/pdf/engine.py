"""The one module that imports WeasyPrint, and only once a document is laid out."""

import io
import os
import platform
import sys
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import Any

from generator.common.problems import NOWHERE, Failure, Problem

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
        with redirect_stdout(io.StringIO()), _without_searching():
            import weasyprint
    except OSError:
        raise Failure(NO_PANGO) from None
    # An up-to-date build imports this module for its message alone, and needs none of these.
    from generator.typesetting.pdf import (
        columns,
        facing,
        first_letters,
        flow,
        legends,
        line_ends,
        painting,
        placeholders,
        shortcuts,
        stylesheets,
        tags,
        text_drawing,
        text_memory,
    )

    # Some change the same step, and then the later works on what the earlier gives.
    breaking = (columns, legends, flow, facing, first_letters, line_ends)
    drawing = (painting, tags, text_drawing, placeholders)
    for changes in (*breaking, *drawing, shortcuts, stylesheets, text_memory):
        changes.install(weasyprint)
    return weasyprint


@contextmanager
def _without_searching() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first, and Linux runs a linker to seek each.

    Its name on Linux comes later in the list, and is found with no search.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def is_loaded() -> bool:
    return "weasyprint" in sys.modules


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
