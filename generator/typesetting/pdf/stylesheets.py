"""Fonts and parsed styles, kept between layouts, as they cost more than a short chapter does."""

import atexit
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

_FONT_FACE = re.compile(r"@font-face\s*\{[^}]*\}")
# A build of every document in two languages goes round fewer than this.
_MOST_KEPT = 12


@dataclass(frozen=True)
class _Parsed:
    sheets: list[Any]
    counter_styles: dict[str, Any]
    colour_profiles: dict[str, Any]
    logged: list[logging.LogRecord]


_stores: dict[tuple[str, ...], Any] = {}
_parsed: dict[object, _Parsed] = {}


def install(library: Any) -> None:
    parse = library.css.find_stylesheets

    def find_stylesheets(root: Any, *arguments: Any) -> list[Any]:
        _, _, _, store, counter_styles, colour_profiles, _, _ = arguments
        sources = (each for each in root.etree_element.iter() if each.tag in ("style", "link"))
        key = store, *((each.text, *each.attrib.items()) for each in sources)
        if known := _parsed.get(key):
            counter_styles.update(known.counter_styles)
            colour_profiles.update(known.colour_profiles)
            for record in known.logged:
                logging.getLogger("weasyprint").handle(record)
            return known.sheets
        with recorded() as logged:
            sheets = list(parse(root, *arguments))
        if len(_parsed) >= _MOST_KEPT:
            _parsed.clear()
        _parsed[key] = _Parsed(sheets, dict(counter_styles), dict(colour_profiles), logged)
        return sheets

    library.css.find_stylesheets = find_stylesheets
    atexit.register(_drop_fonts)


def font_store(library: Any, html: str) -> Any:
    """It has the fonts that `html` declares, and no others."""
    key = tuple(_FONT_FACE.findall(html))
    if key not in _stores:
        if len(_stores) >= _MOST_KEPT:
            _drop_fonts()
        _stores[key] = library.text.fonts.FontConfiguration()
    return _stores[key]


def forget_unless_replayed(logged: list[logging.LogRecord]) -> None:
    """Some faults of a style are logged only at its first use, but every layout is to hear."""
    replayed = {id(record) for each in _parsed.values() for record in each.logged}
    if any(id(record) not in replayed for record in logged):
        _parsed.clear()


def _drop_fonts() -> None:
    """A store copies fonts to a temporary folder, which it would remove only once collected."""
    _parsed.clear()
    while _stores:
        _stores.popitem()[1].__del__()


@contextmanager
def recorded() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint only logs a missing picture or a style that it ignores."""
    records: list[logging.LogRecord] = []

    class Recorder(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            records.append(record)

    logger, recorder = logging.getLogger("weasyprint"), Recorder(logging.WARNING)
    logger.addHandler(recorder)
    try:
        yield records
    finally:
        logger.removeHandler(recorder)
