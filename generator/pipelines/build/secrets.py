"""A game's secrets, found once from all of its languages, before any document is made."""

import re

from pydantic import BaseModel

from generator.book.front_matter import hiding_settings
from generator.common.problems import Place, Problems
from generator.game.model.game import Game, Manuscript
from generator.game.model.labels import label_texts
from generator.game.model.layout import Handouts
from generator.game.secrets import GamePart
from generator.game.text.gm_marks import first_mark
from generator.reading.games.manuscript import load_chapters, load_manuscript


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
        if any(first_mark(text) for _, _, text in label_texts(edition.labels)):
            return True
        with Problems().collecting():
            texts = [chapter.text for chapter in load_chapters(game, language, Problems())]
            if any(first_mark(text) or hiding_settings(text) for text in texts):
                return True
            casts = (game.files.layers(f"{language}/{n}.yaml") for n in ("roster", "foes"))
            # In any encoding, a key of Latin letters has these bytes between its zeros.
            written = (source.data.replace(b"\0", b"") for layers in casts for source in layers)
            if any(re.search(rb"(?i)\bgm\w*(?:[ -]only)?\W?\s*:", data) for data in written):
                return True
    return False
