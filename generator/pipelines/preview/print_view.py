"""The print view: which documents browsers are looking at, and what they are to be told of them."""

import time
from collections.abc import Collection
from pathlib import Path

from generator.common.problems import Problem
from generator.documents.registry import PDFS
from generator.pipelines.preview.bulletin import Bulletin, listed
from generator.pipelines.preview.pictures import ShownPdf
from generator.pipelines.preview.printer import Printer, Printout

# A document is kept up to date for so many seconds after a browser last waited for it.
_LINGERING = 5


class PrintView:
    """`news` and `pdf` are for the server's threads, and the rest for the one that builds."""

    def __init__(self, printer: Printer) -> None:
        self._printer, self._bulletin = printer, Bulletin()
        self._printouts: dict[str, Printout] = {}
        self._waiting: dict[object, str] = {}
        self._last_asked: dict[str, float] = {}
        # The documents that are up to date, and the sources saved since each of the others was.
        self._current: set[str] = set()
        self._edited: dict[str, set[str]] = {}
        self._last_saved: set[str] = set()
        self._is_planned = False

    def note(self, saved: Collection[Path]) -> None:
        self._current, self._last_saved = set(), {str(path.resolve()) for path in saved}
        for files in self._edited.values():
            files |= self._last_saved
        self._is_planned &= all(path.suffix == ".md" for path in saved)

    def refresh(self) -> list[Problem] | None:
        """Make what is looked at and out of date. Returns its new problems, or None if idle."""
        since = time.monotonic() - _LINGERING
        asked = [name for name, when in self._last_asked.copy().items() if when > since]
        wanted = dict.fromkeys([*self._waiting.copy().values(), *asked])
        due = [name for name in wanted if name not in self._current]
        if not due:
            return None
        if not self._is_planned:
            self._is_planned = self._printer.plan()
            self._bulletin.announce()
        problems: list[Problem] = []
        for name in due:
            last = self._printouts.get(name, Printout())
            edited, self._edited[name] = self._edited.get(name, self._last_saved), set()
            self._printouts[name] = printout = self._printer.printout(name, last, edited)
            self._current.add(name)
            if printout is not last:
                problems += printout.problems
                self._bulletin.announce()
        return problems

    def outside_files(self) -> list[Path]:
        return [file for printout in self._printouts.values() for file in printout.outside_files]

    def news(self, name: str, file: str, seen: str) -> dict[str, object]:
        """Of the document `name` and its `file`, or else its first, once there is any."""
        self._waiting[ticket := object()] = name
        try:
            stamp = self._bulletin.wait(seen)
        finally:
            self._last_asked[self._waiting.pop(ticket)] = time.monotonic()
        printout = self._printouts.get(name, Printout())
        pdf = next((each for each in printout.pdfs if each.name == file), None)
        pdf = pdf or next(iter(printout.pdfs), None)
        return {
            "stamp": stamp,
            "documents": list(self._printer.tasks),
            "ready": name in self._printouts,
            "failed": printout.has_failed,
            "problems": listed(p for p in printout.problems if _may_show(p, pdf)),
            "files": [{"name": each.name, "secret": each.is_secret} for each in printout.pdfs],
            "pdf": pdf and pdf.description,
        }

    def pdf(self, id_: str) -> ShownPdf | None:
        pdfs = (pdf for printout in self._printouts.copy().values() for pdf in printout.pdfs)
        return next((pdf for pdf in pdfs if pdf.id == id_), None)


def _may_show(problem: Problem, pdf: ShownPdf | None) -> bool:
    """A fault on a page for the GM may quote it, so it is shown only with such pages."""
    is_secret = any(f"/{each.name}.pdf" in problem.place.detail for each in PDFS if each.is_secret)
    return not is_secret or pdf is None or pdf.is_secret
