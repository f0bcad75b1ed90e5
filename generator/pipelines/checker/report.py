"""Every problem of a game at once."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from generator.book.markup.composer import Composer
from generator.book.markup.directives import computed_figure, find_pivot
from generator.book.markup.nodes import Figure, walk
from generator.common.problems import Place, Problem, Problems
from generator.game.model.game import Game, Manuscript
from generator.game.model.views import Chart
from generator.pipelines.build.plan import require_free_id
from generator.pipelines.checker.bounds import check_bounds
from generator.pipelines.checker.fight_faults import check_fights
from generator.pipelines.checker.labels import check_labels, spelt_ids
from generator.pipelines.checker.outcomes import check_outcomes
from generator.pipelines.checker.proofs import Proofs
from generator.pipelines.checker.rolls import check_rolls
from generator.pipelines.checker.salvage import Salvage
from generator.pipelines.checker.spelling import check_spelling
from generator.pipelines.checker.translations import check_translations
from generator.reading.games.manuscript import load_manuscript
from generator.reading.games.strays import stray_files
from generator.reading.rosters.files.links import roster_source
from generator.reading.rosters.reader import read_roster
from generator.typesetting.drawing.canvas import Pen
from generator.typesetting.drawing.charts import chart_html
from generator.typesetting.tables.grid import computed_grid
from rules.errors import suggest
from rules.tables import compute_table

_CHART_WIDTH = 480  # points


class _Undeterred(Problems):
    """No document is written, so none has to stop at its first faulty stage."""

    def stop_on_error(self) -> None:
        return


def check_game(
    folder: Path,
    settings: Mapping[str, str],
    roster: Path | None = None,
    encoding: str | None = None,
) -> list[Problem]:
    """In the order of their files and lines."""
    problems, later = Problems(), _Undeterred()
    salvage, books = Salvage(problems), dict[str, Manuscript]()
    with problems.collecting():
        require_free_id(folder)
    with problems.collecting():
        game = salvage.game(folder, settings)
        problems.add(stray_files(game.files, list(game.editions), roster, game.spec.kinds))
        with later.collecting(rules=game.places):
            _check_loaded(game, later, books)
        if roster:
            read_roster(game, roster_source(game.files.reader, roster), later, encoding=encoding)
    echoes = set(_echoes(list(later), books.values()))
    problems.add(each for each in later if each not in echoes and not salvage.explains(each))
    return sorted(problems, key=lambda problem: (problem.place.file, problem.place.line or 0))


def _echoes(problems: Sequence[Problem], books: Iterable[Manuscript]) -> Iterator[Problem]:
    """The uses of a name whose `::let` has failed."""
    faulty = {problem.place for problem in problems if problem.severity == "error"}
    for chapter in (chapter for book in books for chapter in book.chapters):
        for number, line in enumerate(chapter.text.split("\n"), 1):
            if Place(chapter.file, number) in faulty and (let := re.search(r"::let +(\w+)", line)):
                uses = (p for p in problems if p.unknown == let[1] and p.place.file == chapter.file)
                yield from (p for p in uses if (p.place.line or 0) > number)


def _check_loaded(game: Game, problems: Problems, books: dict[str, Manuscript]) -> None:
    """`books` is filled with each language's manuscript."""
    for id_ in game.spec.tables:
        with problems.collecting(rules=game.places):
            compute_table(game.rules, id_)
    check_outcomes(game, problems)
    check_bounds(game, problems)
    check_rolls(game, problems)
    check_spelling(game, problems)
    _check_formats(game, problems)
    books |= {language: Manuscript(()) for language in game.editions}
    for language in books:
        with problems.collecting(rules=game.places):
            books[language] = load_manuscript(game, language, problems)
            proofs = Proofs(game, language, books[language], problems)
            check_labels(game, proofs.press.words)
            check_fights(game, proofs.press.words)
            _check_views(proofs)
    check_translations(game, books, problems)


def _check_views(proofs: Proofs) -> None:
    """The views and charts of layout.yaml that no chapter has shown to be sound."""
    press, game, words = proofs.press, proofs.press.game, proofs.press.words
    chapters = (chapter for book in proofs.books for chapter in book.chapters)
    nodes = (node for chapter in chapters for node in walk(chapter.nodes))
    pivots = (node.pivot for node in nodes if isinstance(node, Figure) and node.pivot)
    placed = {(pivot.id, isinstance(pivot.view, Chart)) for pivot in pivots}
    for group in ("tables", "charts"):
        for id_ in getattr(game.layout, group):
            if (id_, group == "charts") in placed:
                continue
            place = game.layout_places.at(group, id_)
            with words.collecting(place):
                pivot = find_pivot(press, group, id_, {})
                computed_figure(Composer(press), pivot, place)
                if isinstance(pivot.view, Chart):
                    pen = Pen(press.fonts, press.palette)
                    chart_html(pivot.view, pivot, pen, words.numbers, _CHART_WIDTH)
                else:
                    computed_grid(pivot)


def _check_formats(game: Game, problems: Problems) -> None:
    known = spelt_ids(game)
    for id_ in game.layout.formats:
        place = game.layout_places.at("formats", id_)
        is_own = not game.files.is_inherited(place, "layout.yaml")
        if is_own and not all(part in known for part in re.findall(r"\w+", id_)):
            cause = f'"{id_}" under `formats` names nothing in this game.'
            problems.warning(place, cause, suggest(id_, known, "Remove it."), unknown=id_)
