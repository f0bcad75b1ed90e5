"""The files of notes that a build is given: what their packs are called, and where they may lie."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.common.files import meant_file, shown
from generator.common.problems import Place, Problem, Problems, failure
from generator.documents.sheets.file_names import file_names

_NOT_MARKDOWN = (".doc", ".docx", ".odt", ".rtf", ".pdf", ".pages", ".xlsx", ".ods", ".html")


def pack_name(notes: Path) -> str:
    return next(file_names([notes.stem]))


def plain_path(file: Path) -> Path:
    """The same from whichever folder it is reached. A link keeps its own name."""
    return file.absolute().parent.resolve() / file.name


def check_notes(sessions: Sequence[Path], problems: Problems) -> None:
    """Before anything slow is started."""
    packs: dict[str, Path] = {}
    for notes in map(plain_path, sessions):
        place, first = Place(shown(notes)), packs.setdefault(pack_name(notes).casefold(), notes)
        if not notes.is_file():
            cause = "This is a folder." if notes.is_dir() else "There is no such file."
            fix = meant_file(notes) or "Give --session the path of a file of notes."
            problems.error(place, cause, fix)
        elif notes.suffix.lower() in _NOT_MARKDOWN:
            problems.error(
                place, "These notes are not Markdown.", "Save them as .md or plain text."
            )
        elif first != notes:
            cause = f"Its pack would have the same name as that of {shown(first)}."
            problems.error(place, cause, "Rename one of them.")


def require_private(
    sessions: Iterable[Path], games: Iterable[Path], languages: Iterable[str], kinds: Iterable[str]
) -> None:
    """Notes that lie among a game's chapters or entries would be printed for the players."""
    public = [g / code / name for g in games for code in languages for name in ("chapters", *kinds)]
    for notes in sessions:
        if any(plain_path(notes).is_relative_to(folder) for folder in public):
            cause = "These notes lie among the game's own text, which the players get."
            raise failure(Place(shown(plain_path(notes))), cause, "Move them out of this folder.")


def without_given(strays: Iterable[Problem], given: Iterable[Path]) -> list[Problem]:
    """A file that the build is given is read, even if it lies in the game's folder."""
    read = {shown(each) for file in map(plain_path, given) for each in (file, file.parent)}
    return [stray for stray in strays if stray.place.file not in read]
