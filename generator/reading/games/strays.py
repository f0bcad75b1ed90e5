"""Files in a game's folder that look like its sources, but lie where nothing reads them."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from pathlib import Path, PurePosixPath

from generator.common.files import GameFiles, shown
from generator.common.problems import Place, Problem, Severity

CHAPTER_SUFFIXES = (".md", ".markdown")
ROSTER_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods")
_GAME_FILES = ("system.yaml", "layout.yaml", "custom.css")
_LANGUAGE_FILES = ("labels.yaml", "roster.yaml", "foes.yaml")
_SOURCE = re.compile(r"\.(md|markdown|ya?ml|css)\b", re.IGNORECASE)
_SETTINGS = re.compile(r"^[^.]*$|\.(ya?ml|css|json|toml|txt)\b", re.IGNORECASE)
_PROSE = re.compile(r"^[^.]*$|\.(md\w*|mkd\w*|markdown|te?xt|docx?|odt|rtf|html?)\b", re.IGNORECASE)
# Pictures and fonts, backups, what systems leave behind, and what a repository says of itself.
_EXPECTED = re.compile(
    r"\.(png|jpe?g|gif|webp|svg|ttf|otf|woff2?|bak|orig|swp|tmp)$|[~#]$|^~\$"
    r"|^(thumbs\.db|desktop\.ini|icon\r)$|^(readme|licen[cs]e|changelog|contributing|todo)\b",
    re.IGNORECASE,
)
_MOST_FILES, _MOST_NAMED = 5_000, 30


def stray_files(
    files: GameFiles, languages: Sequence[str], roster: Path | None, kinds: Collection[str] = ()
) -> list[Problem]:
    """A warning for each that was probably meant to be read, and a notice for the others."""
    found: list[Problem] = []
    for folder in files.folders:
        for path in islice(_paths(folder, roster and roster.resolve()), _MOST_FILES):
            if kind := _kind_of(path, kinds):
                advice = _entry_advice(path, kind, languages, folder)
            else:
                advice = _advice(folder, path, languages, folder == files.folders[0])
            if advice is None:
                continue
            severity, fix, named = advice
            cause = f"This {'file' if named == path else 'folder'} is not read."
            fix += " If it is no part of the game, start its name with _."
            found.append(Problem(Place(shown(folder / named)), cause, fix, severity))
    found = sorted(dict.fromkeys(found), key=lambda problem: problem.severity != "warning")
    if rest := found[_MOST_NAMED:]:
        cause = f"{len(rest):,} more files are not read."
        found[_MOST_NAMED:] = [Problem(Place(shown(files.folders[0])), cause, "", rest[0].severity)]
    return found


def _paths(game: Path, roster: Path | None) -> Iterator[PurePosixPath]:
    """Its files, but for those set aside, the templates, and any output or other game within it."""
    for top, folders, names in os.walk(game):
        here = Path(top)
        if here != game and {".rulepress", "system.yaml", "pyvenv.cfg"} & {*folders, *names}:
            folders.clear()
            continue
        skipped = ("templates", "themes", "node_modules") if here == game else ()
        folders[:] = sorted(n for n in folders if n[0] not in "._" and n not in skipped)
        for name in sorted(names):
            if name[0] not in "._" and not _EXPECTED.search(name) and here / name != roster:
                yield PurePosixPath((here / name).relative_to(game).as_posix())


def _advice(
    game: Path, path: PurePosixPath, languages: Sequence[str], is_own: bool
) -> tuple[Severity, str, PurePosixPath] | None:
    """How grave it is that a file is not read, the fix, and the file or folder to name."""
    top = path.parts[0]
    spellings = {code.lower(): code for code in languages}
    language = spellings.get(top.lower().replace("_", "-"))
    if not language and _is_language(game / top):
        fix = f"To print it, add {top} to `languages` in system.yaml."
        return ("notice", fix, PurePosixPath(top)) if is_own else None
    if meant := _meant(path, language, languages[0]):
        # A disk that is blind to case finds Chapters as chapters.
        is_found = (game / path).is_file() and (game / meant).is_file()
        if is_found and (game / meant).samefile(game / path):
            return None
        if meant == path.as_posix():
            return "warning", "It is a link that leads nowhere: put the file in its place.", path
        verb = "Move what it holds into" if (game / meant).exists() else "Save it as"
        # A party's roster may lie beside the game, to be given with --roster.
        is_doubtful = meant.endswith("/roster.yaml") and not (
            language and _SOURCE.search(path.name)
        )
        return "notice" if is_doubtful else "warning", f"{verb} {meant}.", path
    if _SOURCE.search(path.name) or language:
        is_loose = len(path.parts) == 1 or language
        fix = (
            f"A game is read from {', '.join(_GAME_FILES)} and its languages' labels and chapters."
        )
        return "notice", fix, path if is_loose else PurePosixPath(top)
    return None


def _kind_of(path: PurePosixPath, kinds: Collection[str]) -> str | None:
    """The kind whose entries a file holds, if its name or its folder's tells."""
    if "chapters" in path.parts[:2] or path.name in (*_GAME_FILES, *_LANGUAGE_FILES):
        return None
    names = {kind.lower(): kind for kind in kinds}
    stems = (part.lower().split(".")[0] for part in path.parts[:2])
    return next((names[near] for s in stems for near in get_close_matches(s, names, 1, 0.85)), None)


def _entry_advice(
    path: PurePosixPath, kind: str, languages: Sequence[str], game: Path
) -> tuple[Severity, str, PurePosixPath] | None:
    top, *rest = path.parts
    is_in_language = top in languages or _is_language(game / top)
    is_note = len(rest) > 1 and path.suffix.lower() in CHAPTER_SUFFIXES
    is_placed = is_in_language and (rest[0] if rest[1:] else path.stem).lower() == kind.lower()
    if is_placed and (is_note or path.suffix.lower() in ROSTER_SUFFIXES):
        return None
    home = f"{top if is_in_language else languages[0]}/{kind}"
    fix = f"The {kind} are read from {home}.csv, .xlsx, .ods, .json or .yaml, and {home}/*.md."
    return "warning", fix, path


def _is_language(folder: Path) -> bool:
    return (folder / "labels.yaml").is_file() or (folder / "chapters").is_dir()


def _meant(path: PurePosixPath, language: str | None, first_language: str) -> str | None:
    """Where a file would be read, if its name or its folder tells."""
    folders, stem = [part.lower() for part in path.parts[:-1]], path.name.lower().split(".")[0]
    if folders[:1] in (["templates"], ["template"]):
        return "/".join(["templates", *path.parts[1:]])
    is_in_chapters = bool(get_close_matches("chapters", folders[:2], 1, 0.85))
    if folders and not language and not is_in_chapters:
        return None
    home = language or first_language
    is_markdown = path.suffix.lower() in CHAPTER_SUFFIXES
    if not is_markdown and not is_in_chapters:
        known = {name.split(".")[0]: name for name in _GAME_FILES}
        known |= {name.split(".")[0]: f"{home}/{name}" for name in _LANGUAGE_FILES}
        if nearest := get_close_matches(stem, known, 1, 0.8):
            return known[nearest[0]] if _SETTINGS.search(path.name) or language else None
    if (folders or stem[:1].isdigit()) and (_PROSE if folders else _SOURCE).search(path.name):
        name = re.sub(
            r"(\.(md|markdown))?(\.\w+)?$", ".md", path.name, count=1, flags=re.IGNORECASE
        )
        return f"{home}/chapters/{(path.name if is_markdown else name).lstrip('#')}"
    return None
