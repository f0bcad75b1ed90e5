"""Where a kind's entries are written: `<lang>/monsters.*`, and the folder `<lang>/monsters/`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.common import limits
from generator.common.files import GameFiles, SourceFile, shown
from generator.common.problems import Place, Problems, failure
from generator.game.text.gm_marks import names_secret
from generator.reading.games.manuscript import natural_order
from generator.reading.games.notes import note_record
from generator.reading.games.strays import CHAPTER_SUFFIXES, ROSTER_SUFFIXES
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.drafts import Draft, read_drafts
from generator.reading.rosters.reader import file_drafts


def entry_drafts(
    layer: GameFiles, language: str, vocabulary: Vocabulary, problems: Problems
) -> list[Draft]:
    """Of one folder of a game's lineage, in one language."""
    kind, drafts = vocabulary.program.kind, list[Draft]()
    # The notes share these, so that an unknown key is reported once and not for each note.
    of_notes = Headers(vocabulary, problems, is_games_own=True)
    for source in _sources(layer, language, kind):
        with problems.collecting(Place(source.name)):
            if is_note := source.path.suffix.lower() in CHAPTER_SUFFIXES:
                read = read_drafts([note_record(source, of_notes)], of_notes, source.path)
            else:
                read = file_drafts(source, Headers(vocabulary, problems, is_games_own=True))
            within = source.path.relative_to(layer.folders[0] / language).with_suffix("").parts
            is_hidden = _hides(within[1:-1] if is_note else within[1:], source, problems)
            for draft in read:
                drafts.append(replace(draft, gm=True) if is_hidden and draft.gm is None else draft)
                require_few_entries(len(drafts), draft.place)
        if len(drafts) > limits.ENTRIES:
            break
    return drafts


def _hides(names: Sequence[str], source: SourceFile, problems: Problems) -> bool:
    """Whether a folder or a list within the kind's folder is named like a GM mark."""
    marks = [name for name in names if names_secret(name.replace(" ", "-"))]
    if marks:
        cause = f'"{marks[0]}" is taken for a GM mark, so the players do not get the entries in it.'
        problems.notice(Place(shown(source.path.parent)), cause, "Rename it if they should.")
    return bool(marks)


def require_few_entries(count: int, place: Place) -> None:
    if count > limits.ENTRIES:
        cause = f"A kind has at most {limits.ENTRIES:,} entries."
        raise failure(place, cause, "Make two kinds of them.")


def _sources(layer: GameFiles, language: str, kind: str) -> Iterator[SourceFile]:
    paths: list[str] = []
    for name in layer.names(language):
        written = PurePosixPath(name.casefold())
        if written.name == kind.casefold():
            paths += _files_in(layer, f"{language}/{name}", 1)
        elif written.stem == kind.casefold() and written.suffix in ROSTER_SUFFIXES:
            paths.append(f"{language}/{name}")
    require_few_entries(len(paths), Place(shown(layer.folders[0] / language / kind)))
    return filter(None, map(layer.find, paths))


def _files_in(layer: GameFiles, folder: str, depth: int) -> Iterator[str]:
    if depth > limits.NOTE_FOLDERS:
        cause = f"These folders are more than {limits.NOTE_FOLDERS} deep."
        raise failure(Place(shown(layer.folders[0] / folder)), cause, "Move the notes up.")
    for name in sorted(layer.names(folder), key=natural_order):
        path = f"{folder}/{name}"
        if name.startswith("_") or name.lower() == "readme.md":
            continue
        if name.lower().endswith((*CHAPTER_SUFFIXES, *ROSTER_SUFFIXES)):
            yield path
        elif (layer.folders[0] / path).is_dir():
            yield from _files_in(layer, path, depth + 1)
