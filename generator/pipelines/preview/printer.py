"""The PDFs of the print view. Each is made as a build makes it, but only once it is looked at."""

import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from generator.common.files import Reader, seen_from_here
from generator.common.problems import Problem, Problems
from generator.documents.registry import DOCUMENTS, Document
from generator.game.model.game import Game
from generator.pipelines.build.plan import Request, Task, make_plan
from generator.pipelines.build.records import Record
from generator.pipelines.build.secrets import Survey
from generator.pipelines.build.workers import laid_out
from generator.pipelines.build.workshop import Workshop
from generator.pipelines.preview.pictures import PDFIUM, ShownPdf
from generator.typesetting.orders import Order, alone

# Fewer parts than this are laid out sooner than other processes can start.
_WORTH_WORKERS = 5


@dataclass(frozen=True)
class Printout:
    """One task's PDFs. If it `has_failed`, they are its last good ones."""

    pdfs: Sequence[ShownPdf] = ()
    problems: Sequence[Problem] = ()
    has_failed: bool = False
    task: Task | None = None
    record: Record = field(default_factory=Record)
    passages: Set[str] = frozenset()
    """The GM-only passages that its pages were searched for."""

    @cached_property
    def outside_files(self) -> list[Path]:
        """What it has read beside a session's notes, such as their pictures."""
        notes = self.task and self.task.session
        paths = map(Path, self.record.reads if notes else ())
        return [path for path in paths if notes and path.is_relative_to(notes.resolve().parent)]


