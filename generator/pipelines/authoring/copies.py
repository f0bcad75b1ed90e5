"""Copying an inherited file or a theme into a game, where it replaces the original."""

from collections.abc import Iterator
from pathlib import Path

from generator.common.bundle import product_templates, shipped_games
from generator.common.files import GameFiles, Reader, shown
from generator.common.problems import Place, failure
from generator.game.model.theme import THEMES_FOLDER
from generator.pipelines.authoring.folders import add_files
from generator.reading.games.system import declared_languages, read_system
from generator.reading.games.themes import find_theme
from rules.errors import suggest

_OVERLAID = ("system.yaml", "layout.yaml", "labels.yaml", "custom.css")
# Interface labels are overlaid too, starters are no part of a document, and a theme is
# copied whole.
_NOT_TEMPLATES = ("labels", "starters", THEMES_FOLDER)


def eject(folder: Path, asked: str) -> list[Path]:
    """`asked` is a file's path, or its end. One with no language is copied in each of them."""
    if folder in shipped_games().values():
        cause = f"{folder.name} is a shipped game, which is not edited in place."
        raise failure(Place(), cause, f"Start with `rulepress new DIR --extends {folder.name}`.")
    files, system = read_system(folder, Reader())
    if theme := _asked_theme(files, asked):
        return _eject_theme(folder, files, theme)
    languages = declared_languages(system.data)
    inherited = _inherited(files, languages)
    paths = _matching(asked, list(inherited), languages)
    wanted = [path for path in paths if not (folder / path).exists()]
    if not wanted:
        cause = "The game has this file already."
        raise failure(
            Place(shown(folder / paths[0])), cause, "Edit it, or delete it to start anew."
        )
    # Nothing is written through a link that leads out of the game.
    for path in wanted:
        GameFiles([folder], files.reader).find(path)
    copies = {
        path: (files.find(path) or files.reader.read(inherited[path])).data for path in wanted
    }
    add_files(folder, copies)
    return [folder / path for path in wanted]


def _asked_theme(files: GameFiles, asked: str) -> str:
    """The theme that `asked` names, as `classic` or `themes/classic`, or else ""."""
    top, _, name = asked.replace("\\", "/").removeprefix("./").rstrip("/").rpartition("/")
    shipped = files.reader.names(product_templates() / THEMES_FOLDER)
    is_theme = top == THEMES_FOLDER or (not top and name in [*shipped, *files.names(THEMES_FOLDER)])
    return name if is_theme else ""


def _eject_theme(folder: Path, files: GameFiles, asked: str) -> list[Path]:
    """Those of its files that the game does not have yet."""
    name, theme = find_theme(files, asked, Place())
    paths = sorted({path for each in theme.folders for path in _files_in(each, files.reader)})
    sources = {f"{THEMES_FOLDER}/{name}/{path}": theme.find(path) for path in paths}
    copies = {p: each.data for p, each in sources.items() if each and not (folder / p).exists()}
    if not copies:
        place, cause = Place(shown(folder / THEMES_FOLDER / name)), "The game has this already."
        raise failure(place, cause, "Edit it, or rename or delete it to start anew.")
    # Nothing is written through a link that leads out of the game.
    for path in copies:
        GameFiles([folder], files.reader).find(path)
    add_files(folder, copies)
    return [folder / path for path in copies]


def _inherited(files: GameFiles, languages: list[str]) -> dict[str, Path]:
    found = {
        f"templates/{path}": product_templates() / path
        for path in _files_in(product_templates(), files.reader)
        if not path.startswith(_NOT_TEMPLATES)
    }
    for parent in reversed(files.folders[1:]):
        unused = set(files.reader.names(parent)) - set(languages)
        for path in _files_in(parent, files.reader):
            top = path.partition("/")[0]
            is_other_language = top in unused and (parent / top / "labels.yaml").is_file()
            if top != "build" and not is_other_language:
                found[path] = parent / path
    return found


def _files_in(folder: Path, reader: Reader) -> Iterator[str]:
    for name in reader.names(folder):
        if (folder / name).is_file():
            yield name
        elif not (folder / name).is_symlink():
            yield from (f"{name}/{path}" for path in _files_in(folder / name, reader))


def _matching(asked: str, paths: list[str], languages: list[str]) -> list[str]:
    wanted = asked.replace("\\", "/").removeprefix("./")
    if wanted.rpartition("/")[2] in _OVERLAID:
        cause = f"{wanted} is laid over the inherited one, so it needs no copy."
        raise failure(Place(), cause, "Write only what differs in your own.")
    found = [wanted] if wanted in paths else [p for p in paths if p.endswith(f"/{wanted}")]
    if not found:
        names = [p if "/" in wanted else p.rpartition("/")[2] for p in paths]
        fix = suggest(wanted, sorted(names, key=lambda name: not name.endswith(".md")))
        raise failure(Place(), f'The game inherits no file "{asked}".', fix)
    within = {p.partition("/")[2] if p.partition("/")[0] in languages else p for p in found}
    if len(within) > 1:
        raise failure(Place(), f'"{asked}" is several files.', f"Use one of: {', '.join(found)}.")
    return found
