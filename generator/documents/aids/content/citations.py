"""The handbook pages that a block of the screen cites."""

from collections.abc import Sequence

from generator.common.problems import Place
from generator.documents.aids.content.prose import AidComposer
from rules.errors import suggest


def citation(composer: AidComposer, ids: Sequence[str], place: Place) -> str:
    """Such as "p. 12, 14". A handout, which has no book, cites nothing."""
    if not composer.book.chapters:
        return ""
    for id_ in ids:
        if id_ not in composer.pages:
            _report(composer, id_, place)
    pages = sorted({composer.pages[id_] for id_ in ids if id_ in composer.pages})
    return f"{composer.words.ui('page')}\u00a0{', '.join(map(str, pages))}" if pages else ""


def placed_in_book(composer: AidComposer, *ids: str) -> list[str]:
    """The first of `ids` that the handbook has, if any."""
    return [id_ for id_ in ids if id_ in composer.pages][:1]


def _report(composer: AidComposer, id_: str, place: Place) -> None:
    game, problems = composer.press.game, composer.press.problems
    cause = f'The players\' handbook in {composer.words.language} has no "{id_}" to cite.'
    if game.files.is_inherited(place, "layout.yaml") or game.spec.omit_chapters:
        fix = f"No page is printed. Give a heading the id {{#{id_}}}, or replace this panel."
        problems.warning(place, cause, fix, unknown=id_)
        return
    named = [each.id for each in composer.book.targets.values() if each.kind != "spot"]
    fix = suggest(id_, named[:2000], f"Give a heading the id {{#{id_}}}.")
    problems.error(place, cause, fix, unknown=id_)
