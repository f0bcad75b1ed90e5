"""What a build is asked for, and the tasks that this comes to."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.common.bundle import product_templates, shipped_games
from generator.common.files import GameFiles, Reader, shown
from generator.common.problems import Failure, Place, Problems, failure
from generator.documents.registry import DOCUMENTS, GROUPS, Document
from generator.pipelines.build.sessions import (
    check_notes,
    pack_name,
    plain_path,
    require_private,
    without_given,
)
from generator.reading.formats.yaml import YamlData
from generator.reading.games.strays import stray_files
from generator.reading.games.system import SYSTEM_FILE, declared_languages, read_system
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
    sessions: Sequence[Path] = ()
    foes: Path | None = None
    encoding: str | None = None
    jobs: int = 1
    force: bool = False
    strict: bool = False
    theme: str | None = None
    previous: Path | None = None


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
    secrets: tuple[tuple[str, ...], ...] = ()
    session: Path | None = None
    foes: Path | None = None
    theme: str | None = None
    previous: Path | None = None
    with_gm_handbook: bool = True

    @property
    def document(self) -> Document:
        return DOCUMENTS[self.kind]

    @property
    def game(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        """Each session has a record of its own, so that the pack of one outlasts the next."""
        name = f"{self.game}/{self.language}/{self.kind}"
        return f"{name}/{pack_name(self.session).casefold()}" if self.session else name

    @property
    def title(self) -> str:
        return " ".join(filter(None, [self.game, self.language, self.kind.replace("_", " ")]))

    def waits_for(self, other: "Task") -> bool:
        is_sibling = (other.folder, other.language) == (self.folder, self.language)
        return is_sibling and other.kind in self.document.after


@dataclass(frozen=True)
class Plan:
    """`languages` has all of each game's, by its id."""

    tasks: list[Task]
    languages: dict[str, list[str]]


def make_plan(request: Request, problems: Problems) -> Plan:
    plan, sources = Plan([], {}), list[Path]()
    games = [folder.resolve() for folder in request.games]
    for folder in games:
        with problems.collecting():
            files, system = read_system(folder, Reader())
            require_free_id(folder, plan.languages)
            plan.languages[folder.name] = declared_languages(system.data)
            sources += files.folders
            kinds = system.data.get("kinds")
            names = list(map(str, kinds)) if isinstance(kinds, dict) else []
            codes, given = plan.languages[folder.name], [*request.sessions, request.foes]
            given.append(request.previous)
            strays = stray_files(files, codes, request.roster, names)
            problems.add(without_given(strays, filter(None, given)))
            require_private(request.sessions, files.folders, codes, names)
    check_notes(request.sessions, problems)
    problems.stop_on_error()
    known = list(dict.fromkeys(code for codes in plan.languages.values() for code in codes))
    for language in request.languages:
        if language not in known:
            cause = f'No game here is written in "{language}".'
            problems.error(Place(detail="--lang"), cause, f"Use one of: {', '.join(known)}.")
    problems.stop_on_error()
    _refuse_overlap(request.out, plan.languages, sources, known)
    for folder, settings in shared_out(request.settings, games).items():
        asked = [c for c in plan.languages[folder.name] if c in (request.languages or known)]
        tasks = _tasks(request, folder, settings, asked)
        plan.tasks.extend(replace(task, theme=request.theme) for task in tasks)
    plan.tasks.sort(key=lambda task: (not task.document.is_quick, list(DOCUMENTS).index(task.kind)))
    return plan


def require_free_id(folder: Path, taken: Iterable[str] = ()) -> None:
    if folder.name.lower() in (*_RESERVED_IDS, *map(str.lower, taken)):
        cause = f'"{folder.name}" is already a name in the output folder.'
        raise failure(Place(shown(folder)), cause, "Give the game's folder another name.")


def readable_systems(games: Iterable[Path]) -> dict[Path, tuple[GameFiles, YamlData]]:
    """A game that cannot be read is left out, to be reported when it is loaded."""
    systems = {}
    for folder in games:
        with suppress(Failure):
            systems[folder] = read_system(folder, Reader())
    return systems


def shared_out(settings: Mapping[str, str], games: Sequence[Path]) -> dict[Path, dict[str, str]]:
    """A constant is set in the games that have it; one that none has, in all, which refuse it."""
    systems = readable_systems(games if settings else ())
    declared = {folder: system.data.get("constants") for folder, (_, system) in systems.items()}
    own = {folder: set(names) for folder, names in declared.items() if isinstance(names, dict)}
    known = set().union(*own.values())
    return {
        folder: {n: text for n, text in settings.items() if n not in known - own.get(folder, set())}
        for folder in games
    }


def _tasks(
    request: Request, folder: Path, settings: Mapping[str, str], languages: Sequence[str]
) -> Iterator[Task]:
    roster = request.roster and request.roster.absolute()
    foes = request.foes and request.foes.absolute()
    sessions = dict.fromkeys(map(plain_path, request.sessions))
    for name, document in DOCUMENTS.items():
        is_asked = document.group in request.only and name not in request.skip
        if not is_asked or (document.needs_roster and not roster):
            continue
        previous = request.previous if document.needs_previous else None
        if document.needs_previous and not previous:
            continue
        options = request.options if document.is_printed else PrintOptions()
        for language in languages if document.per_language else languages[:1]:
            if document.reads_roster:
                task = Task(name, folder, language, settings, options, roster, request.encoding)
                task = replace(task, previous=previous and plain_path(previous))
                packs = (replace(task, session=each, foes=foes) for each in sessions)
                yield from packs if document.needs_notes else [task]
            else:
                yield Task(
                    name, folder, language if document.per_language else "", settings, options
                )


def _refuse_overlap(
    out: Path, ids: Iterable[str], sources: Sequence[Path], codes: Sequence[str]
) -> None:
    """An output folder must lie clear of all that a build reads."""
    target = out.resolve()
    written = [target / name for name in (*ids, "site")]
    read = [folder / part for folder in sources for part in (*codes, "templates", SYSTEM_FILE)]
    read += [product_templates(), *(folder / SYSTEM_FILE for folder in shipped_games().values())]
    overlaps = (a.is_relative_to(b) or b.is_relative_to(a) for a in written for b in read)
    if target in sources or any(overlaps):
        cause = "The output would be written among a game's own files."
        raise failure(Place(str(out)), cause, "Choose another folder with --out.")
    as_typed = Path(os.path.normpath(out.absolute()))
    if any(as_typed.is_relative_to(f) and not target.is_relative_to(f) for f in sources):
        cause = "This is a link that leads out of the game's folder."
        raise failure(Place(str(out)), cause, "Remove it, or name the real folder with --out.")
