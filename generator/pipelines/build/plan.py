"""What a build is asked for, and the tasks that this comes to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.common.files import Reader, shown
from generator.common.problems import Place, Problems, failure
from generator.reading.games.game import declared_languages
from generator.reading.games.system import read_system
from generator.typesetting.paper import PrintOptions

DOCUMENTS = ("handbook", "screen", "handouts", "sheets", "site", "tables")
_RESERVED_IDS = ("site", "index.html", ".rulepress")


@dataclass(frozen=True)
class Request:
    """`skip` names kinds of task to leave out, such as the site's "downloads"."""

    games: Sequence[Path]
    out: Path = Path("build")
    languages: Sequence[str] = ()
    only: Sequence[str] = DOCUMENTS
    skip: Sequence[str] = ()
    options: PrintOptions = field(default_factory=PrintOptions)
    settings: Mapping[str, str] = field(default_factory=dict)
    roster: Path | None = None
    encoding: str | None = None
    jobs: int = 1
    force: bool = False
    strict: bool = False


@dataclass(frozen=True)
class Kind:
    """A kind of task. One of a later `stage` is not started once any task has failed.

    It waits for the kinds that it comes `after`, whose layouts it then finds in the cache.
    """

    document: str
    stage: int
    after: tuple[str, ...] = ()


# In the order they are started: quick ones that find most faults, then the longest first.
KINDS = {
    "tables": Kind("tables", 0),
    "roster": Kind("sheets", 0),
    "web_handbook": Kind("handbook", 0),
    "site": Kind("site", 0),
    "handbook": Kind("handbook", 1),
    "handouts": Kind("handouts", 1),
    "screen": Kind("screen", 1, after=("handbook",)),
    "sheet": Kind("sheets", 1),
    "party": Kind("sheets", 1, after=("sheet",)),
    "downloads": Kind("site", 1, after=("handbook", "handouts", "sheet")),
}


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
    def game(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        return f"{self.game}/{self.language}/{self.kind}"

    def waits_for(self, other: "Task") -> bool:
        is_sibling = (other.folder, other.language) == (self.folder, self.language)
        return is_sibling and other.kind in KINDS[self.kind].after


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
    plan.tasks.sort(key=lambda task: list(KINDS).index(task.kind))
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
    for name, kind in KINDS.items():
        task = replace(base, kind=name)
        if name in ("roster", "party"):
            task = replace(task, roster=roster, encoding=request.encoding)
        if name == "tables":
            task = replace(task, language="", options=PrintOptions())
        if name == "site":
            task = replace(task, options=PrintOptions())
        is_wanted = {"tables": is_first, "roster": is_first and roster is not None}.get(name, True)
        if is_wanted and kind.document in request.only and name not in request.skip:
            tasks.append(task)
    return tasks
