"""What a handbook is set from: a language's chapters and ready-made characters."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.common import limits
from generator.common.problems import Place, Problems, failure
from generator.game.model.game import Chapter, Game, Manuscript, Member
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices
from generator.reading.games.game import load_game
from generator.reading.games.strays import CHAPTER_SUFFIXES
from generator.reading.rosters.reader import read_roster
from rules.errors import suggest

# Three quarters of the interface labels of the first release.
_ENOUGH_WORDS = 150


def load_manuscript(game: Game, language: str, problems: Problems) -> Manuscript:
    chapters = load_chapters(game, language, problems)
    report_borrowed_words(game, language, problems)
    own = Manuscript(
        chapters,
        load_characters(game, language, "roster.yaml", problems),
        load_characters(game, language, "foes.yaml", problems),
    )
    with problems.collecting():
        if parent := load_parent(game):
            inherited = load_chapters(parent, language, Problems())
            cast = _replaced_characters(game, language)
            foes, samples = (_with_marks_of(cast, each) for each in (own.foes, own.samples))
            return Manuscript(chapters, samples, foes, parent, inherited, cast)
    return own


def _with_marks_of(replaced: Sequence[Member], members: Sequence[Member]) -> list[Member]:
    """A house rule that writes a secret character anew does not make it public."""
    is_secret = {each.character.name: each.gm for each in replaced if each.gm is not None}
    return [
        replace(each, gm=True) if each.gm is None and is_secret.get(each.character.name) else each
        for each in members
    ]


def _replaced_characters(game: Game, language: str) -> list[Member]:
    """The oldest first. They were written for other rules, so their faults are not this game's."""
    members = []
    for name in ("foes.yaml", "roster.yaml"):
        for source in game.files.layers(f"{language}/{name}")[:-1]:
            members += read_roster(game, source, Problems(), language=language)
    return members


def load_parent(game: Game) -> Game | None:
    folders = game.files.folders
    return load_game(folders[1], reader=game.files.reader) if len(folders) > 1 else None


def load_characters(game: Game, language: str, name: str, problems: Problems) -> list[Member]:
    # A game that has a kind called foes keeps its entries in that file.
    is_of_a_kind = name.removesuffix(".yaml") in game.spec.kinds
    source = None if is_of_a_kind else game.files.find(f"{language}/{name}")
    return (
        read_roster(game, source, problems, language=language, is_games_own=True) if source else []
    )


def report_borrowed_words(game: Game, language: str, problems: Problems) -> None:
    edition = game.editions[language]
    everyday = [key for key in edition.borrowed if not key.startswith("fight_")]
    if keys := sorted(edition.borrowed if game.spec.fight else everyday):
        place = edition.places.at("interface")
        listed = ", ".join(keys if len(keys) <= 5 else [*keys[:5], "…"])
        # A translation that was whole must not fail --strict over words that an upgrade has added.
        is_nearly_whole = len(edition.interface) - len(edition.borrowed) >= _ENOUGH_WORDS
        report = problems.notice if is_nearly_whole else problems.warning
        report(
            place if place.file else game.places.at("languages"),
            f'Interface labels with no "{language}" wording are printed in English: '
            f"{listed} ({len(keys)} in all).",
            f"Give them under `interface` in {language}/labels.yaml; "
            f"`rulepress new DIR --lang {language}` writes the whole list.",
        )


def load_chapters(game: Game, language: str, problems: Problems) -> list[Chapter]:
    folder = f"{language}/chapters"
    names = [name for name in game.files.names(folder) if name.lower().endswith(CHAPTER_SUFFIXES)]
    for omitted in game.spec.omit_chapters:
        if omitted not in names:
            cause = f'There is no chapter "{omitted}" in {folder}.'
            problems.warning(game.places.at("omit_chapters"), cause, suggest(omitted, names))
    chapters, size = [], 0
    for name in sorted(set(names) - set(game.spec.omit_chapters), key=natural_order):
        with problems.collecting():
            if source := game.files.find(f"{folder}/{name}"):
                size += len(source.data)
                if size > limits.MARKDOWN_BYTES:
                    most = limits.MARKDOWN_BYTES // limits.MEGABYTE
                    cause = f"The chapters come to more than {most} MB."
                    raise failure(Place(source.name), cause, "Make two books of them.")
                chapters.append(Chapter(f"{folder}/{name}", source.name, decode(source)))
                problems.add(encoding_notices(source))
    return chapters


def natural_order(name: str) -> tuple[list[tuple[str, int]], str]:
    """2-x.md comes before 10-x.md."""
    parts = re.findall(r"(\D*)(\d{0,18})", name.casefold())
    return [(words, int(digits or -1)) for words, digits in parts], name
