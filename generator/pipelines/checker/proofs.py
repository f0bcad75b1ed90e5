"""A game's documents, set as a build sets them but never laid out, which needs no Pango."""

from html.parser import HTMLParser

from generator.book.markup.book import Book
from generator.book.rolling.generators import check_generators
from generator.common.problems import NOWHERE, Place, Problems
from generator.documents.job import Job
from generator.documents.registry import DOCUMENTS
from generator.game.character.blocks import Sheet
from generator.game.character.plan import plan_sheet
from generator.game.model.game import Game, Manuscript
from generator.pipelines.build.secrets import survey
from generator.typesetting.pdf import glyphs
from generator.typesetting.pdf.origins import origin_place
from generator.typesetting.pdf.printed import Box, Printed
from generator.typesetting.press import Press

# The fewest that a sheet's stationery has: its own page, and two frames.
_PAGES = 3


class Proofs:
    """One language's documents. `html` has each PDF's source by the name of its file."""

    def __init__(self, game: Game, language: str, manuscript: Manuscript, found: Problems) -> None:
        self.press = press = _ProofPress(game, language, problems=found)
        self.html = press.html = {}
        self.manuscript = manuscript
        self.books: list[Book] = []
        self.sheet: Sheet | None = None
        job = Job(press, lambda: manuscript, secrets=frozenset(survey(game, found).secrets))
        with press.words.collecting(NOWHERE):
            self.books = [job.book, job.gm_book] if job.book.has_secrets else [job.book]
            check_generators((job.press, job.book), (press, self.books[-1]))
        if not self.books:
            job.book = Book()
        job.handbook_pages = self.pages = _Pages(dict.fromkeys(job.book.targets, 1))
        for name, document in DOCUMENTS.items():
            with press.words.collecting(game.layout_places.known.get((name,), NOWHERE)):
                list(job.run(document.proof) if document.proof else ())
        # The proof of the sheet has reported its faults.
        with Problems().collecting():
            self.sheet = plan_sheet(job.press.game, job.press.words)


class _Pages(dict[str, int]):
    """The page of each id. It notes whether the screen has asked for one."""

    are_cited = False

    def __getitem__(self, id_: str) -> int:
        self.are_cited = True
        return super().__getitem__(id_)


class _ProofPress(Press):
    """Everything takes no room here, so everything fits."""

    html: dict[str, str]

    def measure(self, html: str, name: str) -> Printed:
        return Printed(b"", 1, {}, [], [])

    def print(self, html: str, name: str, *, tagged: bool = False) -> Printed:
        self.html[name] = html
        scan = _Scan(self, name)
        # Parsing is slow, and most documents have nothing to find.
        if "data-box" in html or glyphs.printable(html, self.fonts.covered)[1]:
            scan.feed(html)
        return Printed(b"", _PAGES, {}, scan.boxes, [])


class _Scan(HTMLParser):
    """Finds the marked boxes, and warns of letters that no font has."""

    def __init__(self, press: Press, name: str) -> None:
        super().__init__()
        self.boxes: list[Box] = []
        self._press, self._place = press, Place(detail=f"{press.game.id}/{press.language}/{name}")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if "data-box" in attributes:
            self.boxes.append(Box(1, 0, 0, 0, 0, 0, attributes))
        if (place := origin_place(attributes.get("data-source", ""))).file:
            self._place = place

    def handle_data(self, data: str) -> None:
        if self.lasttag in ("style", "script", "title"):
            return
        if missing := glyphs.printable(data, self._press.fonts.covered)[1]:
            self._press.problems.warning(self._place, *glyphs.cause_and_fix(missing))
