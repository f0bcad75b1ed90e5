"""What a build is asked for, and the tasks that this comes to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.common.files import Reader, shown
from generator.common.problems import Place, Problems, failure
from generator.documents.registry import DOCUMENTS, GROUPS, Document
from generator.reading.games.game import declared_languages
from generator.reading.games.system import read_system
from generator.typesetting.paper import PrintOptions

_RESERVED_IDS = ("site", "index.html", ".rulepress")


@dataclass(frozen=True)
class Request:
    """`skip` names kinds of task to leave out, such as the site's "downloads"."""

    games: Sequence[Path]
    out: Path = Path("build")
    languages: Sequence[str] = ()
    only: Sequence[str] = GROUPS
    skip: Sequence[str] = ()
    options: PrintOptions = field(default_factory=PrintOptions)
    settings: Mapping[str, str] = field(default_factory=dict)
    roster: Path | None = None
    encoding: str | None = None
    jobs: int = 1
    force: bool = False
    strict: bool = False


@dataclass(frozen=True)
class Task:
    """All that decides what a task makes, but for the files that it reads."""

    kind: str
    folder: Path
    language: str
    settings: Mapping[str, str]
    options: PrintOptions
    roster: Path | None = None
    encoding: str | None = None

    @property
    def document(self) -> Document:
        return DOCUMENTS[self.kind]

    @property
    def game(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        return f"{self.game}/{self.language}/{self.kind}"

    def waits_for(self, other: "Task") -> bool:
        is_sibling = (other.folder, other.language) == (self.folder, self.language)
        return is_sibling and other.kind in self.document.after


@dataclass
class Plan:
    """`languages` has all of each game's, by its id. `sources` are the games and their parents."""

    tasks: list[Task] = field(default_factory=list)
    languages: dict[str, list[str]] = field(default_factory=dict)
    sources: list[Path] = field(default_factory=list)


def make_plan(request: Request, problems: Problems) -> Plan:
    plan = Plan()
    systems = {}
    for folder in request.games:
        with problems.collecting():
            files, system = read_system(folder, Reader())
            folder = files.folders[0]
            require_free_id(folder, plan.languages)
            plan.languages[folder.name] = declared_languages(system.data)
            plan.sources += files.folders
            systems[folder] = system.data
    problems.stop_on_error()
    _check_languages(request, plan, problems)
    for folder, settings in shared_out(request.settings, systems).items():
        languages = [
            code for code in plan.languages[folder.name] if code in (request.languages or [code])
        ]
        for language in languages:
            task = Task("", folder, language, settings, request.options)
            plan.tasks += _tasks(request, task, is_first=language == languages[0])
    plan.tasks.sort(key=lambda task: (not task.document.is_quick, list(DOCUMENTS).index(task.kind)))
    return plan


def require_free_id(folder: Path, taken: Iterable[str] = ()) -> None:
    if folder.name.lower() in (*_RESERVED_IDS, *map(str.lower, taken)):
        cause = f'"{folder.name}" is already a name in the output folder.'
        raise failure(Place(shown(folder)), cause, "Give the game's folder another name.")


def shared_out(
    settings: Mapping[str, str], systems: Mapping[Path, Mapping[str, object]]
) -> dict[Path, dict[str, str]]:
    """A constant is set in the games that have it; one that none has, in all, which refuse it."""
    declared = {folder: system.get("constants") for folder, system in systems.items()}
    own = {folder: set(d) if isinstance(d, dict) else set() for folder, d in declared.items()}
    known = set().union(*own.values())
    return {
        folder: {name: text for name, text in settings.items() if name not in known - names}
        for folder, names in own.items()
    }


def _check_languages(request: Request, plan: Plan, problems: Problems) -> None:
    known = list(dict.fromkeys(code for codes in plan.languages.values() for code in codes))
    for language in request.languages:
        if language not in known:
            cause = f'No game here is written in "{language}".'
            problems.error(Place(detail="--lang"), cause, f"Use one of: {', '.join(known)}.")
    problems.stop_on_error()


def _tasks(request: Request, base: Task, is_first: bool) -> list[Task]:
    tasks = []
    roster = request.roster and request.roster.absolute()
    for name, document in DOCUMENTS.items():
        if document.group not in request.only or name in request.skip:
            continue
        if not (is_first or document.per_language) or (document.needs_roster and not roster):
            continue
        task = replace(base, kind=name)
        if document.reads_roster:
            task = replace(task, roster=roster, encoding=request.encoding)
        elif not document.per_language:
            task = replace(task, language="")
        tasks.append(task if document.is_printed else replace(task, options=PrintOptions()))
    return tasks
