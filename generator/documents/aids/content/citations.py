"""The handbook pages that a block of the screen cites."""

from collections.abc import Sequence

from generator.common.problems import Place
from generator.documents.aids.content.prose import Scribe
from rules.errors import suggest


def citation(scribe: Scribe, ids: Sequence[str], place: Place) -> str:
    """Such as "p. 12, 14". A handout, which has no book, cites nothing."""
    if not scribe.book.chapters:
        return ""
    for id_ in ids:
        if id_ not in scribe.pages:
            _report(scribe, id_, place)
    pages = sorted({scribe.pages[id_] for id_ in ids if id_ in scribe.pages})
    return f"{scribe.words.ui('page')}\u00a0{', '.join(map(str, pages))}" if pages else ""


def placed_in_book(scribe: Scribe, *ids: str) -> list[str]:
    """The first of `ids` that the handbook has, if any."""
    return [id_ for id_ in ids if id_ in scribe.pages][:1]


def _report(scribe: Scribe, id_: str, place: Place) -> None:
    game, problems = scribe.press.game, scribe.press.problems
    cause = f'The players\' handbook in {scribe.words.language} has no "{id_}" to cite.'
    if game.files.is_inherited(place, "layout.yaml") or game.spec.omit_chapters:
        fix = f"No page is printed. Give a heading the id {{#{id_}}}, or replace this panel."
        problems.warning(place, cause, fix, unknown=id_)
        return
    named = [each.id for each in scribe.book.targets.values() if each.kind != "spot"]
    fix = suggest(id_, named[:2000], f"Give a heading the id {{#{id_}}}.")
    problems.error(place, cause, fix, unknown=id_)
