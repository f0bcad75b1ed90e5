"""A whole build. It writes everything that it was asked for, or on an error nothing."""

import errno
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import NamedTuple

from generator.common.files import Reader, digest, seen_from_here, shown
from generator.common.problems import Failure, Place, Problem, Problems, failure
from generator.documents.registry import DOCUMENTS
from generator.game.model.game import Game
from generator.pipelines.build.output import OutputFolder
from generator.pipelines.build.plan import Plan, Request, Task, make_plan
from generator.pipelines.build.records import Record, code_fingerprint, product_fingerprint
from generator.pipelines.build.secrets import Survey
from generator.pipelines.build.sessions import plain_path
from generator.pipelines.build.workers import running
from generator.pipelines.build.workshop import Workshop
from generator.typesetting.paper import PrintOptions
from generator.typesetting.pdf.engine import NO_PANGO

# The record of the pages that list all the rest. No task has such a name.
_FRONT_PAGES = "//front_pages"
# Given the number of tasks that are out of date, it gives a function to call as each one ends.
Progress = Callable[[int], AbstractContextManager[Callable[[str], None]]]


class FileCounts(NamedTuple):
    made: int
    current: int
    left: int
    """Those that were not written, since the user's own files are in their places."""


def build(
    request: Request,
    problems: Problems,
    progress: Progress = lambda _: nullcontext(lambda _: None),
    on_wait: Callable[[], None] = lambda: None,
    games: dict[str, Game] | None = None,
) -> FileCounts:
    """Raises Failure if nothing was written.

    `on_wait` is called if another build holds the folder. `games` keeps games for the next call.
    """
    roster, foes = (file and plain_path(file) for file in (request.roster, request.foes))
    plan = make_plan(replace(request, roster=roster, foes=foes), problems)
    try:
        output = OutputFolder(request.out)
        with output.opened(on_wait):
            workshop = Workshop(output.staging, output.cache, code_fingerprint())
            workshop.games = {} if games is None else games
            return _Build(request, plan, output, problems).run(workshop, progress)
    except UnicodeEncodeError as error:
        cause = f'"{error.object[-80:]}" cannot be written in this locale.'
        raise failure(Place(str(request.out)), cause, "Set PYTHONUTF8=1.") from None
    except OSError as error:
        fix = "Free some space." if error.errno == errno.ENOSPC else "Check --out and its rights."
        if isinstance(error, PermissionError) and error.filename2:
            fix = "Close it if it is open, check its rights, and build again."
        cause = f"The output cannot be written: {error.strerror or error}."
        target = error.filename2 or error.filename or request.out
        raise failure(Place(str(target)), cause, fix) from None


