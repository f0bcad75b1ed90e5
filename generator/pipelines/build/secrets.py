"""A game's secrets, found once from all of its languages, before any document is made."""

import re
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from generator.common.problems import Place, Problems
from generator.game.model.game import Game, Manuscript
from generator.game.model.labels import label_texts
from generator.game.model.layout import Handouts
from generator.game.secrets import GamePart
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import SECRET_WORD, first_mark
from generator.reading.formats.decoder import decode
from generator.reading.games.manuscript import load_manuscript
from generator.reading.games.strays import CHAPTER_SUFFIXES


class Survey(BaseModel):
    """`passages` are those of the GM-only text, by their letters."""

    secrets: tuple[GamePart, ...] = ()
    passages: dict[str, Place] = {}


def survey(game: Game, problems: Problems) -> Survey:
    """The faults of the files that it reads are left to the documents that print them."""
    if not _has_marks(game):
        return Survey()
    # These are slow to import, and most games have no need of them.
    from generator.book.players_view import find_secrets
    from generator.book.secret_passages import secret_passages

    manuscripts: list[Manuscript] = []
    for language in game.editions:
        with Problems().collecting():
            manuscripts.append(load_manuscript(game, language, Problems()))
    secrets = find_secrets(game, manuscripts, problems)
    passages = secret_passages(game, manuscripts, secrets)
    return Survey(secrets=tuple(sorted(secrets)), passages=passages)


def _has_marks(game: Game) -> bool:
    spec, handouts = game.spec, game.layout.handouts or Handouts()
    flags = [check.gm for check in spec.checks.values()] + [t.gm for t in spec.tables.values()]
    flags += [page.gm for page in handouts.pages.values()] + [d.gm for d in handouts.cards.values()]
    if any(flags) or "gm" in spec.gm_rows.values():
        return True
    for language, edition in game.editions.items():
        for member in (each for members in edition.entries.values() for each in members):
            if member.gm or any(first_mark(text) for _, text in member.texts()):
                return True
        if any(first_mark(text) for _, _, text in label_texts(edition.labels)):
            return True
        with Problems().collecting():
            # Those that a house rule omits or replaces count too.
            folder = f"{language}/chapters"
            names = (n for n in game.files.names(folder) if n.lower().endswith(CHAPTER_SUFFIXES))
            texts = _texts(game, (f"{folder}/{name}" for name in names))
            if any(first_mark(text) or hiding_settings(text) for text in texts):
                return True
            casts = _texts(game, (f"{language}/{name}.yaml" for name in ("roster", "foes")))
            if any(re.search(rf"(?i)\b{SECRET_WORD}(?: only)?\W?\s*:", text) for text in casts):
                return True
    return False


def _texts(game: Game, paths: Iterable[str]) -> Iterator[str]:
    """Of the game's own files and its parents'. One that cannot be read is passed over."""
    for path in paths:
        with Problems().collecting():
            yield from map(decode, game.files.layers(path))
