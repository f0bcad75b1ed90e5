"""Every problem of a game at once."""

import re
from collections.abc import Mapping
from pathlib import Path

from generator.authoring.checking.labels import check_labels
from generator.authoring.checking.outcomes import check_outcomes
from generator.authoring.checking.proofs import Proofs
from generator.authoring.checking.salvage import Salvage
from generator.authoring.checking.translations import check_translations
from generator.build.plan import Request, make_plan
from generator.drawing.canvas import Pen
from generator.drawing.charts import chart_html
from generator.files import shown
from generator.loading.manuscript import load_manuscript
from generator.markup.composing import Composer
from generator.markup.directives import computed_figure, find_pivot
from generator.markup.nodes import walk
from generator.model.game import Game, Manuscript
from generator.model.views import Chart
from generator.problems import NOWHERE, Problem, Problems
from generator.rosters.reading import read_roster
from generator.tables.grid import computed_grid
from generator.typeset.press import Press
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
    salvage = Salvage(problems)
    with problems.collecting():
        make_plan(Request([folder], only=()), Problems())
    with problems.collecting():
        game = salvage.game(folder, settings)
        with later.collecting(rules=game.places):
            _check_loaded(game, later)
        if roster:
            read_roster(game, game.files.reader.read(roster), later, encoding=encoding)
    problems.add(problem for problem in later if not salvage.explains(problem))
    return sorted(problems, key=lambda problem: (problem.place.file, problem.place.line or 0))


def _check_loaded(game: Game, problems: Problems) -> None:
    for id_ in game.spec.tables:
        with problems.collecting(rules=game.places):
            compute_table(game.rules, id_)
    check_outcomes(game, problems)
    _check_formats(game, problems)
    books = {language: Manuscript(()) for language in game.editions}
    for language in books:
        with problems.collecting(rules=game.places):
            books[language] = load_manuscript(game, language, problems)
            _check_edition(Proofs(game, language, books[language], problems))
    check_translations(game, books, problems)


def _check_edition(proofs: Proofs) -> None:
    press = proofs.press
    check_labels(press.game, press.words)
    _check_views(press, _placed(proofs))
    # Only a game's own template can go wrong on the web and not in print.
    for handbook in proofs.handbooks if press.game.files.names("templates") else ():
        with press.words.collecting(NOWHERE):
            handbook.web_page()


def _placed(proofs: Proofs) -> set[tuple[str, bool]]:
    chapters = (chapter for handbook in proofs.handbooks for chapter in handbook.book.chapters)
    figures = (node.facts for chapter in chapters for node in walk(chapter.nodes))
    return {(p.id, isinstance(p.view, Chart)) for f in figures if (p := f.get("pivot"))}


def _check_views(press: Press, placed: set[tuple[str, bool]]) -> None:
    """The views and charts of layout.yaml that no chapter has shown to be sound."""
    game, words = press.game, press.words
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
    data = game.spec.model_dump(exclude_defaults=True), game.layout.model_dump(exclude={"formats"})
    known = dict.fromkeys(re.findall(r"\w+", repr(data)))
    for id_ in game.layout.formats:
        place = game.layout_places.at("formats", id_)
        is_own = place.file == shown(game.folder / "layout.yaml")
        if is_own and not all(part in known for part in re.findall(r"\w+", id_)):
            cause = f'"{id_}" under `formats` names nothing in this game.'
            problems.warning(place, cause, suggest(id_, known))
