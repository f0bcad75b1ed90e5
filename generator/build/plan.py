"""What a build is asked for, and the tasks that this comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.files import Reader, shown
from generator.loading.game import declared_languages
from generator.loading.system import read_system
from generator.problems import Place, Problems
from generator.typeset.paper import PrintOptions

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
    constants = {}
    for folder in request.games:
        with problems.collecting():
            files, system = read_system(folder, Reader())
            folder = files.folders[0]
            if folder.name.lower() in (*_RESERVED_IDS, *map(str.lower, plan.languages)):
                cause = f'"{folder.name}" is already a name in the output folder.'
                problems.error(Place(shown(folder)), cause, "Rename the game's folder.")
            plan.languages[folder.name] = declared_languages(system.data)
            plan.sources += files.folders
            declared = system.data.get("constants")
            constants[folder] = list(declared) if isinstance(declared, dict) else []
    problems.stop_on_error()
    _check_languages(request, plan, problems)
    for folder, own in constants.items():
        # With several games, a constant is set in those that have it; one that none has, in all.
        foreign = {name for names in constants.values() for name in names} - set(own)
        settings = {name: text for name, text in request.settings.items() if name not in foreign}
        languages = [
            code for code in plan.languages[folder.name] if code in (request.languages or [code])
        ]
        for language in languages:
            task = Task("", folder, language, settings, request.options)
            plan.tasks += _tasks(request, task, is_first=language == languages[0])
    plan.tasks.sort(key=lambda task: list(KINDS).index(task.kind))
    return plan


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
