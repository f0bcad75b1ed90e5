"""What one of a game's languages has and another lacks."""

from collections.abc import Iterator, Mapping
from itertools import permutations

from generator.common.problems import Place, Problems
from generator.game.model.game import Edition, Game, Manuscript
from generator.game.model.labels import Label

# Notes, short forms and spellings are each language's own affair.
_TRANSLATED_PARTS = ("text", "open", "other")


def check_translations(game: Game, books: Mapping[str, Manuscript], problems: Problems) -> None:
    reported: set[tuple[str, object]] = set()
    for first, second in permutations(game.editions, 2):
        faults = list(_files(game, books, first, second))
        if game.files.find(f"{second}/labels.yaml"):
            faults += _labels(game, game.editions[first], game.editions[second])
        for what, place, cause, fix in faults:
            if (second, what) not in reported:
                reported.add((second, what))
                unknown = ".".join(what[1:]) if isinstance(what, tuple) else ""
                problems.warning(place, cause, fix, unknown)
    _check_own_title(game, problems)


_Fault = tuple[object, Place, str, str]


def _files(
    game: Game, books: Mapping[str, Manuscript], first: str, second: str
) -> Iterator[_Fault]:
    translated = {chapter.path.partition("/")[2] for chapter in books[second].chapters}
    for chapter in books[first].chapters:
        if (name := chapter.path.partition("/")[2]) not in translated:
            cause = f"This chapter has no translation into {second}."
            fix = f"Add {second}/{name}, or take {second} out of `languages`."
            yield name, Place(chapter.file, 1), cause, fix
    for name in ("roster.yaml", "foes.yaml"):
        source = game.files.find(f"{first}/{name}")
        if source and not game.files.find(f"{second}/{name}"):
            cause = f"These characters have no translation into {second}."
            yield name, Place(source.name, 1), cause, f"Add {second}/{name}."


def _labels(game: Game, first: Edition, second: Edition) -> Iterator[_Fault]:
    def fault(what: str, *path: str) -> _Fault:
        cause = f"{what} has no translation into {second.language}."
        fix = f"Add `{'.'.join(path)}` to {second.language}/labels.yaml."
        return path, first.places.at(*path), cause, fix

    for part in ("subtitle", "credits"):
        if getattr(first.labels, part) and not getattr(second.labels, part):
            yield fault(f'"{part}"', part)
    theirs = _by_path(second)
    for path, label in _by_path(first).items():
        if other := theirs.get(path):
            # One language may find room in a note for what another puts in a text.
            has_moved = path[0] == "blocks" and other.note and not label.note
            for part in () if has_moved else _TRANSLATED_PARTS:
                if getattr(label, part, "") and not getattr(other, part):
                    yield fault(f'The {part} of "{path[-1]}"', *path, part)
        elif (label.name or label.text) and not _is_called_for(game, path):
            yield fault(f'"{path[-1]}"', *path)


def _is_called_for(game: Game, path: tuple[str, ...]) -> bool:
    """Whether it is reported as a missing label, at the definition that needs it."""
    if path[0] in ("glossary", "blocks", "charts"):
        return False
    return path[0] != "tables" or path[1] in game.spec.tables


def _by_path(edition: Edition) -> dict[tuple[str, ...], Label]:
    groups: dict[tuple[str, ...], Mapping[str, object]]
    groups = {(group,): held for group, held in edition.labels if isinstance(held, dict)}
    groups |= {("lookups", name): rows for name, rows in edition.labels.lookups.items()}
    return {
        (*start, id_): label
        for start, held in groups.items()
        for id_, label in held.items()
        if isinstance(label, Label)
    }


def _check_own_title(game: Game, problems: Problems) -> None:
    """House rules under the parent's title can be taken for the parent at the table."""
    inherited = [
        language
        for language, edition in game.editions.items()
        if edition.labels.title
        and game.files.is_inherited(edition.places.at("title"), f"{language}/labels.yaml")
    ]
    report = problems.notice if len(inherited) == len(game.editions) else problems.warning
    for language in inherited:
        cause = f"In {language} this game is printed under its parent's title."
        report(game.places.at("extends"), cause, f"Give it a `title` in {language}/labels.yaml.")
