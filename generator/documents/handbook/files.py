"""The handbook's files: PDF, booklet and HTML, for players and for the GM."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

from markupsafe import Markup

from generator.book.markup.book import BOOK_STYLES, WEB, Book, Medium
from generator.book.markup.nodes import plain_text
from generator.book.markup.writer import Writer
from generator.book.ornament import cover_picture
from generator.documents.handbook.chapters import chapter_values
from generator.documents.handbook.cuts import with_cuts
from generator.documents.handbook.print_shop import Paperback, bound_paper
from generator.documents.job import Job
from generator.documents.site.gm_chapters import gm_chapters
from generator.typesetting.paper import A4, BOOKLET_PAGE, POINTS_PER_MM, Paper
from generator.typesetting.pdf.printed import Printed
from generator.typesetting.press import Output, Press
from generator.typesetting.shops import Shop

# A book with more letters than this may pass a hundred pages of A4.
_LETTERS_IN_99_PAGES = 300_000


def pdfs(job: Job) -> Iterator[Output]:
    for handbook in _editions(job):
        yield from handbook.pdfs()
        if handbook.book is not job.book:
            secret = gm_chapters(job.gm_press, job.book, handbook.book, handbook.pages)
            job.facts["gm_chapters"] = secret.model_dump_json()
        if shop := job.press.options.shop:
            yield from handbook.shop_files(shop, job.press)


def web_pages(job: Job) -> Iterator[Output]:
    return (handbook.web_page() for handbook in _editions(job))


def web_proof(job: Job) -> Iterable[Output]:
    return web_pages(job) if job.press.has_own_templates else ()


def _editions(job: Job) -> list["Handbook"]:
    players = Handbook(job.press, job.book)
    if job.book.has_secrets and job.with_gm_handbook:
        return [players, Handbook(job.gm_press, job.gm_book, True)]
    return [players]


class Handbook:
    """One edition of a game's handbook."""

    def __init__(self, press: Press, book: Book, for_gm: bool = False) -> None:
        self._press, self.book = press, book
        self._name = press.words.ui("gm_handbook" if for_gm else "handbook")
        self._stem = "handbook-gm" if for_gm else "handbook"

    @cached_property
    def printed(self) -> Printed:
        return self._print(self._press, self._paper, f"{self._stem}.pdf")

    @cached_property
    def _paper(self) -> Paper:
        """A shop's margins hold for handbook.pdf too, whose pages the screen cites."""
        options, name = self._press.options, f"{self._stem}.pdf"
        if options.shop:
            return bound_paper(self._press, options.shop, partial(self._print, name=name))
        return options.paper

    @property
    def pages(self) -> Mapping[str, int]:
        """The page of each id."""
        return self.printed.anchors

    def web_page(self) -> Output:
        press = self._press
        styles = press.fonts.embedded_css(press.cache) + press.styles(
            *BOOK_STYLES, "handbook-web.css", file="handbook.html"
        )
        return Output(f"{self._stem}.html", self._html(WEB, Markup(styles), 400, 330).encode())

    def pdfs(self) -> Iterator[Output]:
        yield Output(f"{self._stem}.pdf", self.printed.pdf)
        if self._press.options.booklet:
            from generator.typesetting.pdf.booklet import impose  # pikepdf is slow to import.

            name, options = f"{self._stem}-booklet.pdf", self._press.options
            is_same = options.paper == BOOKLET_PAGE
            pages = self.printed if is_same else self._print(self._press, BOOKLET_PAGE, name)
            yield Output(name, impose(pages.pdf, *options.full_size_paper.turned().points))

    def shop_files(self, shop: Shop, public: Press) -> Iterator[Output]:
        has_title_page = any("title-page" in each.heading.classes for each in self.book.chapters)
        paperback = Paperback(public, shop, self._paper, self._stem, self._name, has_title_page)
        return paperback.files(partial(self._print, self._press, tagged=False))

    def print_html(self, paper: Paper) -> str:
        full, height = paper.text_points
        letters = sum(len(plain_text(chapter.nodes)) for chapter in self.book.chapters)
        share_of_a4 = (paper.width * paper.height) / (A4.width * A4.height)
        is_long = letters > _LETTERS_IN_99_PAGES * share_of_a4
        column = (full - paper.column_gap * POINTS_PER_MM) / 2
        medium = Medium(True, column, full, digits=3 if is_long else 2, height=height)
        medium = replace(medium, page=paper.art_points)
        names = [*BOOK_STYLES, "cover.css", "handbook-print.css"]
        if paper.is_small:
            medium = replace(medium, column=full)
        if paper.has_small_type:
            medium = replace(medium, table_sizes=medium.table_sizes[1:])
            names.append("handbook-a5.css")
        styles = self._press.print_styles(*names, page=paper.book_rules(), file="handbook.pdf")
        return self._html(medium, styles, full, paper.height * POINTS_PER_MM * 0.47)

    def _print(self, press: Press, paper: Paper, name: str, tagged: bool = True) -> Printed:
        html = self.print_html(paper)
        self._press.problems.stop_on_error()
        return press.print(with_cuts(html, press.problems), name, tagged=tagged)

    def _html(self, medium: Medium, styles: Markup, art_width: float, art_height: float) -> str:
        press, words = self._press, self._press.words
        writer = Writer(press, self.book, medium)
        return press.render(
            "handbook/book.html",
            name=self._name,
            subtitle=words.subtitle,
            credits=words.credits,
            styles=styles,
            paged=medium.paged,
            cover=cover_picture(press, art_width, art_height, medium),
            has_cover_image=bool(press.game.layout.cover.image),
            title_scale=self._title_scale(art_width),
            chapters=chapter_values(writer),
        )

    def _title_scale(self, width: float) -> float:
        """The cover title's size in points: for one line if it is short, else for several."""
        title, fonts = self._press.words.title, self._press.fonts
        whole = fonts.width(title, 1, "headings") or 1
        longest_word = max((fonts.width(word, 1, "headings") for word in title.split()), default=0)
        on_one_line, on_several = 0.95 / whole, min(0.115, 1.6 / whole)
        share = min(0.2, 0.95 / (longest_word or 1), max(on_one_line, on_several))
        return round(width * share, 1)