class Printer:
    """`tasks` are those that print something, by their names."""

    def __init__(self, request: Request, with_gm_editions: bool, games: dict[str, Game]) -> None:
        groups = [document.group for document in DOCUMENTS.values() if document.pdfs]
        self._request, self._with_gm_editions = replace(request, only=groups), with_gm_editions
        self._workshop = Workshop(
            request.out / "staging", request.out / "cache", "", games, self._crew
        )
        self._workshop.staging.mkdir(parents=True)
        self._surveys: dict[str, Record] = {}
        self._unplanned: list[Problem] = []
        self._cached: dict[str, list[list[str]]] = {}
        self.tasks: dict[str, Task] = {}

    def plan(self) -> bool:
        """Whether it could. If not, the tasks stay as they were, and each of them fails."""
        problems = Problems()
        with problems.collecting():
            tasks = make_plan(self._request, problems).tasks
            # Whoever names a session is at work on it, so the view opens there.
            tasks.sort(key=lambda task: task.session is None)
            self.tasks = {task.name: task for task in tasks if task.document.pdfs}
        self._unplanned = problems.errors
        return not self._unplanned

    def printout(self, name: str, last: Printout, edited: Collection[str]) -> Printout:
        """`last` itself, if nothing that it was made from has changed."""
        if self._unplanned or name not in self.tasks:
            return Printout(last.pdfs, self._unplanned, bool(self._unplanned))
        reader = Reader()
        surveyed = self._surveyed(self.tasks[name], reader)
        if any(each.severity == "error" for each in surveyed.problems):
            return Printout(last.pdfs, list(map(seen_from_here, surveyed.problems)), True)
        survey = Survey.model_validate_json(surveyed.facts["survey"])
        task = replace(
            self.tasks[name], secrets=survey.secrets, with_gm_handbook=self._with_gm_editions
        )
        if task == last.task and last.record.reads and reader.confirms(last.record.reads):
            return last
        record = self._workshop.run(task)
        problems = [*self._leaks(record, survey, last), *record.problems]
        # The fit guard's errors stop a build, but here they are marked on the new pages.
        notes = (page for pages in record.page_notes.values() for page in pages)
        marked = {mark.cause for page in notes for mark in page.marks}
        has_failed = any(p.severity == "error" and p.cause not in marked for p in problems)
        pdfs = last.pdfs if has_failed else self._pdfs(task, record, last.pdfs, edited)
        self._tidy(name, record, has_failed)
        shown = list(map(seen_from_here, problems))
        return Printout(pdfs, shown, has_failed, task, record, survey.passages.keys())

    def _surveyed(self, task: Task, reader: Reader) -> Record:
        known = self._surveys.get(task.game)
        if not (known and known.reads and reader.confirms(known.reads)):
            known = self._surveys[task.game] = self._workshop.survey(task)
        return known

    def _leaks(self, record: Record, survey: Survey, last: Printout) -> Problems:
        found = Problems()
        if survey.passages and not record.from_roster:
            from generator.pipelines.build.leaks import report_leaks  # It is slow to import.

            staged = {path: self._workshop.staging / name for path, name in record.files.items()}
            is_cleared = not last.has_failed and survey.passages.keys() <= last.passages
            searched = _unchanged_pages(last.record, record) if is_cleared else {}
            with PDFIUM:
                report_leaks(staged, survey.passages, True, found, searched)
        return found

    def _pdfs(
        self, task: Task, record: Record, last: Iterable[ShownPdf], edited: Collection[str]
    ) -> list[ShownPdf]:
        """The GM's editions come first, or not at all."""
        document, earlier = task.document, {pdf.name: pdf for pdf in last}
        folder = document.folder.format(game=task.game, language=task.language)
        pdfs = []
        for path, staged in record.files.items():
            name = path.removeprefix(f"{folder}/")
            is_secret = _is_secret(document, name)
            is_gm_edition = is_secret and not all(pdf.is_secret for pdf in document.pdfs)
            if name.endswith(".pdf") and (self._with_gm_editions or not is_gm_edition):
                data, notes = (self._workshop.staging / staged).read_bytes(), record.page_notes
                pdf = ShownPdf(name, data, is_secret, task.kind == "handbook", notes.get(path, ()))
                pdfs.append(_following(pdf, earlier, edited))
        order = [f"{pdf.name}.pdf" for pdf in document.pdfs] + [pdf.name for pdf in pdfs]
        return sorted(pdfs, key=lambda pdf: (not pdf.is_secret, order.index(pdf.name)))

    def _tidy(self, name: str, record: Record, has_failed: bool) -> None:
        """The layouts of the version before are kept too, so that an undo costs nothing."""
        shutil.rmtree(self._workshop.staging, ignore_errors=True)
        self._workshop.staging.mkdir(exist_ok=True)
        if not has_failed:
            self._cached[name] = [*self._cached.get(name, [])[-1:], record.cache_entries]
            kept = {entry for runs in self._cached.values() for run in runs for entry in run}
            for entry in self._workshop.cache_folder.glob("*"):
                if entry.name not in kept:
                    entry.unlink()

    def _crew(self, orders: Sequence[Order]) -> Iterable[bytes]:
        if len(orders) < _WORTH_WORKERS or self._request.jobs == 1:
            return alone(orders)
        return laid_out(orders, self._workshop, self._request.jobs)


def _unchanged_pages(old: Record, new: Record) -> dict[str, set[int]]:
    """Their indexes in each new PDF."""
    unchanged = {}
    for path, pages in new.page_notes.items():
        looks = {page.look for page in old.page_notes.get(path, ())}
        unchanged[path] = {index for index, page in enumerate(pages) if page.look in looks}
    return unchanged


def _is_secret(document: Document, name: str) -> bool:
    """A file that the registry does not name is the GM's if any of its document's files is."""
    named = [
        pdf for pdf in document.pdfs if pdf.name == PurePosixPath(name).stem and "/" not in name
    ]
    return any(pdf.is_secret for pdf in named or document.pdfs)


def _following(pdf: ShownPdf, earlier: Mapping[str, ShownPdf], edited: Collection[str]) -> ShownPdf:
    previous = earlier.get(pdf.name)
    if previous and (previous.id, previous.notes) == (pdf.id, pdf.notes):
        return previous
    pdf.previous, pdf.edited = previous and replace(previous, previous=None), edited
    return pdf
