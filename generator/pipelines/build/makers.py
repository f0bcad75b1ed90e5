"""What each kind of task makes. Paths are within the output folder."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.common.cache import Cache
from generator.common.problems import Problems
from generator.documents.aids.files import handouts, screen
from generator.documents.handbook.files import Handbook
from generator.documents.sheets.files import blank_sheet, party_sheets
from generator.documents.site.edition import EditionSite
from generator.documents.site.facts import About
from generator.game.exports import table_csv, table_json
from generator.game.model.game import Game, Manuscript, Member
from generator.pipelines.build.plan import Task
from generator.reading.games.manuscript import (
    load_characters,
    load_manuscript,
    report_borrowed_words,
)
from generator.reading.rosters.reader import read_roster
from generator.typesetting.press import Output, Press
from rules.tables import compute_table


@dataclass
class Job:
    """A task, with its game loaded."""

    task: Task
    game: Game
    cache: Cache
    problems: Problems
    facts: dict[str, str] = field(default_factory=dict)

    @cached_property
    def press(self) -> Press:
        return Press(self.game, self.task.language, self.task.options, self.cache, self.problems)

    @cached_property
    def manuscript(self) -> Manuscript:
        return load_manuscript(self.game, self.task.language, self.problems)

    @cached_property
    def handbook(self) -> Handbook:
        return Handbook(self.press, self.manuscript)

    def in_edition(self, outputs: Iterable[Output], root: str = "") -> Iterator[Output]:
        self.facts["about"] = About.of(self.press).model_dump_json()
        folder = f"{root}{self.game.id}/{self.task.language}"
        return (replace(output, path=f"{folder}/{output.path}") for output in outputs)

    def roster(self, problems: Problems) -> list[Member]:
        """The user's characters, or else the samples."""
        task = self.task
        if task.roster is None:
            report_borrowed_words(self.game, task.language, problems)
            return load_characters(self.game, task.language, "roster.yaml", problems)
        source = self.game.files.reader.read(task.roster)
        return read_roster(
            self.game, source, problems, encoding=task.encoding, language=task.language
        )


def _tables(job: Job) -> Iterator[Output]:
    # The other tasks report the faults of labels.
    job.facts["about"] = About.of(Press(job.game, next(iter(job.game.editions)))).model_dump_json()
    for id_ in job.game.spec.tables:
        with job.problems.collecting(rules=job.game.places):
            table = compute_table(job.game.rules, id_)
            # The mark makes Excel read the file as UTF-8; plain ASCII needs none.
            csv = table_csv(table)
            encoding = "ascii" if csv.isascii() else "utf-8-sig"
            yield Output(f"{job.game.id}/tables/{id_}.csv", csv.encode(encoding))
            yield Output(f"{job.game.id}/tables/{id_}.json", table_json(table).encode())


def _roster(job: Job) -> Iterable[Output]:
    job.roster(job.problems)
    return ()


def _web_handbook(job: Job) -> Iterator[Output]:
    return job.in_edition(edition.web_page() for edition in job.handbook.editions())


def _handbook(job: Job) -> Iterator[Output]:
    return job.in_edition(pdf for edition in job.handbook.editions() for pdf in edition.pdfs())


def _screen(job: Job) -> Iterator[Output]:
    return job.in_edition(screen(job.press, job.handbook.book, job.handbook.pages))


def _handouts(job: Job) -> Iterator[Output]:
    return job.in_edition(handouts(job.press, lambda: job.manuscript))


def _sheet(job: Job) -> Iterator[Output]:
    spec = job.game.spec
    # A book with no mechanics has nothing to put on a sheet.
    is_wanted = spec.checks or spec.character.fields.keys() - {"name"} or job.game.layout.sheet
    return job.in_edition([blank_sheet(job.press)] if is_wanted else [])


def _party(job: Job) -> Iterable[Output]:
    # The roster task warns of a user's roster, once and not in every language.
    problems = Problems() if job.task.roster else job.problems
    members = job.roster(problems)
    problems.stop_on_error()
    return job.in_edition(party_sheets(job.press, members)) if members else ()


def _site(job: Job) -> Iterator[Output]:
    site = EditionSite(job.press, job.handbook.book)
    job.facts["site"] = site.map.model_dump_json()
    return job.in_edition(site.files(), "site/")


def _downloads(job: Job) -> Iterator[Output]:
    """Only what is the players' to see: the GM's handbook and the characters are left out."""
    handbook = job.in_edition([Output("handbook.pdf", job.handbook.printed.pdf)])
    for output in [*handbook, *_handouts(job), *_sheet(job)]:
        yield replace(output, path=f"site/{output.path}")


MAKERS: dict[str, Callable[[Job], Iterable[Output]]] = {
    "tables": _tables,
    "roster": _roster,
    "web_handbook": _web_handbook,
    "handbook": _handbook,
    "screen": _screen,
    "handouts": _handouts,
    "sheet": _sheet,
    "party": _party,
    "site": _site,
    "downloads": _downloads,
}