class _Build:
    def __init__(self, request: Request, plan: Plan, output: OutputFolder, problems: Problems):
        self._request, self._plan, self._output, self._problems = request, plan, output, problems
        self._records = dict(output.manifest.records)
        self._product = product_fingerprint()

    def run(self, workshop: Workshop, progress: Progress) -> FileCounts:
        if self._request.force:
            self._output.prune_cache(kept=())
        self._forget_dropped_languages()
        tasks = [task for task in self._plan.tasks if not self._would_displace_roster(task)]
        reader = Reader()
        surveys = self._surveys(tasks, workshop, reader)
        tasks = [replace(task, secrets=surveys[task.game].secrets) for task in tasks]
        if self._problems.errors:  # Nothing will be written, but the quick tasks may find more.
            tasks = [task for task in tasks if task.document.is_quick]
        due = [task for task in tasks if not self._is_current(task, reader)]
        fresh: dict[str, Record] = {}
        jobs = self._request.jobs
        with running(due, workshop, jobs) as results, progress(len(due)) as on_finish:
            for task, record in results:
                fresh[task.name] = record.model_copy(update={"recipe": self._recipe(task)})
                on_finish(task.title)
        current = {task.name: self._records[task.name] for task in tasks if task not in due}
        for task in tasks:
            self._report((fresh | current).get(task.name, Record()).problems)
        for game, found in surveys.items():
            self._search_for_leaks(game, found, fresh, {*fresh, *current})
        has_errors = any(error != NO_PANGO for error in self._problems.errors)
        if has_errors or (self._request.strict and self._problems.warnings):
            raise Failure(*self._problems)
        fresh = {name: record for name, record in fresh.items() if NO_PANGO not in record.problems}
        records = self._records | fresh
        finished = self._finish(records, fresh, workshop)
        left = self._output.commit(records | finished, fresh | finished, self._problems)
        group = fresh if _FRONT_PAGES in finished else current
        group[_FRONT_PAGES] = (records | finished)[_FRONT_PAGES]
        made, kept = (
            {path for record in part.values() for path in record.files} for part in (fresh, current)
        )
        return FileCounts(len(made - left), len(kept - left), len(left))

    def _surveys(self, tasks: list[Task], workshop: Workshop, reader: Reader) -> dict[str, Survey]:
        """Made apart from the documents, so that a sheet need not depend on every chapter."""
        surveys = {}
        for game, first in {task.game: task for task in tasks}.items():
            task = Task("secrets", first.folder, "", first.settings, PrintOptions())
            if not self._is_current(task, reader):
                recipe = {"recipe": self._recipe(task)}
                self._records[task.name] = workshop.survey(task).model_copy(update=recipe)
            self._report(self._records[task.name].problems)
            surveys[game] = Survey.model_validate_json(self._records[task.name].facts["survey"])
        return surveys

    def _search_for_leaks(
        self, game: str, survey: Survey, fresh: dict[str, Record], asked: Container[str]
    ) -> None:
        """In what is new, and in what has not been searched for these very passages."""
        wanted = digest(" ".join(survey.passages).encode())
        for name, record in (self._records | fresh).items() if survey.passages else ():
            if (
                not name.startswith(f"{game}/")
                or record.from_roster
                or record.searched_for == wanted
            ):
                continue
            from generator.pipelines.build.leaks import report_leaks  # It is slow to import.

            staging, out = self._output.staging, self._output.path
            files = {p: staging / d if name in fresh else out / p for p, d in record.files.items()}
            if not report_leaks(files, survey.passages, name in asked, leaks := Problems()):
                record.searched_for = wanted
            self._report(leaks)

    def _report(self, problems: Iterable[Problem]) -> None:
        self._problems.add(map(seen_from_here, problems))

    def _finish(
        self, records: Mapping[str, Record], fresh: Mapping[str, Record], workshop: Workshop
    ) -> dict[str, Record]:
        """The front pages' record, if they are due, and those whose pages get other links."""
        present = {
            name: record if name in fresh else self._without_lost_files(record)
            for name, record in records.items()
            if name != _FRONT_PAGES
        }
        front = records.get(_FRONT_PAGES, Record())
        if not fresh and front.recipe == self._front_recipe(present) and self._output.holds(front):
            return {}
        # An up-to-date build needs no renderer.
        from generator.pipelines.build.front_pages import Finisher

        finisher = Finisher(present, self._output.path, workshop)
        linked = finisher.linked_records()
        recipe = self._front_recipe(present | linked)
        return linked | {_FRONT_PAGES: finisher.front_pages().model_copy(update={"recipe": recipe})}

    def _without_lost_files(self, record: Record) -> Record:
        out = self._output.path
        files = {path: held for path, held in record.files.items() if (out / path).is_file()}
        is_whole = files == record.files
        return record if is_whole else record.model_copy(update={"files": files, "recipe": ""})

    def _front_recipe(self, records: Mapping[str, Record]) -> str:
        contents = [(name, each.files, each.facts) for name, each in sorted(records.items())]
        return digest(ascii((contents, self._product)).encode())

    def _recipe(self, task: Task) -> str:
        return digest(ascii((task, self._product)).encode())

    def _is_current(self, task: Task, reader: Reader) -> bool:
        record = self._records.get(task.name)
        if self._request.force or record is None or record.recipe != self._recipe(task):
            return False
        return reader.confirms(record.reads) and self._output.holds(record)

    def _would_displace_roster(self, task: Task) -> bool:
        record = self._records.get(task.name, Record())
        is_of_samples = task.roster is None and task.session is None
        if is_of_samples and record.from_roster and self._output.holds_any(record):
            place = Place(shown(self._output.path / task.game / task.language))
            cause = "The characters here come from a roster, so they are left as they are."
            self._problems.notice(place, cause, "Give --roster to bring them up to date.")
            return True
        return False

    def _forget_dropped_languages(self) -> None:
        for name, record in list(self._records.items()):
            game, language, kind = [*name.split("/"), "", ""][:3]
            is_dropped = language not in (*self._plan.languages.get(game, [language]), "")
            is_asked = kind in DOCUMENTS and DOCUMENTS[kind].group in self._request.only
            if is_dropped and is_asked and not (self._request.languages or record.from_roster):
                del self._records[name]
